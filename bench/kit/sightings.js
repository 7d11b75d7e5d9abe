// Runs in the measured page, and reports what comes and goes once the frame that shows it is painted.
// Playwright's own locators would cost the slowed processor more than the page does.

const SIGHTS = {
  join: "body:not(:has(.invite)) .pinned > .primary:only-child",
  seated: ".invite ~ #panel .seats",
  ready: "[data-ready] .primary",
  mosaic: ".look .grid",
  editor: ".editor .primary",
  onward: "#panel > .actions > a.primary",
  show: "[data-show-step]",
};
const shown = new Set();

function report(name, ms = performance.timeOrigin + performance.now()) {
  console.debug(JSON.stringify({ name, ms }));
}

function afterPaint(then) {
  requestAnimationFrame(() => scheduler.postTask(then, { priority: "user-blocking" }));
}

new MutationObserver(() => {
  for (const [name, selector] of Object.entries(SIGHTS)) {
    const isThere = Boolean(document.querySelector(selector));
    if (isThere === shown.has(name)) continue;
    if (isThere) shown.add(name);
    else shown.delete(name);
    afterPaint(() => report(isThere ? name : `${name} gone`));
  }
  const step = document.querySelector(SIGHTS.show)?.dataset.showStep;
  if (step && !shown.has(step) && shown.add(step)) afterPaint(() => report(`step ${step}`));
}).observe(document, { childList: true, subtree: true });

addEventListener("load", () => report("loaded"));
new PerformanceObserver((list) => {
  if (list.getEntries().some(({ name }) => name.includes("site.js"))) setTimeout(report, 0, "scripts");
}).observe({ type: "resource" });

// The styles hide a mosaic before a script takes it out.
addEventListener("animationend", ({ target }) => {
  const isGone = target.matches(SIGHTS.mosaic) && getComputedStyle(target).visibility === "hidden";
  if (isGone) scheduler.postTask(() => report("mosaic gone"), { priority: "user-blocking" });
});

window.middleOf = async (selector) => {
  const element = document.querySelector(SIGHTS[selector] || selector);
  // A new screen's buttons are deaf at first.
  await Promise.allSettled(element.closest(".actions > *")?.getAnimations().map((each) => each.finished) ?? []);
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};

// From the touch to the next frame on the screen, as the browser itself times it.
new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName("pointerdown")) {
    if (entry.target?.name === "cell") report("slow tap", entry.duration);
  }
}).observe({ type: "event", durationThreshold: 16 });

// That frame only counts if the cell has changed in it.
addEventListener("pointerdown", ({ target }) => {
  if (target.name !== "cell") return;
  const before = target.className;
  requestAnimationFrame(() => target.className !== before && afterPaint(() => report("painted")));
}, true);

if (location.protocol === "http:") report("began", performance.timeOrigin);
