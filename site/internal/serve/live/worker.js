// Goes ahead of sw.js for an author, so its answers come first: the server's files win over stored ones.
// One worker serves every rebuild, and mends its cache in place. Chromium may never answer
// a reload that meets a change of workers, and each rebuild brings a reload.

const author = /** @type {typeof worker} */ (/** @type {unknown} */ (self));
/** Whether the cache is known to hold all that its list names. */
let whole = false;
/** The last answer to a page, which the next one waits for. */
let answering = Promise.resolve();

author.addEventListener("install", (event) => {
  event.stopImmediatePropagation();
  void worker.skipWaiting();
  event.waitUntil(catchUp());
});
author.addEventListener("activate", () => pages.postMessage({ authoring: true }));
author.addEventListener("message", (event) => {
  if (event.data !== "confirm" && event.data !== "attachments") return;
  event.stopImmediatePropagation();
  answering = answering
    .then(catchUp)
    .then(() => confirmStored(event.data === "attachments"))
    .catch(() => {}); // most often a rebuild got in the way; the next page asks again
  event.waitUntil(answering);
});
author.addEventListener("fetch", (event) => event.respondWith(fetch(event.request).catch(() => answer(event))));

/** Brings the cache up to the server's latest build. */
async function catchUp() {
  const cache = await caches.open(cacheName);
  const stored = await listIn(cacheName);
  const list = await fetch(listAddress).catch(() => cache.match(listAddress));
  const latest = await list?.json();
  const text = JSON.stringify(latest);
  if (whole && text === JSON.stringify(stored)) return;
  whole = false;
  const stale = Object.keys(stored).filter((path) => stored[path] !== latest[path]);
  await Promise.all(stale.map((path) => cache.delete(addressOf(path))));
  await cache.put(listAddress, new Response(text));
  await (worker.registration.active ? store("update") : storeAndTell("site"));
  whole = true;
}
