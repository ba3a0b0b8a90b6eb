// Spares the patcher the parts of a screen that are drawn exactly as they were, such as most of a fight's cards.
// The HTML is the app's own, in which every "<" starts a tag, every element is closed, and no id stands twice.

/** The HTML from which each named part was last drawn. @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Empties each part that the page already shows, and marks it data-unchanged.
 * Call settle once the shorter HTML has been patched in.
 * @param {Element} page
 * @param {string} html
 */
export function leaveOutUnchanged(page, html) {
  /** @type {Map<string, Element>} */
  const kept = new Map();
  /** @type {Map<string, string>} */
  const drawn = new Map();
  const starts = /<(div|header|nav)(?: [^>]*?)? id="([\w-]+)"/g;
  let shorter = "";
  let from = 0;
  for (let start = starts.exec(html); start; start = starts.exec(html)) {
    const [, tag = "", id = ""] = start;
    const shown = document.getElementById(id);
    const source = shown && sources.get(shown);
    if (source && html.startsWith(source, start.index)) {
      kept.set(id, shown);
      shorter += `${html.slice(from, start.index)}<${tag} id="${id}" data-unchanged></${tag}>`;
      from = starts.lastIndex = start.index + source.length;
    } else drawn.set(id, wholeElement(html, tag, start.index));
  }
  const settle = () => {
    // One that has moved to another parent could not be matched.
    for (const empty of page.querySelectorAll("[data-unchanged]")) empty.replaceWith(kept.get(empty.id) ?? "");
    for (const [id, source] of drawn) {
      const element = document.getElementById(id);
      // A field can differ from its markup, so it is always looked at.
      if (element) sources.set(element, /<(input|textarea|select)/.test(source) ? "" : source);
    }
  };
  return { shorter: shorter + html.slice(from), settle };
}

/** @param {string} html @param {string} tag @param {number} start where the element begins */
function wholeElement(html, tag, start) {
  let end = start;
  let inner = start;
  // Each element of the same kind that opens before a closing tag takes that one for its own.
  do {
    end = html.indexOf(`</${tag}>`, end) + tag.length + 3;
    inner = html.indexOf(`<${tag}`, inner + 1);
  } while (inner > 0 && inner < end);
  return html.slice(start, end);
}
