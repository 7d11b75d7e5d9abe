// From Ready to the editor: the mosaic leaves the page on time, whatever the network does.

const BACKSTOP_MS = 80;

function watchReady(screen) {
  // The server may have given the chain to someone else by now. Its page will say.
  screen.addEventListener("timeup", () => {
    if (!screen.querySelector(".htmx-request") && navigator.onLine) location.reload();
  });
}

function watchLook(screen) {
  const mosaic = screen.querySelector(".grid");
  const displayMs = Number(screen.querySelector("[data-left]").dataset.left);

  function hide() {
    if (!screen.isConnected) return;
    const editor = document.importNode(screen.querySelector("template").content, true)
      .firstElementChild;
    editor.classList.add("just-shown");
    screen.replaceWith(editor);
    htmx.process(editor);
    htmx.trigger(editor, "htmx:load", { elt: editor });
  }

  // The CSS animation counts from first paint, even if this script arrived after it.
  if (getComputedStyle(mosaic).visibility === "hidden") return hide();
  mosaic.style.animationDelay = `${displayMs}ms`;
  mosaic.addEventListener("animationend", hide);
  setTimeout(hide, displayMs + BACKSTOP_MS); // A hidden tab runs no animation.
  addEventListener("pagehide", () => mosaic.remove());
  screen.querySelector("form").addEventListener("submit", (event) => {
    event.preventDefault();
    hide();
  });
}

htmx.onLoad((root) => {
  const screen = root.matches(".turn") ? root : root.querySelector(".turn");
  if (!screen) return;
  // A reload must ask for the turn's page, not repeat the POST that led here.
  history.replaceState(null, "", screen.dataset.url);
  if (root === screen) scrollTo(0, 0);
  screen.querySelector("h1").focus();
  if (screen.matches(".ready")) watchReady(screen);
  if (screen.matches(".look")) watchLook(screen);
});
