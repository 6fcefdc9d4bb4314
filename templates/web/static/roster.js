// Has the class list read, shows it to be mended, and sends the mended pupils with the form.

import { ask, element, onlyLatest } from "./forms.js";
import { refresh, waitFor } from "./printing.js";

const ROWS_AT_A_TIME = 100;

const form = document.querySelector("form.printing");
const { names, roster: file, pupils: count, class: schoolClass } = form.elements;
const panel = document.querySelector("#roster");
const rows = panel.querySelector("tbody");
const showMore = panel.querySelector("[data-show-more]");
const nextSignal = onlyLatest();
// By what was read, so that typing one more name undoes no mending. A pupil who was taken out is null.
const mended = new Map();
let added = [];
let read = [];

const keyOf = (pupil) => JSON.stringify(pupil);
const pupils = () => [...read.map((key) => (mended.has(key) ? mended.get(key) : JSON.parse(key))), ...added];

async function readList() {
  const [signal, data] = [nextSignal(), new FormData()];
  const source = file.files[0] ?? names.value.trim();
  data.set(file.files[0] ? "roster" : "names", source);
  data.set("class", schoolClass.value);
  document.querySelector("#pasted").hidden = file.files.length > 0;
  document.querySelector("#nameless").hidden = count.disabled = Boolean(source);
  document.querySelector("#one-class").hidden = !(file.files.length || schoolClass.value);
  let list = { pupils: [], notes: [] };
  try {
    if (source) list = await ask("/pack/roster", data, signal);
  } finally {
    if (!signal.aborted) show(list);
  }
}

function show(list) {
  read = list.pupils.map(keyOf);
  if (read.length === 0) added = [];
  panel.hidden = read.length === 0;
  panel.querySelector("ul").replaceChildren(...list.notes.map((note) => element("li", {}, note)));
  drawRows(ROWS_AT_A_TIME);
}

function drawRows(most) {
  const all = pupils();
  rows.replaceChildren(...all.slice(0, most).flatMap((pupil, place) => (pupil ? [rowOf(pupil, place)] : [])));
  showMore.hidden = all.length <= most;
  showMore.onclick = () => drawRows(most + ROWS_AT_A_TIME);
}

function rowOf(pupil, place) {
  const row = panel.querySelector("template").content.firstElementChild.cloneNode(true);
  const keep = (value) => (place < read.length ? mended.set(read[place], value) : (added[place - read.length] = value));
  for (const control of row.querySelectorAll("[data-key]")) {
    control.value = pupil[control.dataset.key] ?? "";
    control.addEventListener("input", () => keep(Object.assign(pupil, { [control.dataset.key]: control.value })));
  }
  for (const control of row.querySelectorAll("[aria-label]")) control.ariaLabel += ` ${pupil.name}`;
  row.querySelector("button").addEventListener("click", () => {
    keep(null);
    (row.nextElementSibling?.querySelector("button") ?? panel.querySelector("[data-add]")).focus();
    row.remove();
    refresh();
  });
  return row;
}

panel.querySelector("[data-add]").addEventListener("click", () => {
  added.push({ name: "", class_index: JSON.parse(read.at(-1)).class_index });
  rows.append(rowOf(added.at(-1), read.length + added.length - 1));
  rows.lastElementChild.querySelector("input").focus();
});

form.querySelector("[data-read-first]").addEventListener("input", () => waitFor(readList()));
// A browser may fill the fields in again after a reload.
if (file.files.length || names.value) waitFor(readList());

form.addEventListener("formdata", ({ formData }) => {
  formData.delete("names");
  formData.delete("roster");
  if (read.length === 0) return;
  formData.set("mended", JSON.stringify(pupils().filter((pupil) => pupil?.name.trim())));
  const isAsRead = added.length === 0 && !read.some((key) => mended.has(key));
  if (isAsRead && file.files[0]) formData.set("roster_file", file.files[0].name);
});
