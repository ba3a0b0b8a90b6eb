/** Tells the styles how much of the screen the dock covers, as it grows and shrinks. */
export function measureDock() {
  const dock = document.querySelector(".dock");
  if (!dock) return;
  const tell = () => document.documentElement.style.setProperty("--dock-height", `${dock.clientHeight}px`);
  new ResizeObserver(tell).observe(dock);
}
