// The words that scripts say. They are at hand before the first paint: the site's own come with its first script,
// and those of a language that the user chose are in localStorage.

/** @typedef {{tag: string, direction?: string, plurals?: string, messages: Record<string, string[]>}} Words */

const globals = /** @type {{tablesideWords?: Words, tablesideChosenWords?: Words}} */ (globalThis);

/** @type {Words} */
export const english = { tag: "en", messages: {} };

export const siteWords = () => globals.tablesideWords ?? english;

export const wordsInUse = () => globals.tablesideChosenWords ?? siteWords();

/** @param {Words | undefined} words none for the site's own */
export function chooseWords(words) {
  globals.tablesideChosenWords = words;
}

/** @param {string} message @param {Record<string, unknown>} values */
function fill(message, values) {
  return message.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? numeral(value) : String(value);
  });
}

/** @param {number} value @param {number} places */
export const numeral = (value, places = 0) =>
  value.toLocaleString(wordsInUse().tag, {
    numberingSystem: "latn",
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });

/**
 * A message in the user's language, as words.T gives it in Go. It must be a literal, for the catalogues to have it.
 * @param {string} message
 * @param {Record<string, unknown>} values
 */
export const say = (message, values = {}) => fill(wordsInUse().messages[message]?.[0] ?? message, values);

/**
 * The twin of words.N.
 * @param {number} count
 * @param {string} one
 * @param {string} many
 * @param {Record<string, unknown>} values
 */
export function sayCount(count, one, many, values = {}) {
  const { messages, plurals = "" } = wordsInUse();
  const forms = messages[one] ?? [count === 1 ? one : many];
  const form = (plurals.codePointAt(count < 200 ? count : 100 + (count % 100)) ?? 48) - 48;
  return fill(forms[form] ?? forms[0], { ...values, count });
}

/** Tells the browser what language an element's words are in. @param {HTMLElement} element @param {Words} words */
export function markLanguage(element, { tag, direction } = wordsInUse()) {
  if (element.lang !== tag) element.lang = tag;
  if (element.dir !== (direction ?? "ltr")) element.dir = direction ?? "ltr";
}

const FRAME =
  "nav.tabs a, .search-link, .to-contents, .turns small, nav > .label, th[data-chance], .searching > h1, [data-say]";

/**
 * Rewords the frame that the generator drew, for a user who chose another language.
 * A message with placeholders is named in data-say, and their values are the element's other data.
 * @param {ParentNode} page
 */
export function rewordFrame(page) {
  const chosen = globals.tablesideChosenWords;
  if (!chosen) return;
  const englishOf = new Map(Object.entries(siteWords().messages).map(([message, [said]]) => [said, message]));
  for (const part of page.querySelectorAll(FRAME)) {
    if (!(part instanceof HTMLElement)) continue;
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
      const said = text.data.trim();
      text.data = text.data.replace(said, () => say(part.dataset.say || (englishOf.get(said) ?? said), part.dataset));
    }
    part.lang = chosen.tag;
  }
}
