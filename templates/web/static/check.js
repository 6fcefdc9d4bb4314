// Checks dropped files at once, and lays out and judges the typed table.

import { answerOnDrop, ask, clearRefusal, download, onlyLatest, showRefusal } from "./forms.js";

const { dropped, typed } = document.forms;
const nextTable = onlyLatest();

answerOnDrop(dropped);

dropped.addEventListener("submit", (event) => {
  event.preventDefault();
  download(dropped, event.submitter.formAction, new FormData(dropped));
});

async function layOut(button) {
  const result = typed.querySelector(".result");
  try {
    const { html } = await ask(typed.action, new FormData(typed, button), nextTable());
    // Typing may have gone on while the answer was on its way.
    const before = new FormData(typed);
    const focused = result.contains(document.activeElement) && document.activeElement.name;
    result.innerHTML = html;
    for (const input of result.querySelectorAll("input:not([type=hidden])")) input.value = before.get(input.name) ?? "";
    clearRefusal(typed);
    const slip = result.querySelector(".notes");
    (result.querySelector("[data-verdict]") ?? typed.elements[focused])?.focus({ preventScroll: Boolean(slip) });
    slip?.scrollIntoView({ block: "center" });
  } catch (refusal) {
    showRefusal(typed, refusal, { focus: Boolean(button) });
  }
}

typed.addEventListener("input", ({ target }) => {
  if (!target.closest(".result")) layOut();
});

typed.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button.hasAttribute("formaction")) download(typed, button.formAction, new FormData(typed));
  else layOut(button);
});

layOut();
