// Tapping out a cat's path. The typed field is the path, and a legal one saves itself.

const game = bundle();
const SAVE_AFTER_MS = 300;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 };
let timer;

function fieldOf(walker) {
  return walker.querySelector("[name=cells]");
}

// Arabic-Indic digits start a row of 16 characters, and Devanagari ones start 6 into theirs.
function inAscii(typed) {
  return typed.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f]/g, (digit) => (digit.charCodeAt() % 16) - (digit < "\u0966" ? 0 : 6));
}

function stepsOf(walker) {
  const steps = inAscii(fieldOf(walker).value).toUpperCase().match(/[A-F][1-6]/g) || [];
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
  walker.querySelector("[data-steps-hint]").textContent = walker.getAttribute(`data-say-lacks-${lacking}`);
}

function isShort(walker) {
  const { length } = stepsOf(walker);
  return length > 0 && length < walker.dataset.least;
}

// `walker.sent` is the last path that this tab sent or was given. Only a change from it is saved.
function save(walker) {
  clearTimeout(timer);
  const steps = stepsOf(walker).join(" ");
  if (!walker.isConnected || isShort(walker) || steps === walker.sent) return;
  walker.sent = steps;
  htmx.trigger(walker.closest("form"), "submit");
}

function saveSoon(walker) {
  clearTimeout(timer);
  timer = setTimeout(save, SAVE_AFTER_MS, walker);
}

// The path goes before any other move, or Confirm could close the phase without its last step.
game.on("beforeact", (event) => {
  const walker = document.querySelector(".walker");
  if (!walker || event.target.contains(walker)) return;
  save(walker);
  if (isShort(walker) && event.target.querySelector("[name=do][value=confirm]")) {
    event.preventDefault();
    network.say(walker.dataset.sayShort);
  }
});

game.on("unsent", () => document.querySelectorAll(".walker").forEach((walker) => (walker.sent = null)));
game.on("visibilitychange", () => document.querySelectorAll(".walker").forEach(save));

game.on("click", ({ target }) => {
  const walker = target.closest(".walker");
  const button = walker && target.closest("button[type=button]");
  if (!button) return;
  let steps = stepsOf(walker);
  if (button.matches("[data-undo-step]")) steps.pop();
  else if (button.matches(".within-reach")) steps.push(button.value);
  else if (button.matches(".trodden")) steps = steps.slice(0, steps.indexOf(button.value) + 1);
  else {
    const isSpent = steps.length >= walker.dataset.most;
    return network.say(isSpent ? walker.dataset.saySpent : walker.dataset.sayFar);
  }
  fieldOf(walker).value = steps.join(" ");
  draw(walker);
  saveSoon(walker);
});

game.on("input", ({ target }) => {
  if (target.closest(".walker")) draw(target.closest(".walker"));
});

game.on("change", ({ target }) => {
  if (target.closest(".walker")) saveSoon(target.closest(".walker"));
  else if (target.closest(".saves-itself")) htmx.trigger(target.form, "submit");
});

game.on("keydown", (event) => {
  if (!event.target.matches(".walker .squares button") || !ARROWS[event.key]) return;
  event.preventDefault();
  const tiles = Array.from(event.target.parentNode.children);
  const next = tiles[tiles.indexOf(event.target) + ARROWS[event.key]];
  if (next) next.focus();
});

game.onLoad((root) => {
  const walker = root.querySelector(".walker");
  if (!walker) return;
  const form = walker.closest("form");
  const saved = form.querySelector("[data-saved]").value;
  const isSettled = network.acts.length < 2 && !root.querySelector("[role=alert]");
  const isUntouched = walker.sent === undefined || walker.sent === stepsOf(walker).join(" ");
  if (isSettled) {
    // The server's path stands, since it may come from another tab. The guided move keeps none.
    if (isUntouched && form.matches("[data-move]")) fieldOf(walker).value = saved;
    walker.sent = saved;
    saveSoon(walker);
  }
  fieldOf(walker).placeholder = walker.dataset.sayTap;
  walker.querySelector("[data-undo-step]").hidden = false;
  draw(walker);
});
