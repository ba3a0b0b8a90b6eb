// Keeps the second half of a double tap from doing harm.

/** Two taps are a double tap within this many milliseconds, and CSS pixels. */
const doubleTap = { time: 300, reach: 32 };

/** @type {{time: number, x: number, y: number, control: string} | undefined} the last tap, and what it was meant for */
let last;

/**
 * Names the control around an element, by its screen and its key.
 * @param {EventTarget | null} element
 */
function identify(element) {
  const control =
    element instanceof Element ? element.closest("button, a, input, textarea, select, label, summary") : null;
  if (!(control instanceof HTMLElement)) return "";
  const key =
    control.dataset.tap ?? control.getAttribute("href") ?? (control.id || control.closest("form")?.dataset.submit);
  return `${control.closest("nav") ? "" : document.querySelector("main")?.id} ${control.tagName} ${key}`;
}

/**
 * Whether an event is a second tap that would work a control that has taken the place of the first,
 * or do twice what is done once.
 * @param {MouseEvent} event
 */
function isStray({ timeStamp, clientX, clientY, target }) {
  if (!last?.control || timeStamp - last.time > doubleTap.time) return false;
  if (Math.hypot(clientX - last.x, clientY - last.y) > doubleTap.reach) return false;
  // If the first control is still where it was, this one is only its neighbour.
  if (identify(target) !== last.control) return identify(document.elementFromPoint(last.x, last.y)) !== last.control;
  const button = /** @type {Element} */ (target).closest("button:is([data-tap], [data-submit] *)");
  return button !== null && !button.closest("[data-repeats]");
}

/** Starts to drop stray taps, before any other listener sees them. */
export function guardTaps() {
  let stray = false;
  // A tap's mousedown is what moves the focus into a box.
  addEventListener(
    "mousedown",
    (event) => {
      stray = isStray(event);
      if (stray) event.preventDefault();
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      // A click from a keyboard or a script has no place.
      if (event.detail === 0) return;
      const control = stray && last ? last.control : identify(event.target);
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, control };
      if (!stray) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
