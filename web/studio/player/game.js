// A game in progress: its history, and the board and the sounds that follow it.

/** @import { Action, Shown, Snapshot, State } from "../api.js" */
/** @import { Playing } from "../work.js" */
/** @import { BoardView } from "../board/view.js" */
import { centreOf, isSameCell } from "../board/geometry.js";
import { ask } from "../engine.js";
import { complainIn } from "../messages.js";
import { Queue } from "../queue.js";
import { showGauge } from "./gauge.js";
import { phrase } from "./phrases.js";
import { sound } from "./sound.js";

const UNDO_SPEED = 1.8;
const hasFinger = matchMedia("(pointer: coarse)");

/**
 * In moves or single turns. Choosing the other cube is free, and so is a pin.
 * @param {Action[]} actions
 * @returns {number}
 */
export function costOf(actions) {
  const costs = actions.flatMap((action) =>
    Array.isArray(action)
      ? action.map(({ steps }) => Math.abs(steps))
      : Number(typeof action === "string" && action !== "S"),
  );
  return costs.reduce((sum, cost) => sum + cost, 0);
}

export class Game {
  /** @type {State} */
  state = { won: false, aim: "", words: "", focus: [1, 1] };
  /** @type {Shown["wires"]} */
  wires = [];
  /** Called when a step was made or refused, with what it did. @type {(step?: { said: string, refusal: string | null }) => void} */
  onChange = () => {};
  /** Ends with the latest motion. */
  motion = Promise.resolve();
  /** The positions that are known, by the length of the history that leads to each. @type {Snapshot[]} */
  #snapshots = [];
  #isOpen = false;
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
    /** Moves or turns so far. */
    this.count = costOf(this.history);
    /** It waits for the engine's answers, never for a motion. */
    this.queue = new Queue(signal, complainIn("advice"));
    this.#view = view;
    this.#signal = signal;
  }

  /** The position on the board, as the engine takes it. */
  get position() {
    return this.#positionAfter(this.history.length);
  }

  /**
   * @param {Action} action
   * @param {() => void} onAccepted Called before the board changes, unless the rules refuse the action.
   */
  play(action, onAccepted) {
    return this.queue.add(async () => {
      const [{ won, pins }, at] = [this.state, Array.isArray(action) ? action[0]?.at : undefined];
      if (won) return;
      if (!pins?.[0].some((pin) => isSameCell(pin, at))) return this.#advance(action, [], onAccepted);
      sound("refuse");
      this.onChange({ said: "", refusal: phrase("is-pinned") });
    });
  }

  /** @param {() => void} [onAccepted] */
  redo(onAccepted) {
    return this.queue.add(async () => {
      const action = this.future.at(-1);
      if (action) await this.#advance(action, this.future.slice(0, -1), onAccepted);
    });
  }

  undo() {
    return this.queue.add(async () => {
      const [history, action] = [this.history.slice(0, -1), this.history.at(-1)];
      if (!action) return;
      const request = { ...this.#positionAfter(history.length), action, backward: true };
      const step = await ask("step", request, this.#signal);
      this.motion = this.#view.sprites.play(step.frames, step.duration / UNDO_SPEED);
      sound("undo");
      this.count -= costOf([action]);
      this.#arrive(history, [...this.future, action], step);
      this.onChange(step);
    });
  }

  /**
   * Undoes all but the first actions at once. Redo brings them back.
   * @param {number} length
   * @param {() => void} [onArrival]
   */
  rewind(length, onArrival) {
    return this.queue.add(() => {
      const { history } = this;
      const future = [...this.future, ...history.slice(length).reverse()];
      sound("restart");
      return this.jump(history.slice(0, length), future, onArrival);
    });
  }

  /**
   * Call it from the queue.
   * @param {Action[]} history
   * @param {Action[]} future
   * @param {() => void} [onArrival] Called before the board changes.
   */
  async jump(history, future, onArrival) {
    const shown = await ask("show", { level: this.work.level, history }, this.#signal);
    const [{ sprites, camera }, { piece, focus }] = [this.#view, shown.state];
    onArrival?.();
    this.#view.show(shown.board);
    [this.#snapshots, this.wires, this.count] = [[], shown.wires, costOf(history)];
    this.#arrive(history, future, shown);
    this.onChange();
    if (this.#isOpen) return;
    this.#isOpen = true;
    if (!piece && hasFinger.matches) camera.closeIn();
    sprites.build(piece ?? centreOf(shown.board.layout, focus), Boolean(piece));
    sound("open");
  }

  /**
   * The engine starts from the nearest position that is known. That is nearly always the one asked for.
   * @param {number} length Of the history.
   */
  #positionAfter(length) {
    let known = length;
    while (known > 0 && !this.#snapshots[known]) known -= 1;
    return {
      level: this.work.level,
      from: this.#snapshots[known],
      history: this.history.slice(known, length),
    };
  }

  /**
   * @param {Action} action
   * @param {Action[]} future
   * @param {() => void} [onAccepted]
   */
  async #advance(action, future, onAccepted) {
    const step = await ask("step", { ...this.position, action, backward: false }, this.#signal);
    this.motion = this.#view.sprites.play(step.frames, step.duration);
    for (const [milliseconds, cue] of step.cues) sound(cue, milliseconds);
    if (!step.refusal) {
      onAccepted?.();
      this.count += costOf([action]);
      this.#arrive([...this.history, action], future, step);
      // The whole board shows until the player has seen it, and made a move.
      if (step.state.piece) this.#view.camera.closeIn();
    }
    this.onChange(step);
  }

  /**
   * @param {Action[]} history
   * @param {Action[]} future
   * @param {{ state: State, snapshot: Snapshot }} reply
   */
  #arrive(history, future, { state, snapshot }) {
    [this.history, this.future, this.state] = [history, future, state];
    this.#snapshots.length = history.length;
    this.#snapshots.push(snapshot);
    this.#view.showPins(state.pins?.[1] ?? "");
    this.#view.camera.follow(state.piece ?? null);
    showGauge(state);
  }
}
