// Runs beside axe-core, in the page that tests/kit/audit.py shows each screen in.

// Time stands still, so that no poll leaves and no mosaic or secret is gone before it is checked.
const setRealTimeout = window.setTimeout;
window.setTimeout = (then, ms = 0) => (ms < 50 ? setRealTimeout(then, ms) : 0);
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

// Jinja drops the line break after a tag, and with it the space between two sentences.
window.runOns = () => (document.body.innerText.match(/[a-z]{2}[.,][A-Z][a-z]+/g) || []).map((each) => `run-on: ${each}`);
