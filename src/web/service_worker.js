// Shows what the server pushes. It handles no `fetch` and keeps no cache, so it cannot serve a stale page.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {{ match: number, title: string, body: string, lang: string }} message */
function show({ match, title, body, lang }) {
  // One tag a match: its newest notification takes the place of the last, and sounds again.
  const options = {
    body,
    lang,
    tag: String(match),
    renotify: true,
    icon: "icon-192.png",
    badge: "badge.png",
  };
  return worker.registration.showNotification(title, options);
}

/** An open page goes there, so that taps do not pile up tabs. @param {string} address */
async function visit(address) {
  const { scope } = worker.registration;
  const path = new URL(`.${address}`, scope).pathname;
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(scope));
  const there = pages.find(({ url }) => new URL(url).pathname === path);
  const page = there ?? pages.at(0);
  if (!page) return worker.clients.openWindow(path);
  if (!there) page.postMessage({ address });
  return page.focus();
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(`/match/${event.notification.tag}`));
});
