// What a player has done in one game. It goes by each level's board, so it outlasts new names and a new order.

/** @import { Action, Edition, Level } from "../studio/api.js" */
import { boardKey } from "../studio/store/games.js";
import { recall, remember } from "../studio/store/storage.js";

/** @typedef {{ count?: number, stars?: number, history?: Action[], hadHelp?: boolean }} Record */

export class Progress {
  #prefix;
  /** What the browser would not store lasts as long as the page. @type {Map<string, Record>} */
  #unkept = new Map();

  /** @param {Edition} edition */
  constructor({ name, author }) {
    this.#prefix = `published.${JSON.stringify([name, author])}.`;
  }

  /**
   * @param {Level} level
   * @returns {Record}
   */
  of(level) {
    const key = this.#prefix + boardKey(level);
    const stored = this.#unkept.get(key) ?? recall(key);
    return stored?.version === 1 ? stored : {};
  }

  /**
   * @param {Level} level
   * @param {Record} changes
   */
  note(level, changes) {
    const [key, record] = [this.#prefix + boardKey(level), { ...this.of(level), ...changes, version: 1 }];
    if (!remember(key, record) || this.#unkept.has(key)) this.#unkept.set(key, record);
  }

  /**
   * Three stars for par with no hint, two for half as much again, and one for any win.
   * @param {Level} level
   * @param {number} count
   * @param {number} par
   */
  win(level, count, par) {
    const old = this.of(level);
    const stars = count <= par && !old.hadHelp ? 3 : count <= 1.5 * par ? 2 : 1;
    this.note(level, {
      count: Math.min(count, old.count ?? count),
      stars: Math.max(stars, old.stars ?? 0),
      history: [],
      hadHelp: false,
    });
    return stars;
  }
}
