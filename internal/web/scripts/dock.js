/** Tells the styles of whatever scrolls behind a dock how much of it the dock covers. @param {Element} dock */
export function tellHeight(dock) {
  const scroller = /** @type {HTMLElement | null} */ (dock.closest(".reader, html"));
  scroller?.style.setProperty("--dock-height", `${dock.clientHeight}px`);
}

/** Does so as the dock grows and shrinks. @param {Element} frame holds the dock */
export function measureDock(frame) {
  const dock = frame.querySelector(".dock");
  // Told at once, the page would be laid out twice before a tap is painted.
  if (dock) new ResizeObserver(() => setTimeout(() => tellHeight(dock))).observe(dock);
}
