// Tells whether a query looks like dice. The dice screen has the real parser, and explains any mistake.

const DIE = /(?:^|[^a-z])d(?:\d|%)|\dd(?:f|(?![a-z]))|\dd[kdr]/;
const ONLY_DICE = /^(?:[\d\s\p{Pd}−+*/x×÷()<>=≤≥!%]|df|[kd][hl]?|r[or]?|cs|vs)+$/u;

/** The expression to offer, or "" if the query is not dice. @param {string} query */
export function diceIn(query) {
  const expression = query.trim().replace(/^roll\s+/i, "");
  const bare = expression
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(^|[^a-z%!])[kw](?=[\d%])/g, (die, before, at, text) =>
      /[dkw][\d%]+$/.test(text.slice(0, at + before.length)) ? die : `${before}d`,
    )
    .replace(/\[[^\]]*\]|#.*/g, "");
  return expression === "dF" || (DIE.test(bare) && ONLY_DICE.test(bare)) ? expression : "";
}
