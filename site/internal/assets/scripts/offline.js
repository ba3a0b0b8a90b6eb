// Has the service worker store the site, says when it has, and offers each newer build.

import { clear, count, forgetDismissals, mention, tell } from "../../../../internal/web/scripts/notice.js";
import { storagePrefix as prefix, root } from "../../../../internal/web/scripts/place.js";
import { numeral, say } from "../../../../internal/web/scripts/words.js";

/**
 * @typedef {object} News what the worker tells every page
 * @property {"site" | "update" | "attachments"} [task] what is being stored
 * @property {number} [done] bytes
 * @property {number} [total]
 * @property {boolean} [paused] a turn of storing is over, and another is wanted
 * @property {string} [failed] why storing stopped
 * @property {number} [attachments] the bytes that wait for the user's leave
 * @property {boolean} [stored]
 * @property {boolean} [news] whether it has only just been stored
 * @property {string} [ready] the hash of a build that waits
 * @property {boolean} [authoring]
 */

const html = document.documentElement;
const secondsShown = 8;
const minutesLater = 30;
const agreedKey = `${prefix}store-attachments`;

/** Under "tableside serve --content" a page follows the author's files by itself. */
const live = Boolean(document.querySelector("script[data-live]"));

/** The worker of the build that this page runs, and the newest after it. @type {ServiceWorker | undefined} */
let own;
/** @type {ServiceWorker | undefined} */
let next;
/** Set from Check for updates until there is an answer. */
let asked = false;
let agreed = false;
let failures = 0;
/** @type {number | undefined} */
let retry;

const megabytes = (/** @type {number} */ bytes) => numeral(bytes / 1e6, bytes < 1e8 ? 1 : 0);

/** @param {number} seconds */
function checkIn(seconds) {
  clearTimeout(retry);
  retry = setTimeout(check, seconds * 1000);
}

/** Answers Check for updates. @param {string} text */
function reply(text) {
  tell(text, { stays: true, minutes: 0 });
}

/** Chromium puts off an update if any tab is fetching just then. It tries again when a page or a worker opens,
 * but may never answer that one, so a spare worker opens before the user thinks to reload.
 * @param {ServiceWorker} waiting */
function nudge(waiting) {
  setTimeout(() => {
    if (waiting.state !== "installed") return;
    new Worker(new URL("nudge.js", import.meta.url));
    nudge(waiting);
  }, 1000);
}

function update() {
  const isUnsaved = document.querySelector("#alerts [role=alert]");
  if (
    isUnsaved &&
    !confirm(say("The app is showing a warning, and a change that is not saved would be lost. Update anyway?"))
  )
    return;
  const worker = next;
  if (worker?.state !== "installed") return location.reload();
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker.postMessage("accept");
  nudge(worker);
  setTimeout(() => reply(say("The update has not started. Close this site’s other tabs, then reload.")), 20_000);
}

function hasAgreed() {
  try {
    if (agreed) localStorage.setItem(agreedKey, "yes");
    return localStorage.getItem(agreedKey) !== null;
  } catch {
    return agreed; // The question comes again on the next visit.
  }
}

/** @param {number} bytes */
function askAboutAttachments(bytes) {
  const agree = () => {
    agreed = true;
    clear();
    void check();
  };
  const text = say("The pages now work offline. Also store {size} MB of pictures and files?", {
    size: megabytes(bytes),
  });
  if (next?.state !== "installed") tell(text, { key: "attachments", action: [say("Store them"), agree] });
}

/** @param {string} failed as the service worker names it */
function causeOf(failed) {
  if (failed.startsWith("/")) return say("the host lacks or has changed {file}", { file: failed });
  return { connection: say("the connection was lost"), storage: say("storage is full") }[failed] ?? failed;
}

/** @param {News} news */
function hearOfStoring({ task, done = 0, total, paused, failed }) {
  const figures = ` ${say("{done} of {total} MB", { done: megabytes(done), total: megabytes(total ?? 0) })}`;
  if (total && task !== "update") count(say("Storing for offline use…"), figures);
  if (total && task === "update" && asked) reply(say("A new version is on its way…"));
  if (paused) checkIn(0.5);
  if (!failed) return;
  checkIn(Math.min(2 ** ++failures, 60));
  if (task === "update") {
    tell(say("A new version could not be stored: {why}. This one still works.", { why: causeOf(failed) }), {
      minutes: minutesLater,
      stays: asked,
    });
  } else {
    if (document.querySelector(".site-notice > small")) clear();
    tell(say("Not yet stored for offline use: {why}.", { why: causeOf(failed) }));
  }
  asked = false;
}

/** @param {MessageEvent<News>} message */
function hear({ data }) {
  if (data.authoring && !live) location.reload();
  if (data.task) hearOfStoring(data);
  if (data.attachments && !live) askAboutAttachments(data.attachments);
  if (data.ready && next && !live) {
    asked = false;
    tell(say("A new version is ready."), {
      key: data.ready,
      minutes: minutesLater,
      stays: true,
      action: [say("Update"), update],
    });
  }
  if (!data.stored) return;
  html.dataset.offline = "";
  if (data.news) {
    const line = mention(say("✓ Stored: this site now works offline"));
    setTimeout(() => line.remove(), secondsShown * 1000);
  }
}

/** @param {ServiceWorker | null} worker */
function follow(worker) {
  if (!worker) return;
  worker.onstatechange = () => follow(worker);
  if (worker.state === "activating" || worker.state === "activated") own ??= worker;
  if (worker.state === "activated") worker.postMessage(hasAgreed() ? "attachments" : "confirm");
  // A worker that the browser ends has no chance to say so.
  if (worker.state === "redundant" && !own) checkIn(Math.min(2 ** failures, 60));
  if (worker.state !== "installed" || !own) return;
  next = worker;
  worker.postMessage("announce");
}

// The registration is asked, never the page's controller, which may belong to a site that this one is nested in.
async function check() {
  try {
    const found = await navigator.serviceWorker.getRegistration(root);
    const isUsable = found?.scope === root.href && (found.active || found.waiting || found.installing);
    const registration = isUsable ? found : await navigator.serviceWorker.register(new URL("sw.js", root));
    registration.onupdatefound = () => follow(registration.installing);
    for (const worker of [registration.active, registration.waiting, registration.installing]) follow(worker);
    if (own && !live) await registration.update();
    if (!asked || registration.installing || registration.waiting) return;
    reply(
      own === registration.active
        ? say("This is the newest version.")
        : say("A new version is stored. Reload to use it."),
    );
  } catch {
    // Once the site is stored, a failed look for updates only means that there is no signal.
    if (asked && !next) reply(say("Could not check for a new version. Check the connection."));
    else if (!own && !failures) tell(say("This browser could not store the site for offline use."));
    if (failures && !own) checkIn(Math.min(2 ** ++failures, 60));
  }
  asked = false;
}

/** A message to a page that has been left would drop it from the browser's back/forward cache. */
function listen() {
  const channel = new BroadcastChannel(`${prefix}offline`);
  channel.onmessage = hear;
  addEventListener("pagehide", () => channel.close(), { once: true });
}

/** Lets the app have the connection and the processor first, unless it is stuck. */
function appReady() {
  return new Promise((resolve) => {
    if (!document.getElementById("app") || "ready" in html.dataset) return resolve(null);
    new MutationObserver(resolve).observe(html, { attributeFilter: ["data-ready"] });
    setTimeout(resolve, 5000);
  });
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-check-updates]"))) return;
  asked = true;
  forgetDismissals();
  if (!("serviceWorker" in navigator))
    return reply(say("Nothing is stored here, so a reload gives the newest version."));
  reply(say("Checking for a new version…"));
  void check();
});

if (!isSecureContext) {
  tell(say("Plain http: offline use, installing, copying and keeping the screen awake need https."));
} else if (!("serviceWorker" in navigator)) {
  tell(say("This browser cannot store the site for offline use."));
} else {
  listen();
  addEventListener("pageshow", ({ persisted }) => persisted && listen());
  addEventListener("online", check);
  addEventListener("look-for-update", () => {
    forgetDismissals();
    void check();
  });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(() => next?.postMessage("announce"), 60_000);
  void appReady().then(check);
}
