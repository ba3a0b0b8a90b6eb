// Scales pictures down, stores them in IndexedDB under their hashes, and shows them. ui/pictures.go is the other half.

import { storagePrefix } from "../../internal/web/scripts/place.js";
import { answer, storeOpener } from "./database.js";

/** @typedef {{hash: string, jpeg: ArrayBuffer, unusedSince?: number}} Stored Safari's private tabs can store a buffer, but not a Blob */

const openStore = storeOpener(`${storagePrefix}pictures`, "pictures", "hash", "unusedSince");
/** The longer side in pixels. Each is tried in turn, until the picture is small enough. */
const sides = [1600, 1200, 800];
/** As picturefile.Limit. */
const mostBytes = 1 << 20;
/** How long a picture that no record shows is kept, since a draft or Undo may still want it. */
const month = 30 * 24 * 60 * 60 * 1000;

/** The address of each picture that has been looked up, which is empty if there is none. @type {Map<string, string>} */
const addresses = new Map();

/**
 * Redrawing a picture leaves out all that its file said besides, such as where it was taken.
 * @param {File} file
 * @param {number} limit the size of the largest file that is tried
 * @returns {Promise<Uint8Array | string>} a JPEG, or a word for why there is none
 */
export async function scale(file, limit) {
  if (file.size === 0) return "empty";
  if (file.size > limit) return "large";
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    let jpeg = new Blob();
    for (const side of sides) {
      jpeg = await redraw(image, Math.min(1, side / Math.max(image.naturalWidth, image.naturalHeight)));
      if (jpeg.size <= mostBytes) break;
    }
    return new Uint8Array(await jpeg.arrayBuffer());
  } catch {
    return file.type.startsWith("image/") ? "unreadable" : "other";
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {number} factor
 * @returns {Promise<Blob>}
 */
function redraw(image, factor) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * factor));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * factor));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A JPEG would turn what is clear to black, and hide a map's ink.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), "image/jpeg", 0.8),
  );
}

/** @param {string} hash */
async function read(hash) {
  return /** @type {Stored | undefined} */ (await answer((await openStore("readonly")).get(hash)))?.jpeg;
}

/**
 * @param {string} hash
 * @param {ArrayBuffer} [jpeg]
 */
function remember(hash, jpeg) {
  if (jpeg && !addresses.get(hash)) addresses.set(hash, URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" })));
  showPictures();
}

/** Gives each drawn picture its address. */
export function showPictures() {
  for (const image of /** @type {NodeListOf<HTMLImageElement>} */ (document.querySelectorAll("img[data-picture]"))) {
    const hash = image.dataset.picture ?? "";
    const address = addresses.get(hash);
    if (address && image.src !== address) image.src = address;
    if (address !== undefined) continue;
    addresses.set(hash, "");
    read(hash).then(
      (jpeg) => remember(hash, jpeg),
      () => {},
    );
  }
}

/**
 * @param {(type: string, value: string | Uint8Array, key?: string) => void} send
 * @returns {Record<string, (...args: string[]) => unknown>}
 */
export const pictureEffects = (send) => ({
  async storePicture(hash, base64) {
    const jpeg = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer;
    remember(hash, jpeg);
    const { transaction } = /** @type {{transaction: IDBTransaction}} */ (
      (await openStore("readwrite")).put({ hash, jpeg })
    );
    // A full disk fails the transaction, and not the request.
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  },
  async readPicture(hash) {
    send("picture", new Uint8Array((await read(hash).catch(() => undefined)) ?? new ArrayBuffer(0)), hash);
  },
  async listPictures() {
    send("pictures", (await answer((await openStore("readonly")).getAllKeys())).join(" "));
  },
  async dropUnusedPictures(...used) {
    const store = await openStore("readwrite");
    /** @type {Stored[]} */
    const marked = await answer(store.index("unusedSince").getAll());
    for (const hash of await answer(store.getAllKeys())) {
      if (!used.includes(String(hash)) && !marked.some((picture) => picture.hash === hash)) {
        store.put({ ...(await answer(store.get(hash))), unusedSince: Date.now() });
      }
    }
    for (const { hash, jpeg, unusedSince = 0 } of marked) {
      if (used.includes(hash)) store.put({ hash, jpeg });
      else if (unusedSince < Date.now() - month) store.delete(hash);
    }
  },
});
