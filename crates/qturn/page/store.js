// What the browser keeps: the level in each tab, every draft, and the best scores.

/** @import { Level, Work } from "./types.js" */

const PREFIX = "quarterturn.";
const DRAFT = "draft.";

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [place]
 * @returns {any}
 */
export function recall(key, place = "localStorage") {
  try {
    return JSON.parse(window[place].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether it could: storage may be full, or switched off.
 * @param {string} key
 * @param {unknown} value `null` forgets it.
 * @param {"localStorage" | "sessionStorage"} [place]
 */
export function remember(key, value, place = "localStorage") {
  try {
    if (value === null) window[place].removeItem(PREFIX + key);
    else window[place].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * What another version wrote is passed over, and left alone.
 * @param {any} stored
 * @returns {stored is Work}
 */
function isWork(stored) {
  return stored?.version === 1 && Array.isArray(stored.level?.rows) && Array.isArray(stored.history);
}

/**
 * @param {Level} level
 * @param {Partial<Work>} [details]
 * @returns {Work}
 */
export function workOn(level, details) {
  return { version: 1, level, mode: "play", history: [], ...details };
}

export function workOfThisTab() {
  const stored = recall("work", "sessionStorage");
  return isWork(stored) ? stored : null;
}

/**
 * Each draft has a key of its own, so that two tabs never overwrite each other's.
 * @param {Work} work
 */
export function keep(work) {
  const isInTab = remember("work", work, "sessionStorage");
  return work.draft ? remember(DRAFT + work.draft, work) : isInTab;
}

/** Newest first. */
export function drafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + DRAFT));
    const works = keys.map((key) => recall(key.slice(PREFIX.length))).filter(isWork);
    return works.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  } catch {
    return [];
  }
}

/** @param {Work} work */
export function discardDraft(work) {
  remember(DRAFT + work.draft, null);
  delete work.draft;
}

/**
 * @param {Level} level A level of the gallery.
 * @returns {{ count: number, isBest: boolean } | null}
 */
export function scoreOf(level) {
  return recall(`score.${level.name}`);
}

/**
 * @param {Level} level
 * @param {number} count
 * @param {boolean} isBest
 */
export function recordScore(level, count, isBest) {
  if (count <= (scoreOf(level)?.count ?? Infinity))
    remember(`score.${level.name}`, { version: 1, count, isBest });
}
