// The forms for a further language.

import { answerOnDrop, download } from "./forms.js";

const { fresh, filled } = document.forms;

answerOnDrop(filled);

fresh.addEventListener("submit", (event) => {
  event.preventDefault();
  download(fresh, fresh.action, new FormData(fresh));
});
