// The draft: kept on the phone at each tap, saved to the server every 5 s at most, sent at zero.

const SAVE_EVERY_MS = 5000;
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
  const field = form.elements.grid;
  const saver = form.querySelector("[data-save]");
  let saved = field.value;
  let savedAt = -Infinity;
  let timer = null;
  let wasSent = false;

  function save() {
    clearTimeout(timer);
    timer = null;
    savedAt = performance.now();
    if (form.isConnected) htmx.trigger(saver, "save");
  }

  function saveSoon() {
    if (timer !== null || field.value === saved) return;
    timer = setTimeout(save, Math.max(savedAt + SAVE_EVERY_MS - performance.now(), 0));
  }

  form.addEventListener("painted", () => {
    store({ key, text: field.value });
    saveSoon();
  });
  saver.addEventListener("htmx:afterRequest", (event) => {
    if (event.detail.xhr.status === 204) saved = event.detail.requestConfig.parameters.grid;
    // Once the server has it, the server's draft is the one to trust: another device may add to it.
    if (field.value === saved && stored().text === saved) store(null);
    saveSoon();
  });
  // The answer corrects a countdown that stood still while the phone slept.
  saver.addEventListener("wake", () => {
    takeStored();
    save();
  });
  form.parentNode.addEventListener("ending", save);
  form.parentNode.addEventListener("timeup", () => {
    // A blank is not sent. The server answers a draft with the result page once the turn is over.
    if (wasSent || !/[a-z]/.test(field.value)) return save();
    wasSent = true;
    htmx.trigger(form, "submit");
  });

  function takeStored() {
    const draft = stored();
    if (draft.key === key && draft.text !== field.value) {
      htmx.trigger(form, "restore", { text: draft.text });
    }
  }
  takeStored();
}

htmx.onLoad((root) => {
  root.querySelectorAll("[data-draft-key]").forEach(keep);
  if (root.querySelector(".score")) store(null); // A copy must not linger: it may be recalled.
});
