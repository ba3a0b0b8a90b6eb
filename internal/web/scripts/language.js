// Fetches the catalogue that the Go program speaks from. The service worker stores the site's own.
// One that the user chooses is stored here, and outlasts an update, so that the next start needs no network.

import { get } from "./get.js";
import { root, storagePrefix } from "./place.js";
import { chooseWords, english, siteWords, wordsInUse } from "./words.js";

const wordsKey = `${storagePrefix}words`;
/** Not under storagePrefix, whose caches the service worker takes for those of builds. */
const cacheName = `tableside-language:${root.pathname}`;

const baseOf = (/** @type {string} */ tag) => tag.split("-")[0];

/** The language that Settings names, or "" for the site's own. */
export function chosenLanguage() {
  try {
    return String(JSON.parse(localStorage.getItem(`${storagePrefix}settings/only`) ?? "{}").data?.language ?? "");
  } catch {
    return ""; // The app reports blocked or damaged storage.
  }
}

/** @param {string} tag */
async function fetchChosen(tag) {
  const address = new URL(`languages/${encodeURIComponent(tag)}.json`, import.meta.url).href;
  const cache = await globalThis.caches?.open(cacheName).catch(() => undefined);
  const held = (await cache?.keys()) ?? [];
  const stored = await cache?.match(address);
  if (stored) return stored.text();
  try {
    const text = await (await get(address, address)).text();
    JSON.parse(text); // A host may answer with a page of its own.
    await cache?.put(address, new Response(text)).catch(() => {}); // It works while there is a network.
    for (const old of held) await cache?.delete(old);
    return text;
  } catch (error) {
    const older = held.find(({ url }) => url.endsWith(`/${tag}.json`));
    const response = older && (await cache?.match(older));
    if (!response) throw error;
    return response.text();
  }
}

/**
 * Gives a language's catalogue as text, or "" for English, and has scripts speak it from now on.
 * @param {string} tag "" for the site's own
 */
export async function loadLanguage(tag) {
  const isOwn = !tag || tag === baseOf(siteWords().tag);
  let text = "";
  if (isOwn && siteWords() !== english) text = await (await get("words.json", import.meta.url)).text();
  else if (!isOwn && tag !== "en") text = await fetchChosen(tag);
  if ((isOwn || !text) && wordsInUse() !== siteWords()) void globalThis.caches?.delete(cacheName).catch(() => {});
  const words = isOwn ? undefined : text ? JSON.parse(text).scripts : english;
  chooseWords(words);
  try {
    if (words) localStorage.setItem(wordsKey, JSON.stringify(words));
    else localStorage.removeItem(wordsKey);
  } catch {} // The next start only shows the site's own words first.
  return text;
}
