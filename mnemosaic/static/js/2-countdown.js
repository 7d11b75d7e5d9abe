// Countdowns run from the time left that the server sent, never from the phone's date.
// A clock announces "ending" shortly before zero, and "timeup" at zero and each second after.

const TICK_MS = 100;
const ENDING_MS = 1500;
const URGENT_SECONDS = 10;

function start(clock) {
  const page = clock.closest("#page");
  const bar = page.querySelector("progress");
  // A look is timed by the phone, and all else by the server, whose answer took a while to come.
  let endsAt = performance.now() + Number(clock.dataset.left) - (page.matches(".look") ? 0 : network.lag);
  let nextTimeUp = 0;
  let isEnding = false;

  page.addEventListener("timeLeft", (event) => {
    endsAt = performance.now() + event.detail.left;
  });

  function tick() {
    if (!clock.isConnected) return;
    setTimeout(tick, TICK_MS);
    const left = endsAt - performance.now();
    const seconds = Math.max(Math.ceil(left / 1000), 0);
    const hasMinutes = "minutes" in clock.dataset;
    const text = hasMinutes
      ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
      : String(seconds);
    const isNew = clock.textContent !== text;
    if (isNew) {
      clock.textContent = text;
      clock.classList.toggle("urgent", hasMinutes && seconds <= URGENT_SECONDS);
    }
    if (bar && (isNew || !hasMinutes)) bar.value = Math.max(left, 0);
    if (left <= ENDING_MS && !isEnding) htmx.trigger(clock, "ending");
    isEnding = left <= ENDING_MS;
    if (left <= 0 && performance.now() >= nextTimeUp) {
      nextTimeUp = performance.now() + 1000;
      htmx.trigger(clock, "timeup");
    }
  }
  tick();
}

htmx.onLoad((root) => root.querySelectorAll("[data-left]").forEach(start));
