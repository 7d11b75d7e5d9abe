// The launch form follows the lobby that polls bring, and asks before it leaves someone behind.

let changed;

// `was_NAME` is the value that the server last told of, and the server takes only what differs
// from it. A tap is a choice even if it goes back to that value.
document.addEventListener("change", ({ target }) => (changed = target.name), true);

document.addEventListener("beforeact", (event) => {
  const away = document.querySelector("[data-away]");
  const { button, values } = event.detail;
  if (event.target.matches(".launch details")) values.delete(`was_${changed}`);
  const isLaunch = event.target.matches(".launch") && !(button && button.hasAttribute("formaction"));
  if (away && isLaunch && !event.target.matches(".held") && !confirm(away.dataset.away)) event.preventDefault();
});

// A poll replaces the list of a crowd, which must not fold up under someone who is reading it.
let isUnfolded = false;
document.addEventListener("toggle", ({ target }) => target.id === "everyone" && (isUnfolded = target.open), true);

htmx.onLoad((root) => {
  const everyone = root.querySelector("#everyone");
  if (everyone) everyone.open = isUnfolded;
  const form = document.querySelector(".launch");
  const told = root.querySelector("[data-settings]");
  if (!form || !told) return;
  const settings = JSON.parse(told.dataset.settings);
  for (const known of form.querySelectorAll("[name^=was_]")) {
    const name = known.name.slice("was_".length);
    const choice = form.querySelector(`[name=${name}][value="${settings[name] || ""}"]`);
    if (!choice) continue;
    choice.checked = true;
    known.value = choice.value;
  }
});
