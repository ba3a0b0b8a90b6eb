// What counts as a word, and when two words are alike. site/internal/search/words.go must cut and fold alike.

// Safari before 16.4 cannot read a lookbehind, so no script uses one.

// These scripts put no space between words, so each character is a word and order does the rest.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const LETTER = `(?:(?![${UNSPACED}ʼ])[\\p{L}\\p{N}]\\p{M}*)`;
const APOSTROPHE = "['’‘ʼ`´]";
// An apostrophe stays inside "warden's", but parts "l'épée". So does a comma inside "1,000".
const WORD = new RegExp(
  `[${UNSPACED}][\\p{M}ﾞﾟ]*|${LETTER}(?=${APOSTROPHE})|(?:\\d,(?=\\d{3})|${LETTER})+(?:(?:${APOSTROPHE}|\\u00ad)${LETTER}+)*`,
  "gu",
);
const PLAIN = /^[a-z\d]*$/;
// Accents and the vowel points of Hebrew and Arabic, which people leave out when they type.
const IGNORED = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|[^\p{L}\p{N}\p{M}]|ʼ/gu;

/** Letters that Unicode does not take apart. @type {Record<string, string>} */
const RESPELT = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };

/** @param {string} word */
export function fold(word) {
  const lower = word.toLowerCase();
  if (PLAIN.test(lower)) return lower;
  const bare = word.normalize("NFKD").toLowerCase().replace(IGNORED, "").normalize("NFC");
  return Array.from(bare, (letter) => RESPELT[letter] ?? letter).join("");
}

/** The words of a text as written, each with its offset.
 * @param {string} text @param {(words: RegExpExecArray[]) => boolean} enough whether to stop early */
export function findWords(text, enough = () => false) {
  const words = [];
  WORD.lastIndex = 0;
  for (let word = WORD.exec(text); word; word = enough(words) ? null : WORD.exec(text)) words.push(word);
  return words;
}

/** The words of a text, folded. @param {string} text */
export function foldWords(text) {
  const lower = text.toLowerCase();
  return lower && PLAIN.test(lower) ? [lower] : (text.match(WORD) ?? []).map(fold);
}

/** How many typos a typed word of this length may hold. @param {string} typed */
export const typosAllowed = (typed) => (typed.length < 3 || !/\p{L}/u.test(typed) ? 0 : typed.length < 8 ? 1 : 2);

/**
 * Whether `typed` is `word` but for so many typos: a wrong, missing or extra letter, or two swapped.
 * @param {string} typed
 * @param {string} word
 * @param {number} typos
 * @param {boolean} unfinished whether the start of `word` is enough
 * @returns {boolean}
 */
export function resembles(typed, word, typos, unfinished, t = 0, w = 0) {
  const longer = word.length - w - (typed.length - t);
  if (longer < -typos || (longer > typos && !unfinished)) return false;
  while (t < typed.length && w < word.length && typed.charCodeAt(t) === word.charCodeAt(w)) {
    t++;
    w++;
  }
  if (t >= typed.length) return true;
  if (typos === 0) return false;
  const swapped = t + 1 < typed.length && w + 1 < word.length && typed[t] === word[w + 1] && typed[t + 1] === word[w];
  return (
    resembles(typed, word, typos - 1, unfinished, t + 1, w + 1) ||
    resembles(typed, word, typos - 1, unfinished, t + 1, w) ||
    resembles(typed, word, typos - 1, unfinished, t, w + 1) ||
    (swapped && resembles(typed, word, typos - 1, unfinished, t + 2, w + 2))
  );
}
