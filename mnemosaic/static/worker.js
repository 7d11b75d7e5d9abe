// The service worker. It keeps one page, the offline notice, and never stores any other answer.

const CACHE = `mnemosaic ${registration.scope}`;
const NOTICE = new URL("offline", registration.scope).href;
// A change of language changes this worker's address, so it is installed again.
const LANGUAGE = new URL(location).searchParams.get("v") || "en";

addEventListener("install", (event) => {
  // Polls and moves then do not even wake this worker, in browsers that know of routes.
  if (event.addRoutes) {
    event.addRoutes({ condition: { requestMode: "cors" }, source: "network" }).catch(() => {});
  }
  // With the cookie, which holds the reader's language.
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(NOTICE)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  // A page's request then leaves while this worker is still starting.
  if (registration.navigationPreload) event.waitUntil(registration.navigationPreload.enable());
});

async function pageOrNotice(event) {
  try {
    const answer = (await event.preloadResponse) || (await fetch(event.request));
    // A proxy whose site is away has no page worth showing. /healthz has its JSON.
    if (answer.status <= 500 || event.request.url.endsWith("/healthz")) return answer;
  } catch (error) {
    // No network.
  }
  return caches.match(NOTICE, { cacheName: CACHE, ignoreVary: true });
}

addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(pageOrNotice(event));
});

addEventListener("push", (event) => {
  const { title, body, due, path, lang = LANGUAGE, dir } = event.data.json();
  // The browser's own locale also knows the country's clock.
  const locale = `${navigator.language.startsWith(lang) ? navigator.language : lang}-u-nu-latn`;
  const when = due && new Date(due).toLocaleString(locale, { weekday: "short", hour: "numeric", minute: "2-digit" });
  const url = new URL(`.${path}`, registration.scope).href;
  const icon = new URL("static/icon-192.png", registration.scope).href;
  // By its tag, a later message about one page replaces the earlier.
  const options = { body: when ? `${body}\n⏱ ${when}` : body, lang, dir, icon, tag: url, renotify: true, data: url };
  event.waitUntil(registration.showNotification(title, options));
});

async function open(url) {
  const tab = (await clients.matchAll({ type: "window", includeUncontrolled: true })).find((each) => each.url === url);
  return tab ? tab.focus() : clients.openWindow(url);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
