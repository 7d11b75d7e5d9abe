// In a match, whatever the network does: secrets leave the page on time, and no move is lost.

const game = bundle();

game.onLoad((root) => {
  for (const secret of root.querySelectorAll("[data-expires]")) {
    const expiresAt = Date.now() + Number(secret.dataset.expires);
    setTimeout(() => secret.remove(), Number(secret.dataset.expires));
    // A sleeping phone runs no timer, but its date moves on.
    document.addEventListener("visibilitychange", () => Date.now() >= expiresAt && secret.remove());
  }
});

// What is being typed is saved by its "change", which a closing tab would never send.
game.on("visibilitychange", () => {
  if (document.hidden && document.activeElement.closest("[data-move]")) document.activeElement.blur();
});

// The answer to a move replaces the page. What was chosen or typed since stays: within one scene,
// or across scenes if it is marked so.
let kept = null;

game.on("htmx:beforeSwap", ({ detail: { target } }) => {
  if (target.id !== "page") return;
  const states = Array.from(target.querySelectorAll("[data-keep]"), (input) => ({
    id: input.id,
    checked: input.checked,
    typed: input.value === input.defaultValue ? "" : input.value,
    isLasting: input.dataset.keep === "always",
  }));
  kept = { scene: target.dataset.scene, states };
});

game.on("htmx:afterSwap", () => {
  if (!kept) return;
  const page = document.getElementById("page");
  for (const { id, checked, typed, isLasting } of kept.states) {
    const input = document.getElementById(id);
    if (!input || !(isLasting || kept.scene === page.dataset.scene)) continue;
    input.checked = checked;
    if (typed && input.type === "text") input.value = typed;
  }
  kept = null;
  // The answer to the next move is about to replace this one.
  const refusal = network.acts.length > 1 && page.querySelector(".refusal");
  if (refusal) network.say(refusal.textContent);
});
