// The controls and texts around one of the other games.

/** @import { Refusal } from "./api.js" */
/** @import { MatchState, MatchView, Rules, Verdict } from "./match-types.js" */
import { byId, html } from "./dom.js";
import { onKeys } from "./keys.js";
import { offerFittingGames } from "./offers.js";
import { cause, sentence, shortened } from "./text.js";

/**
 * @typedef {object} Actions
 * @property {(change: Partial<MatchState>) => Promise<void>} start
 * @property {(game: string, position: string) => void} choose changes to another of the tab's games
 * @property {() => void} hint
 * @property {() => void} undo
 * @property {() => void} focus gives the keyboard to the game
 * @property {(isOn: boolean) => void} mark
 */

const KEYS = "With a keyboard: Tab to the game, pick a move with the arrows, and press Enter. H is a hint, U undoes, "
  + "and A marks the winning moves. The page's address holds the game.";

/** @type {(label: string, action: () => void, attributes?: Record<string, string>) => HTMLButtonElement} */
function button(label, action, attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/** @type {(title: string, ...children: Node[]) => HTMLElement} */
const card = (title, ...children) => html("section", { class: "card" }, html("h2", {}, title), ...children);

/** @param {Verdict} found */
function verdict({ winning: { length }, truncated }) {
  const otherwise = truncated ? "The winning moves are not known." : "The player to move has no winning move.";
  return html("p", { class: "match-verdict" }, length > 0 ? "The player to move can win." : otherwise);
}

export class MatchFrame {
  stage = html("div", { class: "match-stage", role: "group", "aria-label": "The game", tabindex: -1 });
  #rules;
  #game = html("select", {});
  #aim = html("p", { class: "match-aim" });
  #input = html("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  #refusal = html("div", { class: "error match-refusal", role: "alert" });
  #status = html("h2", { class: "match-status" }, "Loading…");
  #detail = html("p", { class: "match-detail quiet" });
  #now = html("code", {});
  #marks = html("input", { type: "checkbox", "aria-keyshortcuts": "A" });
  #computer = html("select", {}, ...["second", "first", "none"].map((value) => html("option", { value }, "…")));
  #variant = html("select", {}, html("option", {}, "…"), html("option", {}, "…"));
  #working = html("div", { class: "match-working" });
  #buttons;
  /** Aborts the search for games that fit a refused position. */
  #offering = new AbortController();

  /**
   * @param {string} tab the id of the panel to fill
   * @param {Rules} rules
   * @param {Actions} actions
   */
  constructor(tab, rules, actions) {
    this.#rules = rules;
    this.#buttons = {
      hint: button("Hint", actions.hint, { "aria-keyshortcuts": "H" }),
      undo: button("Undo", actions.undo, { "aria-keyshortcuts": "U" }),
      restart: button("Restart", () => actions.start({})),
    };
    this.#marks.addEventListener("change", () => actions.mark(this.#marks.checked));
    const marks = html("label", {}, this.#marks, "Winning moves");
    const table = html(
      "div",
      { class: "card match-table" },
      html("div", { role: "status" }, this.#status, this.#detail),
      this.stage,
      html("div", { class: "match-actions" }, ...Object.values(this.#buttons), marks),
    );
    const help = card("Rules", ...rules.help.map((text) => html("p", {}, text)), html("p", { class: "quiet" }, KEYS));
    const working = card("The working", this.#working, html("p", { class: "quiet" }, "Now ", this.#now));
    byId(tab, HTMLElement).append(
      ...(rules.games ? [this.#games(tab, actions)] : []),
      this.#entry(tab, actions),
      html("div", { class: "match-column" }, table, help, this.#examples(actions)),
      html("div", { class: "match-side" }, working, this.#players(actions)),
    );
    onKeys({ h: actions.hint, u: actions.undo, a: () => actions.mark(!this.#marks.checked) }, tab);
  }

  /**
   * @param {string} tab
   * @param {Actions} actions
   */
  #games(tab, { choose }) {
    const options = Object.entries(this.#rules.games ?? {}).map(([value, { name }]) => html("option", { value }, name));
    this.#game.id = `${tab}-game`;
    this.#game.append(...options);
    this.#game.addEventListener("change", () => choose(this.#game.value, this.#rules.complete(this.#input.value)));
    return html("div", { class: "match-games" }, html("label", { for: this.#game.id }, "Game"), this.#game, this.#aim);
  }

  /**
   * @param {string} tab
   * @param {Actions} actions
   */
  #entry(tab, { start }) {
    [this.#input.id, this.#refusal.id] = [`${tab}-start`, `${tab}-refusal`];
    this.#input.setAttribute("aria-describedby", this.#refusal.id);
    const label = html("label", { for: this.#input.id }, "Start from");
    const submit = html("button", { class: "primary" }, "New game");
    const form = html("form", { class: "match-entry" }, label, this.#input, submit, this.#refusal);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      start({ position: this.#rules.complete(this.#input.value) });
    });
    return form;
  }

  /** @param {Actions} actions */
  #examples({ start, focus }) {
    const tiles = this.#rules.examples.map(({ name, game = "", position, isVariant = false }) => {
      const tile = button(name, async () => {
        await start({ game, position, isVariant });
        this.stage.parentElement?.scrollIntoView({ block: "nearest" });
        focus();
      });
      tile.append(html("code", {}, shortened(position, 40)));
      return tile;
    });
    return card("Games to try", html("div", { class: "match-examples" }, ...tiles));
  }

  /** @param {Actions} actions */
  #players({ start }) {
    const { variant } = this.#rules;
    const computer = () => /** @type {MatchState["computer"]} */ (this.#computer.value);
    this.#computer.addEventListener("change", () => start({ computer: computer() }));
    this.#variant.addEventListener("change", () => start({ isVariant: this.#variant.selectedIndex === 1 }));
    /** @type {(text: string, select: HTMLSelectElement) => HTMLElement} */
    const row = (text, select) => html("label", { class: "match-choice" }, html("span", {}, text), select);
    return card("Players", row("You play", this.#computer), ...(variant ? [row(variant.label, this.#variant)] : []));
  }

  /** @param {string} position */
  showStart(position) {
    this.#input.value = position;
    this.#input.removeAttribute("aria-invalid");
    this.#offering.abort();
    this.#refusal.replaceChildren();
  }

  /** @param {MatchState} state */
  showSettings(state) {
    const [first, second] = this.#rules.sides?.(state).map((name) => `${name}, `) ?? ["", ""];
    [`${first}first`, `${second}second`, "against a friend"].forEach((text, index) => {
      this.#computer.options[index].text = text;
    });
    const variants = this.#rules.variant?.options ?? this.#rules.sides?.({ ...state, isVariant: false });
    variants?.forEach((text, index) => (this.#variant.options[index].text = text));
    this.#game.value = state.game;
    this.#aim.textContent = this.#rules.games?.[state.game].aim ?? "";
    this.#computer.value = state.computer;
    this.#variant.selectedIndex = Number(state.isVariant);
  }

  /**
   * @param {string} position
   * @param {Refusal} refusal
   * @param {boolean} isToBlame whether the fault is in the position
   */
  showRefusal(position, { message, span, kind }, isToBlame) {
    this.#input.value = position;
    this.#input.setAttribute("aria-invalid", String(isToBlame));
    this.#refusal.replaceChildren(html("p", {}, ...sentence(message)), span ? cause(position, span) : "");
    this.#offering.abort();
    const { signal } = (this.#offering = new AbortController());
    if (this.#rules.games && kind === "not_a_position") offerFittingGames(this.#refusal, position, signal);
  }

  /**
   * @param {MatchState} state
   * @param {MatchView} view
   * @param {{ news: string, canMove: boolean, canUndo: boolean }} turn
   */
  showTurn(state, view, { news, canMove, canUndo }) {
    const mover = state.moves.length % 2;
    const sides = this.#rules.sides?.(state);
    const names = sides ?? ["The first player", "The second player"];
    const computer = ["first", "second"].indexOf(state.computer);
    if (view.is_over) {
      const { winner, text } = this.#rules.ending?.(state, view) ?? this.#byLastMove(state);
      const against = winner === computer ? "The computer wins" : "You win";
      if (winner === undefined) this.#status.textContent = "The game is over";
      else this.#status.textContent = computer < 0 ? `${names[winner]} wins` : against;
      this.say(`${news} ${text}`);
    } else {
      const against = canMove ? `Your move${sides ? `, ${sides[mover]}` : ""}` : "The computer is thinking…";
      this.#status.textContent = computer < 0 ? `${names[mover]} to move` : against;
      this.say(news || (canMove && state.moves.length < 2 ? this.#rules.prompt(state) : ""));
    }
    this.stage.parentElement?.classList.toggle("over", view.is_over);
    this.#now.textContent = view.after ? `${view.position} after ${view.after}` : view.position;
    this.#buttons.hint.setAttribute("aria-disabled", String(!canMove));
    this.#buttons.undo.setAttribute("aria-disabled", String(!canUndo));
    this.setBusy(false);
  }

  /**
   * The end of a game that the last move decides.
   * @param {MatchState} state
   */
  #byLastMove(state) {
    const [mover, isMisere] = [state.moves.length % 2, this.#rules.isMisere?.(state)];
    const stuck = this.#rules.sides?.(state)[mover];
    const text = stuck ? `${stuck} has no move left.` : `The last move ${isMisere ? "loses" : "wins"}.`;
    return { winner: isMisere ? mover : 1 - mover, text };
  }

  /** @param {string} text */
  say(text) {
    this.#detail.replaceChildren(...(text ? sentence(text.trim()) : []));
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.stage.setAttribute("aria-busy", String(isBusy));
  }

  /** @param {boolean} isOn */
  showMarks(isOn) {
    this.#marks.checked = isOn;
  }

  /**
   * @param {Verdict | undefined} working which is undefined while it is awaited
   * @param {boolean} [isOver]
   */
  showWorking(working, isOver) {
    // The last one stays, faded, so that the page doesn't jump at every move.
    this.#working.setAttribute("aria-busy", String(!working));
    if (!working) return;
    const content = isOver ? [html("p", {}, "The game is over.")] : [...this.#rules.explain(working), verdict(working)];
    this.#working.replaceChildren(...content);
  }

  /** @param {Refusal} refusal */
  showNoWorking({ message }) {
    this.#working.setAttribute("aria-busy", "false");
    this.#working.replaceChildren(html("p", {}, ...sentence(`not known: ${message}`)));
  }
}
