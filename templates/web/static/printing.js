// Has the preview follow the form, then fetches the PDF to save or print.

import { ask, clearRefusal, download, element, onlyLatest, received, save, send, showRefusal } from "./forms.js";

const TYPING_PAUSE_MS = 150;
const PROGRESS_MS = 400;

const form = document.querySelector("form.printing");
const part = (selector) => form.querySelector(`.outcome ${selector}`);
const desk = part(".desk");
const waiting = part(".waiting");
const nextSignal = onlyLatest();
let page = "";
let shown = {};
let pause;
let isMaking = false;
let sources = Promise.resolve();

// For a part of the form that has to be read before the pages can be drawn.
export function waitFor(reading) {
  sources = reading;
  refresh();
}

export async function refresh() {
  clearTimeout(pause);
  const signal = nextSignal();
  desk.setAttribute("aria-busy", "true");
  try {
    await sources;
    const data = new FormData(form);
    data.set("page", page);
    show(await ask(form.dataset.preview, data, signal));
    clearRefusal(form);
  } catch (refusal) {
    if (signal.aborted) return;
    desk.classList.add("stale");
    showRefusal(form, refusal);
    // The field may be far out of sight, under More options.
    part(".held-up").hidden = !form.querySelector(".choices .error");
    part(".held-up button").onclick = () => showRefusal(form, refusal, { focus: true });
  }
  desk.setAttribute("aria-busy", "false");
}

function show(preview) {
  shown = preview;
  desk.classList.remove("stale");
  part(".held-up").hidden = true;
  if (preview.pictures) {
    const figure = ({ src, label }) =>
      element("figure", {}, element("img", { src, alt: "" }), element("figcaption", {}, label));
    part(".spread").replaceChildren(...preview.pictures.map(figure));
    // The download must be the pages that were seen. A placeholder leaves the field free to type in.
    form.elements.seed.placeholder = preview.seed;
  } else part(".spread").replaceChildren(waiting);
  part(".pager").hidden = !preview.pictures;
  part(".count").textContent = preview.count ?? "";
  part(".warnings").replaceChildren(...(preview.warnings ?? []).map((text) => element("li", { className: "note" }, text)));
  // A line may break between words, but not after a flag's hyphens.
  const words = (preview.command ?? "").split(" ").flatMap((word) => [" ", element("span", {}, word)]);
  part(".command code").replaceChildren(...words.slice(1));
  part(".command").hidden = !preview.command;
  for (const button of form.querySelectorAll("[data-turn]")) button.disabled = !preview[button.dataset.turn];
}

async function make(toPrint) {
  const ticket = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const [working, ready, bar] = [part(".working"), part(".good"), part("progress")];
  bar.removeAttribute("value");
  [isMaking, working.hidden, ready.hidden] = [true, false, true];
  const watch = setInterval(async () => {
    const { done } = await fetch(`/progress/${ticket}`).then((answer) => answer.json()).catch(() => ({}));
    if (done) bar.value = done;
  }, PROGRESS_MS);
  try {
    await sources;
    const data = new FormData(form);
    data.set("ticket", ticket);
    const file = await received(await send(form.action, data));
    const link = ready.querySelector("a");
    URL.revokeObjectURL(link.href);
    Object.assign(link, { href: file.url, download: file.name, textContent: file.name });
    ready.hidden = false;
    clearRefusal(form);
    (toPrint && file.type === "application/pdf" ? print : save)(file);
  } catch (refusal) {
    showRefusal(form, refusal, { focus: true });
  } finally {
    clearInterval(watch);
    [isMaking, working.hidden] = [false, true];
  }
}

function print({ name, url }) {
  document.querySelector("iframe")?.remove();
  const frame = element("iframe", { src: url, title: name, className: "unseen", tabIndex: -1 });
  frame.addEventListener("load", () => frame.contentWindow.print());
  document.body.append(frame);
}

form.addEventListener("formdata", ({ formData }) => {
  // A reprint needs the seed of the pack that was handed out, which the job asks for.
  if (!formData.get("seed") && !formData.get("reprint")) formData.set("seed", form.elements.seed.placeholder);
});

form.addEventListener("input", ({ target }) => {
  part(".good").hidden = true;
  if (target.closest("[data-read-first]")) return;
  if (!target.matches("input[inputmode]")) return refresh();
  clearTimeout(pause);
  nextSignal();
  desk.setAttribute("aria-busy", "true");
  pause = setTimeout(refresh, TYPING_PAUSE_MS);
});

// Enter in a field would press the form's first button, and download a file by surprise.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input:not([type=file])")) event.preventDefault();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button.hasAttribute("formaction")) download(form, button.formAction, new FormData(form));
  else if (!isMaking) make(button.value === "print");
});

part(".pager").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  if (target.dataset.turn) page = shown[target.dataset.turn];
  else form.elements.seed.value = form.elements.seed.placeholder = "";
  refresh();
});

part("[value=print]").hidden = !navigator.pdfViewerEnabled;
addEventListener("pageshow", refresh);
