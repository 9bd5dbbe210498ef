// Watching a solution. It is laid out as the game's future, so a step is a redo and a step back an undo.

/** @import { Action } from "../types.js" */
/** @import { Game } from "./game.js" */
import { ask } from "../engine.js";

const PAUSE_MILLISECONDS = 260;

export class Watch {
  /** The player's own game, while the solution is in its place. @type {{ history: Action[], future: Action[], assisted?: boolean } | null} */
  #own = null;
  /** Stands for the run that is playing, so that an earlier one knows to end. @type {symbol | null} */
  #run = null;
  #game;
  #signal;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#game = game;
    this.#signal = signal;
  }

  get isOpen() {
    return this.#own !== null;
  }

  get isPlaying() {
    return this.#run !== null;
  }

  /**
   * Goes on from where the player is, unless that game is over one way or the other.
   * @param {AbortSignal} signal Withdraws the request while the solver is still at it.
   */
  async open(signal) {
    const game = this.#game;
    const goesOn = !game.state.won && (await ask("outlook", game.position, signal)).status === "solved";
    const history = goesOn ? game.work.history : [];
    const actions = await ask("solution", { ...game.position, history }, signal);
    await game.queue.add(() => {
      signal.throwIfAborted();
      this.#own = { history: game.work.history, future: game.future, assisted: game.work.assisted };
      game.work.assisted = true;
      return game.jump(history, actions.reverse());
    });
    if (this.isOpen) await this.play();
  }

  async play() {
    const [game, run] = [this.#game, Symbol()];
    const goesOn = () => this.#run === run && game.future.length > 0 && !this.#signal.aborted;
    this.#run = run;
    if (game.future.length === 0) await game.rewind(0);
    game.onChange();
    await rest();
    while (goesOn()) {
      const left = game.future.length;
      await game.redo();
      if (game.future.length === left) break;
      if (goesOn()) await rest();
    }
    if (this.#run === run && !this.#signal.aborted) this.pause();
  }

  pause() {
    if (!this.isPlaying) return;
    this.#run = null;
    this.#game.onChange();
  }

  /** Leaves the board as it is, for the player to go on from. */
  takeOver() {
    this.#own = this.#run = null;
  }

  /** Puts the player's own game back. */
  close() {
    const own = this.#own;
    if (!own) return;
    this.takeOver();
    void this.#game.queue.add(() => {
      this.#game.work.assisted = own.assisted;
      return this.#game.jump(own.history, own.future);
    });
  }
}

function rest() {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
}
