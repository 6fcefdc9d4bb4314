// The forms for a further language.

import { download } from "./forms.js";

const { fresh } = document.forms;

fresh.addEventListener("submit", (event) => {
  event.preventDefault();
  download(fresh, fresh.action, new FormData(fresh));
});
