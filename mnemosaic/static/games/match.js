// In a match, whatever the network does: secrets leave the page on time, and no move is lost.

htmx.onLoad((root) => {
  for (const secret of root.querySelectorAll("[data-expires]")) {
    const expiresAt = Date.now() + Number(secret.dataset.expires);
    setTimeout(() => secret.remove(), Number(secret.dataset.expires));
    // A sleeping phone runs no timer, but its date moves on.
    document.addEventListener("visibilitychange", () => Date.now() >= expiresAt && secret.remove());
  }
});

// Moves leave one at a time, in order and as they were made, from an element that outlives every
// page. So none overtakes another, and a retry takes nothing along that was chosen since.
const courier = document.body.appendChild(Object.assign(document.createElement("span"), { hidden: true }));
const queue = [];
let count = 0;
let isSending = false;

function sendNext() {
  document.body.dataset.moves = queue.length;
  if (isSending || !queue.length) return;
  isSending = true;
  const { url, values } = queue[0];
  htmx.ajax("POST", url, { source: courier, values }).catch(() => {}); // The notice says so.
}

document.addEventListener("htmx:confirm", (event) => {
  const form = event.target;
  if (!form.matches("[data-move]")) return;
  event.preventDefault();
  if (!htmx.trigger(form, "beforemove")) return;
  const values = Object.assign({}, htmx.values(form));
  const made = JSON.stringify(values);
  if (queue.length && queue[queue.length - 1].made === made) return; // A double tap.
  values.nonce += `-${count++}`;
  queue.push({ url: form.getAttribute("action"), values, made });
  sendNext();
});

courier.addEventListener("retry", sendNext);
courier.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  isSending = false;
  if (xhr.status === 0 || xhr.status === 429 || xhr.status > 500) return; // It will be retried.
  queue.shift();
  setTimeout(sendNext);
});

// The answer to a move replaces the page. What was chosen or typed since stays: within one scene,
// or across scenes if it is marked so.
let kept = null;

document.addEventListener("htmx:beforeSwap", ({ detail: { target } }) => {
  if (target.id !== "page") return;
  const states = Array.from(target.querySelectorAll("[data-keep]"), (input) => ({
    id: input.id,
    checked: input.checked,
    typed: input.value === input.defaultValue ? "" : input.value,
    isLasting: input.dataset.keep === "always",
  }));
  kept = { scene: target.dataset.scene, states };
});

document.addEventListener("htmx:afterSwap", () => {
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
  const refusal = queue.length > 1 && page.querySelector(".refusal");
  if (refusal) htmx.trigger(document.body, "say", { message: refusal.textContent });
});
