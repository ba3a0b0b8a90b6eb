/** Tells the styles how much of the screen the dock covers, as it grows and shrinks.
 * @param {Element} frame holds the dock @param {HTMLElement} scroller is told */
export function measureDock(frame, scroller = document.documentElement) {
  const dock = frame.querySelector(".dock");
  if (!dock) return;
  const tell = () => scroller.style.setProperty("--dock-height", `${dock.clientHeight}px`);
  // Told at once, the page would be laid out twice before a tap is painted.
  new ResizeObserver(() => setTimeout(tell)).observe(dock);
}
