// Narrows the gallery.

const filters = document.querySelector(".filters");
const found = document.querySelector("#found");

function narrow() {
  const { age, skill, minutes, dice } = Object.fromEntries(new FormData(filters));
  const isWithin = (figure, most) => !most || Number(figure) <= Number(most);
  const games = [...document.querySelectorAll(".gallery > li")];
  for (const game of games) {
    const facts = game.dataset;
    const hasSkill = !skill || facts.skills.split(" ").includes(skill);
    game.hidden = !(hasSkill && isWithin(facts.age, age) && isWithin(facts.minutes, minutes) && isWithin(facts.cubes, dice));
  }
  found.textContent = JSON.parse(found.dataset.counts)[games.filter((game) => !game.hidden).length];
}

filters.addEventListener("input", narrow);
addEventListener("pageshow", narrow);
