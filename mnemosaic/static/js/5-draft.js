// The draft: kept on the phone at each tap, and saved every 5 s at most, on leaving and at zero.
// Only the player sends it, and only the server says that time is up.

const SAVE_EVERY_MS = 5000;
const ASK_EVERY_MS = 15000; // Each answer corrects the countdown, which an outage puts back.
const AFTER_PAINT_MS = 100; // Starting a request takes longer than painting the tapped cell.
const STORAGE_KEY = "mnemosaic-draft";

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY)) || {};
  } catch (error) {
    return {}; // Storage is off. The server's draft still stands.
  }
}

function store(draft) {
  try {
    if (draft) localStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
    else localStorage.removeItem(STORAGE_KEY);
  } catch (error) {
    // As above.
  }
}

// Resolves to what the server says of an open turn, if it still is.
async function report(element, url, values, isWanted = () => true) {
  values.set("csrf_token", element.querySelector("[name=csrf_token]").value);
  const xhr = await network.deliver({ url, values, isWanted: () => element.isConnected && isWanted() });
  const told = xhr && JSON.parse(xhr.getResponseHeader("HX-Trigger"));
  if (told) htmx.trigger(element, "timeLeft", { left: told.timeLeft - xhr.lag });
  return told;
}

function keep(form) {
  const { draftKey: key, save: url, hidden } = form.dataset;
  const hurry = form.querySelector("[data-say-hurry]");
  const fields = Array.from(form.querySelectorAll("[data-answer]"));
  const text = () => fields.map((field) => field.value).join("\n");
  const askEvery = hurry ? SAVE_EVERY_MS : ASK_EVERY_MS;
  let edit = Number(form.dataset.edit); // Each edit has a higher number, across tabs too.
  let savedEdit = edit;
  let sentEdit = null;
  let savedAt = -Infinity;
  let timer;

  function unsaved() {
    const values = new FormData();
    if (edit > savedEdit) {
      for (const field of fields) values.set(field.name, field.value);
      values.set("edit", edit);
    }
    return values;
  }

  function kept() {
    return stored().key === key ? stored() : { edit: 0 };
  }

  function number(after) {
    edit = Math.max(edit, after) + 1;
    store({ key, edit, text: text() });
  }

  function restore(saved, itsEdit) {
    edit = itsEdit;
    if (saved === text()) return;
    fields.forEach((field, line) => (field.value = fields[1] ? saved.split("\n")[line] : saved));
    htmx.trigger(form, "restore");
  }

  function saveSoon() {
    const pause = edit > savedEdit ? SAVE_EVERY_MS : askEvery;
    clearTimeout(timer);
    timer = setTimeout(save, Math.max(savedAt + pause - performance.now(), AFTER_PAINT_MS));
  }

  async function save() {
    if (sentEdit === edit) return;
    const sent = (sentEdit = edit);
    savedAt = performance.now();
    const told = await report(form, url, unsaved(), () => sentEdit === sent);
    if (sentEdit !== sent || !form.isConnected) return;
    sentEdit = null;
    if (told && told.hurried && !hurry.textContent) hurry.textContent = hurry.dataset.sayHurry;
    if (told && !("savedDraft" in told)) {
      savedEdit = sent;
      if (kept().edit === sent) store({ key, edit: sent }); // A copy must not linger.
    } else if (told && edit === savedEdit) {
      restore(told.savedDraft, (savedEdit = told.draftNumber));
    } else if (told && edit <= told.draftNumber) {
      number(told.draftNumber); // Another browser has edited, but these taps are the latest.
    }
    saveSoon();
  }

  // From another tab, or from the page before a reload. Without its text, the server has it.
  function catchUp() {
    const { edit: keptEdit, text: keptText } = kept();
    if (keptEdit <= edit) return false;
    if (keptText === undefined) savedEdit = edit;
    else restore(keptText, keptEdit);
    return true;
  }

  function saveOnLeaving() {
    if (!form.isConnected || edit === savedEdit) return;
    const values = unsaved();
    values.set("csrf_token", form.elements.csrf_token.value);
    navigator.sendBeacon(url, values);
  }

  form.addEventListener("input", ({ target }) => fields.includes(target) && htmx.trigger(form, "edited"));
  form.addEventListener("edited", () => {
    const isFirst = edit === savedEdit || edit === sentEdit;
    number(kept().edit);
    if (isFirst) saveSoon();
  });
  form.addEventListener("beforeact", ({ detail }) => {
    detail.values.set("edit", edit);
    // A blank may come back refused.
    form.isSent = /[^./\s]/.test(fields[0].value) || (detail.button && detail.button.hasAttribute("formaction"));
  });
  // What is on the screen is what was sent.
  for (const type of ["pointerdown", "click", "keydown"]) {
    form.addEventListener(type, (event) => {
      if (form.isSent && form.matches(".held") && !event.target.closest(".actions")) event.stopPropagation();
    }, true);
  }
  document.addEventListener("wake", () => {
    if (!form.isConnected) return;
    catchUp();
    save();
  });
  document.addEventListener("visibilitychange", () => document.hidden && saveOnLeaving());
  addEventListener("pagehide", saveOnLeaving);
  form.parentNode.addEventListener("ending", save);
  form.parentNode.addEventListener("timeup", save);
  if (hidden) report(form, hidden, new FormData());
  if (catchUp()) save();
  else timer = setTimeout(save, askEvery);
}

// Ready's nonce is kept until its mosaic is on screen. A page that finds it there came instead.
document.addEventListener("beforeact", ({ target, detail }) => {
  if (target.matches("[data-ready]")) store({ nonce: detail.values.get("nonce") });
});

htmx.onLoad((root) => {
  const { nonce } = stored();
  const unsure = root.querySelector("[data-lost]");
  if (root.querySelector("[data-sent]") || (nonce && (unsure || root.querySelector("[data-role=mosaic]")))) store(null);
  if (nonce && unsure) {
    const values = new FormData();
    values.set("nonce", nonce);
    report(unsure, unsure.dataset.lost, values);
  }
  root.querySelectorAll("[data-draft-key]").forEach(keep);
});
