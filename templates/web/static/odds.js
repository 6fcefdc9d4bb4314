// Works out the odds while their fold is open, for the choices in the form above.

import { ask, clearRefusal, onlyLatest, showRefusal } from "./forms.js";

const choices = document.querySelector("form.printing");
const odds = document.querySelector("#odds");
const nextSignal = onlyLatest();

async function workOut() {
  if (!odds.querySelector("details").open) return;
  const [working, signal, data] = [odds.querySelector(".working"), nextSignal(), new FormData(choices)];
  data.set("players", odds.elements.players.value);
  working.hidden = false;
  try {
    odds.querySelector(".charts").innerHTML = (await ask("/odds", data, signal)).html;
    clearRefusal(odds);
  } catch (refusal) {
    showRefusal(odds, refusal);
  }
  working.hidden = !signal.aborted;
}

odds.querySelector("details").addEventListener("toggle", workOut);
for (const form of [choices, odds]) form.addEventListener("change", workOut);
