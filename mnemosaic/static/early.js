// Inlined in every page. One whose script or styles were lost on the way loads again once they come.

const AGAIN_MS = 2000;
let isTouched = false;

function recover(url) {
  const again = () => setTimeout(recover, AGAIN_MS, url);
  fetch(url).then((answer) => (answer.ok ? isTouched || location.reload() : again()), again);
}

// Its plain forms still work, and what was typed in one must stay.
addEventListener("input", () => (isTouched = true));
addEventListener("error", ({ target }) => {
  if (target.defer || target.rel === "stylesheet") recover(target.src || target.href);
}, true);
