// In a room: the screen stays awake, a new round vibrates, and the reveal goes link by link.

const STEP_MS = 2500;
let wakeLock = null;

function stayAwake() {
  const isWanted = !document.hidden && document.querySelector("[data-awake]");
  if (isWanted && !wakeLock && navigator.wakeLock) {
    wakeLock = navigator.wakeLock.request("screen").then(
      (lock) => {
        lock.addEventListener("release", () => {
          wakeLock = null;
          stayAwake();
        });
        return lock;
      },
      () => (wakeLock = null),
    );
  } else if (!isWanted && wakeLock) {
    wakeLock.then((lock) => lock && lock.release());
  }
}

function stepThrough(reveal) {
  const chains = Array.from(reveal.querySelectorAll(".drift"));
  const last = chains[0].children.length - 1;
  const name = reveal.querySelector("[data-step-name]");
  const fullName = name.textContent;
  let step;
  let timer;

  function show(next, goesOn) {
    step = Math.max(next, 0);
    const isStepping = step <= last;
    clearTimeout(timer);
    if (isStepping && goesOn) timer = setTimeout(() => show(step + 1, true), STEP_MS);
    reveal.classList.toggle("stepping", isStepping);
    reveal.classList.toggle("at-originals", !step);
    reveal.querySelector(".stepper").hidden = !isStepping;
    reveal.querySelector("[data-step=start]").hidden = isStepping;
    reveal.querySelector("[data-step=back]").disabled = !step;
    name.textContent = !isStepping ? fullName : step ? `Link ${step} of ${last}` : "The originals";
    for (const chain of chains) {
      Array.from(chain.children).forEach((link, at) => link.classList.toggle("current", at === step));
    }
    if (!isStepping && reveal.isConnected) scrollTo(0, 0);
  }

  for (const button of reveal.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => {
      const to = { start: 0, back: step - 1, next: step + 1, end: last + 1 };
      show(to[button.dataset.step], button.dataset.step === "start");
    });
  }
  reveal.querySelector(".chains").classList.toggle("crowded", chains.length > 4);
  show(reveal.dataset.steps === "later" ? last + 1 : 0, true);
}

document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", stayAwake); // Safari refuses the lock until a tap.

htmx.onLoad((root) => {
  stayAwake();
  // A refused launch counted the seats, which have just changed.
  const refusal = root.id === "panel" && document.querySelector(".launch") && document.querySelector("#refusal");
  if (refusal) refusal.remove();
  if (navigator.vibrate && (root.matches("[data-buzz]") || root.querySelector("[data-buzz]"))) {
    navigator.vibrate(200);
  }
  root.querySelectorAll("[data-steps]").forEach(stepThrough);
});
