// What the app's page shows until the app runs. It is a classic script, to run before the first paint, and on file://.
import { prefix } from "./early.js";

const build = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
const { dataset } = document.documentElement;
const hash = () => (location.hash.length > 2 ? location.hash : "#/");

/**
 * Shows the screen as it was left, if no record has changed since. It can be read, and its controls visibly wait.
 * An installed app also goes back to where it was.
 * @param {import("./last-screen.js").Kept} kept
 */
function reopen(kept) {
  if (!location.hash && matchMedia("(display-mode: standalone)").matches) history.replaceState(null, "", kept.hash);
  const html = kept.screens[hash()];
  if (!html || kept.build !== build || kept.stamp !== localStorage.getItem(`${prefix}stamp`)) return;
  const standIn = document.createElement("div");
  Object.assign(standIn, { className: "frame stand-in", innerHTML: html, ariaBusy: "true" });
  for (const passing of standIn.querySelectorAll("#alerts > *, [role=status] > *")) passing.remove();
  for (const control of standIn.querySelectorAll("button, input, select, textarea"))
    control.setAttribute("disabled", "");
  // The first frame is the earliest moment that is sure to have a body.
  requestAnimationFrame(() => "opened" in dataset || document.body.prepend(standIn));
}

let returning = false;
try {
  returning = Object.keys(localStorage).some((key) => key.startsWith(prefix));
  const kept = localStorage.getItem(`${prefix}screens`);
  if (kept) reopen(JSON.parse(kept));
} catch {} // The loading screen stays.

// The page holds the first screen of a first visit, which is wrong for anyone else, and at any other address.
const markFirst = () => document.documentElement.toggleAttribute("data-not-first", returning || hash() !== "#/");
markFirst();
addEventListener("hashchange", markFirst);

/** @param {string} text */
function explain(text) {
  for (const waiting of document.querySelectorAll(".stand-in, #loading-progress")) waiting.remove();
  dataset.opened = "";
  document.getElementById("loading-message")?.replaceChildren(text);
}

addEventListener("load", () => {
  if (location.protocol === "file:") {
    explain("The app cannot run from a file. Run “tableside serve”, or put this folder on a web host.");
  } else if (!("started" in (document.getElementById("app")?.dataset ?? {}))) {
    explain(
      "The app could not load its scripts. Check the connection, then reload. " +
        "It needs iOS 16, Chrome 108, Firefox 121 or later.",
    );
  }
});
