// Where the server offers it, a poll's answers come down one stream, and its beats make no request.
// At any doubt the stream is closed. The beats then poll as ever, and so meet whatever is wrong.

const SILENCE_MS = 3500; // The server gives a sign of life each second.
const REST_MS = 10000; // For each stream in a row that gave none: a proxy may be holding them back.
let stream = null;
let unheard = 0;
let restsUntil = 0;

function close() {
  if (!stream) return;
  stream.close();
  clearTimeout(stream.timer);
  stream = null;
}

function giveUp() {
  if (!stream) return;
  if (!stream.wasHeard) restsUntil = performance.now() + REST_MS * ++unheard;
  close();
  htmx.trigger(document.body, "wake");
}

function expectNews() {
  clearTimeout(stream.timer);
  stream.timer = setTimeout(giveUp, SILENCE_MS);
}

function open(poll) {
  close();
  if (!poll.isConnected) return;
  stream = Object.assign(new EventSource(poll.getAttribute("hx-get")), { poll, openedAt: performance.now() });
  stream.onmessage = ({ data }) => hear(JSON.parse(data));
  stream.onerror = giveUp;
  expectNews();
}

function hear(news) {
  if (!stream.poll.isConnected) return close(); // It was meant for the last screen.
  stream.wasHeard = true;
  unheard = 0;
  expectNews();
  if (news.again) stream.onerror = () => open(stream.poll); // Not sooner, or its connection is lost.
  if (news.html) show(news);
}

function show({ target, html, after, lang }) {
  const own = stream;
  network.lag = performance.now() - own.openedAt - after;
  network.lang = lang;
  htmx.trigger(target, "htmx:beforeSwap", { target: document.querySelector(target) });
  htmx.swap(target, html, { swapStyle: "outerHTML" });
  network.lag = 0;
  own.poll = document.querySelector("[data-stream]");
  if (!own.poll) close();
}

document.addEventListener("htmx:confirm", (event) => {
  const poll = event.target;
  if (!poll.matches("[data-stream]") || event.defaultPrevented || !window.EventSource) return;
  const isInDoubt = poll.isStale || network.isOffline || poll.matches(".htmx-request");
  if (isInDoubt || performance.now() < restsUntil) return close();
  event.preventDefault();
  if (!stream || stream.poll !== poll) open(poll);
});

document.addEventListener("acting", close);
document.addEventListener("visibilitychange", () => document.hidden && close());
addEventListener("offline", giveUp);
