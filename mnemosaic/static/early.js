// Inlined in every page. One whose script or styles were lost on the way loads again once they come.

let inUse = null; // Its plain forms still work, and a reload must wait until this one has gone.

// Not a reload, which would send again the form that led here.
function load() {
  location.replace(document.getElementById("page").dataset.url || location.pathname + location.search);
}

function recover(url) {
  const again = () => setTimeout(recover, 2000, url);
  fetch(url).then(({ ok }) => (!ok || (inUse && inUse.isConnected) || document.querySelector(".look") ? again() : load()), again);
}

for (const type of ["input", "submit"]) addEventListener(type, ({ target }) => (inUse = target));
addEventListener("outdated", load);
addEventListener("error", ({ target }) => {
  if (target.defer || target.rel === "stylesheet") recover(target.src || target.href);
}, true);
