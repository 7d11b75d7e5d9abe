// Subscribing to push, only ever after a tap. The form then goes as any other, with the
// subscription or with what stood in its way.

const { on, onLoad } = bundle();
const PATIENCE_MS = 15000;
const AGAIN_MS = 1500;

function obstacle() {
  if (!window.isSecureContext) return "insecure";
  if (window.PushManager && window.Notification && navigator.serviceWorker) return "";
  return navigator.standalone === false ? "ios" : "unable";
}

// A first visit may not have fetched the worker yet, and the site may be away just now.
function register(tries) {
  const registering = navigator.serviceWorker.register(document.body.dataset.worker);
  const again = () => new Promise((go) => setTimeout(go, AGAIN_MS)).then(() => register(tries - 1));
  return tries > 1 ? registering.catch(again) : registering;
}

async function subscribe(text) {
  const key = Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));
  await register(PATIENCE_MS / AGAIN_MS);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may have another site key, or have been dropped by its service.
  const earlier = await pushManager.getSubscription();
  if (earlier) await earlier.unsubscribe();
  const { endpoint, keys } = (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
  return { endpoint, p256dh: keys.p256dh, auth: keys.auth };
}

async function ask(key) {
  if (obstacle()) return { obstacle: obstacle() };
  if ((await Notification.requestPermission()) !== "granted") return { obstacle: "refused" };
  return Promise.race([subscribe(key), new Promise((_, fail) => setTimeout(fail, PATIENCE_MS))]);
}

on("beforeact", async (event) => {
  const form = event.target;
  if (!form.dataset.push || form.endpoint.value || form.obstacle.value) return;
  event.preventDefault();
  const { classList } = form.querySelector("button");
  if (classList.contains("held")) return;
  classList.add("held");
  const values = await ask(form.dataset.push).catch(() => ({ obstacle: "failed" }));
  for (const name in values) form[name].value = values[name];
  htmx.trigger(form, "submit");
});

onLoad((root) => root.id === "push" && root.scrollIntoView({ block: "center" }));
