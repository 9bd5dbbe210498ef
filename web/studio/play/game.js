// A game in progress: its history, and the board that follows it.

/** @import { Action, State } from "../api.js" */
/** @import { Playing } from "../work.js" */
/** @import { BoardView } from "../board/view.js" */
import { ask } from "../engine.js";
import { complainIn } from "../messages.js";
import { Queue } from "../queue.js";

export class Game {
  /** @type {State} */
  state = { won: false, aim: "", words: "", focus: [1, 1] };
  /** Called when a step was made, or refused for the reason given. @type {(refusal?: string) => void} */
  onChange = () => {};
  #view;
  #signal;

  /**
   * @param {Playing} work
   * @param {BoardView} view
   * @param {AbortSignal} signal
   */
  constructor(work, view, signal) {
    this.work = work;
    /** What is on the board. While a solution is watched, this is not the player's own game. */
    this.history = work.history;
    /** What redo would play, the next last. */
    this.future = work.future ?? [];
    this.queue = new Queue(signal, complainIn("advice"));
    this.#view = view;
    this.#signal = signal;
  }

  /** The level and what has been played on it, as the engine takes them. */
  get position() {
    return { level: this.work.level, history: this.history };
  }

  /** Moves or turns so far. Choosing the other cube is free, and so is a pin. */
  get count() {
    const costs = this.history.flatMap((action) =>
      Array.isArray(action)
        ? action.map(({ steps }) => Math.abs(steps))
        : Number(typeof action === "string" && action !== "S"),
    );
    return costs.reduce((sum, cost) => sum + cost, 0);
  }

  /**
   * @param {Action} action
   * @param {() => void} onAccepted Called before the board changes, unless the rules refuse the action.
   */
  play(action, onAccepted) {
    return this.queue.add(() => (this.state.won ? undefined : this.#advance(action, [], onAccepted)));
  }

  redo() {
    return this.queue.add(async () => {
      const action = this.future.at(-1);
      if (action) await this.#advance(action, this.future.slice(0, -1));
    });
  }

  undo() {
    return this.queue.add(async () => {
      const [history, action] = [this.history.slice(0, -1), this.history.at(-1)];
      if (!action) return;
      const step = await ask("step", { ...this.position, history, action, backward: true }, this.#signal);
      this.#arrive(history, [...this.future, action], step.state);
      await this.#view.animate(step.frames, step.duration, () => 1.5 * this.#speed(), this.#signal);
    });
  }

  /**
   * Undoes all but the first actions at once. Redo brings them back.
   * @param {number} length
   */
  rewind(length) {
    return this.queue.add(() => {
      const { history } = this;
      return this.jump(history.slice(0, length), [...this.future, ...history.slice(length).reverse()]);
    });
  }

  /**
   * Call it from the queue.
   * @param {Action[]} history
   * @param {Action[]} future
   * @param {() => void} [onArrival] Called before the board changes.
   */
  async jump(history, future, onArrival) {
    const { board, state } = await ask("show", { ...this.position, history }, this.#signal);
    onArrival?.();
    this.#view.show(board);
    this.#arrive(history, future, state);
  }

  /**
   * @param {Action} action
   * @param {Action[]} future
   * @param {() => void} [onAccepted]
   */
  async #advance(action, future, onAccepted) {
    const step = await ask("step", { ...this.position, action, backward: false }, this.#signal);
    if (step.refusal) this.onChange(step.refusal);
    else {
      onAccepted?.();
      this.#arrive([...this.history, action], future, step.state);
    }
    await this.#view.animate(step.frames, step.duration, () => this.#speed(), this.#signal);
  }

  /**
   * @param {Action[]} history
   * @param {Action[]} future
   * @param {State} state
   */
  #arrive(history, future, state) {
    [this.history, this.future, this.state] = [history, future, state];
    this.#view.showPins(state.pins?.[1] ?? "");
    if (state.piece) this.#view.reveal(state.focus);
    this.onChange();
  }

  /** The board must never fall behind the player's hands. */
  #speed() {
    return 1 + (this.queue.length - 1) * (this.state.piece ? 1.2 : 6);
  }
}
