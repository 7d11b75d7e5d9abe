// Inlined in an invitation, which needs no other script, and so is whole a second sooner. Those come
// once its form is touched. A plain form would pay for a redirect and the styles all over again.

const AGAIN_MS = 3000;
const scripts = Object.assign(document.createElement("script"), { src: document.currentScript.dataset.js, defer: true });

for (const type of ["input", "submit"]) {
  document.addEventListener(type, () => scripts.isConnected || document.head.append(scripts));
}

function show(html) {
  if (window.network) return htmx.swap("#page", html, { swapStyle: "outerHTML" });
  document.getElementById("page").outerHTML = html;
  document.head.querySelector("title").replaceWith(document.body.querySelector("title"));
}

// Joining twice is safe. A refusal goes to the plain form, which shows what went wrong. So does
// an answer in another language than this document's.
function join(form, body) {
  if (!form.isConnected) return;
  const timer = setTimeout(join, AGAIN_MS, form, body);
  fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" } })
    .then(async (answer) => {
      const html = await answer.text();
      if (answer.status >= 500 || !form.isConnected) return;
      clearTimeout(timer);
      if (answer.status === 200 && answer.headers.get("Content-Language") === document.documentElement.lang) show(html);
      else form.submit();
    })
    .catch(() => {});
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (window.network || !form.matches("[data-join]")) return;
  event.preventDefault();
  if (!form.matches(".held")) join(form, new URLSearchParams(new FormData(form)));
  form.classList.add("held");
});
