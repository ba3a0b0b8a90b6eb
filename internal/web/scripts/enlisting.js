// Carries foes from the "Add to fight" on their pages to the app, which may not be running yet.

import { root } from "./place.js";

// It is no record, so it stays clear of the records' prefix.
const key = `tableside-foes:${root.pathname}`;

/** @param {string} address that of the foe's page */
export function enlist(address) {
  localStorage.setItem(key, `${localStorage.getItem(key) ?? ""}${address}\n`);
  dispatchEvent(new Event("enlist"));
}

/** Returns the addresses that wait, once. */
export function takeEnlisted() {
  try {
    const waiting = localStorage.getItem(key)?.trim().split("\n") ?? [];
    if (waiting.length > 0) localStorage.removeItem(key);
    return waiting;
  } catch {
    return []; // The app reports blocked storage.
  }
}
