// Keeps the page in the language that Settings names.

import { chosenLanguage } from "../../internal/web/scripts/language.js";
import { speak } from "../../internal/web/scripts/program.js";
import { markLanguage } from "../../internal/web/scripts/words.js";

/** The language that Settings named last. */
let language = chosenLanguage();
/** Until the user chooses one, the page as a whole keeps the book's language, which may be one that the app lacks. */
let hasChosen = false;

/**
 * Fetches a language once Settings names it, and has the app draw the screen again.
 * @param {{language: string, lang: string, dir: string}} frame
 * @param {(type: string, value?: string) => void} send
 */
export function followLanguage(frame, send) {
  const words = { tag: frame.lang, direction: frame.dir, messages: {} };
  markLanguage(document.body, words);
  hasChosen ||= frame.language !== "";
  if (hasChosen) markLanguage(document.documentElement, words);
  if (frame.language === language) return;
  const before = language;
  language = frame.language;
  speak(language).then(
    () => send("language"),
    () => {
      if (language !== frame.language) return;
      language = before;
      send("no language", before);
    },
  );
}
