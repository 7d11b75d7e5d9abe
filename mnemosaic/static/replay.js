// Inlined in the reveal of a chain or a relay. The replay is one large grid that fades through it.

const STEP_MS = 1300;
const STAGE = '<div class="stage" role="dialog" aria-modal="true"><p aria-live="polite"></p><button></button></div>';

function replay(opener) {
  const drift = document.querySelector(opener.dataset.replayStart);
  const steps = Array.from(drift.children);
  document.getElementById("page").insertAdjacentHTML("beforeend", STAGE);
  const stage = document.querySelector(".stage");
  stage.prepend(steps[0].querySelector(".grid").cloneNode(true));
  const [grid, caption, close] = stage.children;
  const size = Math.sqrt(grid.children.length);
  let timer;
  stage.setAttribute("aria-label", opener.textContent);
  close.textContent = drift.dataset.sayClose;

  function draw(source) {
    const isFlipped = "flipped" in source.dataset;
    Array.from(grid.children).forEach((cell, spot) => {
      const from = source.children[isFlipped ? spot + size - 1 - 2 * (spot % size) : spot];
      cell.className = from.className;
      cell.dataset.moved = from.dataset.moved || "";
    });
    Object.assign(grid.dataset, { grid: source.dataset.grid, role: source.dataset.role });
    grid.setAttribute("aria-label", source.getAttribute("aria-label"));
  }

  // A description is read out under the grid that it describes.
  function show(index) {
    const words = steps[index].querySelector(".words");
    if (!words) draw(steps[index].querySelector(".grid"));
    const place = index ? drift.dataset.sayLink.replace("{n}", index) : "";
    caption.textContent = words ? `“${words.textContent}”` : place;
    caption.prepend(steps[index].querySelector("b").cloneNode(true));
    const isLast = index === steps.length - 1;
    timer = setTimeout(() => show(isLast ? 0 : index + 1), isLast || words ? 2 * STEP_MS : STEP_MS);
  }

  function end() {
    clearTimeout(timer);
    stage.remove();
    opener.focus();
  }

  // It covers the page, so a phone's Back button closes it.
  history.pushState("replay", "");
  addEventListener("popstate", end, { once: true });
  close.addEventListener("click", () => history.back(), { once: true });
  stage.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close.click();
    if (event.key === "Tab") event.preventDefault();
  });
  close.focus();
  show(0);
}

if (history.state === "replay") history.back(); // It was open when the page was loaded again.

document.addEventListener("htmx:load", ({ target }) => {
  for (const button of target.querySelectorAll("[data-replay-start]")) {
    button.hidden = false;
    button.addEventListener("click", () => replay(button));
  }
});
