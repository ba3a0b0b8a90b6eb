// Shows the camera until it sees a code of ours.

import { startOnDemand } from "../../internal/web/scripts/program.js";
import { say } from "../../internal/web/scripts/words.js";
import { codeReader } from "./codes.js";

/**
 * @typedef {{new (options: {formats: string[]}): {detect(video: HTMLVideoElement): Promise<{rawValue: string}[]>},
 *   getSupportedFormats(): Promise<string[]>}} Detector
 * @typedef {(video: HTMLVideoElement) => Promise<string | undefined>} Decode
 */

/** @type {Record<string, string>} */
const troubles = {
  NotAllowedError: say(
    "The camera is not allowed. Allow it in the browser's settings for this site, or paste the link.",
  ),
  NotFoundError: say("This device has no camera. Paste the link instead."),
  NotReadableError: say("Another app is using the camera."),
};
/** The longest side of the picture that scan.wasm is given. */
const largest = 1080;

/** @type {Promise<Decode> | undefined} */
let decoding;

/** @returns {Promise<Decode>} */
async function decoder() {
  const { BarcodeDetector } = /** @type {{BarcodeDetector?: Detector}} */ (globalThis);
  // sw.js stores scan.wasm by the same test.
  if (BarcodeDetector && (await BarcodeDetector.getSupportedFormats().catch(() => {}))?.includes("qr_code")) {
    const detector = new BarcodeDetector({ formats: ["qr_code"] });
    return async (video) => (await detector.detect(video))[0]?.rawValue;
  }
  const program = /** @type {{read(pixels: Uint8ClampedArray, width: number): unknown}} */ (
    await startOnDemand("scan.wasm")
  );
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  let tries = 0;
  return async (video) => {
    // The reader misses some codes at any one scale, however still they are held, so every other try has a smaller one.
    const scale = ++tries % 2 ? 1 : 0.99 - (tries % 26) / 100;
    // The square in the middle, which is what the user sees.
    const { videoWidth: width, videoHeight: height } = video;
    const side = Math.min(width, height);
    const size = Math.round(Math.min(side, largest) * scale);
    Object.assign(canvas, { width: size, height: size });
    pen.drawImage(video, (width - side) / 2, (height - side) / 2, side, side, 0, 0, size, size);
    const text = program.read(pen.getImageData(0, 0, size, size).data, size);
    return typeof text === "string" ? text : undefined;
  };
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {(text: string) => void} announce
 */
async function watch(dialog, announce) {
  const video = /** @type {HTMLVideoElement} */ (dialog.querySelector("video"));
  decoding ??= decoder();
  const starting = decoding;
  starting.catch(() => {
    decoding = undefined;
  });
  const camera = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } },
  });
  try {
    video.srcObject = camera;
    const [decode] = await Promise.all([starting, dialog.open && video.play()]);
    announce(say("Hold the other phone's code inside the square."));
    for (const read = codeReader(); dialog.open; await new Promise((resolve) => setTimeout(resolve, 40))) {
      const text = video.videoWidth > 0 && (await decode(video));
      if (!text || !dialog.open) continue;
      const reading = read(text);
      if (!reading.say) return reading;
      announce(reading.say);
    }
    return {};
  } finally {
    for (const track of camera.getTracks()) track.stop();
  }
}

/**
 * Opens a link or an invitation, and hands on a player's answer.
 * @param {(text: string) => unknown} takeAnswer
 */
export async function scan(takeAnswer) {
  if (document.querySelector("dialog.scanner")) return;
  const dialog = document.createElement("dialog");
  dialog.className = "scanner";
  dialog.setAttribute("aria-label", say("Scan a code"));
  dialog.innerHTML = `<form method="dialog" class="stack"><video muted playsinline aria-hidden="true"></video>
    <p aria-live="polite"></p><button class="button"></button></form>`;
  dialog.querySelector("p")?.append(say("Starting the camera…"));
  dialog.querySelector("button")?.append(say("Cancel"));
  const close = () => dialog.close();
  const hide = () => document.hidden && close();
  addEventListener("hashchange", close);
  document.addEventListener("visibilitychange", hide);
  dialog.onclose = () => {
    removeEventListener("hashchange", close);
    document.removeEventListener("visibilitychange", hide);
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
  const line = /** @type {HTMLElement} */ (dialog.querySelector("p"));
  const announce = (/** @type {string} */ text) => line.textContent === text || line.replaceChildren(text);
  try {
    const { address, answer } = await watch(dialog, announce);
    close();
    if (address) location.hash = address;
    if (answer) takeAnswer(answer);
  } catch (error) {
    dialog.querySelector("video")?.remove();
    announce(
      troubles[/** @type {Error} */ (error).name] ?? say("The scanner could not start ({why}).", { why: error }),
    );
  }
}
