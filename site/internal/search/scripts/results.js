// Answers a search box as one types, and moves through the results by keyboard.

import { followed } from "../../../../internal/web/scripts/click.js";
import { element } from "../../../../internal/web/scripts/element.js";
import { root } from "../../../../internal/web/scripts/place.js";
import { note } from "../../../../internal/web/scripts/session.js";
import { say, sayCount } from "../../../../internal/web/scripts/words.js";
import { diceIn } from "./dice.js";
import { withOwn } from "./own.js";

/** @typedef {import("./answer.js").Answer} Answer */

const AT_A_TIME = 10;

/** @type {Worker | undefined} */
let worker;

/** Gives null if there is no answer. One question is put at a time.
 * @param {import("./answer.js").Question} question @returns {Promise<Answer | null>} */
function ask(question) {
  worker ??= new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
  const asked = worker;
  return new Promise((resolve) => {
    asked.onmessage = ({ data }) => resolve(data);
    asked.onerror = () => {
      worker = undefined;
      resolve(null);
    };
    asked.postMessage(question);
  });
}

const beingRead = () =>
  (document.querySelector(".reader") ?? document.documentElement).getAttribute("data-game") ?? undefined;

export class Results {
  /** @type {Answer | undefined} */
  #answer;
  /** Set while the list is being brought up to date. @type {Promise<void> | undefined} */
  #updating;
  #count = AT_A_TIME;
  #game = "";
  #games = element("div", { class: "row", role: "group", "aria-label": say("Game") });
  #roll = element("a", { class: "button go", hidden: "" });
  #list = element("ol", { class: "stack", "aria-label": say("Results") });
  #more = element("button", { type: "button", class: "button", hidden: "" }, say("More results"));

  /** @param {import("./box.js").Box} box */
  constructor(box) {
    /** @type {import("./box.js").Box} */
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

  /** @param {number} count how many results to show */
  #update(count = AT_A_TIME) {
    const dice = diceIn(this.box.input.value);
    this.#roll.hidden = !dice;
    this.#roll.textContent = say("Roll {dice}", { dice });
    this.#roll.href = `${root}#/dice?roll=${encodeURIComponent(dice)}`;
    this.#count = count;
    this.#updating ??= this.#catchUp();
    return this.#updating;
  }

  /** Keys pressed during a search make one more search between them. @returns {Promise<void>} */
  async #catchUp() {
    const { input, notice } = this.box;
    const now = () => ({ query: input.value, count: this.#count, only: this.#game, prefer: beingRead() });
    if (!this.#answer) notice.textContent = say("Loading the index…");
    let question;
    let answer;
    do {
      question = now();
      answer = await ask(question);
    } while (JSON.stringify(question) !== JSON.stringify(now()));
    this.#updating = undefined;
    if (answer) answer.cards = withOwn(answer.cards, question.query, () => this.#update());
    if (answer) return this.#present(question.query, answer);
    this.#list.replaceChildren();
    delete this.#list.dataset.query;
    this.#more.hidden = true;
    notice.classList.remove("unseen");
    notice.textContent = say("The search index could not be loaded. Check the connection, then type to try again.");
  }

  /** @param {string} query @param {Answer} answer */
  #present(query, answer) {
    const { form, notice, output, inPage } = this.box;
    const { games, cards } = answer;
    if (!games.includes(this.#game)) this.#game = "";
    if (!this.#answer && games.length > 1) {
      this.#games.append(...["", ...games].map((game) => this.#gameButton(game)));
      form.after(this.#games);
    }
    this.#answer = answer;
    this.#show(answer);
    this.#list.dataset.query = query;
    notice.textContent = query.trim() ? this.#summary(query, answer) : "";
    notice.classList.toggle("unseen", cards.length > 0 || !this.#roll.hidden);
    if (this.#count === AT_A_TIME) output.scrollTop = 0;
    if (inPage) this.#remember(query);
  }

  /** @param {string} game */
  #gameButton(game) {
    const pressed = String(game === this.#game);
    const button = element("button", { type: "button", class: "button", "aria-pressed": pressed }, game || say("All"));
    // The box keeps its focus, so a phone's keyboard stays up.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => {
      for (const other of this.#games.children) other.setAttribute("aria-pressed", String(other === button));
      this.#game = game;
      this.#update();
    });
    return button;
  }

  /** @param {string} query @param {Answer} answer */
  #summary(query, { cards: { length: count }, hasMore }) {
    const asked = { query: query.trim(), game: this.#game };
    if (count === 0 && this.#game) return say("Nothing found for “{query}” in {game}.", asked);
    if (count === 0) return say("Nothing found for “{query}”.", asked);
    const results = hasMore
      ? sayCount(count, "More than {count} result", "More than {count} results")
      : sayCount(count, "{count} result", "{count} results");
    return this.#game ? say("{results} in {game}", { results, game: this.#game }) : results;
  }

  /** Keeps the search in the address, for Back and for sharing. @param {string} query */
  #remember(query) {
    const fields = new URLSearchParams(Object.entries({ q: query, game: this.#game }).filter(([, value]) => value));
    const address = new URL(`?${fields}`, location.href);
    if (address.search !== location.search) history.replaceState(null, "", address);
  }

  async #showMore() {
    const shown = this.#list.children.length;
    await this.#update(shown + AT_A_TIME);
    this.#list.children[shown]?.querySelector("a")?.focus();
  }

  /** Lists the results. A card that has not changed is left in place, since laying out text is slow.
   * @param {Answer} answer */
  #show(answer) {
    const list = this.#list;
    const stale = new Set(list.children);
    const cards = answer.cards.map((result) => {
      const card = item(result);
      const same = [...stale].find((old) => old.isEqualNode(card));
      if (same) stale.delete(same);
      return same ?? card;
    });
    for (const card of stale) card.remove();
    for (const [i, card] of cards.entries()) {
      if (list.children[i] !== card) list.insertBefore(card, list.children[i] ?? null);
    }
    this.#more.hidden = !answer.hasMore;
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
    const result = this.#answer?.cards[[...this.#list.children].findIndex((card) => link && card.contains(link))];
    if (result) note("match", { address: link?.href, ...result.match });
    if (link && host instanceof HTMLDialogElement) host.close();
  }
}

/** @param {import("./answer.js").Card} card */
function item({ address, title, place, snippet }) {
  const marked = (/** @type {string[]} */ parts) => parts.map((text, i) => (i % 2 ? element("mark", {}, text) : text));
  return element(
    "li",
    { class: "card" },
    element("a", { href: root + address }, ...marked(title)),
    " ",
    element("small", {}, place),
    element("p", {}, ...marked(snippet)),
  );
}
