// What the player reads, in the one language that the engine has resolved.

/** @import { Phrasebook } from "../api.js" */

/** @type {Phrasebook} */
let phrases = {};

/** @param {Phrasebook} given */
export function usePhrases(given) {
  phrases = given;
}

/**
 * @param {string} id That of a message in `game.ftl`, without its `game-`.
 * @param {Record<string, string | number>} [variables]
 * @param {Phrasebook} [book]
 */
export function phrase(id, variables = {}, book = phrases) {
  const template = (variables.count === 1 && book[`${id}.one`]) || (book[id] ?? id);
  return template.replace(/\{\$(\w+)\}/g, (_, name) => String(variables[name]));
}

/** @param {string} clause */
export function asSentence(clause) {
  return phrase("sentence", { clause: clause.charAt(0).toUpperCase() + clause.slice(1) });
}

/**
 * So many moves or turns, whichever a level counts.
 * @param {{ kind: string }} level
 * @param {number} count
 */
export function steps({ kind }, count) {
  return phrase(kind === "roll" ? "moves" : "turns", { count });
}
