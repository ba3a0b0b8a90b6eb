// Goes ahead of sw.js for an author, so its answers come first: the server's files
// win over stored ones, and each build takes over without being offered.

self.addEventListener("install", () => worker.skipWaiting());
self.addEventListener("activate", () => pages.postMessage({ authoring: true }));
self.addEventListener("fetch", (event) => {
  const asked = /** @type {FetchEvent} */ (event);
  asked.respondWith(fetch(asked.request).catch(() => answer(asked)));
});
