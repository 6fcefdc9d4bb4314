// Checks dropped files at once, and lays out and judges the typed table.

import { ask, clearRefusal, download, onlyLatest, showRefusal } from "./forms.js";

const { dropped, typed } = document.forms;
const nextDrop = onlyLatest();
const nextTable = onlyLatest();

dropped.addEventListener("change", async () => {
  const [result, working, signal] = [dropped.querySelector(".result"), dropped.querySelector(".working"), nextDrop()];
  clearRefusal(dropped);
  result.replaceChildren();
  working.hidden = dropped.elements.files.files.length === 0;
  if (working.hidden) return;
  try {
    result.innerHTML = (await ask(dropped.action, new FormData(dropped), signal)).html;
  } catch (refusal) {
    showRefusal(dropped, refusal);
  }
  working.hidden = !signal.aborted;
});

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
