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
const triesForAFile = 3;
/** In milliseconds: how long a response may stay silent, and how long one turn of storing lasts.
 * A browser ends any work of a worker after five minutes, so a page asks for the next turn. */
const [patience, longestTurn] = [12_000, 180_000];
/** Attachments that come to more bytes than this are stored only if the user agrees. */
const largeAttachments = 50e6;

// Only the active build's cache holds this entry. It names, by client id, the older
// cache of each tab that was open at the swap, so that no tab mixes two builds.
const pinsAddress = `${root}.pins`;

/** Whether the user has yet to hear that the site is stored. */
let news = false;

worker.addEventListener("install", (event) =>
  event.waitUntil(storeAndTell(worker.registration.active ? "update" : "site")),
);
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.data === "announce") pages.postMessage({ ready: build });
  else event.waitUntil(event.data === "accept" ? worker.skipWaiting() : confirmStored(event.data === "attachments"));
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
    if (stored) return await rangeOf(stored, request.headers.get("Range"));
    // A link may lack its last slash, and some hosts send readers on to an address in lower case.
    const spellings = [address.toLowerCase(), `${address.toLowerCase()}/`];
    const listed = Object.keys(await listIn(from.cacheName)).map(addressOf);
    const meant = listed.includes(address) ? "" : listed.find((other) => spellings.includes(other.toLowerCase()));
    const found = meant && (await caches.match(meant, from));
    if (found && meant.endsWith("/") && !address.endsWith("/"))
      return Response.redirect(`${address}/${url.search}${url.hash}`);
    if (found) return await rangeOf(found, request.headers.get("Range"));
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

/** Safari plays sound and film only from a server that answers in parts.
 * @param {Response} whole @param {string | null} range */
async function rangeOf(whole, range) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range ?? "") ?? [];
  if (!from && !to) return whole;
  const body = await whole.blob();
  const start = from ? Number(from) : Math.max(0, body.size - Number(to));
  const end = from && to ? Math.min(Number(to) + 1, body.size) : body.size;
  if (start >= end) return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${body.size}` } });
  const headers = new Headers(whole.headers);
  headers.set("Content-Range", `bytes ${start}-${end - 1}/${body.size}`);
  headers.set("Content-Length", String(end - start));
  return new Response(body.slice(start, end), { status: 206, headers });
}

function missingPage() {
  const page = "MISSING_PAGE".replace('href="ROOT"', () => `href="${root}"`);
  return new Response(page, { status: 404, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @typedef {{path: string, address: string, sum: string, size: number}} Listed
 * @typedef {"site" | "update" | "attachments"} Task
 * @typedef {{ends: number, assets: string, heard(file: Listed, bytes: number): void}} Turn
 */

class Pause extends Error {}

/** Stores, and tells the pages how that goes. @param {Task} task */
async function storeAndTell(task) {
  try {
    await store(task);
    news = task !== "update";
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    // The page has the words for these.
    const cause = { TypeError: "connection", AbortError: "connection", QuotaExceededError: "storage" }[name];
    pages.postMessage(error instanceof Pause ? { task, paused: true } : { task, failed: cause ?? message });
    throw error;
  }
}

/** A build's files by path, each as its hash and then its size. @param {string} name of its cache
 * @returns {Promise<Record<string, string>>} */
async function listIn(name) {
  return (await (await caches.match(listAddress, { cacheName: name }))?.json()) ?? {};
}

/** Whether the browser reads QR codes by itself, in which case scanner.js never asks for scan.wasm. */
async function readsCodes() {
  const { BarcodeDetector } = /** @type {{BarcodeDetector?: {getSupportedFormats(): Promise<string[]>}}} */ (
    globalThis
  );
  return (await BarcodeDetector?.getSupportedFormats().catch(() => {}))?.includes("qr_code");
}

const isScanner = (/** @type {Listed} */ { path }) => path.startsWith("assets/") && path.endsWith("/scan.wasm");

/** This build's files that this browser has a use for, and the attachments among them that need the user's leave. */
async function listFiles() {
  // language.js stores the one other language that the user has chosen, if any.
  const listed = Object.entries(await listIn(cacheName)).filter(([path]) => !/^assets\/\w+\/languages\//.test(path));
  const all = listed.map(([path, entry]) => {
    const [sum, size] = entry.split(" ");
    return { path, address: addressOf(path), sum, size: Number(size) };
  });
  const files = (await readsCodes()) ? all.filter((file) => !isScanner(file)) : all;
  const attachments = files.filter(({ path }) => path.startsWith("files/"));
  return { files, optional: new Set(bytesIn(attachments) > largeAttachments ? attachments : []) };
}

const bytesIn = (/** @type {Listed[]} */ files) => files.reduce((sum, { size }) => sum + size, 0);

/** @param {Listed[]} files */
async function lacking(files) {
  const cache = await caches.open(cacheName);
  const held = await Promise.all(files.map(({ address }) => cache.match(address).then(Boolean)));
  return files.filter((_, i) => !held[i]);
}

/** Fills this build's cache. What an interrupted turn stored is kept for the next. @param {Task} task */
async function store(task) {
  const cache = await caches.open(cacheName);
  const resuming = await cache.match(listAddress);
  const copies = await storedCopies();
  /** @type {Turn} */
  const turn = { ends: Date.now() + longestTurn, assets: "", heard() {} };
  if (!resuming) {
    await cache.put(listAddress, await download({ path: "", address: listAddress, sum: build, size: 0 }, turn));
  }
  const { files, optional } = await listFiles();
  const wanted =
    task === "attachments" ? [...optional] : files.filter((file) => !optional.has(file) || copies.has(file.sum));
  const queue = resuming ? await lacking(wanted) : wanted.slice();
  turn.assets = files.find(({ path }) => path.startsWith("assets/"))?.path.split("/")[1] ?? "";
  const { heard, stop } = progress(task, bytesIn(wanted), bytesIn(queue));
  turn.heard = heard;

  /** @type {unknown[]} */
  const faults = [];
  const lane = async () => {
    // One bad file does not hold up the rest, but a lost connection ends the turn.
    for (let file = queue.pop(); file && faults.length < downloadsAtOnce; file = queue.pop()) {
      try {
        if (Date.now() > turn.ends) throw new Pause();
        const copy = await copies.get(file.sum)?.();
        if (copy || task === "attachments" || !optional.has(file))
          await cache.put(file.address, copy ?? (await download(file, turn)));
        turn.heard(file, file.size);
      } catch (error) {
        faults.push(error);
      }
    }
  };
  await Promise.all(Array.from({ length: downloadsAtOnce }, lane));
  stop();
  if (faults.length > 0) throw faults.find((fault) => fault instanceof Pause) ?? faults[0];
}

/** Hears how much of each file is there. It tells the pages by the clock, so that they know even while a host is silent.
 * @param {Task} task @param {number} total @param {number} left @returns {{heard: Turn["heard"], stop(): void}} */
function progress(task, total, left) {
  const arrived = new Map();
  const clock = setInterval(() => pages.postMessage({ task, done: total - left, total }), 250);
  return {
    heard(file, bytes) {
      left -= Math.min(bytes, file.size) - (arrived.get(file) ?? 0);
      arrived.set(file, Math.min(bytes, file.size));
    },
    stop: () => clearInterval(clock),
  };
}

/** Finds the files of other builds by hash, since an unchanged file may have moved. */
async function storedCopies() {
  /** @type {Map<string, () => Promise<Response | undefined>>} */
  const copies = new Map();
  for (const name of await otherCaches()) {
    for (const [path, entry] of Object.entries(await listIn(name))) {
      const [sum] = entry.split(" ");
      const earlier = copies.get(sum);
      copies.set(sum, async () => (await caches.match(addressOf(path), { cacheName: name })) ?? earlier?.());
    }
  }
  return copies;
}

/** Takes the browser's own copy of a file if that has the right hash, and else asks the host.
 * @param {Listed} file @param {Turn} turn */
async function download(file, turn) {
  /** @type {unknown} */
  let fault;
  let address = file.address;
  for (let tries = 0; tries < triesForAFile; tries++) {
    try {
      const { status, headers, body } = await receive(file, address, tries ? "reload" : "force-cache", turn);
      // A new response forgets any redirect, which would break navigation to it.
      for (const name of ["Content-Encoding", "Content-Length", "Content-Range", "Vary"]) headers.delete(name);
      if (await hasSum(body, file.sum)) return new Response(body, { headers });
      if (tries && status === 200 && isRewritten(body, file, turn)) return new Response(body, { headers });
      fault = new Error(new URL(file.address).pathname);
      if (status === 404) address = addressOf(tries ? file.path : file.path.toLowerCase());
      if (status >= 429) await new Promise((resolve) => setTimeout(resolve, 500 * (tries + 1)));
    } catch (error) {
      if (Date.now() > turn.ends) throw new Pause();
      fault = error;
    }
  }
  throw fault;
}

/** Fetches a file, or the rest of one that was cut short. It gives up on a host that falls silent.
 * @param {Listed} file @param {string} address @param {RequestCache} mode @param {Turn} turn */
async function receive(file, address, mode, turn) {
  const cache = await caches.open(cacheName);
  const partAddress = `${root}.part/${file.sum}`;
  const part = file.size > 1e6 ? await (await cache.match(partAddress))?.blob() : undefined;
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), patience);
  const response = await fetch(address, {
    cache: mode,
    signal: stop.signal,
    headers: part && { Range: `bytes=${part.size}-` },
  });
  /** @type {BlobPart[]} */
  const chunks = part && response.status === 206 ? [part] : [];
  let bytes = part && chunks.length ? part.size : 0;
  const reader = response.body?.getReader();
  try {
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), patience);
      chunks.push(next.value);
      bytes += next.value.length;
      turn.heard(file, bytes);
      if (Date.now() > turn.ends) stop.abort();
    }
  } catch (error) {
    if (file.size > 1e6 && response.ok && bytes > 0) await cache.put(partAddress, new Response(new Blob(chunks)));
    throw error;
  } finally {
    clearTimeout(timer);
  }
  const body = await new Blob(chunks).arrayBuffer();
  if (part && response.status < 500) await cache.delete(partAddress);
  return { status: response.status, headers: new Headers(response.headers), body };
}

/** @param {ArrayBuffer} body @param {string} sum */
async function hasSum(body, sum) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(sum);
}

/** Whether this is one of our pages as a host has minified it or added to it: not an error page,
 * the app in place of a missing page, or a page for other scripts. @param {ArrayBuffer} body @param {Listed} file @param {Turn} turn */
function isRewritten(body, { path }, { assets }) {
  const page = path.endsWith(".html") ? new TextDecoder().decode(body) : "";
  const [, named = assets] = /assets\/(\w+)\/early\.js/.exec(page) ?? [];
  return (
    page.includes("form-action") && named === assets && page.includes(`${assets}/app.js`) === (path === "index.html")
  );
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

/** The storing that pages have asked for, of which one runs at a time. @type {Promise<void> | undefined} */
let confirming;

/** Answers a page that has just opened. @param {boolean} withAttachments whether the user has agreed to large ones */
function confirmStored(withAttachments) {
  confirming ??= confirm(withAttachments)
    .catch(() => {}) // the pages were told
    .finally(() => {
      confirming = undefined;
    });
  return confirming;
}

/** @param {boolean} withAttachments */
async function confirm(withAttachments) {
  const pins = await pinsIn(cacheName);
  if (pins) {
    await discard(Object.values(pins), pins);
  } else {
    // Another app on the origin may have deleted the cache.
    await storeAndTell("site");
    await takeOver();
  }
  const { files, optional } = await listFiles();
  // A browser's own reader can go away, as Android's does with Google Play services.
  if ((await lacking(files.filter(isScanner))).length > 0) await storeAndTell("site");
  const left = await lacking([...optional]);
  if (left.length > 0 && !withAttachments) return pages.postMessage({ attachments: bytesIn(left) });
  if (left.length > 0) await storeAndTell("attachments");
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
