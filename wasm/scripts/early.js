// Sets the theme before the first paint.
const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/** The address of the folder of scripts. The app's page holds this script, and so has to name it. */
export const assets = new URL(script.dataset.assets ?? ".", script.src || location.href).href;

/** The storagePrefix of place.js, which only a module can import. */
export const prefix = `tableside:${new URL("../../", assets).pathname}:`;

try {
  const theme = JSON.parse(localStorage.getItem(`${prefix}settings/only`) ?? "{}").data?.theme;
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Without readable settings the system's theme applies; the app reports the fault.
}
