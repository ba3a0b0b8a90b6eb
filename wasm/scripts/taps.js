// Keeps the second half of a double tap from doing harm.

/** A second tap is in the same place within this many CSS pixels. */
const reach = 32;

/**
 * How many milliseconds after a tap a second one is taken for a slip, by what it lands on.
 * A row that has moved up looks like the one that went, so it takes the longest to notice.
 */
const slip = { sameControl: 300, newControl: 500, movedControl: 1000 };

/**
 * The last tap that counted, and what it was meant for. Keys are those of the buttons that were then on the screen,
 * scroll is where it left the page, and repeated is the time of the latest tap there, counted or not.
 * @type {{time: number, repeated: number, x: number, y: number, control: string, keys: unknown[], scroll: number} | undefined}
 */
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
  if (!last?.control || timeStamp - last.repeated > slip.movedControl) return false;
  const [tapped, inItsPlace] = [identify(target), identify(document.elementFromPoint(last.x, last.y))];
  if (tapped !== inItsPlace && Math.hypot(clientX - last.x, clientY - last.y) > reach) return false;
  const button = /** @type {Element} */ (target).closest("button:is([data-tap], [data-submit] *)");
  if (tapped === last.control) {
    return timeStamp - last.repeated <= slip.sameControl && button !== null && !button.closest("[data-repeats]");
  }
  // If the first control is still where it was, this one is only its neighbour.
  if (inItsPlace === last.control) return false;
  // Someone who has scrolled since has looked again.
  const moved = scrollY === last.scroll && last.keys.includes(button?.getAttribute("data-tap"));
  return timeStamp - last.repeated <= slip.newControl || (moved && timeStamp - last.time <= slip.movedControl);
}

/** @param {MouseEvent} event */
function remember({ timeStamp: time, clientX: x, clientY: y, target }) {
  const keys = Array.from(document.querySelectorAll("[data-tap]"), (button) => button.getAttribute("data-tap"));
  const tap = { time, repeated: time, x, y, control: identify(target), keys, scroll: scrollY };
  // A page that the tap has shortened scrolls by itself.
  requestAnimationFrame(() => {
    tap.scroll = scrollY;
  });
  last = tap;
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
      if (!stray || !last) return remember(event);
      last.repeated = event.timeStamp;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
