// Brings the page in line with newly drawn HTML, keeping the elements that stay, and so focus and scroll.

/**
 * Decides whether a field keeps what is typed in it, given whether its drawn value changed.
 * @typedef {(field: Element, redrawn: boolean) => boolean} KeepsTyping
 */

/**
 * One run of patch. Its map holds each field, and each element around one, with the first such field's id.
 * @typedef {{keepsTyping: KeepsTyping, fieldIds: Map<Node, string>}} Run
 */

/**
 * @param {Element} parent
 * @param {string} html
 * @param {KeepsTyping} keepsTyping
 */
export function patch(parent, html, keepsTyping) {
  const template = document.createElement("template");
  template.innerHTML = html;
  /** @type {Run["fieldIds"]} */
  const fieldIds = new Map();
  for (const field of [parent, template.content].flatMap((root) => [
    ...root.querySelectorAll("input, textarea, select"),
  ])) {
    for (let /** @type {Node | null} */ node = field; node && !fieldIds.get(node); node = node.parentNode) {
      fieldIds.set(node, field.id);
    }
  }
  patchChildren(parent, template.content, { keepsTyping, fieldIds });
}

/**
 * @param {Node} parent
 * @param {Node} drawn
 * @param {Run} run
 */
function patchChildren(parent, drawn, run) {
  // An element is named by its id, or by that of the field that it wraps.
  const keyOf = (/** @type {Node} */ node) =>
    `${node.nodeName} ${(node instanceof Element && node.id) || run.fieldIds.get(node) || ""}`;
  const wanted = childrenOf(drawn);
  const wantedKeys = wanted.map(keyOf);
  const old = childrenOf(parent);
  const oldKeys = old.map(keyOf);
  let at = 0;
  // A move would take the focus from a field.
  const movable = (/** @type {number} */ index) => !run.fieldIds.has(/** @type {Node} */ (old[index]));
  const move = (/** @type {number} */ from, /** @type {number} */ to) => {
    old.splice(to, 0, ...old.splice(from, 1));
    oldKeys.splice(to, 0, ...oldKeys.splice(from, 1));
    parent.insertBefore(/** @type {Node} */ (old[to]), old[to + 1] ?? null);
    return at;
  };
  wanted.forEach((node, i) => {
    const key = wantedKeys[i] ?? "";
    let match = oldKeys.indexOf(key, at);
    // Skipping ahead removes what lies between, which must not cost an element that is still wanted.
    const stillWanted = (/** @type {string} */ other) => named(other) && wantedKeys.includes(other, i);
    if (match > at && oldKeys.slice(at, match).some(stillWanted)) {
      if (!named(key)) match = -1;
      // One that has gone down the list makes way, so that those after it can stay as they are.
      else if (match === at + 1 && movable(at)) match = move(at, old.length - 1);
      else match = movable(match) ? move(match, at) : -1;
    }
    const kept = old[match];
    if (!kept) {
      parent.insertBefore(node, old[at] ?? null);
      return;
    }
    for (; at < match; at++) old[at]?.remove();
    at++;
    if (kept instanceof Element && node instanceof Element) patchElement(kept, node, run);
    else if (kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  });
  for (; at < old.length; at++) old[at]?.remove();
}

/** @param {string} key */
const named = (key) => /\s\S/.test(key);

/**
 * Walks the siblings, which is far quicker than spreading childNodes.
 * @param {Node} parent
 */
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/**
 * @param {Element} element
 * @param {Element} drawn
 * @param {Run} run
 */
function patchElement(element, drawn, run) {
  if (drawn.hasAttribute("data-unchanged")) return; // see unchanged.js
  // A field can differ from its markup, so only a part without fields may be passed over.
  if (!run.fieldIds.has(element) && element.isEqualNode(drawn)) return;
  const value = isField(drawn) ? drawn.value : "";
  const keeps =
    (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) &&
    run.keepsTyping(element, element.defaultValue !== value);
  for (const name of element.getAttributeNames()) {
    if (!drawn.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const name of drawn.getAttributeNames()) {
    const text = drawn.getAttribute(name) ?? "";
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  patchChildren(element, drawn, run);
  if (!isField(element) || keeps || element.value === value) return;
  if (!(element instanceof HTMLTextAreaElement) || element !== document.activeElement) element.value = value;
  else {
    const caret = movedCaret(element.value, value, element.selectionEnd);
    element.value = value;
    element.setSelectionRange(caret, caret);
  }
}

/**
 * Finds where a caret belongs once someone else has changed the text: in its own line, if that stands.
 * @param {string} old
 * @param {string} text
 * @param {number} caret
 */
function movedCaret(old, text, caret) {
  const above = old.slice(0, caret).split("\n");
  const [row, column] = [above.length - 1, above.at(-1)?.length ?? 0];
  const own = old.split("\n")[row];
  const lines = text.split("\n");
  const [nearest = row] = lines
    .flatMap((line, i) => (line === own ? [i] : []))
    .sort((a, b) => Math.abs(a - row) - Math.abs(b - row));
  return lines.slice(0, nearest).reduce((at, line) => at + line.length + 1, column);
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement}
 */
function isField(element) {
  return (
    (element instanceof HTMLInputElement && element.type !== "file") ||
    element instanceof HTMLTextAreaElement ||
    element instanceof HTMLSelectElement
  );
}
