// The one way out to a bad network: a request is repeated, as it was, until it is answered.
// Scripts are joined in the order of their names, and must parse as ES2017.

const PATIENCE_MS = 4000; // Then a second copy sets out, and the first answer wins.
const MOST_PATIENCE_MS = 16000;
const PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 2000;
const MOST_FAULTS = 8; // A site that is away will be back. A request that breaks it may always.
const NOTICE_MS = 6000;

Object.assign(htmx.config, {
  timeout: 30000,
  historyEnabled: false, // Its cache would keep a mosaic for the Back button.
  allowEval: false,
  allowScriptTags: false,
  includeIndicatorStyles: false,
  attributesToSettle: [],
  defaultSettleDelay: 0,
});

const { body } = document;
const notice = document.getElementById("notice");
const { sayOffline: OFFLINE, sayBroken: BROKEN, sayLost, sayError } = notice.dataset;
const network = (window.network = { acts: [], lag: 0, isOffline: false, deliver, say });
let noticeTimer;
let said;

function say(message) {
  notice.textContent = said = message;
  clearTimeout(noticeTimer);
  if (message && message !== OFFLINE) noticeTimer = setTimeout(say, NOTICE_MS, network.isOffline ? OFFLINE : "");
}

function setOffline(isOffline) {
  if (isOffline === network.isOffline) return;
  body.classList.toggle("offline", (network.isOffline = isOffline));
  say(isOffline ? OFFLINE : "");
  if (!isOffline) setTimeout(wake); // The server may have given time back.
}

function wake() {
  if (!document.hidden) htmx.trigger(body, "wake");
}

function isAway({ status }) {
  return status === 0 || status > 500;
}

function isFault({ status }) {
  return status === 500 || status === 429;
}

function isPage(xhr) {
  return xhr.getResponseHeader("HX-Retarget");
}

// While something that the player did is on its way, only its answer may change the screen.
function leavesActsAlone(xhr) {
  return !network.acts.length || !(isPage(xhr) || xhr.getResponseHeader("HX-Redirect"));
}

// Resolves to the answer, or to nothing if the request was no longer wanted.
function deliver(request) {
  const { method = "POST", url, values, target, patience = PATIENCE_MS } = request;
  const { isWanted = () => true, isPaused = () => false, mayShow = leavesActsAlone } = request;
  const couriers = new Set();
  let wait = patience;
  let failures = 0;
  let faults = 0;
  let timer;

  return new Promise((resolve) => {
    function end(answer) {
      clearTimeout(timer);
      resolve(answer);
      couriers.forEach((courier) => htmx.trigger(courier, "htmx:abort"));
    }

    function again(ms) {
      clearTimeout(timer);
      timer = setTimeout(attempt, ms);
    }

    function attempt() {
      if (!isWanted()) return end();
      if (isPaused()) return again(PAUSE_MS);
      if (couriers.size > 1) setOffline(true);
      again(wait);
      wait = Math.min(2 * wait, MOST_PATIENCE_MS);
      const source = body.appendChild(document.createElement("span"));
      couriers.add(source);
      source.addEventListener("htmx:beforeOnLoad", (event) => {
        const { xhr } = event.detail;
        const isAnswer = !(isAway(xhr) || isPaused() || (isFault(xhr) && ++faults < MOST_FAULTS));
        if (!(isAnswer && isWanted() && mayShow(xhr))) event.preventDefault();
        couriers.delete(source);
        if (!isAnswer) return fail();
        if (xhr.status === 500) say(sayLost);
        else if (faults && xhr.status < 400) say("");
        end(xhr);
      });
      source.addEventListener("htmx:sendError", fail);
      const leave = () => {
        couriers.delete(source);
        source.remove();
      };
      // A browser's cache would make a second GET wait for the first.
      const headers = method === "GET" ? { Pragma: "no-cache" } : {};
      htmx.ajax(method, url, { source, values, headers, target, swap: target ? "innerHTML" : "none" }).then(leave, leave);
    }

    function fail() {
      wait = patience;
      again(Math.min(PAUSE_MS * ++failures, LONGEST_PAUSE_MS, patience));
    }

    attempt();
  });
}

document.addEventListener("htmx:beforeSend", ({ detail }) => (detail.xhr.sentAt = performance.now()));
document.addEventListener("htmx:sendError", () => setOffline(true));
document.addEventListener("htmx:timeout", () => setOffline(true));

// An answer's times were true at some moment since its request left.
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  network.lag = xhr.lag = performance.now() - xhr.sentAt;
  setTimeout(() => (network.lag = 0));
  network.lang = xhr.getResponseHeader("Content-Language");
  setOffline(isAway(xhr));
  if (xhr.status === 500) return say(BROKEN);
  if (said === BROKEN) say("");
  if (xhr.status < 400 || isAway(xhr) || isPage(xhr)) return;
  const isOwn = /^text\/plain/.test(xhr.getResponseHeader("Content-Type"));
  say(isOwn ? xhr.responseText : sayError.replace("{n}", xhr.status));
}, true);

// A screen is shown whatever its status: a refused form is one.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr && isPage(detail.xhr)) Object.assign(detail, { shouldSwap: true, isError: false });
}, true);

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);

// A page that Back brings out of memory shows a state that is gone.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
