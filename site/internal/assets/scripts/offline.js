// Has the service worker store the site, says when it has, and offers each newer build.

import { element } from "./element.js";
import { storagePrefix as prefix, root } from "./place.js";

const html = document.documentElement;
const secondsShown = 8;
const secondsBeforeRetry = 30;

/** Under "tableside serve --content" a page follows the author's files by itself. */
const live = Boolean(document.querySelector("script[data-live]"));

const notice = element("aside", { class: "site-notice", "aria-label": "Offline use", "aria-live": "polite" });
document.body.prepend(notice);

/**
 * @param {string} label
 * @param {() => void} onclick
 */
const button = (label, onclick) => Object.assign(element("button", { class: "button" }, label), { onclick });

/**
 * Shows a message until it is dismissed, and then not again in this tab.
 * @param {string} text
 * @param {HTMLElement} [action]
 */
function tell(text, action) {
  const key = `${prefix}dismissed`;
  const dismiss = button(action ? "Later" : "OK", () => {
    notice.replaceChildren();
    inSession((storage) => storage.setItem(key, text));
  });
  if (inSession((storage) => storage.getItem(key)) === text) return;
  notice.replaceChildren(element("span", {}, text), action ?? "", dismiss);
}

/** @param {(storage: Storage) => unknown} use */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // With storage blocked, a dismissed message comes back.
  }
}

/** @param {ServiceWorker} next */
function offer(next) {
  const update = button("Update", () => {
    if (next.state !== "installed") return location.reload();
    next.addEventListener("statechange", () => next.state === "activated" && location.reload());
    next.postMessage("accept");
  });
  if (!live) tell("A new version is ready.", update);
}

/** @param {MessageEvent<{percent?: number, stored?: boolean, news?: boolean, failed?: string, authoring?: boolean}>} message */
function hear({ data }) {
  if (data.authoring && !live) location.reload();
  if (data.percent) notice.replaceChildren(element("small", {}, `Storing for offline use… ${data.percent}%`));
  if (data.failed) {
    notice.replaceChildren();
    tell(`Not yet stored for offline use: ${data.failed}.`);
    setTimeout(check, secondsBeforeRetry * 1000);
  }
  if (!data.stored) return;
  html.dataset.offline = "";
  if (data.news) {
    const line = element("small", {}, "✓ Stored: this site now works offline");
    notice.replaceChildren(line);
    setTimeout(() => line.remove(), secondsShown * 1000);
  }
}

/** The worker of the build that this page runs. @type {ServiceWorker | undefined} */
let own;

/** @param {ServiceWorker | null} worker */
function follow(worker) {
  if (!worker) return;
  worker.onstatechange = () => follow(worker);
  if (worker.state === "activating" || worker.state === "activated") own ??= worker;
  if (worker.state === "activated") worker.postMessage("confirm");
  if (worker.state === "installed" && own) offer(worker);
}

// The registration is asked, never the page's controller, which may belong to a site that this one is nested in.
async function check() {
  try {
    const registration =
      (await navigator.serviceWorker.getRegistration(root).then((found) => found?.scope === root.href && found)) ||
      (await navigator.serviceWorker.register(new URL("sw.js", root)));
    registration.onupdatefound = () => follow(registration.installing);
    for (const worker of [registration.active, registration.waiting, registration.installing]) follow(worker);
    if (own && !live) await registration.update();
  } catch {
    // Once the site is stored, a failed look for updates only means that there is no signal.
    if (!own) tell("This browser could not store the site for offline use.");
  }
}

/** Lets the app have the connection and the processor first, unless it is stuck. */
function appReady() {
  return new Promise((resolve) => {
    if (!document.getElementById("app") || "ready" in html.dataset) return resolve(null);
    new MutationObserver(resolve).observe(html, { attributeFilter: ["data-ready"] });
    setTimeout(resolve, 5000);
  });
}

if (!isSecureContext) {
  tell("Plain http: offline use, installing, copying and keeping the screen awake need https.");
} else if (!("serviceWorker" in navigator)) {
  tell("This browser cannot store the site for offline use.");
} else {
  new BroadcastChannel(`${prefix}offline`).onmessage = hear;
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  void appReady().then(check);
}
