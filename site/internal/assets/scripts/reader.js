// What the app has of the reference: search, offline use, and rules that open over the screen in use.
// The page being read is in the address, as ?read=, so Back and a reload work and the app's own # is left alone.

import "./offline.js";
import "../../search/scripts/box.js";
import { followed, isRulesPage } from "../../../../internal/web/scripts/click.js";
import { root } from "../../../../internal/web/scripts/place.js";
import { recall } from "../../../../internal/web/scripts/session.js";

/** @type {Promise<typeof import("./rules/layer.js")> | undefined} */
let layer;

/** The address of the page being read, or "". */
function reading() {
  const path = new URLSearchParams(location.search).get("read");
  return path && isRulesPage(new URL(root + path)) ? root + path : "";
}

/** Shows what the address says. @param {boolean} returning whether to go back to where the reader was in the page */
async function follow(returning) {
  if (!reading() && !layer) return;
  layer ??= import("./rules/layer.js");
  const { show, hide } = await layer;
  if (reading()) show(reading(), returning, close);
  else hide();
}

/** @param {string} address @param {boolean} returning */
function read(address, returning) {
  const path = encodeURIComponent(address.slice(root.href.length)).replaceAll("%2F", "/");
  // The depth counts the pages read since the app's own screen. One who arrived at a page has no such screen behind.
  const depth = reading() ? history.state?.depth && history.state.depth + 1 : 1;
  if (address !== reading()) history.pushState({ depth }, "", `?read=${path}${location.hash}`);
  follow(returning);
}

/** Shows a screen of the app. @param {string} hash */
function leave(hash) {
  history.pushState(null, "", location.pathname + location.hash);
  if (hash !== location.hash) location.replace(hash || "#/");
  follow(false);
}

function close() {
  const depth = history.state?.depth;
  // A browser keeps only some fifty steps.
  if (depth < history.length) history.go(-depth);
  else leave(location.hash);
}

// On the window, this comes after search and previews have taken their clicks.
addEventListener("click", (event) => {
  const link = followed(event);
  if (!link || link.target || link.hasAttribute("download")) return;
  if (isRulesPage(link)) {
    event.preventDefault();
    const last = !reading() && link.closest(".tabs") && recall("last");
    read(last ? last.address : link.href, Boolean(last));
  } else if (reading() && [root.href, location.origin + location.pathname].includes(link.href.replace(/[?#].*/, ""))) {
    event.preventDefault();
    leave(link.hash);
  } else if (reading()) {
    // A file or another site must not take the place of the running app.
    link.target = "_blank";
  }
});
addEventListener("popstate", () => follow(true));
follow(true);
