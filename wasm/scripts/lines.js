// The two ways in which bytes reach another phone.

import { say } from "../../internal/web/scripts/words.js";

/**
 * @typedef {(event: "opened" | "closed" | "frame" | "described", text?: string, frame?: Uint8Array) => void} Hear
 * @typedef {{write(frames: Uint8Array<ArrayBuffer>[]): void, close(): void, accept?(answer: string): void, isPrecious?(): boolean}} Line
 */

/** The status with which the relay gives a reason. */
const refused = 4000;
/** With this many bytes waiting, a message is dropped. The app sends the latest again. */
const backlog = 256_000;
/** How long a phone may take to list its own addresses, in milliseconds. */
const gathering = 3000;
/** How long the GM's phone tries to reach a player's. */
const reaching = 30_000;

/**
 * @param {WebSocket | RTCDataChannel} pipe
 * @param {Hear} hear
 * @returns {Line["write"]}
 */
function attach(pipe, hear) {
  pipe.binaryType = "arraybuffer";
  pipe.onopen = () => hear("opened");
  pipe.onmessage = (/** @type {MessageEvent} */ { data }) => hear("frame", "", new Uint8Array(data));
  pipe.onclose = (/** @type {Event} */ event) =>
    hear("closed", event instanceof CloseEvent && event.code === refused ? event.reason : "");
  return (frames) => {
    if ((pipe.readyState !== WebSocket.OPEN && pipe.readyState !== "open") || pipe.bufferedAmount > backlog) return;
    for (const frame of frames) pipe.send(frame);
  };
}

/** @param {Hear} hear @param {string} why @returns {Line} */
function deadLine(hear, why) {
  queueMicrotask(() => hear("closed", why));
  return { write() {}, close() {} };
}

/**
 * Opens a WebSocket to the relay.
 * @param {URL} address
 * @param {Hear} hear
 * @returns {Line}
 */
export function dial(address, hear) {
  try {
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    return { write: attach(socket, hear), close: () => socket.close() };
  } catch {
    return deadLine(hear, say("a site on https needs a relay on https"));
  }
}

/**
 * Starts a WebRTC link that asks no server for help: the GM's side, or with the GM's offer, a player's.
 * @param {Hear} hear
 * @param {string} [offer]
 * @returns {Line}
 */
export function directLine(hear, offer) {
  if (!globalThis.RTCPeerConnection)
    return deadLine(hear, say("this browser has WebRTC switched off, so it cannot link"));
  const peer = new RTCPeerConnection();
  const channel = peer.createDataChannel("table", { negotiated: true, id: 0 });
  const fail = (/** @type {unknown} */ error) =>
    hear("closed", say("the browser could not link ({why})", { why: error }));
  const isOpen = () => channel.readyState === "open";
  const giveUp = () => hear("closed", say("the two phones cannot reach each other; put both on one Wi-Fi or hotspot"));
  peer.onconnectionstatechange = () => {
    if (peer.connectionState !== "failed") return;
    if (isOpen()) hear("closed");
    // A player's side goes on waiting, since the GM may yet scan the answer.
    else if (!offer) giveUp();
  };

  async function describe() {
    const gathered = new Promise((resolve) => {
      peer.onicecandidate = ({ candidate }) => candidate ?? resolve(null);
      setTimeout(resolve, gathering);
    });
    if (offer) await peer.setRemoteDescription({ type: "offer", sdp: offer });
    await peer.setLocalDescription();
    await gathered;
    hear("described", peer.localDescription?.sdp);
  }
  describe().catch(fail);

  return {
    write: attach(channel, hear),
    accept(sdp) {
      peer.setRemoteDescription({ type: "answer", sdp }).catch(fail);
      // A phone on no network lists no addresses. With none to try, the browser never reports a failure.
      setTimeout(() => ["new", "connecting"].includes(peer.connectionState) && giveUp(), reaching);
    },
    isPrecious: isOpen,
    close() {
      // The channel first sends what it holds.
      channel.close();
      setTimeout(() => peer.close(), 1000);
    },
  };
}
