// Choosing runes. The typed field is the selection, so it outlives every board that a poll brings.

let focused = null;

function chosen(field) {
  return field.value.toUpperCase().match(/[A-Z]\s*\d/g) || [];
}

function boxes() {
  return Array.from(document.querySelectorAll(".cells input"));
}

function ticked() {
  return boxes().filter((box) => box.checked).map((box) => box.value).join(" ");
}

function show(field) {
  const names = chosen(field).map((name) => name.replace(/\s/g, ""));
  for (const box of boxes()) box.checked = names.includes(box.value);
  return names;
}

document.addEventListener("input", ({ target }) => {
  const field = document.getElementById("cells");
  if (field && target.matches(".cells input")) {
    field.value = ticked();
  }
  if (!field) return;
  show(field);
  document.querySelectorAll(".refusal").forEach((refusal) => refusal.remove());
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".cells input")) return;
  const cells = Array.from(event.target.closest(".cells").children);
  const width = document.querySelectorAll(".runes .columns span").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
  if (!step) return;
  event.preventDefault();
  let at = cells.indexOf(event.target.parentNode) + step;
  while (cells[at] && !cells[at].querySelector("input")) at += step; // Over the holes.
  if (cells[at]) cells[at].querySelector("input").focus();
});

document.addEventListener("htmx:beforeSwap", () => {
  const { activeElement } = document;
  focused = activeElement && activeElement.matches(".cells input") ? activeElement.value : null;
});

htmx.onLoad(() => {
  const field = document.getElementById("cells");
  if (!field) return;
  if (!field.value) field.value = ticked();
  for (const box of boxes()) {
    box.removeAttribute("name");
    if (box.value === focused) box.focus({ preventScroll: true });
  }
  focused = null;
  // A rune that the opponent has just taken drops out, unless the player is typing.
  const names = show(field);
  const left = names.filter((name) => boxes().some((box) => box.value === name));
  const isRefused = document.querySelector(".refusal");
  if (left.length < names.length && document.activeElement !== field && !isRefused) {
    field.value = left.join(" ");
  }
  field.form.querySelector(".primary").disabled = Boolean(document.querySelector("[data-locked]"));
});
