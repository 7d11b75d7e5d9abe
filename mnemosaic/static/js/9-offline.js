// The service worker that keeps the offline notice. It is fetched once the page is at rest.

const AFTER_MS = 3000;
const AFTER_AN_INVITE_MS = 20000; // Its guest has only this game in mind, and may have a slow network.

if (navigator.serviceWorker) {
  // A browser that refuses it shows its own notice instead.
  const register = () => navigator.serviceWorker.register(document.body.dataset.worker).catch(() => {});
  setTimeout(register, document.querySelector("[rel=manifest]") ? AFTER_MS : AFTER_AN_INVITE_MS);
}
