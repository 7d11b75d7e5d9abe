// In a match: secrets leave the page on time, whatever the network does.

htmx.onLoad((root) => {
  for (const secret of root.querySelectorAll("[data-expires]")) {
    const expiresAt = Date.now() + Number(secret.dataset.expires);
    setTimeout(() => secret.remove(), Number(secret.dataset.expires));
    // A sleeping phone runs no timer, but its date moves on.
    document.addEventListener("visibilitychange", () => Date.now() >= expiresAt && secret.remove());
  }
});
