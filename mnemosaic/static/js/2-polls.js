// Polls: none from a hidden tab or while an act is on its way, and fewer when nothing happens.

const BEATS_BEFORE_IDLE = 300; // Longer than a round can last, even a Relaxed one.
const IDLE_SLOWDOWN = 3;
const TIMEOUTS_MS = [4000, 8000, 16000]; // One stalled poll must not eat the wait for Ready.
let timeouts = 0;

function eachPoll(action) {
  return () => document.querySelectorAll("[data-poll]").forEach(action);
}

// An outage moves deadlines and no stamp, so only a whole answer corrects a countdown.
function refresh(poll) {
  poll.isStale = true;
  htmx.trigger(poll, "refresh");
}

// A poll's element is replaced by each change, so its beats count the time since the last one.
document.addEventListener("htmx:confirm", (event) => {
  const poll = event.target;
  if (!poll.matches("[data-poll]")) return;
  poll.beats = (poll.beats || 0) + 1;
  const isResting = poll.beats > BEATS_BEFORE_IDLE && poll.beats % IDLE_SLOWDOWN && !poll.isStale;
  if (document.hidden || isResting || network.acts.length) event.preventDefault();
});

document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (!target.matches("[data-poll]")) return;
  detail.timeout = TIMEOUTS_MS[Math.min(timeouts, TIMEOUTS_MS.length - 1)];
  if (target.isStale) detail.path = detail.path.replace(/&stamp=\d+/, "");
});

document.addEventListener("htmx:timeout", () => timeouts++);

document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { elt, xhr } = event.detail;
  if (!elt.matches("[data-poll]")) return;
  if (xhr.lag < TIMEOUTS_MS[0]) timeouts = 0;
  if (xhr.status < 400) elt.isStale = false;
});

// An answer that was meant for one screen must not replace the next.
const abortPolls = eachPoll((poll) => htmx.trigger(poll, "htmx:abort"));
document.addEventListener("acting", abortPolls);
document.addEventListener("htmx:beforeSwap", ({ detail }) => detail.target.id === "page" && abortPolls());

document.addEventListener("wake", eachPoll(refresh));
document.addEventListener("timeup", eachPoll((poll) => (poll.isStale = true)));
