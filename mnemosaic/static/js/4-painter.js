// Painting: taps, drags, keys and undo. It writes the `grid` field and announces "edited".

const MARKS = ".byrgox"; // In the order in which the page names them.
const EMPTY = ".";
const CELL = /\.|[byrg][ox]?/g;
const CLICK_AFTER_POINTER_MS = 700;
const STEPS = 16; // Even from corner to corner, each is shorter than a cell.

function enhance(grid) {
  const form = grid.closest("form");
  const buttons = Array.from(grid.children);
  const size = Math.sqrt(buttons.length);
  const field = form.elements.grid;
  const undoButton = form.querySelector("[data-undo]");
  const names = grid.dataset.say.split("|");
  const history = [];
  let cells = field.value.match(CELL);
  let stroke = null; // What the finger that is down paints, or null.
  let finger; // Its last event.
  let pointerAt = -Infinity;

  function draw(next) {
    next.forEach((cell, spot) => {
      if (cell === cells[spot]) return;
      const coordinate = "ABCDEF"[spot % size] + (Math.floor(spot / size) + 1);
      const label = [coordinate, ...Array.from(cell, (mark) => names[MARKS.indexOf(mark)])].join(", ");
      buttons[spot].className = cell === EMPTY ? "" : Array.from(cell).join(" ");
      buttons[spot].setAttribute("aria-label", label);
      form.querySelector("[aria-live]").textContent = label;
    });
    cells = next;
    const text = cells.map((cell, spot) => (spot && spot % size === 0 ? "/" : "") + cell).join("");
    field.value = grid.dataset.grid = text;
  }

  function edit(next) {
    draw(next);
    htmx.trigger(form, "edited");
  }

  function paint(spot, cell) {
    if (spot >= 0 && cells[spot] !== cell) edit(cells.map((old, at) => (at === spot ? cell : old)));
  }

  function tap(spot) {
    const { tint, symbol } = form.elements;
    const brush = tint.value === EMPTY ? EMPTY : tint.value + (symbol ? symbol.value : "");
    const cell = cells[spot] === brush ? EMPTY : brush;
    history.push(cells);
    paint(spot, cell);
    return cell;
  }

  function undo() {
    while (history[history.length - 1] === cells) history.pop(); // Strokes that changed nothing.
    if (history.length) edit(history.pop());
  }

  function focusCell(spot) {
    buttons.forEach((button, at) => (button.tabIndex = at === spot ? 0 : -1));
    buttons[spot].focus();
  }

  buttons.forEach((button, spot) => {
    button.type = "button";
    button.tabIndex = spot ? -1 : 0;
  });
  undoButton.hidden = false;
  undoButton.addEventListener("click", undo);
  form.addEventListener("restore", () => draw(field.value.match(CELL)));
  form.addEventListener("click", (event) => {
    if (event.target.name !== "clear") return;
    event.preventDefault();
    history.push(cells);
    edit(cells.map(() => EMPTY));
  });

  grid.addEventListener("pointerdown", (event) => {
    const spot = buttons.indexOf(event.target);
    finger = event;
    pointerAt = event.timeStamp;
    if (spot >= 0 && event.button === 0) stroke = tap(spot);
  });
  // A fast swipe passes several cells between two events.
  form.parentNode.addEventListener("pointermove", (event) => {
    if (stroke === null || !event.buttons || event.pointerId !== finger.pointerId) return;
    for (let step = 1; step <= STEPS; step++) {
      const [x, y] = ["x", "y"].map((axis) => finger[axis] + ((event[axis] - finger[axis]) * step) / STEPS);
      paint(buttons.indexOf(document.elementFromPoint(x, y)), stroke);
    }
    finger = event;
  });
  form.parentNode.addEventListener("pointerup", (event) => {
    if (stroke !== null) pointerAt = event.timeStamp;
    stroke = null;
  });
  grid.addEventListener("pointercancel", () => {
    if (stroke !== null) undo(); // It was the start of a pinch.
    stroke = null;
  });
  // Keys, screen readers and browsers without pointer events only click.
  grid.addEventListener("click", (event) => {
    const spot = buttons.indexOf(event.target);
    const isEcho = event.detail > 0 && event.timeStamp - pointerAt < CLICK_AFTER_POINTER_MS;
    if (spot >= 0 && !isEcho) tap(spot);
  });

  form.parentNode.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const spot = buttons.indexOf(event.target);
    const move = { arrowleft: [0, -1], arrowright: [0, 1], arrowup: [-1, 0], arrowdown: [1, 0] }[key];
    if (event.target.name === "title") {
      if (key === "enter") event.target.blur();
    } else if (event.ctrlKey || event.metaKey || event.altKey) {
      if (key === "z") undo();
    } else if (move && !event.target.matches("input")) {
      event.preventDefault();
      const within = (index) => Math.min(Math.max(index, 0), size - 1);
      const next = within(Math.floor(spot / size) + move[0]) * size + within((spot % size) + move[1]);
      focusCell(spot < 0 ? 0 : next);
    } else if (/^[a-z]$/.test(key)) {
      const control = form.querySelector(`[aria-keyshortcuts="${key}"]`);
      if (control) control.click();
    }
  });
}

htmx.onLoad((root) => root.querySelectorAll(".editor .grid[role=group]").forEach(enhance));
