// The course of one of the other games. A change counts only once the solver has accepted it.

/** @import { Refusal } from "./api.js" */
/** @import { MatchState, MatchView, Picker, Rules, Verdict } from "./match-types.js" */
import { onRefusal, post } from "./api.js";
import { MatchFrame } from "./match-frame.js";
import { patiently } from "./patience.js";
import { Targets } from "./targets.js";

/** How long the computer shows its move before making it. */
const PAUSE_MS = 600;

/** @typedef {{ move: string | null, wins: boolean | null }} Best */

/**
 * @param {Rules} rules
 * @param {string} [wanted] which of the tab's games
 * @returns {MatchState}
 */
export function opening({ examples }, wanted) {
  const { game = "", position } = examples.find((example) => example.game === wanted) ?? examples[0];
  return { game, position, isVariant: false, computer: "second", moves: [] };
}

export class Match {
  state;
  /** Whether the winning moves are marked. */
  hasMarks = false;
  #rules;
  #remember;
  #frame;
  /** @type {Picker} */
  #targets;
  /** @type {MatchView | undefined} */
  #view;
  /** @type {Verdict | undefined} */
  #verdict;
  #isChanging = false;
  /** Aborts all that is being asked. */
  #requests = new AbortController();

  /**
   * @param {string} tab
   * @param {Rules} rules
   * @param {(isNewGame: boolean) => void} remember
   */
  constructor(tab, rules, remember) {
    this.state = opening(rules);
    this.#rules = rules;
    this.#remember = remember;
    this.#frame = new MatchFrame(tab, rules, {
      start: (change) => this.#start(change),
      choose: (game, position) => this.#choose(game, position),
      hint: () => this.#hint(),
      undo: () => this.#undo(),
      focus: () => this.#targets.focus(),
      mark: (isOn) => this.#setMarks(isOn),
    });
    const [{ stage }, play] = [this.#frame, (/** @type {string} */ move) => this.#move(move)];
    this.#targets = rules.picker?.(stage, play) ?? new Targets(stage, play);
  }

  pause() {
    this.#requests.abort();
  }

  focus() {
    this.#targets.focus();
  }

  /**
   * Goes to a linked game. If that is refused, keeps its moves up to the bad one, or else opens the usual game.
   * @param {MatchState} state
   * @param {boolean} hasMarks
   */
  async follow(state, hasMarks) {
    this.hasMarks = hasMarks;
    const refusal = await this.#go(state, "link");
    if (!refusal) return;
    const blamed = /^in move (\d+)/.exec(refusal.message);
    const shorter = blamed && { ...state, moves: state.moves.slice(0, Number(blamed[1]) - 1) };
    await this.#go(shorter ?? opening(this.#rules, state.game), "link");
    this.#frame.showRefusal(state.position, refusal, !blamed);
  }

  /** @param {Partial<MatchState>} change */
  async #start(change) {
    const state = { ...this.state, ...change, moves: [] };
    const refusal = await this.#go(state, "new");
    if (!refusal) return;
    await this.#go(this.state, "link");
    this.#frame.showRefusal(state.position, refusal, true);
  }

  /**
   * Changes to another of the tab's games: on this position if it fits, or else on the game's first example.
   * @param {string} game
   * @param {string} position
   */
  async #choose(game, position) {
    const refusal = await this.#go({ ...this.state, game, position, moves: [] }, "new");
    if (refusal) await this.#start({ game, position: opening(this.#rules, game).position });
  }

  /** @param {string} move */
  #move(move) {
    if (this.#canMove()) this.#go({ ...this.state, moves: [...this.state.moves, move] }, "step");
  }

  /** Takes back a person's last move, and the computer's reply to it. */
  #undo() {
    const kept = this.#lastHumanMove();
    if (kept >= 0) this.#go({ ...this.state, moves: this.state.moves.slice(0, kept) }, "step");
  }

  async #hint() {
    if (!this.#canMove()) return;
    this.#frame.say("Looking for a hint…");
    const explain = onRefusal(({ message }) => this.#frame.say(`no hint: ${message}`));
    /** @type {Best | void} */
    const best = await this.#ask("best", this.state).catch(explain);
    if (!best?.move) return;
    const words = this.#targets.suggest(best.move);
    const otherwise = best.wins === null ? "no move is known to win" : "no move wins";
    this.#frame.say(best.wins ? `Hint: ${words}, and you can win.` : `Hint: ${otherwise}, but try to ${words}.`);
  }

  /** @param {boolean} isOn */
  #setMarks(isOn) {
    this.hasMarks = isOn;
    this.#showMarks();
    this.#remember(false);
  }

  #showMarks() {
    this.#frame.showMarks(this.hasMarks);
    this.#targets.mark((this.hasMarks && this.#verdict?.winning) || []);
  }

  /** @param {number} index of a move, from 0 */
  #isComputers(index) {
    return this.state.computer === (index % 2 ? "second" : "first");
  }

  #lastHumanMove() {
    return this.state.moves.findLastIndex((_, index) => !this.#isComputers(index));
  }

  #canMove() {
    return this.#view?.is_over === false && !this.#isChanging && !this.#isComputers(this.state.moves.length);
  }

  /**
   * Asks about a game, for as long as it is on show.
   * @template Answer
   * @param {string} route
   * @param {MatchState} state
   * @returns {Promise<Answer>}
   */
  #ask(route, state) {
    const [{ folder, variant }, { signal }] = [this.#rules, this.#requests];
    const settings = this.#rules.question?.(state) ?? (variant && { [variant.key]: state.isVariant });
    const question = { position: state.position, moves: state.moves, ...settings };
    return patiently("", () => post(`${folder}/${route}`, question, signal), signal);
  }

  /**
   * @param {MatchState} state
   * @param {"link" | "new" | "step"} cause a link stays in the address as it was, so that a damaged one can be mended
   * @param {string} [news]
   * @returns {Promise<Refusal | undefined>}
   */
  async #go(state, cause, news = "") {
    /** @type {Refusal | undefined} */
    let refusal;
    this.#requests.abort();
    this.#requests = new AbortController();
    this.#isChanging = true;
    this.#frame.setBusy(true);
    /** @type {MatchView | void} */
    const view = await this.#ask("game", state).catch(onRefusal((why) => (refusal = why)));
    if (!view) return refusal;
    [this.state, this.#view, this.#verdict, this.#isChanging] = [state, view, undefined, false];
    if (cause !== "link") this.#remember(cause === "new");
    if (cause !== "step") this.#frame.showStart(state.position);
    this.#frame.showSettings(state);
    this.#frame.showTurn(state, view, { news, canMove: this.#canMove(), canUndo: this.#lastHumanMove() >= 0 });
    this.#targets.replace(() => this.#rules.draw(view, this.#targets), this.#canMove());
    this.#showMarks();
    this.#explain(view);
    if (!view.is_over && !this.#canMove()) this.#reply().catch(onRefusal((why) => this.#handOver(why)));
    return undefined;
  }

  /** @param {MatchView} view */
  async #explain(view) {
    this.#frame.showWorking(undefined);
    /** @type {Verdict | void} */
    const verdict = await this.#ask("working", this.state).catch(onRefusal((why) => this.#frame.showNoWorking(why)));
    if (!verdict) return;
    this.#verdict = verdict;
    this.#frame.showWorking(verdict, view.is_over);
    this.#showMarks();
  }

  async #reply() {
    const { signal } = this.#requests;
    /** @type {Best} */
    const { move, wins } = await this.#ask("best", this.state);
    if (!move) return;
    const doubt = wins === null ? ", without knowing who is winning" : "";
    const news = `The computer chose to ${this.#targets.preview(move)}${doubt}.`;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (!signal.aborted) await this.#go({ ...this.state, moves: [...this.state.moves, move] }, "step", news);
  }

  /**
   * Leaves both sides to people.
   * @param {Refusal} why
   */
  #handOver({ message }) {
    const news = `The computer can't solve this position: ${message}. Move for both sides.`;
    this.#go({ ...this.state, computer: "none" }, "step", news);
  }
}
