// The offline notice: the service worker that keeps it, once the page is at rest, and the way back.

const AFTER_MS = 3000;
const manifest = document.querySelector("[data-worker]");

if (manifest && navigator.serviceWorker) {
  // A browser that refuses it shows its own notice instead.
  setTimeout(() => navigator.serviceWorker.register(manifest.dataset.worker).catch(() => {}), AFTER_MS);
}

// The notice stands at the address that failed, so a reload is the way back.
if (document.querySelector("[data-offline]")) {
  const retry = () => fetch(location.href, { method: "HEAD" }).then(() => location.reload(), () => {});
  if (!location.pathname.endsWith("/offline")) setInterval(retry, AFTER_MS);
}
