// Spelling by tapping tiles, Hell's offers, and draws and notes that save themselves.

const ASK_AFTER_MS = 250;
const PICKS = 6;
let asking;

function say(message) {
  htmx.trigger(document.body, "say", { message });
}

function wordField() {
  return document.getElementById("word");
}

// A letter takes its own tile first, and a blank only when there is none left.
function showTilesLeft() {
  const rack = document.querySelector("[data-rack]");
  if (!rack) return;
  let left = rack.dataset.rack;
  for (const letter of wordField().value.toUpperCase().replace(/[^A-Z]/g, "")) {
    left = left.replace(left.includes(letter) ? letter : "?", "");
  }
  for (const tile of rack.querySelectorAll("button")) {
    const count = left.split(tile.value).length - 1;
    tile.classList.toggle("spent", !count);
    tile.lastChild.textContent = count > 1 ? count : "";
  }
}

function wordChanged() {
  showTilesLeft();
  const offers = document.getElementById("offers");
  if (!offers) return;
  clearTimeout(asking);
  htmx.trigger(offers, "htmx:abort");
  offers.textContent = "";
  if (wordField().value.trim().length > 2) asking = setTimeout(() => htmx.trigger(offers, "ask"), ASK_AFTER_MS);
}

function showAim() {
  const aim = document.querySelector("[form=speller]:checked");
  const add = document.querySelector("[data-add]");
  if (add) add.textContent = aim ? `Add to ${aim.value}` : "Add";
}

// What a draw still lacks, or nothing if it can be saved.
function lackOf(drawer) {
  const gifts = drawer.querySelectorAll("[name=gift]");
  if (!gifts.length) {
    const more = PICKS - drawer.querySelectorAll("[type=checkbox]:checked").length;
    return more > 0 ? `pick ${more} more` : more < 0 ? `put ${-more} back` : "";
  }
  const pairs = Array.from(drawer.querySelectorAll(".pairs :checked + span"), (pair) => pair.textContent);
  for (const gift of gifts) {
    gift.parentNode.hidden = !pairs.join("").includes(gift.value);
    if (gift.parentNode.hidden) gift.checked = false;
  }
  drawer.querySelector(".gifts").classList.toggle("unripe", !pairs.length);
  if (pairs.length < drawer.querySelectorAll(".pairs").length) return "take a pair from each bucket";
  return drawer.querySelector("[name=gift]:checked") ? "" : "choose your gift";
}

function showLack(drawer) {
  const lack = lackOf(drawer);
  if (lack && drawer.querySelector("[type=checkbox]:checked, .pairs :checked")) {
    drawer.querySelector("[data-draw-status]").textContent = `Not saved yet: ${lack}.`;
  }
  return lack;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".speller button[type=button]");
  if (!button) return;
  const field = wordField();
  if (button.value === "?") {
    field.focus();
    return say("Type any letter that you lack, and a blank stands in for it.");
  }
  field.value = button.value ? field.value + button.value : field.value.slice(0, -1);
  wordChanged();
});

document.addEventListener("input", ({ target }) => target.id === "word" && wordChanged());

document.addEventListener("change", ({ target }) => {
  if (target.name === "sheet") scrollTo(0, 0);
  else if (target.name === "objective") showAim();
  else if (target.closest(".note")) htmx.trigger(target.form, "submit");
  else if (target.closest(".drawer") && !showLack(target.form)) htmx.trigger(target.form, "submit");
});

document.addEventListener("beforemove", (event) => {
  const form = event.target;
  const offers = form.querySelector("#offers");
  const drawer = document.querySelector(".drawer");
  const isConfirming = form.querySelector("[name=do][value=confirm]");
  if (offers && !offers.children.length && wordField().value.trim().length > 2) {
    event.preventDefault(); // Enter came before the offers did, and so nothing is claimed yet.
  } else if (isConfirming && drawer && lackOf(drawer)) {
    event.preventDefault();
    say(`Finish your draw first: ${lackOf(drawer)}.`);
  } else if (isConfirming && wordField() && wordField().value.trim()) {
    event.preventDefault();
    say("You have spelled a word but not added it. Add it, or rub it out.");
  } else if (form.id === "speller") {
    // It leaves the field now, so that the next can be typed. A refusal brings it back.
    setTimeout(() => {
      wordField().value = "";
      wordChanged();
    });
  }
});

htmx.onLoad((root) => {
  if (!root.contains(document.getElementById("page"))) return;
  const { refusedOn } = document.getElementById("page").dataset;
  if (refusedOn) document.getElementById(refusedOn).checked = true;
  root.querySelectorAll(".drawer").forEach(showLack);
  if (!wordField()) return;
  root.querySelector("[data-rub-out]").hidden = false;
  showAim();
  if (wordField().value === wordField().defaultValue) showTilesLeft();
  else wordChanged();
});
