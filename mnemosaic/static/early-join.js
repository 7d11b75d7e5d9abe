// Inlined in an invitation, whose Join button is on screen a second before the scripts are in.
// A plain form would drop their download, and pay for a redirect and the styles all over again.

let hasHtmx = false;
let isJoining = false;

function show(html) {
  if (hasHtmx) return htmx.swap("#page", html, { swapStyle: "outerHTML" });
  document.getElementById("page").outerHTML = html;
  document.head.querySelector("title").replaceWith(document.body.querySelector("title"));
}

document.addEventListener("htmx:beforeProcessNode", () => (hasHtmx = true));
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (hasHtmx || !form.matches("[data-join]")) return;
  event.preventDefault();
  if (isJoining) return;
  isJoining = true;
  const body = new URLSearchParams(new FormData(form));
  fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" } })
    .then((answer) => (answer.status === 200 ? answer.text() : Promise.reject()))
    .then((html) => form.isConnected && show(html))
    .catch(() => form.submit()); // Joining twice is safe, and the plain form shows what went wrong.
});
