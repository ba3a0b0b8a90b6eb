// Sets the theme and the language before the first paint.

import { chooseWords } from "../../internal/web/scripts/words.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/** The address of the folder of scripts. The app's page holds this script, and so has to name it. */
export const assets = new URL(script.dataset.assets ?? ".", script.src || location.href).href;

/** The storagePrefix of place.js, which only a module can import. */
export const prefix = `tableside:${new URL("../../", assets).pathname}:`;

/** Whether the user has chosen another language than the site's. */
export let isChosen = false;

try {
  const { theme, language } = JSON.parse(localStorage.getItem(`${prefix}settings/only`) ?? "{}").data ?? {};
  if (theme) document.documentElement.dataset.theme = theme;
  const words = language && JSON.parse(localStorage.getItem(`${prefix}words`) ?? "null");
  isChosen = Boolean(words?.messages && words.tag === language);
  if (isChosen) chooseWords(words);
} catch {
  // Without readable settings the system's theme applies; the app reports the fault.
}
