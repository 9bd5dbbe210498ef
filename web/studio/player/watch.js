// Watching a solution. It is laid out as the game's future, so a step is a redo and a step back an undo.

/** @import { Game } from "./game.js" */
import { ask } from "../engine.js";

const PAUSE_MILLISECONDS = 200;

export class Watch {
  /** While it is, the board shows the solution, and the work keeps the player's own game. */
  isOpen = false;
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
    const history = goesOn ? game.history : [];
    const actions = await ask(
      "solution",
      goesOn ? game.position : { level: game.work.level, history },
      signal,
    );
    await game.queue.add(() => {
      signal.throwIfAborted();
      this.isOpen = game.work.assisted = true;
      game.work.restarted = undefined;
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
      if (goesOn()) await game.motion.then(rest);
    }
    if (this.#run === run && !this.#signal.aborted) this.pause();
  }

  pause() {
    if (!this.isPlaying) return;
    this.#run = null;
    this.#game.onChange();
  }

  /** Leaves the board as it is, for the player to go on from. A game that it does not continue is set aside. */
  takeOver() {
    if (!this.isOpen) return;
    const { work, history } = this.#game;
    if (JSON.stringify(history.slice(0, work.history.length)) !== JSON.stringify(work.history))
      work.aside = [
        { history: work.history, future: work.future, assisted: true, hints: work.hints },
        ...(work.aside ?? []),
      ];
    [this.isOpen, this.#run] = [false, null];
  }

  /** Puts the player's own game back. */
  close() {
    const game = this.#game;
    this.#run = null;
    // A step of the solution may still be on its way, and must not be taken for the player's.
    void game.queue.add(() => {
      if (!this.isOpen) return;
      return game.jump(game.work.history, game.work.future ?? [], () => (this.isOpen = false));
    });
  }
}

function rest() {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
}
