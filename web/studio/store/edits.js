// The editor's commands, which need the engine. Each is stored with its level before it is sent, and leaves in the
// same write that stores its result. So a reload, a closed tab or a stopped server neither drops nor repeats one.

/** @import { Edited, Level } from "../api.js" */
/** @import { ask } from "../engine.js" */
/** @import { Library } from "./library.js" */
/** @import { Command, LevelDocument, Pending, Step } from "./shapes.js" */
import { Refusal } from "../refusal.js";
import { applied, changeBetween, inverse, isSame, isSameBoard } from "./changes.js";
import { newId } from "./storage.js";

/** Undo keeps at least 20 steps, and up to 500 while they are small. */
const [LEAST_STEPS, MOST_STEPS, ROOM_FOR_STEPS] = [20, 500, 100_000];

export class Edits {
  /** Hears the engine's answer, just before its level is stored. @type {(id: string, answer: Edited) => void} */
  onAnswer = () => {};
  /** @type {(error: Error) => void} */
  onRefusal = () => {};
  #library;
  #ask;
  /** For each level, the work on its commands that is under way in this tab. @type {Map<string, Promise<void>>} */
  #runs = new Map();

  /**
   * @param {Library} library
   * @param {typeof ask} engine
   */
  constructor(library, engine) {
    this.#library = library;
    this.#ask = engine;
  }

  /**
   * @param {string} id
   * @param {Command} command
   * @param {string} [stroke]
   */
  async submit(id, command, stroke = newId()) {
    const level = /** @type {LevelDocument} */ (this.#library.take(id));
    this.#library.store({ ...level, pending: [...level.pending, { ...command, id: newId(), stroke }] });
    await this.settled(id);
  }

  /**
   * Carries out the commands that wait, whichever tab gave them.
   * @param {string} id
   */
  settled(id) {
    const drain = async () => {
      for (let most = Infinity; this.#library.level(id)?.pending.length;) most = await this.#next(id, most);
    };
    const run = (this.#runs.get(id) ?? Promise.resolve()).then(drain, drain);
    this.#runs.set(id, run);
    return run;
  }

  async allSettled() {
    const waiting = this.#library.documents.levels().filter(({ pending }) => pending.length > 0);
    await Promise.all(waiting.map(({ id }) => this.settled(id)));
  }

  /**
   * Gives a level that has no par the solver's, now and after each change to its board, until a file has it.
   * @param {string} id
   */
  findPar(id) {
    const level = this.#library.level(id);
    if (level && typeof level.keys.par !== "number") this.#library.store({ ...level, findsPar: true });
    return this.parSettled(id);
  }

  /** @param {string} id */
  async parSettled(id) {
    await this.settled(id);
    const { keys: level, findsPar } = this.#library.level(id) ?? {};
    if (!level || !findsPar || typeof level.par === "number") return;
    const verdict = await this.#ask("analyze", { level }).catch((error) => {
      // A level that is not finished has no par yet.
      if (!(error instanceof Refusal)) throw error;
    });
    if (verdict) this.learnPar(id, level, verdict.best);
  }

  /**
   * @param {string} id
   * @param {Level} solved
   * @param {number | null} par
   */
  learnPar(id, solved, par) {
    const level = this.#library.level(id);
    if (level?.findsPar && par !== null && level.keys.par !== par && isSameBoard(level.keys, solved))
      this.#library.store({ ...level, keys: { ...level.keys, par } });
  }

  /**
   * Carries out the first command, with up to `most` edits of its stroke. Returns how many to try next.
   * @param {string} id
   * @param {number} most
   */
  async #next(id, most) {
    const level = /** @type {LevelDocument} */ (this.#library.level(id));
    const first = /** @type {Pending} */ (level.pending[0]);
    const end = level.pending.findIndex((other, index) => index >= most || other.stroke !== first.stroke);
    const batch = end < 0 ? level.pending : level.pending.slice(0, end);
    const edits = batch.flatMap((command) => ("edit" in command ? command.edit : []));
    const start = startOf(first, level);
    const outcome = await (
      start ? this.#ask("edit", { level: start, edits, tally: true }) : Promise.resolve(null)
    ).catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));

    const now = this.#library.level(id);
    const isStill = now?.pending[0]?.id === first.id && isSameBoard(now.keys, level.keys);
    if (!now || !isStill || now.keys.par !== level.keys.par) return most;
    // One edit that is refused must not take the rest of its stroke with it.
    if (outcome instanceof Refusal && batch.length > 1) return 1;
    const rest = { ...now, pending: now.pending.slice(batch.length) };
    if (outcome && !(outcome instanceof Refusal)) {
      this.onAnswer(id, outcome);
      this.#library.store(
        after(first, rest, applied(changeBetween(level.keys, outcome.level), now.keys) ?? now.keys),
      );
    } else if ("travel" in first) {
      this.#library.store({ ...rest, [first.travel]: now[first.travel].slice(0, -1) });
      this.onRefusal(
        new Error("that step is left out, since the file has changed the same part of the level"),
      );
    } else {
      this.#library.store(rest);
      if (outcome) this.onRefusal(outcome);
    }
    return most;
  }
}

/**
 * What the engine is to start from; `null` if a step no longer fits the level.
 * @param {Command} command
 * @param {LevelDocument} level
 */
function startOf(command, { keys, ...steps }) {
  if ("edit" in command) return keys;
  if ("par" in command) return { ...keys, par: command.par };
  const step = steps[command.travel].at(-1);
  return step ? applied(step, keys) : keys;
}

/**
 * The document with its new keys, and the step that leads back from them.
 * @param {Pending} command
 * @param {LevelDocument} level
 * @param {Level} keys
 * @returns {LevelDocument}
 */
function after(command, level, keys) {
  const { past, future } = level;
  const stored = level.findsPar && !isSameBoard(keys, level.keys) ? { ...keys, par: undefined } : keys;
  const changed = { ...level, keys: stored, mode: /** @type {const} */ ("edit") };
  /** @type {(to: Level) => Step} */
  const stepBack = (to) => ({ ...changeBetween(keys, to), stroke: command.stroke });
  if ("travel" in command) {
    const step = level[command.travel].at(-1);
    const [back, other] = [level[command.travel].slice(0, -1), command.travel === "past" ? "future" : "past"];
    const forth = [...(other === "past" ? past : future), ...(step ? [inverse(step)] : [])];
    return { ...changed, [command.travel]: back, [other]: forth };
  }
  if (isSame(keys, level.keys)) return level;
  const last = past.at(-1);
  const beforeStroke = last?.stroke === command.stroke && applied(last, level.keys);
  const steps = beforeStroke
    ? [...past.slice(0, -1), stepBack(beforeStroke)]
    : [...past, stepBack(level.keys)];
  let room = ROOM_FOR_STEPS;
  const fitting = steps.length - 1 - steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0);
  return { ...changed, past: steps.slice(-Math.min(MOST_STEPS, Math.max(LEAST_STEPS, fitting))), future: [] };
}
