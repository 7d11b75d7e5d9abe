// Small comforts on any page: dates in the reader's time zone, sharing and unfolding.

const DATE = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
const COPIED_MS = 3000;
const { lang } = document.documentElement;

function share(button) {
  const field = button.previousElementSibling;

  function confirmCopy() {
    button.label = button.label || button.textContent;
    button.textContent = button.dataset.sayCopied;
    setTimeout(() => (button.textContent = button.label), COPIED_MS);
  }

  function select() {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    if (document.execCommand("copy")) confirmCopy();
    else network.say(button.dataset.saySelected);
  }

  if (button.dataset.share !== "copy" && navigator.share) {
    const shared = { [field.matches("textarea") ? "text" : "url"]: field.value };
    navigator.share(shared).catch((error) => error.name === "AbortError" || select());
  } else if (navigator.clipboard) {
    navigator.clipboard.writeText(field.value).then(confirmCopy, select);
  } else {
    select();
  }
}

// What a summary unfolds may lie below the screen.
document.addEventListener("click", ({ target }) => {
  if (target.closest("summary")) setTimeout(() => target.closest("details").scrollIntoView({ block: "nearest" }));
});

htmx.onLoad((root) => {
  // The language was changed in another tab. A look, which is given only once, goes first.
  if (network.lang && network.lang !== lang && !document.querySelector(".look")) htmx.trigger(root, "outdated");
  // htmx parses a fragment as if there were no script, and Enter would press these unseen buttons.
  root.querySelectorAll("noscript").forEach((each) => each.remove());
  for (const time of root.querySelectorAll("time")) {
    // The browser's own language has the region too. Digits are 0 to 9, as everywhere on the site.
    const local = new Date(time.dateTime).toLocaleString(`${navigator.language.startsWith(lang) ? navigator.language : lang}-u-nu-latn`, DATE);
    time.textContent = local.replace(/([^,]) /g, "$1\u00a0"); // A line breaks only after a comma.
  }
  for (const button of root.querySelectorAll("[data-share]")) {
    button.hidden = false;
    button.addEventListener("click", () => share(button));
  }
});
