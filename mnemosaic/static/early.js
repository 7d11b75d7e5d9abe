// Inlined in every page. One whose script or styles were lost on the way loads again once they come.

const AGAIN_MS = 2000;
let inUse = null; // Its plain forms still work, and a reload must wait until this one has gone.

// Not a reload, which would send again the form that led here.
function load() {
  location.replace(document.getElementById("page").dataset.url || location.pathname + location.search);
}

function recover(url) {
  const again = () => setTimeout(recover, AGAIN_MS, url);
  const isBusy = () => (inUse && inUse.isConnected) || document.querySelector(".look");
  fetch(url).then((answer) => (answer.ok && !isBusy() ? load() : again()), again);
}

for (const type of ["input", "submit"]) addEventListener(type, ({ target }) => (inUse = target));
addEventListener("error", ({ target }) => {
  if (target.defer || target.rel === "stylesheet") recover(target.src || target.href);
}, true);
