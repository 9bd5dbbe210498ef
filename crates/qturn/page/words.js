// Wording that several parts of the page share.

/** @import { Level } from "./types.js" */

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * The engine speaks in clauses.
 * @param {string} clause
 */
export function sentence(clause) {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.!?…]$/.test(clause) ? "" : ".");
}

/** @param {Level} level */
export function nameOf(level) {
  return level.name || "Untitled";
}

/** @param {string} text Such as `1×2×3`. */
export function sidesIn(text) {
  return text.split(/\D+/).map(Number);
}
