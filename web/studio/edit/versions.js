// A level's earlier and later versions. They outlast a trial of the level, and the latest outlast a reload.

/** @import { Level } from "../api.js" */
/** @import { Work } from "../work.js" */
import { boardKey } from "../store/games.js";
import { recall, remember } from "../store/storage.js";

const [MOST_UNDOS, MOST_STORED] = [500, 20];

/** @type {WeakMap<Work, Versions>} */
const known = new WeakMap();

export class Versions {
  /** @type {Level[]} */
  past = [];
  /** @type {Level[]} */
  future = [];
  #work;

  /** @param {Work} work */
  constructor(work) {
    this.#work = work;
    const stored = recall("versions", "sessionStorage");
    if (stored?.board === boardKey(work.level)) [this.past, this.future] = [stored.past, stored.future];
  }

  /** @param {Work} work */
  static of(work) {
    const versions = known.get(work) ?? new Versions(work);
    known.set(work, versions);
    return versions;
  }

  /** @param {Level} before */
  edited(before) {
    [this.past, this.future] = [[...this.past.slice(1 - MOST_UNDOS), before], []];
  }

  /**
   * @param {"past" | "future"} way
   * @param {Level} left
   */
  travelled(way, left) {
    this[way].pop();
    this[way === "past" ? "future" : "past"].push(left);
    this.keep();
  }

  keep() {
    const [past, future] = [this.past.slice(-MOST_STORED), this.future.slice(-MOST_STORED)];
    remember("versions", { board: boardKey(this.#work.level), past, future }, "sessionStorage");
  }
}
