// The entry of a reference page that is opened on its own.

import "./offline.js";
import "../../search/scripts/box.js";
import { followed, isRulesPage } from "../../../../internal/web/scripts/click.js";
import { measureDock } from "../../../../internal/web/scripts/dock.js";
import { note } from "../../../../internal/web/scripts/session.js";
import { showMatch } from "./rules/article.js";
import { enliven } from "./rules/enliven.js";

measureDock(document.body);
enliven(document.body);
showMatch(document, location.href);
// A result on this very page loads nothing.
addEventListener("click", (event) => {
  const link = followed(event);
  if (!link?.closest(".search") || link.pathname !== location.pathname) return;
  if (!link.hash) {
    event.preventDefault();
    scrollTo(0, 0);
  }
  setTimeout(() => showMatch(document, link.href));
});
addEventListener("pagehide", () => {
  if (isRulesPage(new URL(location.href))) note("last", { address: location.href, scroll: scrollY });
});
