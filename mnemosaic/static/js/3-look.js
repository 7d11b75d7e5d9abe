// From Ready to the editor: the mosaic leaves the page on time, whatever the network does.

const SLOWEST_PAINT_MS = 250;
const BACKSTOP_MS = SLOWEST_PAINT_MS + 50;
let scene;
let painted = Promise.resolve(0);

// A slow phone takes a tenth of a second to paint a new screen, which is no time to look in.
document.addEventListener("htmx:afterSwap", () => {
  painted = new Promise((took) => requestAnimationFrame((frameAt) => {
    setTimeout(() => took(Math.min(performance.now() - frameAt, SLOWEST_PAINT_MS)));
  }));
});

// A repeat of Ready is answered with the time that is left. This page has shown none of it yet.
document.addEventListener("htmx:afterSwap", () => {
  const look = document.querySelector(".look");
  if (look) look.querySelector("[data-left]").dataset.left = look.querySelector("progress").max;
});

// After the wait for Ready, or a sleep that may have outlasted it, the server says what is next.
function ask() {
  const form = document.querySelector("[data-ready]");
  const { url } = document.getElementById("page").dataset;
  if (!form || !url || form.isAsking) return;
  form.isAsking = true;
  const isWanted = () => form.isConnected && !network.acts.length;
  network.deliver({ method: "GET", url, isWanted }).then(() => (form.isAsking = false));
}

document.addEventListener("timeup", ask);
document.addEventListener("wake", ask);

function watchLook(screen) {
  const mosaic = screen.querySelector(".grid");
  const displayMs = Number(screen.querySelector("[data-left]").dataset.left);

  function hide() {
    if (!screen.isConnected) return;
    const editor = document.importNode(screen.querySelector("template").content, true)
      .firstElementChild;
    screen.replaceWith(editor);
    htmx.process(editor);
    htmx.trigger(editor, "htmx:load", { elt: editor });
  }

  // The CSS animation counts from its first frame, even if this script arrived after it.
  if (getComputedStyle(mosaic).visibility === "hidden") return hide();
  mosaic.style.animationDelay = `${displayMs}ms`;
  painted.then((ms) => (mosaic.style.animationDelay = `${displayMs + ms}ms`));
  // Building the editor is slow, and must not hold back the frame in which the mosaic is gone.
  mosaic.addEventListener("animationend", () => setTimeout(hide));
  setTimeout(hide, displayMs + BACKSTOP_MS); // A hidden tab runs no animation.
  addEventListener("pagehide", () => mosaic.remove());
  screen.querySelector("form").addEventListener("submit", (event) => {
    event.preventDefault();
    hide();
  });
}

htmx.onLoad((root) => {
  const page = document.getElementById("page");
  if (!root.contains(page)) return;
  // A reload must ask for this screen, and not repeat the request that led to it.
  if (page.dataset.url) history.replaceState(null, "", page.dataset.url);
  // Within one scene, a player stays where they were on the page.
  const isSameScene = Boolean(scene) && page.dataset.scene === scene;
  scene = page.dataset.scene;
  if (isSameScene) return;
  if (root === page) scrollTo(0, 0);
  if (root === page || page.matches(".turn")) {
    Object.assign(page.querySelector("h1"), { tabIndex: -1 }).focus({ preventScroll: true });
  }
  if (page.matches(".look")) watchLook(page);
});
