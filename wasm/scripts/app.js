// Starts the app, hands it the page's events, and shows the frames that it answers with.

import { measureDock } from "../../internal/web/scripts/dock.js";
import { takeEnlisted } from "../../internal/web/scripts/enlisting.js";
import { patch } from "../../internal/web/scripts/patch.js";
import { storagePrefix } from "../../internal/web/scripts/place.js";
import { startProgram } from "../../internal/web/scripts/program.js";
import { leaveOutUnchanged } from "../../internal/web/scripts/unchanged.js";
import { wide } from "../../internal/web/scripts/wide.js";
import { numeral, say } from "../../internal/web/scripts/words.js";
import { followLanguage } from "./chosen-language.js";
import { describeDevice, effects, keepAwake } from "./device.js";
import { dropScreens, keepScreens } from "./last-screen.js";
import { followPanel } from "./panel.js";
import { pictureEffects, scale, showPictures } from "./pictures.js";
import { copyWrite, takeNewerCopy } from "./second-copy.js";
import { endOpening, explainFailure } from "./shell.js";
import { guardTaps } from "./taps.js";

/**
 * @typedef {{html: string, title: string, theme: string, language: string, lang: string, dir: string,
 *   keepAwake: boolean, working: boolean, pause: number, table: string,
 *   effects: [string, ...string[]][], error?: string}} Frame
 * @typedef {{send(type: string, key: string, value: string | Uint8Array): Frame, error?: string}} App
 * @typedef {HTMLInputElement | HTMLTextAreaElement} Field
 */

const page = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {App} */
let app;
/** @type {Field | undefined} the field whose text is typed but not yet left */
let typing;
/** @type {Element | undefined} a field that another phone changed while a number was half typed in it */
let overtaken;
let patching = false;
/** Set while a chosen file is being read. @type {Promise<boolean> | undefined} */
let reading;
/** The id of the screen that was drawn last. */
let screen = "";
/** The screen in use, until it is kept for the next start. */
let unkept = "";
/** Set while long work waits for a pause. @type {number | undefined} */
let workTimer;
// A message, unlike a timer, comes back with no 4 ms wait.
const slices = new MessageChannel();
slices.port1.onmessage = () => workTimer === undefined && send("work", pendingInSight());

/** The numbers of the parts that wait for long work and are on the screen, so that those can come first. */
function pendingInSight() {
  const waiting = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-pending]"));
  const isInSight = (/** @type {DOMRect} */ box) => box.bottom > 0 && box.top < innerHeight;
  return [...waiting]
    .flatMap((part) => (isInSight(part.getBoundingClientRect()) ? [part.dataset.pending] : []))
    .join(" ");
}
/** How far down each screen was. @type {Record<string, number>} */
let scrolls = {};
const scrollsKey = `${storagePrefix}scrolls`;
/** Set while other tabs' writes gather, so that an import of thousands is read in one go. @type {number | undefined} */
let refreshTimer;

/**
 * @param {string} type
 * @param {string | Uint8Array} value
 * @param {string} key that of the control
 * @param {boolean} keystroke whether the event is the typing field's own
 */
function send(type, value = "", key = "", keystroke = false) {
  // Removing a focused field fires its events, which belong to the frame before.
  if (patching) return;
  const frame = app.send(type, key, value);
  if (frame.error) throw new Error(frame.error);
  // A change of address lays the page out, so it comes before the page changes.
  const movesAddress = (/** @type {string} */ name) => name === "go" || name === "replace";
  for (const [name, ...args] of frame.effects) if (movesAddress(name)) void perform(name, args);
  if (frame.html) show(frame, keystroke, type === "link");
  const { dataset } = document.documentElement;
  if (!frame.table) delete dataset.table;
  else if (dataset.table !== frame.table) dataset.table = frame.table;
  for (const [name, ...args] of frame.effects) if (!movesAddress(name)) void perform(name, args);
  if (frame.working) workAfter(frame.html ? frame.pause : 0);
}

async function sendDevice() {
  send("device", await describeDevice());
}

/** @type {import("./link.js").Transport} */
let transport;
/** @type {Promise<(...words: string[]) => void> | undefined} */
let link;

effects.link = async (...words) => {
  link ??= import("./link.js").then(({ openLink }) =>
    openLink(transport, {
      relay: page.dataset.relay ?? "",
      prefix: storagePrefix,
      tell: (key, value) => send("link", value, key),
      written: copyWrite,
    }),
  );
  (await link)(...words);
};
Object.assign(effects, pictureEffects(send));
effects.scan = async () => (await import("../scan/scanner.js")).scan((answer) => perform("link", ["code", answer]));

/** @param {number} pause in milliseconds */
function workAfter(pause) {
  clearTimeout(workTimer);
  workTimer = pause ? setTimeout(() => workAfter(0), pause) : undefined;
  if (!pause) slices.port2.postMessage(null);
}

/**
 * @param {Frame} frame
 * @param {boolean} keystroke
 * @param {boolean} remote whether it comes from another phone
 */
function show(frame, keystroke, remote) {
  const last = screen;
  const focused = document.activeElement;
  const wantedFocus = [...page.querySelectorAll("[data-focus]")];
  const changesScreen = !frame.html.includes(`<main id="${last}"`);
  // Scrolling, or asking how far, lays the page out. That costs nothing while the old screen stands.
  if (changesScreen && last) {
    scrolls[last] = scrollY;
    scrollTo(0, 0);
  }
  patching = true;
  const { shorter, settle } = leaveOutUnchanged(page, frame.html);
  patch(page, shorter, (field, redrawn) => {
    if (field !== typing) return false;
    // What applies on every keystroke has been merged. Anything else is in the box alone.
    if (redrawn && remote && !typing.dataset.input) overtaken = field;
    return keystroke || !redrawn || field === overtaken;
  });
  settle();
  patching = false;
  showPictures();

  if (document.title !== frame.title) document.title = frame.title;
  document.documentElement.dataset.theme = frame.theme;
  followLanguage(frame, send);
  keepAwake(frame.keepAwake || frame.table !== "", sendDevice);
  unkept = frame.html;
  const arrived = [...page.querySelectorAll("[data-focus]")].findLast((element) => !wantedFocus.includes(element));
  const lostFocus = focused !== document.body && !focused?.isConnected;
  screen = page.querySelector("main")?.id ?? "";
  const top = scrolls[screen] ?? 0;
  if (changesScreen && top) scrollTo(0, top);
  const opener = followPanel(page, focused);
  const next = arrived ?? (!changesScreen && lostFocus && (opener ?? page.querySelector("#controls, main")));
  // Scrolling to something in the dock would run the page to its end.
  if (next instanceof HTMLElement) next.focus({ preventScroll: next !== arrived || next.closest("#dock") !== null });
  else if (changesScreen && last) focusHeading();
}

/** Focusing lays the page out, which for a long screen would double the length of the tap's task. So it waits for the frame. */
function focusHeading() {
  const before = document.activeElement;
  requestAnimationFrame(() => {
    if (document.activeElement === before) page.querySelector("h1")?.focus({ preventScroll: true });
  });
}

/**
 * @param {string} name
 * @param {string[]} args
 */
async function perform(name, args) {
  try {
    await effects[name]?.(...args);
    // A backup counts once the browser has taken it.
    if (args[2] === "backed-up") send("backed-up");
    if (name === "persist") await sendDevice();
  } catch (error) {
    // Closing the share sheet is a choice, not a failure.
    if (!(error instanceof DOMException && error.name === "AbortError"))
      send("fail", say("The browser refused: {why}", { why: error }));
  }
}

/** @param {EventTarget | null} field */
function leave(field) {
  if (field === typing) typing = undefined;
  const { value, dataset } = /** @type {Field} */ (field);
  if (dataset.change) send(field === overtaken ? "overtaken" : "control", value, dataset.change);
}

function finishTyping() {
  if (typing?.isConnected) leave(typing);
}

/** The focused box's text before and after its selection, on two lines. */
function aroundCaret() {
  const box = document.activeElement;
  if (!(box instanceof HTMLInputElement)) return "";
  return `${box.value.slice(0, box.selectionStart ?? 0)}\n${box.value.slice(box.selectionEnd ?? 0)}`;
}

/**
 * @param {HTMLInputElement} field
 * @param {File} file
 * @returns {Promise<boolean>} whether the file could be read
 */
async function sendFile(field, file) {
  const limit = Number(field.dataset.limit);
  const contents =
    "scales" in field.dataset ? await scale(file, limit) : new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  // Emptying the input lets the same file be chosen again.
  field.value = "";
  if (field.isConnected) send("control", contents, field.dataset.file);
  return typeof contents !== "string";
}

function listenToControls() {
  guardTaps();
  page.addEventListener("click", ({ target }) => {
    const control = /** @type {Element} */ (target).closest("[data-tap]");
    if (!(control instanceof HTMLElement)) return;
    // On iOS a button takes no focus, so the field has not been left.
    finishTyping();
    if (control.isConnected) send("control", control.closest(".keypad") ? aroundCaret() : "", control.dataset.tap);
  });
  // A keypad leaves the focus, and so the caret, where it is.
  page.addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).closest(".keypad")) event.preventDefault();
  });
  // A number field drops a comma unless the browser's own language has it, which would make 15 of a German's "1,5".
  page.addEventListener("beforeinput", (event) => {
    const isNumber = event.target instanceof HTMLInputElement && event.target.type === "number";
    if (!isNumber || !event.data?.includes(",") || !numeral(0.5, 1).includes(",")) return;
    event.preventDefault();
    document.execCommand("insertText", false, event.data.replaceAll(".", "").replaceAll(",", "."));
  });
  page.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) || target.type === "file")
      return;
    if (typing !== target) overtaken = undefined;
    typing = target;
    if (target.dataset.input) send("control", target.value, target.dataset.input, true);
  });
  page.addEventListener("change", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    const file = field.files?.[0];
    if (!file) return leave(field);
    reading = sendFile(field, file).finally(() => {
      reading = undefined;
    });
  });
  page.addEventListener("submit", async (event) => {
    event.preventDefault();
    // A form waits for its file, and stays open if that is refused.
    if (reading && !(await reading)) return;
    const form = /** @type {HTMLFormElement} */ (event.target);
    finishTyping();
    send("control", form.querySelector("input")?.value, form.dataset.submit);
  });
  page.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Enter" && target instanceof HTMLInputElement) {
      finishTyping();
      if ("stays" in target.dataset) {
        event.preventDefault();
        target.blur();
      }
    }
    if (key === "Escape") /** @type {HTMLElement | null} */ (page.querySelector("[data-escape]"))?.click();
  });
  page.addEventListener("focusout", finishTyping);
  page.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "number") target.select();
  });
}

function enlistFoes() {
  for (const address of takeEnlisted()) send("enlist", address);
}

// The last write's stamp is set in a microtask too, and must come first.
effects.keep = (first) => {
  const current = unkept;
  unkept = "";
  queueMicrotask(() => keepScreens(current, first));
};

function goOutOfSight() {
  finishTyping();
  if (refreshTimer !== undefined) send("refresh");
  if (unkept) send("leave");
  scrolls[screen] = scrollY;
  withTabStorage((tab) => tab.setItem(scrollsKey, JSON.stringify(scrolls)));
}

function listenToBrowser() {
  for (const type of ["enlist", "pageshow", "focus"]) addEventListener(type, enlistFoes);
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => {
    finishTyping();
    enlistFoes();
    send("navigate", location.hash);
  });
  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.startsWith(storagePrefix)) return;
    if (refreshTimer !== undefined) return;
    refreshTimer = setTimeout(() => {
      refreshTimer = undefined;
      send("refresh");
    }, 50);
  });
  // A hidden page may never come back, and a page that comes back may have missed changes.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return goOutOfSight();
    dropScreens();
    send("refresh");
  });
  addEventListener("pagehide", goOutOfSight);
  wide.addEventListener("change", sendDevice);
  addEventListener("beforeprint", () => send("print", "start"));
  addEventListener("afterprint", () => send("print", "end"));
  // The keyboard has come up: bring its field into what is left of the screen.
  visualViewport?.addEventListener("resize", () => {
    if (document.activeElement?.matches("#app :is(input, textarea)"))
      document.activeElement.scrollIntoView({ block: "nearest" });
  });
  measureDock(page);
}

/**
 * Blocked or full storage costs only the scroll positions.
 * @param {(tab: Storage) => unknown} use
 */
function withTabStorage(use) {
  try {
    use(sessionStorage);
  } catch {}
}

async function start() {
  const { title = "", version = "", games = "", cover = "", wasmSize } = page.dataset;
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("loading-progress"));
  const [core, device] = await Promise.all([
    startProgram((bytes) => {
      progress.value = bytes / Number(wasmSize);
    }),
    describeDevice(),
    takeNewerCopy(),
  ]);
  withTabStorage((tab) => {
    scrolls = JSON.parse(tab.getItem(scrollsKey) ?? "{}");
  });
  const { openApp } = /** @type {{openApp(...settings: unknown[]): App}} */ (core);
  app = openApp(copyWrite, storagePrefix, title, version, games, cover);
  transport = /** @type {typeof transport} */ (core);
  if (app.error) throw new Error(app.error);
  endOpening();
  dropScreens();
  send("device", device);
  enlistFoes();
  send("navigate", location.hash);
  listenToControls();
  listenToBrowser();
  document.documentElement.dataset.ready = "";
}

page.dataset.started = "";
start().catch((error) => {
  explainFailure(
    !globalThis.WebAssembly
      ? say(
          "The dice and sheets need WebAssembly, which this browser has switched off, as Lockdown Mode does. The rules and search work without it.",
        )
      : say("The app could not start ({why}). Check the connection, then reload. Saved characters are not affected.", {
          why: error.message,
        }),
  );
});
