// Shows a screen as it was last drawn while the WebAssembly loads. It can be read, and its controls visibly wait.

import { answer, openStore, storedStamp } from "./second-copy.js";

/** @typedef {{hash: string, html: string, build: string, stamp: number}} Screen */

/** How long a screen must stand before it is kept, in milliseconds. */
const settling = 400;
const build = import.meta.url;
const hash = () => (location.hash.length > 2 ? location.hash : "#/");

/** @type {number | undefined} */
let timer;
/** @type {HTMLElement | undefined} */
let standIn;
let started = false;

/**
 * Keeps the latest screen, and the first screen too, since that is where a browser opens the app.
 * @param {string} html
 */
export function keepScreen(html) {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    try {
      /** @type {Screen} */
      const screen = { hash: hash(), html, build, stamp: storedStamp() };
      const store = await openStore("screens", "readwrite");
      for (const key of screen.hash === "#/" ? ["last", "#/"] : ["last"]) store.put(screen, key);
    } catch {} // The next start is only slower to read.
  }, settling);
}

/**
 * An installed app also goes back to where it was. A screen is shown only if no record has changed since.
 * @param {HTMLElement} page the app's own element, which waits out of sight meanwhile
 */
export async function showLastScreen(page) {
  try {
    const reopened = !location.hash && matchMedia("(display-mode: standalone)").matches;
    const key = hash() === "#/" && !reopened ? "#/" : "last";
    /** @type {Screen | undefined} */
    const screen = await answer((await openStore("screens", "readonly")).get(key));
    if (!screen || started) return;
    if (reopened) history.replaceState(null, "", screen.hash);
    if (screen.hash !== hash() || screen.build !== build || screen.stamp !== storedStamp()) return;
    standIn = document.createElement("div");
    Object.assign(standIn, { className: "frame stand-in", innerHTML: screen.html, ariaBusy: "true" });
    for (const passing of standIn.querySelectorAll("#alerts > *, [role=status] > *")) passing.remove();
    for (const control of standIn.querySelectorAll("button, input, select, textarea"))
      control.setAttribute("disabled", "");
    page.before(standIn);
  } catch {} // The loading screen stays.
}

/** Makes way for the running app, or for its failure. */
export function dropLastScreen() {
  started = true;
  standIn?.remove();
}
