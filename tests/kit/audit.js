// Runs beside axe-core, in the page that tests/kit/audit.py shows each screen in.

// Time stands still, so that no poll leaves and no mosaic or secret is gone before it is checked.
const setRealTimeout = window.setTimeout;
window.setTimeout = (then, ms = 0, ...rest) => (ms < 50 ? setRealTimeout(then, ms, ...rest) : 0);
window.setInterval = () => 0;

// A new document in the same window, since loading axe-core costs more than running it.
window.assets = {};
window.show = async (html, clicks) => {
  document.open();
  document.write(html.replace(/<!-- (\S+) -->/g, (_, url) => assets[url]));
  await new Promise((loaded) => {
    addEventListener("load", () => setRealTimeout(loaded));
    document.close();
  });
  for (const selector of clicks) document.querySelector(selector).click();
};

window.violations = async (runOnly) => {
  const { violations } = await axe.run({ runOnly, preload: false, selectors: false, reporter: "no-passes" });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
};

window.overflows = () =>
  ["100%", "200%"].flatMap((fontSize) => {
    const root = document.documentElement;
    root.style.fontSize = fontSize;
    if (root.scrollWidth <= root.clientWidth) return [];
    const end = (each) => each.getBoundingClientRect().right;
    const culprit = [...document.body.querySelectorAll("*")].find((each) => end(each) > root.clientWidth);
    return `${root.scrollWidth} px wide with text at ${fontSize}: ${culprit?.outerHTML.slice(0, 120)}`;
  });

// A turn is timed, so none of it may be off the screen, cut off, or on top of the rest.
window.misfits = () => {
  const root = document.documentElement;
  root.style.fontSize = "";
  const scrolls = (each) => each && (each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth);
  const found = scrolls(root) || scrolls(document.querySelector("#panel [data-ready]")?.parentNode) ? ["scrolls"] : [];
  const parts = "h1, p, button, label, .board, .briefing, .grid, .words";
  const shown = [...document.querySelectorAll(parts)].filter((each) => each.offsetHeight > 1);
  for (const each of shown) {
    const { top, right, bottom, left } = each.getBoundingClientRect();
    const around = each.parentNode.closest(".board, .briefing")?.getBoundingClientRect();
    const isOut = top < (around?.top ?? 0) || bottom > (around?.bottom ?? innerHeight) || left < 0 || right > innerWidth;
    const isCovered = shown.some((other) => {
      const box = other.getBoundingClientRect();
      const overlaps = box.left + 1 < right && left + 1 < box.right && box.top + 1 < bottom && top + 1 < box.bottom;
      return overlaps && !other.contains(each) && !each.contains(other);
    });
    if (isOut || isCovered) found.push(`${isOut ? "cuts off" : "covers"} ${each.outerHTML.slice(0, 60)}`);
  }
  return found;
};

// Jinja drops the line break after a tag, and with it the space between two sentences.
window.runOns = () => (document.body.innerText.match(/[a-z]{2}[.,][A-Z][a-z]+/g) || []).map((each) => `run-on: ${each}`);

window.cutButtons = () => {
  document.documentElement.style.fontSize = "";
  const controls = "button, .button, summary, .choices span, .brushes span, .tabs a, .switch a, .turn h1";
  return [...document.querySelectorAll(controls)]
    .filter((each) => each.clientWidth > 1 && each.innerText.trim() && each.scrollWidth > each.clientWidth + 1)
    .map((each) => `cut: ${each.innerText.slice(0, 60)}`);
};

window.mirroredBoards = () =>
  [...document.querySelectorAll(".grid, .cells, .squares, .columns, .letters, .code")]
    .filter((each) => getComputedStyle(each).direction !== "ltr")
    .map((each) => `mirrored: ${each.outerHTML.slice(0, 60)}`);
