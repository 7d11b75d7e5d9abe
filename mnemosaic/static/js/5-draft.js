// The draft: kept on the phone at each tap, saved to the server every 5 s at most, sent at zero.

const SAVE_EVERY_MS = 5000;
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

function keep(form) {
  const key = form.dataset.draftKey;
  const field = form.querySelector("[data-answer]");
  const saver = form.querySelector("[data-save]");
  let saved = field.value; // The server's draft, as far as this tab knows.
  let savedAt = -Infinity;
  let timer = null;
  let isLatest = false; // Whether the draft was last changed here, rather than in another tab.

  function save() {
    clearTimeout(timer);
    timer = null;
    savedAt = performance.now();
    if (form.isConnected) htmx.trigger(saver, "save");
  }

  function saveSoon() {
    if (timer !== null || field.value === saved) return;
    timer = setTimeout(save, Math.max(savedAt + SAVE_EVERY_MS - performance.now(), AFTER_PAINT_MS));
  }

  function restore(text) {
    if (text !== field.value) htmx.trigger(form, "restore", { text });
  }

  function takeStored() {
    if (stored().key === key) restore(stored().text);
    saveSoon();
  }

  form.addEventListener("edited", () => {
    isLatest = true;
    store({ key, text: field.value });
    saveSoon();
  });
  saver.addEventListener("htmx:configRequest", (event) => {
    if (field.value === saved) delete event.detail.parameters[field.name];
  });
  saver.addEventListener("savedDraft", ({ detail }) => {
    if (field.value !== saved || detail.value === saved || stored().key === key) return;
    isLatest = false;
    saved = detail.value;
    restore(saved);
  });
  saver.addEventListener("htmx:afterRequest", ({ detail }) => {
    const sent = detail.requestConfig.parameters[field.name];
    if (detail.xhr.status === 204 && typeof sent === "string") saved = sent;
    if (stored().key === key && stored().text === saved) store({ savedAt: Date.now() });
    saveSoon();
  });
  // The answer also corrects a countdown that stood still while the phone slept.
  saver.addEventListener("wake", () => {
    takeStored();
    save();
  });
  form.parentNode.addEventListener("ending", save);
  form.parentNode.addEventListener("timeup", () => {
    // Otherwise the server has the last word: once the turn is over, it answers with the result.
    const isWorthSending = isLatest && /[^./\s]/.test(field.value);
    if (!isWorthSending || !("sendsItself" in form.dataset)) return save();
    isLatest = false;
    htmx.trigger(form, "submit");
  });
  takeStored();
  // Another tab, or the page before a reload, may have saved while this one was on its way.
  if (stored().savedAt >= performance.timing.navigationStart) save();
}

htmx.onLoad((root) => {
  root.querySelectorAll("[data-draft-key]").forEach(keep);
  if (root.querySelector("[data-sent]")) store(null); // A copy must not linger: it may be recalled.
});
