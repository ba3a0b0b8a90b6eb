// Keeps the screen in use, and the first screen, for opening.js to show the next time.
// They are in localStorage, which can be read before the first paint, and only while the app is out of sight.

import { storagePrefix } from "../../internal/web/scripts/place.js";

/** @typedef {{hash: string, screens: Record<string, string>, build: string, stamp: string | null}} Kept */

const key = `${storagePrefix}screens`;
/** A longer screen would take room from the user's records. */
const longest = 60_000;

/**
 * @param {string} current the HTML of the screen in use
 * @param {string} first that of the first screen, if it is another
 */
export function keepScreens(current, first) {
  const hash = location.hash.length > 2 ? location.hash : "#/";
  const screens = Object.entries({ "#/": first, [hash]: current }).filter(([, html]) => html.length < longest);
  try {
    /** @type {Kept} */
    const kept = {
      hash,
      screens: Object.fromEntries(screens),
      build: new URL(".", import.meta.url).href,
      stamp: localStorage.getItem(`${storagePrefix}stamp`),
    };
    localStorage.setItem(key, JSON.stringify(kept));
  } catch {} // The next start is only slower to read.
}

/** Call once the app is in sight again, since what was kept is about to be out of date. */
export function dropScreens() {
  try {
    localStorage.removeItem(key);
  } catch {} // The app reports blocked storage.
}
