// Chromium writes localStorage to disk up to a minute late, and a killed browser loses what was waiting.
// So each write is copied to IndexedDB at once. Both carry a stamp, and at the start the newer wins.

import { storagePrefix } from "../../internal/web/scripts/place.js";
import { answer, storeOpener } from "./database.js";

/** @typedef {{key: string, text: string, stamp: number}} Write an empty text removes the key */

const stampKey = `${storagePrefix}stamp`;
/** How long the start waits for a database that does not answer, in milliseconds. */
const patience = 2000;

/** @type {Map<string, string>} */
const waiting = new Map();

const openStore = storeOpener(storagePrefix, "writes", "key", "stamp");

/** It throws on a damaged stamp, which leaves damaged text to be reported, and not replaced. */
const storedStamp = () => Number(JSON.parse(localStorage.getItem(stampKey) ?? '{"at":0}').at);

/** @param {number} at */
const setStamp = (at) => localStorage.setItem(stampKey, JSON.stringify({ at }));

/**
 * Copies a write that localStorage has taken. Those of one action go together, or not at all.
 * @param {string} key
 * @param {string} text
 */
export function copyWrite(key, text) {
  if (waiting.size === 0) queueMicrotask(() => flush().catch(() => {}));
  waiting.set(key, text);
}

async function flush() {
  const writes = [...waiting];
  waiting.clear();
  let stamp = Date.now();
  try {
    stamp = Math.max(stamp, storedStamp() + 1 || 0);
  } finally {
    setStamp(stamp);
  }
  // The tap's paint comes first.
  await new Promise((resolve) => setTimeout(resolve, document.hidden ? 0 : 100));
  const store = await openStore("readwrite");
  for (const [key, text] of writes) store.put({ key, text, stamp });
}

async function newerWrites() {
  const newer = IDBKeyRange.lowerBound(storedStamp(), true);
  return /** @type {Write[]} */ (await answer((await openStore("readonly")).index("stamp").getAll(newer)));
}

/** Gives localStorage the writes that it lost. Without IndexedDB there are none. */
export async function takeNewerCopy() {
  try {
    /** @type {Write[]} */
    const writes = await Promise.race([newerWrites(), new Promise((resolve) => setTimeout(resolve, patience, []))]);
    // Another tab's writes may have arrived meanwhile.
    const since = storedStamp();
    for (const { key, text, stamp } of writes.filter((write) => write.stamp > since)) {
      if (text) localStorage.setItem(storagePrefix + key, text);
      else localStorage.removeItem(storagePrefix + key);
      setStamp(stamp);
    }
  } catch {}
}
