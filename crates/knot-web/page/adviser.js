// The hint and the analysis of the position on show. Each comes in its own time, and neither disturbs the other.

/** @import { Board } from "./board.js" */
/** @import { Chooser } from "./chooser.js" */
/** @import { Game, Known, View } from "./types.js" */
import { ask, onRefusal } from "./api.js";
import { byId } from "./dom.js";
import * as findings from "./findings.js";
import * as panel from "./panel.js";
import { patiently } from "./patience.js";
import { crossingOf } from "./sides.js";
import { sentence, signed } from "./text.js";

export class Adviser {
  /** @type {Known} */
  known = {};
  #hinting = new AbortController();
  #analysing = new AbortController();
  #board;
  #chooser;

  /**
   * @param {Board} board
   * @param {Chooser} chooser
   */
  constructor(board, chooser) {
    this.#board = board;
    this.#chooser = chooser;
  }

  /** Drops all that is known or being asked, since the position is about to change. */
  forget() {
    this.#hinting.abort();
    this.#analysing.abort();
    this.known = {};
  }

  /** @param {Game} game */
  async hint(game) {
    this.#hinting.abort();
    const { signal } = (this.#hinting = new AbortController());
    this.#chooser.close();
    const asker = document.activeElement;
    panel.say("Looking for a hint…");
    const best = await patiently("Looking for a hint", () => ask("game/best", game, signal), signal)
      .catch(onRefusal(({ message }) => panel.say(...sentence(`no hint: ${message}`))));
    if (!best?.move) return;
    if (best.wins === null) return panel.say("No hint: it is not known who wins this position.");
    const name = signed(best.move);
    panel.say(best.wins ? `Hint: ${name} wins.` : `Hint: no move wins, but ${name} is worth a try.`);
    this.#learn({ hint: best.move });
    this.#board.markHint(crossingOf(best.move));
    // If she has turned to something else meanwhile, her next key must still go there.
    const isWaiting = [asker, byId("analysis", HTMLElement)].some((place) => place === document.activeElement);
    if (isWaiting && !this.#chooser.crossing) this.#chooser.open(crossingOf(best.move), this.known);
  }

  /**
   * @param {Game} game
   * @param {View} view
   */
  async analyse(game, view) {
    this.#analysing.abort();
    const { signal } = (this.#analysing = new AbortController());
    findings.showWorking();
    const verdicts = await patiently("Finding the winning moves", () => ask("game/winning", game, signal), signal)
      .catch(onRefusal(({ message }) => findings.showUnknown("verdict", message)));
    if (!verdicts) return;
    this.#learn({ verdicts });
    this.#board.markWinning(verdicts);
    findings.showWinning(verdicts, view.ending !== null);
    const classes = await patiently("Finding the class", () => ask("game/classes", game, signal), signal)
      .catch(onRefusal(({ message }) => findings.showUnknown("classes", message)));
    if (!classes) return;
    this.#board.markClasses(classes.summands);
    findings.showClasses(classes);
  }

  stopAnalysis() {
    this.#analysing.abort();
    this.#learn({ verdicts: undefined });
    this.#board.clearAnalysis();
  }

  /** @param {Known} news */
  #learn(news) {
    this.known = { ...this.known, ...news };
    this.#chooser.label(this.known);
  }
}
