// Tells, without reading their text, which sections are worth scoring.

export const HOLDS_A_WORD = 1;
export const MAY_BE_COMPLETE = 2;
/** A section is complete if the query covers more of its name than this. */
export const WHOLE_NAME = 0.85;

/** For each section, one of the two marks above, or 0.
 * @param {import("./index.js").Index} index @param {import("./query.js").Reading} reading */
export function sift(index, { words, matched, sought }) {
  const { sections, pages } = index.outline;
  const marks = new Uint8Array(sections.page.length);
  // These hold a bit for each word of the query.
  const inText = new Uint16Array(marks.length);
  const above = new Uint16Array(marks.length);
  for (const term of sought) {
    const holders = index.holdersOf(term);
    for (let i = 0; i < holders.length; i++) inText[holders[i]] |= matched[term];
  }
  const { inName, covered } = siftNames(index, matched);
  const all = (1 << words.length) - 1;
  for (let page = 0; page < pages.game.length; page++) {
    const first = pages.firstSection[page];
    let onPage = 0;
    for (let name = pages.firstName[page]; name < sections.firstName[first]; name++) above[first] |= inName[name];
    for (let section = first; section < pages.firstSection[page + 1]; section++) {
      const parent = sections.parent[section];
      if (parent >= 0) above[section] = above[parent] | inName[sections.firstName[parent]];
      let own = inText[section];
      let isCovered = 0;
      for (let name = sections.firstName[section]; name < sections.endName[section]; name++) {
        own |= inName[name];
        isCovered |= covered[name];
      }
      onPage |= own;
      if (own) marks[section] = isCovered || (own | above[section]) === all ? MAY_BE_COMPLETE : HOLDS_A_WORD;
    }
    // A page whose title has one word may have the others in any section.
    if (marks[first] && (onPage | above[first]) === all) marks[first] = MAY_BE_COMPLETE;
  }
  return marks;
}

/** For each name, the words that it holds, and whether they cover it.
 * @param {import("./index.js").Index} index @param {Uint16Array} matched */
function siftNames({ outline, text }, matched) {
  const { start, end } = outline.names;
  const inName = new Uint16Array(start.length);
  const covered = new Uint8Array(start.length);
  for (let name = 0; name < start.length; name++) {
    let hits = 0;
    for (let at = start[name]; at < end[name]; at++) {
      inName[name] |= matched[text[at]];
      if (matched[text[at]]) hits++;
    }
    if (hits > WHOLE_NAME * (end[name] - start[name])) covered[name] = 1;
  }
  return { inName, covered };
}
