// The endings of words, by language. Each list is applied in turn to a folded word, which has no accents.
// A stem need not be a word. It may differ from the start of its word only in its last two letters.

/** @type {Record<string, [RegExp, string][]>} */
const ENDINGS = {
  en: [
    [/(^el|sel|hal|wol|dwar|thie|kni)ves$/, "$1f"], // wolves
    [/(.[^su])s$/, "$1"], // drops
    [/^(.)(?:ying|ied)$/, "$1ie"], // dying
    [/^([aeiou][^aeiou])(?:ing|ed)$/, "$1e"], // using
    [/(..)([^aeioufls])\2(?:ing|ed)$/, "$1$2"], // stunned
    [/([aeiouy].*)ing$|([aeiouy].*[^e]|[aiouy])ed$|(.{4})(?:ly|ment|ness|[ae]nce|ion)$/, "$1$2$3"], // casting, resistance
    [/(.{3})e$/, "$1"], // move, to meet moving
    [/(.[^aeiou])y$/, "$1i"], // fly, to meet flies
  ],
  de: [
    [/^(.{4,}?)(?:ungen|ung|innen)$/, "$1"], // Heilung, Kriegerinnen
    [/^(.{2,}[^si])s$/, "$1"], // Angriffs
    [/^(.{3,}?)(?:ende[mnr]?|ern|e[mnrt]|est|e)$/, "$1"], // Waffen
    [/^(.{3,}[^e])in$/, "$1"], // Zwergin
    [/(.{3}el)n$/, "$1"], // Würfeln
    [/^(.{3,}?)e[nr]$/, "$1"], // Zauberer, schwerer
    [/^(.{3,}[lrbg])t$|^(.{3,}(?:pf|ff))t$/, "$1$2"], // heilt, kämpft
    [/niss$/, "nis"], // Ergebnisse
  ],
  es: [
    [/(.{2})ces$/, "$1z"], // luces
    [/^(.[aeiou]e)s$/, "$1"], // pies
    [/(.{2}(?:ion|en|[ae]r))es$/, "$1"], // acciones, órdenes, poderes
    [/^(.{3,}?)(?:amente|acion|[ai]mientos?|[ai]d[ao]s?|ando|iendo|aron|ieron|[aei]rse|[aei]r|[ae]n|[aeo]s?)$/, "$1"],
    [/qu$/, "c"], // ataque, to meet atacar
  ],
  fr: [
    [/(.{2}[^e])(?:aux|ails?)$/, "$1al"], // animaux, travail
    [/(.{2}u)x$|(.[^s])s$/, "$1$2"], // niveaux, jeux, sorts
    [/(.{2})eu(?:se|r)$/, "$1eu"], // dangereuse, voleur
    [/(.{2})ive$/, "$1if"], // offensive
    [/(.{2}ier)e$/, "$1"], // sorcière
    [/^(.{3,}?)(?:ement|ation|issante?|issent|ison|aient|ante?|ait|e[erz]|i[ert]?|e)$/, "$1"], // blessée, guérir
    [/^(.{4,})ur$/, "$1"], // blessure, but not armure
    [/^(.{5,})ent$/, "$1"], // attaquent
    [/(.{2})([lnt])\2$/, "$1$2"], // magicienne
  ],
  pl: [
    [
      /^(?!(?:poziom|golem|system|problem|totem)$)(.{3,}?)(?:i?owie|i?owi|i?ami|i?ach|i?ego|i?emu|[iy]ch|[iy]mi|i?om|i?ow|i?em|i?ej|[iy]m|mi|i[aeiou]|[aeiouy])$/,
      "$1",
    ], // the cases, which some nouns only seem to end in
    [/^(.{3,}?)(?:owac|owal|owan|ujac|ujesz|uj|asz|isz|ysz|ajac|[iy]c|aj)$/, "$1"], // atakować, leczyć
    [/(.{2}[^aeiouy])i?e([kc])$/, "$1$2"], // ekwipunek, to meet ekwipunku
    [/(.[^aeiouy])ien$/, "$1n"], // ogień, to meet ognia
    [/(.{2}o)j$/, "$1"], // zbroja, to meet zbroi
    [/(.{2})rz$/, "$1r"], // potworze
    [/(.{2})dz$/, "$1d"], // rundzie
    [/(.{2}[aeou])t$/, "$1c"], // rzut, to meet rzucie
    [/(.[^aeousz])c$/, "$1k"], // walce
  ],
  pt: [
    [/(.)(?:oes|aes)$/, "$1ao"], // ações, cães
    [/^(hero|bo)is$/, "$1i"], // heróis, unlike anzóis
    [/(.{2}[aeo])is$/, "$1l"], // níveis
    [/(.{2}[^aeo])is$/, "$1il"], // barris
    [/^(.e)s$/, "$1"], // pés
    [/(.{2})ns$/, "$1m"], // itens
    [/(.{2}[ae]r)es$|^(.ao)s$/, "$1$2"], // poderes, mãos
    [/^(.{3,}?)(?:amente|acao|[ai]mentos?|[ai]d[ao]s?|[aei]ndo|[aei]ram|[aei]r|am|ou|[aeo]s?)$/, "$1"],
    [/qu$/, "c"], // ataque, to meet atacar
  ],
};

/**
 * What "stabilised" and "stabilising" share, in each of a book's languages. One that is not listed has English endings.
 * @param {string} word folded
 * @param {string[]} languages
 */
export const stems = (word, languages) =>
  languages.map((language) =>
    (ENDINGS[language] ?? ENDINGS.en).reduce((rest, [ending, stays]) => rest.replace(ending, stays), word),
  );

// Japanese is indexed a character at a time, so an ending is some whole words: the hiragana after a verb's or an adjective's root.
const JAPANESE =
  /([\p{sc=Han}\p{sc=Katakana}ー][けげえめれべせ]?)(?:(?:され|させ|られ|し|でき)?(?:ました|ません|ます|ない|ている|たい|た|て|る)|する|[かがさたなばまらわ](?:ない|れる|れた)|[きぎちにびみりい]ます|[っんい][たてだで]|かった|くない|[うくぐすつぬぶむいな])(?!\p{sc=Hiragana})/gu;

/** A query's words without their Japanese endings: 回復する finds 回復した. @param {string[]} typed folded */
export function withoutJapaneseEndings(typed) {
  const isUnspaced = (/** @type {string} */ word) => /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]$/u.test(word);
  if (!typed.some(isUnspaced)) return typed;
  const text = typed.map((word) => (isUnspaced(word) ? word : ` ${word} `)).join("");
  return text
    .replace(JAPANESE, "$1")
    .split(" ")
    .flatMap((run) => (isUnspaced(run.charAt(0)) ? [...run] : run || []));
}
