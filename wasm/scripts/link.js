// Runs a live table's transport, whose Go package, link, lists the requests and orders. One tab of a phone holds the link.

import { dial, directLine } from "./lines.js";

/**
 * @typedef {import("./lines.js").Line} Line
 * @typedef {{openLink(hasRelay: boolean): void,
 *   handleLink(frame: Uint8Array, ...words: string[]): [string, ...any[]][] | {error: string}}} Transport
 * @typedef {{relay: string, prefix: string, tell(key: string, value: string): void, written(key: string, text: string): void}} App
 */

const keysName = "link";
/** The requests that take the link for this tab. */
const taking = ["host", "join", "resume", "leave"];

/**
 * Starts the transport, and returns the function that takes the app's requests.
 * @param {Transport} transport
 * @param {App} app
 */
export function openLink(transport, app) {
  transport.openLink(app.relay !== "");
  /** @type {Map<string, Line>} */
  const lines = new Map();
  const tabs = new BroadcastChannel(app.prefix + keysName);
  /** When this tab took the link, or 0. The fraction settles a tie. */
  let heldSince = 0;
  let seated = false;
  /** Stands in for storage that is blocked or full. */
  let unstored = "";

  /** @param {string} name @param {(hear: import("./lines.js").Hear) => Line} open */
  const add = (name, open) =>
    lines.set(
      name,
      open((event, text, frame) => handle([event, name, text ?? ""], frame)),
    );

  /** @type {Record<string, (...args: any[]) => unknown>} */
  const orders = {
    tell: app.tell,
    keep(text) {
      try {
        localStorage.setItem(app.prefix + keysName, text);
        app.written(keysName, text);
        unstored = "";
      } catch {
        unstored = text;
      }
    },
    dial: (name, path) => add(name, (hear) => dial(new URL(app.relay + path, location.href), hear)),
    offer: (name) => add(name, (hear) => directLine(hear)),
    answer: (name, offer) => add(name, (hear) => directLine(hear, offer)),
    accept: (name, answer) => lines.get(name)?.accept?.(answer),
    write: (name, ...frames) => lines.get(name)?.write(frames),
    close(name) {
      lines.get(name)?.close();
      lines.delete(name);
    },
  };

  /** @param {string[]} words @param {Uint8Array} frame */
  function handle(words, frame = new Uint8Array()) {
    const given = transport.handleLink(frame, ...words);
    if ("error" in given) throw new Error(given.error);
    for (const [name, ...args] of given) orders[name]?.(...args);
  }

  function storedKeys() {
    try {
      return unstored || (localStorage.getItem(app.prefix + keysName) ?? "");
    } catch {
      return "";
    }
  }

  /** @param {string} verb @param {number} after */
  function claim(verb, after = 0) {
    heldSince = Math.max(Date.now(), after + 1) + Math.random();
    tabs.postMessage({ verb, since: heldSince });
  }

  /** @param {string[]} words */
  function request(...words) {
    const [verb = ""] = words;
    if (verb === "remove") {
      // The tab that holds the link has the phone to hang up on.
      if (!heldSince) tabs.postMessage({ verb, words });
      return handle([...words, storedKeys()]);
    }
    if (!taking.includes(verb)) return handle(words);
    seated = verb !== "leave";
    claim(verb);
    handle([...words, storedKeys()]);
  }

  function letGo() {
    heldSince = 0;
    handle(["pause"]);
  }

  const takeBack = () => seated && !heldSince && request("resume");
  tabs.onmessage = ({ data: { verb, since, words } }) => {
    if (verb === "remove") return heldSince && request(...words);
    // Only this tab can say goodbye to the other phones.
    if (verb === "leave" && heldSince) handle(["leave", storedKeys()]);
    if (verb === "leave") seated = false;
    if (verb === "gone") takeBack();
    else if (!heldSince || (verb === "resume" && since < heldSince)) return;
    // A direct link cannot move to another tab, so a tab that merely opens must not break it.
    else if (verb === "resume" && [...lines.values()].some((line) => line.isPrecious?.())) claim("keep", since);
    else letGo();
  };
  addEventListener("pagehide", () => {
    if (!heldSince) return;
    letGo();
    tabs.postMessage({ verb: "gone" });
  });
  for (const type of ["pageshow", "focus"]) addEventListener(type, takeBack);
  setInterval(() => handle(["tick"]), 1000);
  return request;
}
