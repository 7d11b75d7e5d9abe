// Choosing runes. The typed field is the selection, so it outlives every board that a poll brings.
// Only the player takes a rune out of it: one that the opponent has taken stays, crossed out.

const game = bundle();
let focused = null;
let lastField = null;

// As the server reads them.
function names(typed) {
  const text = typed.normalize("NFKC").toUpperCase().replace(/\bAND\b|[\s,;.+&/-]/g, "");
  // Arabic-Indic digits count from a multiple of 16, and Devanagari ones from 0x966.
  return text.replace(/[٠-٩۰-۹०-९]/g, (digit) => digit.charCodeAt() % 0x966 % 16).match(/[A-Z]\d\d?/g) || [];
}

function boxes() {
  return Array.from(document.querySelectorAll(".cells input"));
}

function change(field, dropped, added) {
  field.value = names(field.value).filter((name) => !dropped.includes(name)).concat(added).join(" ");
}

function show(field) {
  for (const box of boxes()) {
    box.checked = names(field.value).includes(box.value);
    box.disabled = box.matches(".hole input:not(:checked):not(:focus)");
  }
  const warning = document.querySelector(".gone");
  if (warning) warning.hidden = !document.querySelector(".hole :checked");
}

game.on("input", ({ target }) => {
  const field = document.getElementById("cells");
  if (!field) return;
  if (target.matches(".cells input")) change(field, [target.value], target.checked ? [target.value] : []);
  show(field);
  document.querySelectorAll(".refusal").forEach((refusal) => refusal.remove());
});

game.on("keydown", (event) => {
  if (!event.target.matches(".cells input")) return;
  const cells = Array.from(event.target.closest(".cells").children);
  const width = document.querySelectorAll(".runes .columns span").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
  if (!step) return;
  event.preventDefault();
  let at = cells.indexOf(event.target.parentNode) + step;
  while (cells[at] && !cells[at].querySelector(":enabled")) at += step; // Over the holes.
  if (cells[at]) cells[at].querySelector("input").focus();
});

game.on("htmx:beforeSwap", () => {
  const { activeElement } = document;
  focused = activeElement && activeElement.matches(".cells input") ? activeElement.value : null;
});

game.onLoad(() => {
  const field = document.getElementById("cells");
  if (!field) return;
  if (field !== lastField) {
    // The answer to a move knows nothing of what was chosen while it was on its way.
    if (lastField && field.dataset.board && field.dataset.board === lastField.dataset.board) {
      field.value = lastField.value;
      if (field.dataset.called) change(field, names(field.dataset.called), []);
    }
    const ticked = boxes().filter((box) => box.checked).map((box) => box.value);
    if (ticked.length) change(field, ticked, ticked);
    lastField = field;
  }
  show(field);
  for (const box of boxes()) {
    box.removeAttribute("name");
    if (box.value === focused) box.focus({ preventScroll: true });
  }
  focused = null;
  field.form.querySelector(".primary").disabled = Boolean(document.querySelector("[data-locked]"));
});
