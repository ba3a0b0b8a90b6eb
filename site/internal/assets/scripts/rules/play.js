// Makes a reference page's dice, roll tables and calculators play. The WebAssembly loads on the first tap.
import { element } from "../element.js";
import { followHouseRules, gameOf, houseRules, isStale, markCurrent, noteWorkedOut } from "./house-rules.js";

/**
 * @typedef {{tray: string, form: string, row: number, error?: string}} Answer
 * @typedef {{ask(request: object): Answer, patch: typeof import("../patch.js").patch}} Engine
 */

const tray = () => /** @type {HTMLElement} */ (document.querySelector(".reference .tray"));
/** @type {Promise<Engine> | undefined} */
let engine;

/** @param {Node} content */
function show(content) {
  const dismiss = element("button", { type: "button", class: "button icon", "aria-label": "Dismiss" }, "✕");
  dismiss.addEventListener("click", () => tray().replaceChildren());
  tray().replaceChildren(
    element(
      "div",
      { class: "card on notice", tabindex: "0" },
      element("div", { class: "grow stack" }, content),
      dismiss,
    ),
  );
}

/** @param {string} html */
const showResult = (html) => html && show(document.createRange().createContextualFragment(html));

/** @returns {Promise<Engine>} */
async function load() {
  // Only the words are announced: a count that changes with every chunk would drown them.
  const arrived = element("small", { "aria-hidden": "true" });
  show(
    element(
      "p",
      { class: "row wrap" },
      element("progress", { "aria-label": "Progress" }),
      "Loading the dice…",
      arrived,
    ),
  );
  const [core, { patch }] = await Promise.all([
    import("../program.js").then(({ startProgram }) =>
      startProgram((bytes) => arrived.replaceChildren(`${(bytes / 1e6).toFixed(1)} MB`)),
    ),
    import("../patch.js"),
  ]).catch((error) => {
    engine = undefined;
    throw new Error(`The dice could not load (${error.message}). Check the connection and tap again, or reload.`);
  });
  tray().replaceChildren();
  const ask = (/** @type {object} */ request) => {
    const answer = /** @type {{play(request: string): Answer}} */ (core).play(JSON.stringify(request));
    if (answer.error) throw new Error(answer.error);
    return answer;
  };
  return { ask, patch };
}

/** Runs a task once the engine is there. Taps made while it loads all count, in order. @param {(engine: Engine) => void} task */
function play(task) {
  engine ??= load();
  engine.then(task).catch((error) => show(element("b", { class: "bad", role: "alert" }, error.message)));
}

/** @param {HTMLElement} button */
function roll(button) {
  // A die in one of a table's cells is a plain roll.
  const table = button.closest("td, th") ? null : button.closest("[data-roll-table]");
  const rows = [...(table?.querySelectorAll("tr") ?? [])].filter(({ dataset }) => dataset.low);
  play(({ ask }) => {
    const answer = ask({
      roll: button.dataset.roll,
      title: table?.getAttribute("data-title"),
      rows: rows.map(({ dataset, cells }) => ({
        low: Number(dataset.low),
        high: Number(dataset.high),
        // biome-ignore lint/performance/useDomNodeTextContent: textContent would run the lines of a cell together
        cells: [...cells].slice(1).flatMap((cell) => ("chance" in cell.dataset ? [] : cell.innerText)),
      })),
    });
    const row = rows[answer.row];
    markCurrent(rows, row);
    showResult(answer.tray);
    // The dock has just grown by the tray, which scrolling learns of in the next frame.
    setTimeout(() => row?.scrollIntoView({ block: "nearest" }), 50);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} button the value of the one pressed, if any
 */
function calculate(form, button = "") {
  play(({ ask, patch }) => {
    const fields = Object.fromEntries(new FormData(form));
    const answer = ask({ calculator: form.dataset.calculator, fields, button, house: houseRules(gameOf(form)) });
    const drawn = document.createRange().createContextualFragment(answer.form).firstElementChild;
    patch(form, drawn?.innerHTML ?? "", () => false);
    noteWorkedOut(form);
    showResult(answer.tray);
  });
}

/** @param {Event} event */
function onCalculator(event) {
  const target = /** @type {Element} */ (event.target);
  const form = target.closest(":is(.reference, .preview) form[data-calculator]");
  if (!(form instanceof HTMLFormElement)) return;
  const button = target.closest("button");
  if (event.type === "submit") {
    event.preventDefault();
    calculate(form, "roll");
  } else if (event.type === "click" && button?.type === "button") calculate(form, button.value);
  else if (event.type === "input" || !engine || isStale(form)) calculate(form);
}

for (const type of ["click", "input", "submit"]) document.addEventListener(type, onCalculator);
document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest(":is(.reference, .preview) button[data-roll]");
  if (button instanceof HTMLElement) roll(button);
});
// The app may have changed the house rules, in another tab or before Back was pressed.
for (const type of ["storage", "pageshow"]) addEventListener(type, () => followHouseRules(document));
