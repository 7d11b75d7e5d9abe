// Small comforts on any page: dates in the reader's time zone, sharing, and confirming.

const DATE = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

function say(message) {
  htmx.trigger(document.body, "say", { message });
}

function share(input, mayShare, isText) {
  const copied = isText ? "Copied. Paste it in any chat." : "Link copied.";

  function select() {
    input.focus();
    input.setSelectionRange(0, input.value.length);
    say(document.execCommand("copy") ? copied : "It is selected. Copy it to share it.");
  }

  if (mayShare && navigator.share) {
    const shared = isText ? { text: input.value } : { url: input.value };
    navigator.share(shared).catch((error) => error.name === "AbortError" || select());
  } else if (navigator.clipboard) {
    navigator.clipboard.writeText(input.value).then(() => say(copied), select);
  } else {
    select();
  }
}

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

htmx.onLoad((root) => {
  // htmx parses a fragment as if there were no script, and Enter would press these unseen buttons.
  root.querySelectorAll("noscript").forEach((each) => each.remove());
  for (const time of root.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, DATE);
  }
  for (const button of root.querySelectorAll("[data-share]")) {
    button.hidden = false;
    const mayShare = button.dataset.share !== "copy";
    button.addEventListener("click", () => share(button.previousElementSibling, mayShare, "text" in button.dataset));
  }
});
