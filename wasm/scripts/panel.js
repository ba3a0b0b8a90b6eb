// Has the browser's Back close the open panel, and returns the focus to the control that opened it.
// An open panel has an entry of its own in the history. Once the panel has gone, Back passes over that entry.

/** The key of the control that opened the panel. @type {string | undefined} */
let openerKey;
let open = false;
/** The address of the panel's entry, while it is the current one. */
let entry = history.state?.panel ? location.href : "";

addEventListener("popstate", ({ state }) => {
  const backFromEntry = entry === location.href && state === null;
  entry = state?.panel ? location.href : "";
  if (!backFromEntry) return;
  if (open) {
    open = false;
    /** @type {HTMLElement | null} */ (document.querySelector("[data-escape]"))?.click();
  } else history.back();
});

/**
 * Call after each drawing. It returns the panel's opener, if the panel has gone and that is still there.
 * @param {Element} page
 * @param {Element | null} focused what had the focus before the drawing
 */
export function followPanel(page, focused) {
  const wasOpen = open;
  open = page.querySelector(".panel") !== null;
  if (!open) return page.querySelector(`[data-tap="${CSS.escape(openerKey ?? "")}"]`);
  if (!wasOpen && focused instanceof HTMLElement) openerKey = focused.dataset.tap ?? openerKey;
  // The frame's own change of address comes first.
  queueMicrotask(() => {
    if (page.closest("[inert]")) return; // rules are open over it
    if (!history.state?.panel) history.pushState({ panel: true }, "");
    entry = location.href;
  });
  return null;
}
