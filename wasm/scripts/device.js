// What only the browser can do, and what it says about itself.
import { root } from "../../internal/web/scripts/place.js";
import { wide } from "../../internal/web/scripts/wide.js";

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
  // offline.js answers.
  lookForUpdate: () => dispatchEvent(new Event("look-for-update")),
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

/** Before iOS 18.4, an app on the home screen is offered a wake lock that does nothing. */
function isInstalledOnOldIOS() {
  const [, major = 99, minor = 0] = navigator.userAgent.match(/ OS (\d+)_(\d+)/) ?? [];
  return "standalone" in navigator && navigator.standalone === true && Number(major) * 100 + Number(minor) < 1804;
}

/** Describes the browser, as the app's Device. */
export async function describeDevice() {
  return JSON.stringify({
    root: root.href,
    secure: isSecureContext,
    installed: matchMedia("(display-mode: standalone)").matches,
    persisted: await navigator.storage?.persisted?.().catch(() => false),
    canShare: "canShare" in navigator,
    canWake: "wakeLock" in navigator && !isInstalledOnOldIOS(),
    wakeRefused,
    wide: wide.matches,
  });
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let wakeRefused = false;

/**
 * Holds or lets go of the screen. The browser lets go by itself whenever the page is hidden.
 * @param {boolean} wanted
 * @param {() => unknown} changed is called when the browser starts or stops refusing
 */
export function keepAwake(wanted, changed) {
  /** @param {WakeLockSentinel} [lock] */
  const answered = (lock) => {
    if (!lock) wakeLock = undefined;
    if (wakeRefused !== !lock) {
      wakeRefused = !lock;
      changed();
    }
    return lock;
  };
  if (wanted && !document.hidden) {
    // After a refusal, the next frame asks again: WebKit may want a tap first.
    wakeLock ??= navigator.wakeLock?.request("screen").then(answered, () => answered());
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
