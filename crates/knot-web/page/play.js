// The course of a game. A change counts only once the server has accepted it, so a bad one leaves the game as it was.

/** @import { Refusal } from "./api.js" */
/** @import { Choice, Game, View, Winning } from "./types.js" */
import { DEFAULT_GAME } from "./address.js";
import { ask, onRefusal } from "./api.js";
import { Board } from "./board.js";
import { Chooser } from "./chooser.js";
import { showEntry, showEntryError } from "./entry.js";
import * as panel from "./panel.js";
import * as prose from "./prose.js";

/** The least time that the computer takes, so that each move can be seen. */
const PAUSE_MS = 500;

export class Play {
  game = DEFAULT_GAME;
  analysis = false;
  /** @type {View | undefined} */
  #view;
  /** @type {Winning | undefined} */
  #verdicts;
  #isChanging = false;
  #isThinking = false;
  /** Aborts all that is being asked about the position on show. */
  #requests = new AbortController();
  #board = new Board((crossing) => this.#pick(crossing));
  #chooser = new Chooser(this.#board, (move) => this.#move(move));
  #onChange;

  /** @param {(isNewGame: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Goes to a game that was typed or linked. If it is refused, the reason goes beside the input.
   * @param {Game} game
   * @param {boolean} isNewGame
   */
  async open(game, isNewGame) {
    const refusal = await this.#go(game, isNewGame, (view) => showEntry(game.position, view.note));
    if (refusal) await this.refuse(game, refusal);
  }

  /**
   * Keeps the game on show, or else starts the refused one afresh. A damaged link stays in the address.
   * @param {Game} game
   * @param {Refusal} refusal
   */
  async refuse(game, refusal) {
    const link = location.href;
    for (const instead of [{ ...game, moves: [] }, DEFAULT_GAME]) if (!this.#view) await this.#go(instead, false);
    history.replaceState(null, "", link);
    showEntryError(game.position, refusal);
  }

  /** @param {Partial<Game>} change */
  async change(change) {
    const refusal = await this.#go({ ...this.game, ...change }, false);
    if (refusal) panel.showFailure(refusal.message);
  }

  /** Takes back a person's last move, and the computer's reply to it. */
  undo() {
    const kept = this.#lastHumanMove();
    if (kept >= 0) this.change({ moves: this.game.moves.slice(0, kept) });
  }

  hint() {
    if (!this.#canMove()) return;
    panel.say("Looking for a hint…");
    const show = (/** @type {{ move: string | null, wins: boolean | null }} */ { move, wins }) => {
      if (!move) return;
      if (wins === null) return panel.say("No hint: it is not known who wins this position.");
      const name = prose.move(move);
      panel.say(wins ? `Hint: ${name} wins.` : `Hint: no move wins, but ${name} is worth a try.`);
      this.#chooser.open(parseInt(move), { verdicts: this.#verdicts, hint: move });
    };
    const explain = onRefusal(({ message }) => panel.say(`No hint: ${message}.`));
    ask("game/best", this.game, this.#requests.signal).then(show, explain);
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
    if (this.#isChanging) return;
    this.#show(false);
    this.#onChange(false);
  }

  #lastHumanMove() {
    return this.game.moves.findLastIndex((_, index) => panel.moverAt(this.game, index) !== this.game.computer);
  }

  #canMove() {
    return this.#view?.ending === null && !this.#isChanging && !this.#isThinking;
  }

  /** @param {number} crossing */
  #pick(crossing) {
    if (this.#canMove()) this.#chooser.open(crossing, { verdicts: this.#verdicts });
  }

  /** @param {string} move */
  #move(move) {
    if (this.#canMove()) this.change({ moves: [...this.game.moves, move] });
  }

  #startRequests() {
    this.#requests.abort();
    this.#requests = new AbortController();
    return this.#requests.signal;
  }

  /**
   * @param {Game} game
   * @param {boolean} isNewGame
   * @param {(view: View) => void} [onAccepted]
   * @returns {Promise<Refusal | undefined>}
   */
  async #go(game, isNewGame, onAccepted) {
    /** @type {Refusal | undefined} */
    let refusal;
    this.#chooser.close();
    this.#isChanging = true;
    const view = await ask("game", game, this.#startRequests()).catch(onRefusal((why) => (refusal = why)));
    if (!view && !refusal) return undefined; // A later change has overtaken this one.
    this.#isChanging = false;
    const isNewDiagram = !this.#view || game.position !== this.game.position;
    if (view) {
      this.game = { ...game, moves: view.moves };
      this.#view = view;
      this.#onChange(isNewGame);
      onAccepted?.(view);
    }
    this.#show(isNewDiagram && !refusal);
    return refusal;
  }

  /** @param {boolean} isNewDiagram */
  #show(isNewDiagram) {
    const [view, signal] = [this.#view, this.#startRequests()];
    if (!view) return;
    this.#verdicts = undefined;
    this.#chooser.close();
    this.#board.show(view, isNewDiagram);
    panel.showGame(this.game, view, this.analysis);
    this.#setThinking(!view.ending && view.mover === this.game.computer);
    if (this.analysis) this.#analyse(view, signal);
    if (!this.#isThinking) return;
    const giveUp = onRefusal(({ message }) => {
      this.#setThinking(false);
      panel.showStuck(view.mover, message);
    });
    this.#reply(signal).catch(giveUp);
  }

  /** @param {boolean} isThinking */
  #setThinking(isThinking) {
    this.#isThinking = isThinking;
    this.#board.setWaiting(isThinking);
    panel.enable({ hint: this.#canMove(), undo: this.#lastHumanMove() >= 0, restart: this.game.moves.length > 0 });
  }

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const [{ move }] = await Promise.all([ask("game/best", this.game, signal), pause]);
    if (!move || signal.aborted) return;
    // Not through `#go`, which would ask for the same reply for ever if its result were refused.
    const game = { ...this.game, moves: [...this.game.moves, move] };
    this.#view = await ask("game", game, signal);
    this.game = game;
    this.#onChange(false);
    this.#show(false);
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #analyse(view, signal) {
    /** @type {(part: "verdict" | "classes") => (error: unknown) => void} */
    const without = (part) => onRefusal(({ message }) => panel.showUnknown(part, message));
    const found = await ask("game/winning", this.game, signal).catch(without("verdict"));
    if (!found) return;
    this.#verdicts = found;
    this.#board.markWinning(found);
    panel.showWinning(found, view.ending !== null);
    const classes = await ask("game/classes", this.game, signal).catch(without("classes"));
    if (!classes) return;
    this.#board.markClasses(classes.summands);
    panel.showClasses(classes);
  }
}
