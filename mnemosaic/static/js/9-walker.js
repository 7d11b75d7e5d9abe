// Tapping out a cat's path. The typed field is the path, and a legal one saves itself.

const SAVE_AFTER_MS = 300;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 };
let timer;

function fieldOf(walker) {
  return walker.querySelector("[name=cells]");
}

function stepsOf(walker) {
  const steps = fieldOf(walker).value.toUpperCase().match(/[A-F][1-6]/g) || [];
  return steps[0] === walker.dataset.cat ? steps.slice(1) : steps;
}

function areNeighbours(one, other) {
  return [0, 1].reduce((sum, i) => sum + Math.abs(one.charCodeAt(i) - other.charCodeAt(i)), 0) === 1;
}

function draw(walker) {
  const { cat, least, most } = walker.dataset;
  const path = [cat, ...stepsOf(walker)];
  const last = path[path.length - 1];
  for (const tile of walker.querySelectorAll(".squares button")) {
    const step = path.indexOf(tile.value);
    const isNext = step < 0 && path.length <= most && areNeighbours(tile.value, last);
    tile.classList.toggle("trodden", step >= 0);
    tile.classList.toggle("within-reach", isNext);
    tile.tabIndex = tile.value === last ? 0 : -1;
    if (step > 0) tile.dataset.step = step;
    else delete tile.dataset.step;
  }
  const lacking = path.length > 1 ? least - (path.length - 1) : 0;
  walker.querySelector("[data-steps-hint]").textContent =
    lacking > 0 ? `Not saved yet: ${lacking} more step${lacking > 1 ? "s" : ""} to go.` : "";
}

// A page that arrives while the player is still tapping calls this again, so no tap is lost.
function saveSoon(walker) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const form = walker.closest("form");
    const steps = stepsOf(walker);
    const isWhole = !steps.length || steps.length >= walker.dataset.least;
    if (form && isWhole && steps.join(" ") !== form.querySelector("[data-saved]").value) {
      htmx.trigger(form, "submit");
    }
  }, SAVE_AFTER_MS);
}

document.addEventListener("click", ({ target }) => {
  const walker = target.closest(".walker");
  const button = walker && target.closest("button[type=button]");
  if (!button) return;
  let steps = stepsOf(walker);
  if (button.matches("[data-undo-step]")) steps.pop();
  else if (button.matches(".within-reach")) steps.push(button.value);
  else if (button.matches(".trodden")) steps = steps.slice(0, steps.indexOf(button.value) + 1);
  else {
    const isSpent = steps.length >= walker.dataset.most;
    const message = isSpent ? "Your cat has no step left." : "A cat steps to a tile beside its last.";
    return htmx.trigger(document.body, "say", { message });
  }
  fieldOf(walker).value = steps.join(" ");
  draw(walker);
  saveSoon(walker);
});

document.addEventListener("input", ({ target }) => {
  if (target.closest(".walker")) draw(target.closest(".walker"));
});

document.addEventListener("change", ({ target }) => {
  if (target.closest(".walker")) saveSoon(target.closest(".walker"));
  else if (target.closest(".saves-itself")) htmx.trigger(target.form, "submit");
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".walker .squares button") || !ARROWS[event.key]) return;
  event.preventDefault();
  const tiles = Array.from(event.target.parentNode.children);
  const next = tiles[tiles.indexOf(event.target) + ARROWS[event.key]];
  if (next) next.focus();
});

htmx.onLoad((root) => {
  const walker = root.querySelector(".walker");
  if (!walker) return;
  draw(walker);
  if (!root.querySelector(".refusal[role=alert]")) saveSoon(walker);
});
