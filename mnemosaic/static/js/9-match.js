// In a match, whatever the network does: secrets leave the page on time, and moves stay as made.

htmx.onLoad((root) => {
  for (const secret of root.querySelectorAll("[data-expires]")) {
    const expiresAt = Date.now() + Number(secret.dataset.expires);
    setTimeout(() => secret.remove(), Number(secret.dataset.expires));
    // A sleeping phone runs no timer, but its date moves on.
    document.addEventListener("visibilitychange", () => Date.now() >= expiresAt && secret.remove());
  }
});

// A move is retried as it was made, and not with whatever the player has chosen since.
document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (!target.matches("[data-move]")) return;
  const isRetry = detail.triggeringEvent && detail.triggeringEvent.type === "retry";
  if (!isRetry) target.asMade = Array.from(detail.formData);
  for (const name of Array.from(detail.formData.keys())) detail.formData.delete(name);
  for (const [name, value] of target.asMade) detail.formData.append(name, value);
});
