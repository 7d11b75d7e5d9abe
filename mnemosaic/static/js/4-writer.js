// Describing: a live count of words and characters, counted as the server counts them.

// As a literal this would not be ES2017, though the browsers that we serve all know it.
const NOT_A_CHARACTER = new RegExp(
  "\\u200d[\\u2190-\\u2bff\\u{1f000}-\\u{1faff}]|[\\p{M}\\u{1f3fb}-\\u{1f3ff}]",
  "gu",
);

function enhance(field) {
  const { form } = field;

  function show(count, unit) {
    const counter = form.querySelector(`[data-most-${unit}]`);
    const most = counter.getAttribute(`data-most-${unit}`);
    counter.textContent = counter.dataset.say.replace("{n}", count);
    counter.classList.toggle("over", count > Number(most));
  }

  function count() {
    const runs = field.value.normalize("NFC").match(/\S+/g) || [];
    const length = Array.from(runs.join(" ").replace(NOT_A_CHARACTER, "")).length;
    show(runs.length, "words");
    show(length, "characters");
  }

  field.addEventListener("input", count);
  form.addEventListener("restore", count);
  count();
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}

htmx.onLoad((root) => root.querySelectorAll(".editor textarea").forEach(enhance));
