// What every form shares: sending it, showing a refusal beside its field, files, and fields that depend on the game.

const words = document.body.dataset;

export class Refusal extends Error {
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

export async function send(url, data, signal) {
  for (const [name, value] of data) {
    if (value instanceof File && value.size > words.mostBytes) throw new Refusal(words.tooLarge, name);
  }
  const response = await fetch(url, { method: "POST", body: data, signal }).catch((error) => {
    throw signal?.aborted ? error : new Refusal(words.unreachable);
  });
  if (response.ok) return response;
  if (response.status === 413) throw new Refusal(words.tooLarge);
  if (!response.headers.get("Content-Type").includes("json")) throw new Refusal(await response.text());
  const { error, field } = await response.json();
  throw new Refusal(error, field);
}

export const ask = async (...request) => (await send(...request)).json();

// Gives a signal for each new request, and calls off the one before it.
export function onlyLatest() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function clearRefusal(form) {
  for (const error of form.querySelectorAll(".error")) error.remove();
  for (const control of form.querySelectorAll('[aria-describedby^="error-"]')) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
}

export function showRefusal(form, refusal, { focus = false } = {}) {
  if (refusal.name === "AbortError") return;
  if (!(refusal instanceof Refusal)) throw refusal;
  clearRefusal(form);
  const named = refusal.field ? [...form.querySelectorAll(`[data-field~="${CSS.escape(refusal.field)}"]`)] : [];
  for (const fold of named.map((field) => field.closest("details"))) if (fold) fold.open = true;
  const field = named.findLast((candidate) => candidate.offsetParent);
  const error = element("p", { className: "error", id: `error-${[...document.forms].indexOf(form)}` }, refusal.message);
  error.setAttribute("role", "alert");
  (field ?? form.querySelector('[data-field=""]') ?? form).append(error);
  const control = field?.querySelector("input:enabled:not([type=hidden]), select, textarea");
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", error.id);
  if (focus) {
    control?.focus({ preventScroll: true });
    error.scrollIntoView({ block: "nearest" });
  }
}

export async function received(response) {
  const header = response.headers.get("Content-Disposition");
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(header);
  const name = encoded ? decodeURIComponent(encoded[1]) : /filename="?([^";]+)/.exec(header)[1];
  const blob = await response.blob();
  return { name, type: blob.type, url: URL.createObjectURL(blob) };
}

export function save({ name, url }) {
  element("a", { href: url, download: name }).click();
}

export async function download(form, url, data) {
  try {
    save(await received(await send(url, data)));
    clearRefusal(form);
  } catch (refusal) {
    showRefusal(form, refusal, { focus: true });
  }
}

// Sends the form whenever its files change, and shows the answer in its result.
export function answerOnDrop(form) {
  const nextSignal = onlyLatest();
  form.addEventListener("change", async () => {
    const [result, working, signal] = [form.querySelector(".result"), form.querySelector(".working"), nextSignal()];
    clearRefusal(form);
    result.replaceChildren();
    working.hidden = form.elements.files.files.length === 0;
    if (working.hidden) return;
    try {
      result.innerHTML = (await ask(form.action, new FormData(form), signal)).html;
    } catch (refusal) {
      showRefusal(form, refusal);
    }
    working.hidden = !signal.aborted;
  });
}

// With no game chosen, the job chooses, and any field may matter.
function fitToGames(form) {
  const data = new FormData(form);
  const chosen = [...data.getAll("games"), ...data.getAll("game")];
  for (const part of form.querySelectorAll("[data-games]")) {
    part.hidden = chosen.length > 0 && !part.dataset.games.split(" ").some((game) => chosen.includes(game));
  }
  for (const control of form.querySelectorAll("[data-games] input")) {
    control.disabled = Boolean(control.closest("[data-games][hidden]"));
  }
}

for (const form of document.forms) {
  fitToGames(form);
  form.addEventListener("input", () => fitToGames(form));
}

// The file field lies unseen over its whole box, so the browser takes a drop on it as a choice.
for (const box of document.querySelectorAll(".drop")) {
  const input = box.querySelector("input");
  const clear = box.parentElement.querySelector("[data-clear]");
  input.addEventListener("change", () => {
    box.querySelector(".file-names").textContent = [...input.files].map((file) => file.name).join(", ");
    clear.hidden = input.files.length === 0;
  });
  clear.addEventListener("click", () => {
    input.value = "";
    input.focus();
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  });
}
