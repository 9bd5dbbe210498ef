// What a player has done in one game. It goes by each level's board, so it outlasts new names and a new order.

/** @import { Action, Edition } from "../studio/api.js" */
/** @import { Progress as Game } from "../studio/work.js" */
import { boardKey } from "../studio/store/games.js";
import { recall, remember } from "../studio/store/storage.js";

/** @typedef {{ count?: number, stars?: number, history?: Action[], hadHelp?: boolean, restarted?: boolean }} Record */

export class Progress {
  #prefix;
  #keys;
  #unlock;
  /** What the browser would not store lasts as long as the page. @type {Map<string, any>} */
  #unkept = new Map();

  /** @param {Edition} edition */
  constructor({ name, author, stages, unlock }) {
    this.#prefix = `published.${JSON.stringify([name, author])}.`;
    this.#keys = stages.map(({ level }) => boardKey(level));
    this.#unlock = unlock ?? Infinity;
  }

  /**
   * @param {number} index
   * @returns {Record}
   */
  of(index) {
    const stored = this.#recall(this.#keys[index]);
    return stored?.version === 1 ? stored : {};
  }

  /** Each level's stars. */
  get stars() {
    return this.#keys.map((_, index) => this.of(index).stars ?? 0);
  }

  /** The levels that may be played and have not been won. */
  get open() {
    return this.stars.flatMap((stars, index) => (stars ? [] : index)).slice(0, this.#unlock);
  }

  /** @param {number} index */
  mayPlay(index) {
    return Boolean(this.of(index).stars) || this.open.includes(index);
  }

  /** The level to go on with: the one in progress, or else the next that is open. None if all are won. */
  get current() {
    const [last, { open }] = [this.#keys.indexOf(this.#recall("last")), this];
    const isUnderWay = (/** @type {number} */ index) => Boolean(this.of(index).history?.length);
    if (open.includes(last) || (isUnderWay(last) && this.mayPlay(last))) return last;
    return open.find(isUnderWay) ?? this.after(last);
  }

  /**
   * The next level that is open, round to the first.
   * @param {number} index
   */
  after(index) {
    const { open } = this;
    return open.find((other) => other > index) ?? open[0];
  }

  /**
   * @param {number} index
   * @returns {Game}
   */
  resume(index) {
    this.#remember("last", this.#keys[index]);
    const { history = [], hadHelp, restarted } = this.of(index);
    return { history, hints: Number(Boolean(hadHelp)), restarted };
  }

  /**
   * @param {number} index
   * @param {Game} game
   */
  keep(index, { history, hints, restarted }) {
    this.#note(index, { history, hadHelp: Boolean(hints), restarted });
  }

  /**
   * @param {number} index
   * @param {number} count
   * @param {number} stars
   */
  win(index, count, stars) {
    const old = this.of(index);
    const best = { count: Math.min(count, old.count ?? count), stars: Math.max(stars, old.stars ?? 0) };
    this.#note(index, { ...best, history: [], hadHelp: false, restarted: undefined });
  }

  /**
   * @param {number} index
   * @param {Record} changes
   */
  #note(index, changes) {
    this.#remember(this.#keys[index], { ...this.of(index), ...changes, version: 1 });
  }

  #recall(key = "") {
    return key && (this.#unkept.get(key) ?? recall(this.#prefix + key));
  }

  /** @param {unknown} [value] */
  #remember(key = "", value) {
    if (!remember(this.#prefix + key, value) || this.#unkept.has(key)) this.#unkept.set(key, value);
  }
}
