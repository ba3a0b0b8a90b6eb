// What the app's page shows until the app runs. The page holds this script, so it runs before the first paint.

import { download } from "../../internal/web/scripts/download.js";
import { markLanguage, rewordFrame, say } from "../../internal/web/scripts/words.js";
import { assets, isChosen, prefix } from "./early.js";
import { explainFailure } from "./shell.js";

Object.assign(globalThis, { downloading: download(assets) });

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
  if (!html || kept.build !== assets || kept.stamp !== localStorage.getItem(`${prefix}stamp`)) return;
  const standIn = document.createElement("template");
  standIn.innerHTML = html;
  for (const passing of standIn.content.querySelectorAll("#alerts > *, [role=status] > *")) passing.remove();
  for (const control of standIn.content.querySelectorAll("button, input, select, textarea"))
    control.setAttribute("disabled", "");
  // It goes where the app draws, which then has little to change.
  requestAnimationFrame(function place() {
    const page = document.getElementById("app");
    if (!page) requestAnimationFrame(place);
    else if (!("opened" in dataset)) {
      page.prepend(standIn.content);
      page.setAttribute("aria-busy", "true");
    }
  });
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

// Before the first paint of each part, so that a user who chose another language never sees the site's.
if (isChosen) {
  markLanguage(document.documentElement);
  requestAnimationFrame(function reword() {
    if (document.body) markLanguage(document.body);
    if (!("opened" in dataset)) rewordFrame(document);
    if (document.readyState === "loading") requestAnimationFrame(reword);
  });
}

addEventListener("load", () => {
  if (location.protocol === "file:") {
    explainFailure(say("The app cannot run from a file. Run “tableside serve”, or put this folder on a web host."));
  } else if (!("started" in (document.getElementById("app")?.dataset ?? {}))) {
    explainFailure(
      say(
        "The app could not load its scripts. Check the connection, then reload. It needs iOS 16, Chrome 108, Firefox 121 or later.",
      ),
    );
  }
});
