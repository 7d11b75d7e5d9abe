// In a room: the screen stays awake, and a new round vibrates.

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
});
