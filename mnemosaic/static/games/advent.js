// Spelling by tapping tiles, Hell's offers, and draws and notes that save themselves.

const game = bundle();
const ASK_AFTER_MS = 250;
const PICKS = 6;
const { say } = network;
let asking;
let addsOnceOffered = false;
let offered = null; // Hell's ticks, kept while the page is replaced.

// The page gives each sentence, with {0} where a value goes.
function filled(sentence, value) {
  return sentence.replace("{0}", () => value);
}

function drawStatus(drawer) {
  return drawer.querySelector("[data-draw-status]");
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
    tile.querySelector("small").textContent = count > 1 ? count : "";
  }
}

function dropRefusal() {
  document.querySelectorAll(".speller .refusal").forEach((refusal) => refusal.remove());
}

function wordChanged() {
  showTilesLeft();
  const offers = document.getElementById("offers");
  if (!offers) return;
  clearTimeout(asking);
  addsOnceOffered = false;
  offers.textContent = "";
  if (wordField().value.trim().length > 2) asking = setTimeout(askForOffers, ASK_AFTER_MS, offers);
}

function askForOffers(offers) {
  const word = wordField() && wordField().value;
  const isWanted = () => offers.isConnected && wordField().value === word;
  network.deliver({ method: "GET", url: offers.dataset.offers, values: { word }, target: offers, isWanted });
}

function showAim() {
  const aim = document.querySelector("[form=speller]:checked");
  const add = document.getElementById("add");
  if (add && add.dataset.sayAdd) add.textContent = aim ? filled(add.dataset.sayAimed, aim.value) : add.dataset.sayAdd;
}

// What a draw still lacks, or nothing if it can be saved.
function lackOf(drawer) {
  const gifts = drawer.querySelectorAll("[name=gift]");
  if (!drawer.querySelector(".tray")) return "";
  const { sayMore, sayFewer, sayPairs, sayGift } = drawStatus(drawer).dataset;
  if (!gifts.length) {
    const more = PICKS - drawer.querySelectorAll("[type=checkbox]:checked").length;
    return more > 0 ? filled(sayMore, more) : more < 0 ? filled(sayFewer, -more) : "";
  }
  const pairs = Array.from(drawer.querySelectorAll(".pairs :checked + span"), (pair) => pair.textContent);
  for (const gift of gifts) {
    gift.parentNode.hidden = !pairs.join("").includes(gift.value);
    if (gift.parentNode.hidden) gift.checked = false;
  }
  drawer.querySelector(".gifts").classList.toggle("unripe", !pairs.length);
  if (pairs.length < drawer.querySelectorAll(".pairs").length) return sayPairs;
  return drawer.querySelector("[name=gift]:checked") ? "" : sayGift;
}

function showLack(drawer) {
  const lack = lackOf(drawer);
  if (lack && drawer.querySelector("[type=checkbox]:checked, .pairs :checked")) {
    const status = drawStatus(drawer);
    status.textContent = filled(status.dataset.sayUnsaved, lack);
  }
  return lack;
}

function saveDraw(drawer) {
  drawStatus(drawer).textContent = drawStatus(drawer).dataset.saySaving;
  htmx.trigger(drawer, "submit");
}

// Until the answer replaces the page, which on a bad network may be long.
function showOnItsWay(word) {
  const line = Object.assign(document.createElement("p"), { className: "muted", textContent: filled(wordField().dataset.saySending, word) });
  wordField().form.prepend(line);
  document.querySelectorAll("[data-no-word]").forEach((each) => (each.textContent = line.textContent));
}

game.on("click", ({ target }) => {
  const button = target.closest(".speller button[type=button]");
  if (!button) return;
  const field = wordField();
  if (button.value === "?") {
    field.focus();
    return say(button.dataset.sayBlank);
  }
  field.value = button.value ? field.value + button.value : field.value.slice(0, -1);
  dropRefusal();
  wordChanged();
});

game.on("input", ({ target }) => {
  if (target.id === "word" || target.matches("[form=speller]")) dropRefusal();
  if (target.id === "word") wordChanged();
});

game.on("change", ({ target }) => {
  if (target.name === "sheet") scrollTo(0, 0);
  else if (target.name === "objective") showAim();
  else if (target.closest(".note")) htmx.trigger(target.form, "submit");
  else if (target.closest(".drawer") && !showLack(target.form)) saveDraw(target.form);
});

game.on("beforeact", (event) => {
  if (!event.detail.values.has("confirm")) return;
  const lack = lackOf(event.target);
  if (lack) say(filled(drawStatus(event.target).dataset.sayUnfinished, lack));
  else if (wordField() && wordField().value.trim()) say(wordField().dataset.sayUnadded);
  else return;
  event.preventDefault();
});

game.on("beforeact", (event) => {
  if (event.target.id !== "speller") return;
  const offers = document.getElementById("offers");
  if (offers && !offers.children.length && wordField().value.trim().length > 2) {
    event.preventDefault();
    addsOnceOffered = true;
    return;
  }
  if (wordField().value.trim()) showOnItsWay(wordField().value.trim().toUpperCase());
  // The word leaves the field now, so that the next can be typed. A refusal brings it back.
  setTimeout(() => {
    wordField().value = "";
    wordChanged();
  });
});

game.on("htmx:afterSettle", ({ target }) => {
  if (target.id !== "offers" || !addsOnceOffered) return;
  addsOnceOffered = false;
  htmx.trigger(wordField().form, "submit");
});

game.on("htmx:beforeSwap", ({ detail: { target } }) => {
  const offers = target.id === "page" && document.getElementById("offers");
  if (offers) offered = { word: wordField().value, nodes: Array.from(offers.children) };
});

function showWord() {
  const offers = document.getElementById("offers");
  const isKept = offers && offered && offered.nodes.length && offered.word === wordField().value;
  if (isKept) {
    offers.textContent = "";
    offers.append(...offered.nodes);
  }
  if (isKept || wordField().value === wordField().defaultValue) return showTilesLeft();
  const wasAdding = addsOnceOffered;
  wordChanged();
  addsOnceOffered = wasAdding;
}

game.onLoad((root) => {
  const page = document.getElementById("page");
  if (!root.contains(page)) return;
  if (page.dataset.refusedOn) document.getElementById(page.dataset.refusedOn).checked = true;
  root.querySelectorAll(".drawer").forEach(showLack);
  for (const note of root.querySelectorAll(".note [name=text]")) {
    // One that was being typed when the page was replaced has had no change event.
    if (note.value === note.defaultValue) continue;
    note.form.classList.add("written");
    const save = () => note.isConnected && htmx.trigger(note.form, "submit");
    if (note === document.activeElement) note.addEventListener("blur", save);
    else if (network.acts.length < 2 && note.value.trim().replace(/\s+/g, " ") !== note.defaultValue) setTimeout(save);
  }
  if (!wordField()) return;
  root.querySelector("[data-rub-out]").hidden = false;
  wordField().placeholder = wordField().dataset.sayTap;
  const spent = root.querySelector("li:not(.todo) > [form=speller]:checked");
  if (spent && !document.activeElement.closest(".note")) spent.checked = false;
  showAim();
  showWord();
});
