// A lobby's game can change under an open document. Each screen names the styles and the script
// that it needs, and those of other games lie idle. One that is lost is recovered by early.js.

const LATER_MS = 4000; // An invitation's guest may have a slow network, and needs none of it yet.
const { head } = document;
let hasStarted = false;

function needs() {
  return document.getElementById("page").dataset;
}

function bring({ css, js }) {
  const add = (tag, values) => head.append(Object.assign(document.createElement(tag), values));
  if (js && !head.querySelector(`[src="${js}"]`)) {
    add("link", { rel: "stylesheet", media: "all", href: css });
    add("script", { src: js, defer: true });
  }
  for (const link of head.querySelectorAll("link[media]")) {
    link.media = link.getAttribute("href") === needs().css ? "all" : "not all";
  }
}

// A game's script listens through this.
window.bundle = () => {
  const source = document.currentScript.getAttribute("src");
  const ifOwn = (listener) => (event) => needs().js === source && listener(event);
  return {
    on: (type, listener, isFirst) => document.addEventListener(type, ifOwn(listener), isFirst),
    onLoad(listener) {
      htmx.onLoad(ifOwn(listener));
      if (hasStarted) ifOwn(listener)(document.body);
    },
  };
};

htmx.onLoad(() => {
  hasStarted = true;
  const wanted = Object.assign({}, needs());
  bring(wanted.later ? {} : wanted);
  if (wanted.later) setTimeout(bring, LATER_MS - performance.now(), wanted);
});
