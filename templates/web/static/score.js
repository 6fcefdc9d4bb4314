// Keeps the live match in this browser's storage, and sends it along with every tap.

import { ask, clearRefusal, download, showRefusal } from "./forms.js";

const STORE = "printables-match";
const match = document.querySelector("#match");
const opening = document.querySelector("#opening");
let taps = Promise.resolve();

function withMatch(data) {
  data.set("kept", localStorage.getItem(STORE));
  return data;
}

function show({ kept, html }) {
  localStorage.setItem(STORE, kept);
  const pressed = match.contains(document.activeElement) && document.activeElement.value;
  match.innerHTML = html;
  document.body.classList.add("playing");
  opening.querySelector("[data-replaces]").hidden = false;
  const said = [...match.querySelectorAll("[data-announce]")].reverse().map((part) => part.innerText);
  document.querySelector("#announcer").textContent = said.join(" ");
  if (pressed !== false) {
    const same = [...match.querySelectorAll("button:enabled")].find((button) => button.value === pressed);
    (same ?? match.querySelector("#prompt")).focus({ preventScroll: true });
  }
}

// Each tap waits for the one before it, so that quick fingers lose none.
function step(data) {
  taps = taps.then(() =>
    ask(match.action, withMatch(data)).then(show, (refusal) => {
      if (!match.querySelector(".match")) opening.open = true;
      showRefusal(match, refusal, { focus: true });
    }),
  );
}

match.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button.hasAttribute("formaction")) taps.then(() => download(match, button.formAction, withMatch(new FormData())));
  else step(new FormData(match, button));
});

for (const form of opening.querySelectorAll("form")) {
  form.addEventListener(form.elements.files ? "change" : "submit", async (event) => {
    event.preventDefault();
    if (form.elements.files?.files.length === 0) return clearRefusal(form);
    try {
      show(await ask(form.action, new FormData(form)));
      clearRefusal(form);
      opening.open = false;
      history.replaceState(null, "", location.pathname);
      match.querySelector("#prompt").focus();
      // On a phone, the dice and the boards fit on one screen only without the menu.
      if (match.getBoundingClientRect().bottom > innerHeight) match.scrollIntoView();
    } catch (refusal) {
      showRefusal(form, refusal, { focus: true });
    }
  });
}

if (localStorage.getItem(STORE)) {
  opening.open = new URLSearchParams(location.search).has("game");
  step(new FormData());
}
