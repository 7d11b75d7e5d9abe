// htmx on a bad network: time-outs, retries, a notice, and no polls from a hidden tab.
// Scripts are joined in the order of their names, and must parse as ES2017.

const RETRY_MS = 1500;
const HELD_TRIES = 20;
const NOTICE_MS = 6000;
const BEATS_BEFORE_IDLE = 150; // Longer than a round can last.
const IDLE_SLOWDOWN = 3;
const OFFLINE = "No connection. Trying again…";

Object.assign(htmx.config, {
  timeout: 10000,
  historyEnabled: false, // Its cache would keep a mosaic for the Back button.
  allowEval: false,
  allowScriptTags: false,
  includeIndicatorStyles: false,
  attributesToSettle: [],
  defaultSettleDelay: 0,
  responseHandling: [
    { code: "204", swap: false },
    { code: "200|422", swap: true },
    { code: "...", swap: false, error: true },
  ],
});

const notice = document.getElementById("notice");
let noticeTimer;

function say(message) {
  if (notice.textContent !== message) notice.textContent = message;
  clearTimeout(noticeTimer);
  if (message && message !== OFFLINE) noticeTimer = setTimeout(() => say(""), NOTICE_MS);
}

document.addEventListener("say", (event) => say(event.detail.message));

document.addEventListener("htmx:afterRequest", (event) => {
  const { elt, xhr } = event.detail;
  if (elt.isOvertaken) return;
  const isOffline = xhr.status === 0 || xhr.status > 500;
  if (isOffline) say(OFFLINE);
  else if (xhr.status >= 400 && xhr.status !== 422) say(xhr.responseText.slice(0, 200));
  else if (notice.textContent === OFFLINE) say("");
  elt.classList.toggle("held", isOffline);
  // Every POST is safe to repeat. Elements that want to be repeated listen for "retry".
  if (isOffline || xhr.status === 429 || xhr.status === 500) {
    setTimeout(() => elt.isConnected && htmx.trigger(elt, "retry"), RETRY_MS);
  }
});

// Once a screen is replaced, no other answer meant for it may arrive and replace the next one.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap || detail.target.id !== "page") return;
  for (const other of detail.target.querySelectorAll(".htmx-request")) {
    if (other === detail.requestConfig.elt) continue;
    other.isOvertaken = true;
    htmx.trigger(other, "htmx:abort");
  }
});

// A poll's element is replaced by each change, so its beats count the time since the last one.
document.addEventListener("htmx:confirm", (event) => {
  const { target, detail } = event;
  if (!target.matches("[data-poll]")) return;
  target.beats = (target.beats || 0) + 1;
  const isWoken = detail.triggeringEvent && detail.triggeringEvent.type === "wake";
  const isResting = target.beats > BEATS_BEFORE_IDLE && target.beats % IDLE_SLOWDOWN && !isWoken;
  if (document.hidden || isResting) event.preventDefault();
});

// A plain form sent with no network would end on the browser's own error page, so it waits a while.
// A browser that says it is offline may still reach a site on its own machine: only trying tells.
let released = null;

function hold(button, triesLeft) {
  button.classList.toggle("held", triesLeft > 0);
  if (!triesLeft) return say("No connection, so nothing was sent.");
  fetch(document.querySelector("[rel=icon]").href, { method: "HEAD", cache: "no-store" }).then(
    () => {
      button.classList.remove("held");
      say("");
      released = button;
      button.click();
      released = null;
    },
    () => {
      say(OFFLINE);
      setTimeout(hold, RETRY_MS, button, triesLeft - 1);
    },
  );
}

document.addEventListener("click", (event) => {
  if (navigator.onLine) return;
  const button = event.target.closest("form[method=post]:not([hx-post]) button:not([type])");
  if (!button || button === released) return;
  event.preventDefault();
  if (!document.querySelector("button.held")) hold(button, HELD_TRIES);
});

function wake() {
  if (document.hidden) return;
  for (const each of document.querySelectorAll("[data-poll], [data-save], [data-ready]")) {
    htmx.trigger(each, "wake");
  }
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);

// A page that Back brings out of memory shows a state that is gone.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
