"""A ruler for the TV: it is read from a sofa, and nobody can scroll it."""

TV_SIZES = [(1280, 720), (1920, 1080)]
SMALLEST_TEXT = 0.025
"""Of the screen's height."""
FILLED = 0.8
"""Of its width, and of its height, from the first thing that is drawn to the last."""

_FAULTS = """([smallest, filled]) => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = [], drawn = [], lines = [];
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) {
    faults.push(`it scrolls, to ${scrollWidth} x ${scrollHeight}`);
  }
  const isSeen = (element) => !element.closest(".unseen, noscript, script, style")
    && element.checkVisibility({ visibilityProperty: true });
  const note = (name, box) => {
    drawn.push(box);
    if (box.left < 0 || box.top < -1 || box.right > innerWidth || box.bottom > innerHeight + 1) {
      faults.push(`${name} is off the screen`);
    }
  };
  const texts = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !isSeen(element)) continue;
    const name = `"${data.trim()}"`;
    const scale = element.getScreenCTM ? element.getScreenCTM().a : 1;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size < smallest * innerHeight - 0.01) faults.push(`${name} is ${size.toFixed(1)} px`);
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    for (const box of range.getClientRects()) {
      // A line's box is taller than its letters.
      const middle = box.top + box.height / 2;
      const ink = { left: box.left, right: box.right };
      Object.assign(ink, { top: middle - size * 0.35, bottom: middle + size * 0.35 });
      for (let outer = element; outer.id !== "page"; outer = outer.parentElement) {
        const { overflow, textOverflow } = getComputedStyle(outer);
        if (overflow === "visible") continue;
        const frame = outer.getBoundingClientRect();
        if (textOverflow === "ellipsis") {
          [ink.left, ink.right] = [ink.left, ink.right].map((x) =>
            Math.min(Math.max(x, frame.left), frame.right));
        }
        if (!isWithin(ink, frame)) faults.push(`${name} is cut off`);
      }
      note(name, ink);
      // Text that ends in an ellipsis has two boxes.
      for (const other of lines.filter((other) => other.range !== range)) {
        if (overlap(ink, other.ink)) faults.push(`${name} lies over ${other.name}`);
      }
      lines.push({ name, ink, range });
    }
  }
  for (const each of document.querySelectorAll("#panel *")) {
    const isPainted = getComputedStyle(each).backgroundColor !== "rgba(0, 0, 0, 0)";
    if ((isPainted || each.matches("svg")) && isSeen(each)) {
      note(`a ${each.localName}`, each.getBoundingClientRect());
    }
  }
  const span = (from, to) =>
    Math.max(...drawn.map((box) => box[to])) - Math.min(...drawn.map((box) => box[from]));
  const shares = [span("left", "right") / innerWidth, span("top", "bottom") / innerHeight];
  if (Math.min(...shares) < filled) {
    faults.push(`it fills ${shares.map((share) => `${Math.round(100 * share)}%`).join(" x ")}`);
  }
  return [...new Set(faults)];

  function isWithin(box, frame) {
    return box.left > frame.left - 1 && box.right < frame.right + 1
      && box.top > frame.top - 1 && box.bottom < frame.bottom + 1;
  }
  function overlap(one, other) {
    return Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
      && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  }
}"""


def tv_faults(page):
    """Of what a Playwright page shows now, at each size. A name may end in an ellipsis."""
    own_size, found = page.viewport_size, []
    for width, height in TV_SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults = page.evaluate(_FAULTS, [SMALLEST_TEXT, FILLED])
        found += [f"at {width} x {height}: {fault}" for fault in faults]
    page.set_viewport_size(own_size)
    return found


def assert_fits_a_tv(page):
    """Nothing scrolls, no text is small, cut off or overlaid, and the screen is filled."""
    faults = tv_faults(page)
    assert not faults, "\n".join(faults)
