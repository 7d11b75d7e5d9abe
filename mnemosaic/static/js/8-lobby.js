// The launch form follows the lobby that polls bring, and asks before it leaves someone behind.

// `was_NAME` is the value that the server is known to have, so that only a change is taken as one.
function settle(form, name, value) {
  const known = form.elements[`was_${name}`];
  const choice = form.querySelector(`[type=radio][name=${name}][value="${value}"]`);
  if (!choice) return;
  choice.checked = true;
  known.value = value;
}

document.addEventListener("change", ({ target }) => {
  if (target.closest(".launch")) settle(target.form, target.name, target.value);
});

document.addEventListener("beforeact", (event) => {
  const away = document.querySelector("[data-away]");
  const { button } = event.detail;
  const isLaunch = event.target.matches(".launch") && !(button && button.hasAttribute("formaction"));
  if (away && isLaunch && !event.target.matches(".held") && !confirm(away.dataset.away)) event.preventDefault();
});

htmx.onLoad((root) => {
  const form = document.querySelector(".launch");
  const told = root.querySelector("[data-settings]");
  if (!form || !told) return;
  const settings = JSON.parse(told.dataset.settings);
  for (const known of form.querySelectorAll("[name^=was_]")) {
    const name = known.name.slice("was_".length);
    settle(form, name, settings[name] || "");
  }
});
