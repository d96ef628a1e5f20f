// The course of a game. A change counts only once the solver has accepted it, so a bad one leaves the game as it was.

/** @import { Choice, Game, View } from "./types.js" */
import { Adviser } from "./adviser.js";
import { Refusal, ask, onRefusal } from "./api.js";
import { Board } from "./board.js";
import { Chooser } from "./chooser.js";
import * as findings from "./findings.js";
import { DEFAULT_GAME, lastOwnMove, rewound, withMove } from "./game.js";
import { computerMove } from "./opponent.js";
import * as panel from "./panel.js";
import { patiently } from "./patience.js";
import { choiceOf, crossingOf } from "./sides.js";

/** The least time that the computer takes, so that each move can be seen. */
const PAUSE_MS = 500;

/**
 * Why the game changes: a person's `step` in it, the computer's `reply`, a `new` game that Back returns from, a `link`
 * that was followed, or a `fallback` for a damaged link, which stays in the address to be corrected.
 * @typedef {"step" | "reply" | "new" | "link" | "fallback"} Cause
 */

export class Play {
  game = DEFAULT_GAME;
  analysis = false;
  /** @type {View | undefined} */
  view;
  /** @type {Game | undefined} a change that the solver has yet to accept */
  #pending;
  #isThinking = false;
  /** Aborts the pending change, or the computer's move. */
  #requests = new AbortController();
  #board = new Board((crossing) => this.#pick(crossing));
  #chooser = new Chooser(this.#board, (move) => this.#move(move));
  #adviser = new Adviser(this.#board, this.#chooser);
  #onChange;

  /** @param {(cause: Cause) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {Game} game
   * @param {Cause} cause
   * @returns {Promise<View | Refusal | undefined>} nothing if a later change overtakes it
   */
  async go(game, cause) {
    const [wanted, signal] = [(this.#pending = { ...game }), this.#startRequests()];
    this.#adviser.forget();
    this.#chooser.close();
    /** @type {Refusal | undefined} */
    let refusal;
    const label = cause === "step" ? "Waiting for the solver" : "Drawing the diagram";
    const view = await patiently(label, () => ask("game", wanted, signal), signal)
      .catch(onRefusal((why) => (refusal = why)));
    if (signal.aborted) return undefined;
    this.#pending = undefined;
    if (view) [this.game, this.view] = [wanted, view];
    this.#show(Boolean(view) && cause !== "step");
    if (view) this.#onChange(cause);
    return view ?? refusal;
  }

  /**
   * Starts again, in such a way that Back returns to the game as it is now.
   * @param {Partial<Game>} change
   */
  restart(change) {
    if (this.view) this.#change({ ...rewound(this.game, 0), ...change }, "new");
  }

  /** Takes back a person's last move, and the computer's reply to it. */
  undo() {
    const kept = lastOwnMove(this.game);
    if (kept >= 0) this.#change(rewound(this.game, kept), "step");
  }

  /** @param {Partial<Pick<Game, "computer" | "level">>} players */
  setPlayers(players) {
    this.game = { ...this.game, ...players };
    if (this.#pending) return void Object.assign(this.#pending, players);
    this.#show(false);
    this.#onChange("step");
  }

  hint() {
    if (this.#canMove()) this.#adviser.hint(this.game);
  }

  /**
   * Plays at the crossing that has the keyboard.
   * @param {Choice} choice
   */
  choose(choice) {
    const crossing = this.#chooser.crossing ?? this.#board.focused();
    if (crossing) this.#move(`${crossing}${choice}`);
  }

  /** @param {boolean} isOn */
  setAnalysis(isOn) {
    this.analysis = isOn;
    findings.setShown(isOn);
    findings.showWorking();
    if (isOn) findings.bringIntoView();
    if (!this.view || this.#pending) return;
    if (isOn) this.#adviser.analyse(this.game, this.view);
    else this.#adviser.stopAnalysis();
    this.#chooser.focus();
    this.#onChange("step");
  }

  /** Puts the diagram in view, and the keyboard on it. */
  focus() {
    panel.bringIntoView();
    this.#board.focus();
  }

  /**
   * @param {Game} game
   * @param {Cause} cause
   */
  async #change(game, cause) {
    const result = await this.go(game, cause);
    if (result instanceof Refusal) panel.showFailure(result.message);
  }

  #canMove() {
    return this.view?.ending === null && !this.#pending && !this.#isThinking;
  }

  /** @param {number} crossing */
  #pick(crossing) {
    if (this.#canMove()) this.#chooser.open(crossing, this.#adviser.known);
  }

  /** @param {string} move */
  #move(move) {
    if (!this.#canMove()) return;
    this.#change(withMove(this.game, move, false), "step");
    this.#board.preview(crossingOf(move), choiceOf(move)); // It stands for the move until the new picture comes.
  }

  #startRequests() {
    this.#requests.abort();
    this.#requests = new AbortController();
    return this.#requests.signal;
  }

  /** @param {boolean} isNewGame */
  #show(isNewGame) {
    const [view, signal] = [this.view, this.#startRequests()];
    if (!view) return;
    this.#adviser.forget();
    this.#chooser.close();
    this.#board.show(view, isNewGame);
    panel.showGame(this.game, view);
    findings.setShown(this.analysis);
    this.#setThinking(!view.ending && view.mover === this.game.computer);
    if (this.analysis) this.#adviser.analyse(this.game, view);
    if (!this.#isThinking) return;
    const giveUp = onRefusal(({ message }) => {
      this.#setThinking(false);
      panel.showStuck(view.mover, message);
    });
    this.#reply(view, signal).catch(giveUp);
  }

  /** @param {boolean} isThinking */
  #setThinking(isThinking) {
    this.#isThinking = isThinking;
    this.#board.setWaiting(isThinking);
    panel.enable({
      hint: this.#canMove(),
      undo: lastOwnMove(this.game) >= 0,
      restart: this.game.moves.length > 0,
      "show-why": this.view?.ending === null,
    });
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #reply(view, signal) {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const [move] = await Promise.all([computerMove(this.game, view, signal), pause]);
    if (!move || signal.aborted) return;
    // Not through `go`, which would ask for the same reply for ever if its result were refused.
    const game = withMove(this.game, move, true);
    this.view = await patiently("", () => ask("game", game, signal), signal);
    this.game = game;
    this.#show(false);
    this.#onChange("reply");
  }
}
