// Inlined in the offline notice, which stands at the address that failed. A reload is the way back.

const AGAIN_MS = 2000;

function retry() {
  fetch(location.href, { method: "HEAD" }).then((answer) => answer.status < 500 && location.reload(), () => {});
}

if (!location.pathname.endsWith("/offline")) setInterval(retry, AGAIN_MS);
