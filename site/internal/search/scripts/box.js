// The search box: in an overlay on every page, and in place on the search page. It is made here, at once,
// because iOS raises its keyboard only for a field that takes focus during the tap. The rest loads on first use.

import { followed } from "../../../../internal/web/scripts/click.js";
import { element } from "../../../../internal/web/scripts/element.js";
import { note, recall } from "../../../../internal/web/scripts/session.js";
import { say } from "../../../../internal/web/scripts/words.js";

const page = document.querySelector("[data-search-page]");
/** @type {ReturnType<typeof searchBox> | undefined} */
let box;

/** @param {Element} host @param {Node[]} buttons */
function searchBox(host, ...buttons) {
  const input = element("input", {
    type: "search",
    name: "q",
    "aria-label": say("Search"),
    placeholder: say("A rule, a name or dice"),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  input.value = recall("query") ?? "";
  input.addEventListener("input", () => note("query", input.value));
  const form = element("form", { role: "search", class: "row" }, input, ...buttons);
  const notice = element("p", { class: "dim", "aria-live": "polite" });
  const output = element("div", { class: "search-output stack" }, notice);
  host.append(form, output);
  const box = { host, form, input, notice, output, inPage: host === page };

  const results = import("./results.js").then(({ Results }) => new Results(box));
  results.catch(() => notice.replaceChildren(say("Search could not be loaded. Check the connection and reload.")));
  // A slash pressed out of habit, with the box already in focus, starts no query.
  input.addEventListener("beforeinput", (event) => {
    if (event.data === "/" && input.selectionStart === 0) event.preventDefault();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    (await results).openFirst();
  });
  return box;
}

function overlay() {
  const dialog = element("dialog", { class: "search", "aria-label": say("Search") });
  const close = element("button", { type: "button", class: "button" }, say("Close"));
  dialog.addEventListener("click", (event) => {
    if (event.target === close || event.target === dialog) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    // A search field would spend the first Escape on clearing itself.
    event.preventDefault();
    dialog.close();
  });
  dialog.addEventListener("close", () => document.documentElement.classList.toggle("searching", dialog.open));
  addEventListener("popstate", () => dialog.close());
  // A keyboard covers the page without resizing it, so the list is cut to what can be seen.
  const fit = () => dialog.style.setProperty("--seen", `${visualViewport?.height}px`);
  visualViewport?.addEventListener("resize", fit);
  fit();
  document.body.append(dialog);
  return searchBox(dialog, close);
}

function open() {
  box ??= overlay();
  if (box.host instanceof HTMLDialogElement && !box.host.open) {
    box.host.showModal();
    document.documentElement.classList.add("searching");
  }
  box.input.focus();
  box.input.select();
}

document.addEventListener("click", (event) => {
  if (!followed(event)?.matches("[data-search]")) return;
  event.preventDefault();
  open();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  // The box keeps the focus for a moment after it has closed.
  if (event.target instanceof Element && event.target.matches(":is(:read-write, select):not(dialog:not([open]) *)"))
    return;
  event.preventDefault();
  open();
});

if (page) {
  page.classList.add("search");
  box = searchBox(page);
  box.input.value = new URLSearchParams(location.search).get("q") ?? "";
  if (!box.input.value) box.input.focus();
}

/** @typedef {ReturnType<typeof searchBox>} Box */
