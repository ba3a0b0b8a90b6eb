// Notes that last as long as the tab. With storage blocked or full, they are simply forgotten.

import { storagePrefix } from "./place.js";

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`${storagePrefix}reader/${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function note(name, value) {
  try {
    sessionStorage.setItem(`${storagePrefix}reader/${name}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
