// Sets the theme before the first paint.
const root = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** The storagePrefix of place.js, which only a module can import. */
export const prefix = `tableside:${root.pathname}:`;

try {
  const theme = JSON.parse(localStorage.getItem(`${prefix}settings/only`) ?? "{}").data?.theme;
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Without readable settings the system's theme applies; the app reports the fault.
}
