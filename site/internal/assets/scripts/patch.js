// Brings the page in line with newly drawn HTML, keeping the elements that stay, and so focus and scroll.

/**
 * Decides whether a field keeps what is typed in it, given whether its drawn value changed.
 * @typedef {(field: Element, redrawn: boolean) => boolean} KeepsTyping
 */

/**
 * @param {Element} parent
 * @param {string} html
 * @param {KeepsTyping} keepsTyping
 */
export function patch(parent, html, keepsTyping) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(parent, template.content, keepsTyping);
}

/**
 * Names an element by its id, or by that of the field that it wraps.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.id || node.querySelector("input[id], textarea[id], select[id]")?.id || ""}`;
}

/**
 * @param {Node} parent
 * @param {Node} drawn
 * @param {KeepsTyping} keepsTyping
 */
function patchChildren(parent, drawn, keepsTyping) {
  const wanted = [...drawn.childNodes];
  const wantedKeys = wanted.map(keyOf);
  const old = [...parent.childNodes];
  const oldKeys = old.map(keyOf);
  let at = 0;
  wanted.forEach((node, i) => {
    const key = wantedKeys[i] ?? "";
    let match = oldKeys.indexOf(key, at);
    // Skipping ahead removes what lies between, which must not cost a field that is still wanted.
    const stillWanted = (/** @type {string} */ other) => /\s\S/.test(other) && wantedKeys.includes(other, i);
    if (oldKeys.slice(at, Math.max(match, at)).some(stillWanted)) match = -1;
    const kept = old[match];
    if (!kept) {
      parent.insertBefore(node, old[at] ?? null);
      return;
    }
    for (const gone of old.slice(at, match)) gone.remove();
    at = match + 1;
    if (kept instanceof Element && node instanceof Element) patchElement(kept, node, keepsTyping);
    else if (kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  });
  for (const gone of old.slice(at)) gone.remove();
}

/**
 * @param {Element} element
 * @param {Element} drawn
 * @param {KeepsTyping} keepsTyping
 */
function patchElement(element, drawn, keepsTyping) {
  // A field can differ from its markup, so only a part without fields may be passed over.
  if (element.isEqualNode(drawn) && !isField(element) && !element.querySelector("input, textarea, select")) return;
  const value = isField(drawn) ? drawn.value : "";
  const keeps =
    (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) &&
    keepsTyping(element, element.defaultValue !== value);
  for (const name of element.getAttributeNames()) {
    if (!drawn.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of drawn.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  patchChildren(element, drawn, keepsTyping);
  if (isField(element) && !keeps && element.value !== value) element.value = value;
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
