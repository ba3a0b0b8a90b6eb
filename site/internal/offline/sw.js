// The service worker keeps one build whole, in a cache named after its hash.
// A newer worker fills a cache of its own, and waits until the user agrees to it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const build = "BUILD_HASH";
const root = new URL("./", worker.location.href);
const prefix = `tableside:${root.pathname}:`;
const cacheName = prefix + build;
const listAddress = `${root}offline.json`;
const pages = new BroadcastChannel(`${prefix}offline`);
const downloadsAtOnce = 8;
const filesBetweenReports = 200;

// Only the active build's cache holds this entry. It names, by client id, the older
// cache of each tab that was open at the swap, so that no tab mixes two builds.
const pinsAddress = `${root}.pins`;

/** Whether the user has yet to hear that the site is stored. */
let news = false;

worker.addEventListener("install", (event) => event.waitUntil(worker.registration.active ? store() : storeFirst()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "accept" ? worker.skipWaiting() : confirmStored());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(root.href)) event.respondWith(answer(event));
});

/**
 * Gives a file's one address, whichever way a link spells it.
 * @param {string} path within the site, not escaped
 */
function addressOf(path) {
  return (
    root +
    path
      .replace(/(^|\/)index\.html$/, "$1")
      .split("/")
      .map(encodeURIComponent)
      .join("/")
  );
}

/** @param {FetchEvent} event */
async function answer({ request, clientId }) {
  const url = new URL(request.url);
  const navigating = request.mode === "navigate";
  try {
    const address = addressOf(decodeURIComponent(url.pathname.slice(root.pathname.length)));
    const from = { cacheName: (!navigating && (await pinsIn(cacheName))?.[clientId]) || cacheName };
    const stored = await caches.match(address, from);
    if (stored) return stored;
    if (await caches.match(`${address}/`, from)) return Response.redirect(`${address}/${url.search}${url.hash}`);
    const spelled = navigating && (await rightSpelling(address, from));
    if (spelled) return Response.redirect(spelled + url.search + url.hash);
  } catch {
    // A malformed address or a broken cache is left to the network.
  }
  return navigating ? fetch(request).catch(missingPage) : fetch(request);
}

/**
 * Finds the page whose address differs only in letter case, as it does after a host has lower-cased it.
 * @param {string} address
 * @param {MultiCacheQueryOptions} from
 */
async function rightSpelling(address, from) {
  const folded = (/** @type {string} */ text) => decodeURIComponent(text).toLowerCase().replace(/\/$/, "");
  /** @type {string[] | undefined} */
  const pages = await (await caches.match(`${root}addresses.json`, from))?.json();
  const found = pages?.find((page) => folded(root + page) === folded(address));
  const spelled = found && addressOf(decodeURIComponent(found));
  return spelled !== address && spelled;
}

function missingPage() {
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>No such page</title>
<main><p>This page is not part of the stored site, and there is no network.<p><a href="${root}">Go to the start</a></main>`;
  return new Response(page, { status: 404, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Stores a site that is not yet usable offline, and tells the pages how that goes. An update is stored in silence. */
async function storeFirst() {
  try {
    await store((percent) => pages.postMessage({ percent }));
    news = true;
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    const cause = { TypeError: "the connection was lost", QuotaExceededError: "storage is full" }[name];
    pages.postMessage({ failed: cause ?? message });
    throw error;
  }
}

/**
 * Fills this build's cache. What an interrupted try stored is kept for the next.
 * @param {(percent: number) => void} [report]
 */
async function store(report) {
  const cache = await caches.open(cacheName);
  const resuming = await cache.match(listAddress);
  const copies = await storedCopies();
  const list = await download(listAddress, build);
  await cache.put(listAddress, list.clone());
  const queue = Object.entries(/** @type {Record<string, string>} */ (await list.json()));
  const total = queue.length;
  const lane = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const [address, sum] = [addressOf(file[0]), file[1]];
      const done = total - queue.length;
      if (done % filesBetweenReports === 0) report?.(Math.floor((100 * done) / total));
      if (resuming && (await cache.match(address))) continue;
      await cache.put(address, (await copies.get(sum)?.()) ?? (await download(address, sum)));
    }
  };
  // Emptying the queue stops the other lanes when one fails.
  await Promise.all(Array.from({ length: downloadsAtOnce }, lane)).finally(() => queue.splice(0));
}

/** Finds the files of other builds by hash, since an unchanged file may have moved. */
async function storedCopies() {
  /** @type {Map<string, () => Promise<Response | undefined>>} */
  const copies = new Map();
  for (const name of await otherCaches()) {
    const list = await (await caches.match(listAddress, { cacheName: name }))?.json();
    for (const [path, sum] of Object.entries(list ?? {})) {
      const earlier = copies.get(sum);
      copies.set(sum, async () => (await caches.match(addressOf(path), { cacheName: name })) ?? earlier?.());
    }
  }
  return copies;
}

/**
 * Takes the browser's own copy of a file if that has the right hash, and else asks the host.
 * @param {string} address
 * @param {string} sum
 */
async function download(address, sum) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(address, { cache });
    const body = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (
      !Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
        .join("")
        .startsWith(sum)
    )
      continue;
    // A new response forgets any redirect, which would break navigation to it.
    const headers = new Headers(response.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    return new Response(body, { headers });
  }
  throw new Error(`the host lacks or has changed ${new URL(address).pathname}`);
}

async function takeOver() {
  /** @type {Record<string, string>} */
  const pins = {};
  const others = await otherCaches();
  for (const name of others) {
    const earlier = await pinsIn(name);
    if (!earlier) continue;
    for (const { id } of await worker.clients.matchAll({ type: "all" })) pins[id] = earlier[id] ?? name;
    await (await caches.open(name)).delete(pinsAddress);
  }
  await (await caches.open(cacheName)).put(pinsAddress, new Response(JSON.stringify(pins)));
  await worker.clients.claim();
  await discard(others, pins);
}

/** Answers a page that has just opened. Another app on the origin may have deleted the cache. */
async function confirmStored() {
  const pins = await pinsIn(cacheName);
  if (pins) {
    await discard(Object.values(pins), pins);
  } else {
    await storeFirst();
    await takeOver();
  }
  pages.postMessage({ stored: true, news });
  news = false;
}

/**
 * Deletes those caches that no open tab runs on.
 * @param {string[]} names
 * @param {Record<string, string>} pins
 */
async function discard(names, pins) {
  // A newer worker may be filling one of them, and will tidy up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  const tabs = await worker.clients.matchAll({ type: "all" });
  const needed = [cacheName, ...tabs.map(({ id }) => pins[id])];
  await Promise.all(names.filter((name) => !needed.includes(name)).map((name) => caches.delete(name)));
}

/**
 * @param {string} name
 * @returns {Promise<Record<string, string> | undefined>}
 */
async function pinsIn(name) {
  return (await caches.match(pinsAddress, { cacheName: name }))?.json();
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
}
