// Answers a search box as one types, and moves through the results by keyboard.

import { followed } from "../click.js";
import { element } from "../element.js";
import { root } from "../place.js";
import { note } from "../session.js";
import { diceIn } from "./dice.js";
import { Index } from "./index.js";
import { search } from "./rank.js";
import { marked, matchOf, snippet } from "./snippet.js";

/** @typedef {import("./rank.js").Result} Result */

const AT_A_TIME = 10;
const LONGEST_QUERY = 500;

async function loadIndex() {
  const response = await fetch(new URL("search/index.json", root));
  return new Index(await response.json());
}

const beingRead = () =>
  (document.querySelector(".reader") ?? document.documentElement).getAttribute("data-game") ?? undefined;

export class Results {
  /** @type {Index | undefined} */
  #index;
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {Result[]} */
  #found = [];
  #game = "";
  #games = element("div", { class: "row", role: "group", "aria-label": "Game" });
  #roll = element("a", { class: "button go", hidden: "" });
  #list = element("ol", { class: "stack", "aria-label": "Results" });
  #more = element("button", { type: "button", class: "button", hidden: "" }, "More results");

  /** @param {import("./box.js").Box} box */
  constructor(box) {
    this.box = box;
    if (box.inPage) this.#game = new URLSearchParams(location.search).get("game") ?? "";
    box.output.prepend(this.#roll);
    box.output.append(this.#list, this.#more);
    box.input.addEventListener("input", () => this.#update());
    box.host.addEventListener("keydown", (event) => this.#onKey(/** @type {KeyboardEvent} */ (event)));
    box.output.addEventListener("click", (event) => this.#onClick(event));
    this.#more.addEventListener("click", () => this.#showMore());
    this.#update();
  }

  async openFirst() {
    await this.#update();
    this.#stops()[1]?.click();
  }

  async #update() {
    const { input, notice, output, inPage } = this.box;
    const dice = diceIn(input.value);
    this.#roll.hidden = !dice;
    this.#roll.textContent = `Roll ${dice}`;
    this.#roll.href = `${root}#/dice?roll=${encodeURIComponent(dice)}`;
    this.#loading ??= this.#load();
    if (!this.#index) await this.#loading;
    if (!this.#index) return;

    const query = input.value;
    const games = { only: this.#game, prefer: beingRead() };
    this.#found = query.trim() ? search(this.#index, query.slice(0, LONGEST_QUERY), games) : [];
    this.#show(AT_A_TIME);
    this.#list.dataset.query = query;
    notice.textContent = query.trim() ? this.#summary(query) : "";
    notice.classList.toggle("unseen", this.#found.length > 0 || !this.#roll.hidden);
    output.scrollTop = 0;
    if (inPage) this.#remember(query);
  }

  async #load() {
    const { notice, form } = this.box;
    notice.textContent = "Loading the index…";
    try {
      this.#index = await loadIndex();
    } catch {
      notice.textContent = "The search index could not be loaded. Check the connection, then type to try again.";
      this.#loading = undefined;
      return;
    }
    const { games } = this.#index;
    if (!games.includes(this.#game)) this.#game = "";
    if (games.length < 2) return;
    this.#games.append(...["", ...games].map((game) => this.#gameButton(game)));
    form.after(this.#games);
  }

  /** @param {string} game */
  #gameButton(game) {
    const pressed = String(game === this.#game);
    const button = element("button", { type: "button", class: "button", "aria-pressed": pressed }, game || "All");
    // The box keeps its focus, so a phone's keyboard stays up.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => {
      for (const other of this.#games.children) other.setAttribute("aria-pressed", String(other === button));
      this.#game = game;
      this.#update();
    });
    return button;
  }

  /** @param {string} query */
  #summary(query) {
    const count = this.#found.length;
    const where = this.#game ? ` in ${this.#game}` : "";
    if (count === 0) return `Nothing found for “${query.trim()}”${where}.`;
    return `${count} ${count === 1 ? "result" : "results"}${where}`;
  }

  /** Keeps the search in the address, for Back and for sharing. @param {string} query */
  #remember(query) {
    const fields = new URLSearchParams(Object.entries({ q: query, game: this.#game }).filter(([, value]) => value));
    const address = new URL(`?${fields}`, location.href);
    if (address.search !== location.search) history.replaceState(null, "", address);
  }

  #showMore() {
    const shown = this.#list.children.length;
    this.#show(shown + AT_A_TIME);
    this.#list.children[shown].querySelector("a")?.focus();
  }

  /** Lists the first results. A card that has not changed is left in place, since laying out text is slow.
   * @param {number} count */
  #show(count) {
    const index = /** @type {Index} */ (this.#index);
    const list = this.#list;
    const stale = new Set(list.children);
    const cards = this.#found.slice(0, count).map((result) => {
      const card = item(index, result);
      const same = [...stale].find((old) => old.isEqualNode(card));
      if (same) stale.delete(same);
      return same ?? card;
    });
    for (const card of stale) card.remove();
    for (const [i, card] of cards.entries()) {
      if (list.children[i] !== card) list.insertBefore(card, list.children[i] ?? null);
    }
    this.#more.hidden = cards.length === this.#found.length;
  }

  /** What the arrow keys visit. @returns {HTMLElement[]} */
  #stops() {
    const stops = [this.box.input, this.#roll, ...this.#list.querySelectorAll("a"), this.#more];
    return stops.filter((stop) => !stop.hidden);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const { input, inPage } = this.box;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const stops = this.#stops();
      stops[Math.max(0, stops.indexOf(/** @type {HTMLElement} */ (event.target))) + step]?.focus();
    } else if (/^([^ /]|Backspace)$/u.test(event.key) || (inPage && event.key === "Escape")) {
      // Typing goes on in the box, wherever the arrows have led.
      input.focus();
    }
  }

  /** A result on this very page, or a roll inside the app, loads no new page to take the overlay away.
   * @param {MouseEvent} event */
  #onClick(event) {
    const { host } = this.box;
    const link = followed(event);
    const result = this.#found[[...this.#list.children].findIndex((card) => link && card.contains(link))];
    if (result && this.#index) note("match", { address: link?.href, ...matchOf(this.#index, result) });
    if (link && host instanceof HTMLDialogElement) host.close();
  }
}

/** @param {Index} index @param {Result} result */
function item(index, result) {
  const { page, stored, names, above } = result.section;
  const href = `${root}${page.address}${stored.anchor ? `#${encodeURIComponent(stored.anchor)}` : ""}`;
  const place = above.map((name) => name.text).filter((text, i, all) => text !== all[i - 1]);
  return element(
    "li",
    { class: "card" },
    element("a", { href }, ...marked(index, result, names[0].text)),
    " ",
    element("small", {}, place.join(" › ")),
    element("p", {}, ...marked(index, result, snippet(index, result))),
  );
}
