// The level in this tab, which survives a reload.

/** @import { Level } from "../api.js" */
/** @import { Work } from "../work.js" */
import { recall, remember } from "./storage.js";

/**
 * What another version wrote is passed over, and left alone.
 * @param {any} stored
 * @returns {Work | null}
 */
export function asWork(stored) {
  const fits = stored?.version === 1 && Array.isArray(stored.level?.rows) && Array.isArray(stored.history);
  return fits ? stored : null;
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
  return asWork(recall("work", "sessionStorage"));
}

/** @param {Work} work */
export function keepInTab(work) {
  remember("work", work, "sessionStorage");
}

/**
 * A text that is the same for levels that say the same, whatever the order of their keys.
 * @param {Level} level
 */
export function spelling(level) {
  return JSON.stringify(level, (_, value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const entries = Object.entries(value).filter(([, inner]) => inner !== null);
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/**
 * @param {Level} a
 * @param {Level} b
 */
export function isSameLevel(a, b) {
  return spelling(a) === spelling(b);
}
