// Shows a page of the reference over the app, which keeps its screen, its scroll and whatever is typed.

import { measureDock } from "../../../../../internal/web/scripts/dock.js";
import { element } from "../../../../../internal/web/scripts/element.js";
import { note, recall } from "../../../../../internal/web/scripts/session.js";
import { wide } from "../../../../../internal/web/scripts/wide.js";
import { say } from "../../../../../internal/web/scripts/words.js";
import { showMatch } from "./article.js";
import { enliven } from "./enliven.js";
import { fetchPage, targetOf, unfold } from "./pages.js";

const PAGES_KEPT = 8;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** The pages read lately, as they were left, oldest first. @type {Map<string, HTMLElement>} */
const pages = new Map();
/** @type {Map<string, number>} */
const scrolls = new Map();
/** @type {{layer: HTMLElement, address: string} | undefined} */
let shown;
/** @type {{title: string, focus: Element | null} | undefined} what the app had before it was covered */
let covered;
let turn = 0;
wide.addEventListener("change", () => {
  app.inert = shown !== undefined && !wide.matches;
});

/** @param {string} address @param {boolean} returning @param {() => void} close */
export async function show(address, returning, close) {
  const mine = ++turn;
  const path = address.replace(/#.*/, "");
  notePlace();
  const slow = setTimeout(() => mine === turn && cover(message(say("Loading the page…"), close), ""), 400);
  const layer = await load(path, close).catch((error) => {
    const again = button(say("Try again"), () => show(address, returning, close));
    return message(
      say("This page could not be opened ({why}). Check the connection.", { why: error.message }),
      close,
      again,
    );
  });
  clearTimeout(slow);
  if (mine !== turn) return;
  const last = recall("last");
  const scroll = scrolls.get(address) ?? (last?.address === address ? last.scroll : undefined);
  cover(layer, pages.has(path) ? address : "");

  const target = targetOf(layer, address);
  const start = target ?? layer.querySelector("h1") ?? layer;
  if (start instanceof HTMLElement) {
    if (start.tabIndex < 0) start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }
  if (target) unfold(target);
  if (returning && scroll !== undefined) layer.scrollTop = scroll;
  else if (target) target.scrollIntoView();
  else layer.scrollTop = 0;
  showMatch(layer, address);
}

export function hide() {
  turn++;
  if (!shown || !covered) return;
  notePlace();
  shown.layer.remove();
  app.inert = false;
  document.documentElement.classList.remove("reading");
  document.title = covered.title;
  if (covered.focus instanceof HTMLElement) covered.focus.focus({ preventScroll: true });
  shown = covered = undefined;
  // Rolls have entered the log, as they might from another tab.
  dispatchEvent(new StorageEvent("storage"));
}

/** @param {HTMLElement} layer @param {string} address empty for a message */
function cover(layer, address) {
  covered ??= { title: document.title, focus: document.activeElement };
  if (shown?.layer !== layer) {
    shown?.layer.remove();
    app.before(layer);
  }
  shown = { layer, address };
  app.inert = !wide.matches;
  document.documentElement.classList.add("reading");
  document.title = layer.dataset.title ?? document.title;
  // The app may have changed the house rules since the page was last shown.
  dispatchEvent(new Event("pageshow"));
}

function notePlace() {
  if (!shown?.address) return;
  scrolls.set(shown.address, shown.layer.scrollTop);
  note("last", { address: shown.address, scroll: shown.layer.scrollTop });
}

/** @param {string} path @param {() => void} close */
async function load(path, close) {
  const layer = pages.get(path) ?? layerOf(await fetchPage(path), close);
  layer.dataset.path = new URL(path).pathname;
  pages.delete(path);
  pages.set(path, layer);
  if (pages.size > PAGES_KEPT) pages.delete([...pages.keys()][0]);
  return layer;
}

/** @param {Document} page @param {() => void} close */
function layerOf(page, close) {
  const layer = element("div", { class: "reader", "data-title": page.title }, page.querySelector(".frame") ?? "");
  for (const { name, value } of page.documentElement.attributes) layer.setAttribute(name, value);
  layer.querySelector("header")?.append(closer(close));
  measureDock(layer);
  enliven(layer);
  return layer;
}

/** @param {string} text @param {() => void} close @param {HTMLElement[]} buttons */
function message(text, close, ...buttons) {
  const main = element("main", { class: "stack" }, element("p", { role: "alert" }, text), ...buttons);
  const header = element("header", {}, element("h1", { class: "grow" }, say("Rules")), closer(close));
  return element("div", { class: "reader" }, element("div", { class: "frame" }, header, main));
}

/** @param {() => void} close */
function closer(close) {
  // A second tap must not go back a second time.
  const made = button("✕", (event) => event.detail > 1 || close());
  made.classList.add("icon");
  made.setAttribute("aria-label", say("Close the rules"));
  return made;
}

/** @param {string} label @param {(event: MouseEvent) => void} onclick */
const button = (label, onclick) =>
  Object.assign(element("button", { type: "button", class: "button" }, label), { onclick });

addEventListener("pagehide", notePlace);
