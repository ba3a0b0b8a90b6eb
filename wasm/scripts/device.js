// What only the browser can do, and what it says about itself.
import { root } from "../../internal/scripts/place.js";
import { wide } from "../../internal/scripts/wide.js";

/**
 * The effects that an action can ask for.
 * @type {Record<string, (...args: string[]) => unknown>}
 */
export const effects = {
  go: (address) => history.pushState(null, "", address),
  replace: (address) => history.replaceState(null, "", address),
  focus: (id) => document.getElementById(id)?.focus(),
  // The dock may have changed its height, which scrolling learns of in the next frame.
  reveal: (selector) => setTimeout(() => document.querySelector(selector)?.scrollIntoView({ block: "nearest" }), 50),
  top: () => scrollTo(0, 0),
  caretBefore(id, rest) {
    const box = /** @type {HTMLInputElement} */ (document.getElementById(id));
    const caret = box.value.length - rest.length;
    if (rest) box.setSelectionRange(caret, caret);
    else box.scrollLeft = box.scrollWidth;
  },
  print: () => print(),
  copy: (text) => navigator.clipboard.writeText(text),
  persist: () => navigator.storage?.persist?.(),
  shareLink: (title, url) => navigator.share({ title, url }),
  // Chrome shares only a few types of file, and JSON is not among them.
  shareFile: (name, text) => navigator.share({ files: [new File([text], `${name}.txt`, { type: "text/plain" })] }),
  download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
};

/** Describes the browser, as the app's Device. */
export async function describeDevice() {
  return JSON.stringify({
    root: root.href,
    secure: isSecureContext,
    installed: matchMedia("(display-mode: standalone)").matches,
    persisted: await navigator.storage?.persisted?.().catch(() => false),
    canShare: "canShare" in navigator,
    canWake: "wakeLock" in navigator,
    wide: wide.matches,
  });
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * Holds or lets go of the screen. The browser lets go by itself whenever the page is hidden.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    // After a refusal, the next frame asks again: WebKit may want a tap first.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {
      wakeLock = undefined;
      return undefined;
    });
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
