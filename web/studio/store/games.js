// Games in progress and best scores. A game belongs to a board, so it outlasts a new name, or an edit that is undone.

/** @import { Level } from "../api.js" */
/** @import { Playing, Progress } from "../work.js" */
import { parted, spelling } from "./changes.js";
import { recall, remember } from "./storage.js";

/** @typedef {Pick<Playing, keyof Progress | "aside">} Games */
/** @typedef {{ count: number, isBest: boolean, hadHelp?: boolean }} Score */

/** @type {Games} */
const FRESH = {
  history: [],
  future: undefined,
  assisted: undefined,
  hints: undefined,
  restarted: undefined,
  aside: undefined,
};

/**
 * The 64-bit FNV-1a hash of the board.
 * @param {Level} level
 */
export function boardKey(level) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(spelling(parted(level).board)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `game.${hash.toString(36)}`;
}

/**
 * @param {Level} level
 * @returns {Games | null}
 */
function storedGames(level) {
  const stored = recall(boardKey(level));
  return stored?.version === 1 && Array.isArray(stored.games?.history) ? stored.games : null;
}

/** @param {Level} level */
export function isUnderWay(level) {
  return Boolean(storedGames(level)?.history.length);
}

/**
 * Gives the work the game that was last played on its board.
 * @template {Playing} Own
 * @param {Own} work
 */
export function resumeGame(work) {
  const stored = storedGames(work.level);
  // A draft of the first release holds its own game.
  if (!stored && work.history.length > 0) keepGame(work, false);
  else Object.assign(work, FRESH, stored);
  return work;
}

/**
 * A game that is won is over: its level opens afresh.
 * @param {Playing} work
 * @param {boolean} isWon
 */
export function keepGame({ level, history, future, assisted, hints, restarted, aside }, isWon) {
  const games = isWon ? { history: [], aside } : { history, future, assisted, hints, restarted, aside };
  remember(boardKey(level), { version: 1, games });
}

/**
 * @param {Level} level A level of the gallery.
 * @returns {Score | null}
 */
export function scoreOf(level) {
  return recall(`score.${level.name}`);
}

/**
 * A win without help beats any win with it.
 * @param {Level} level
 * @param {Score} score
 */
export function recordScore(level, score) {
  const old = scoreOf(level);
  const rank = (/** @type {Score} */ { hadHelp, count, isBest }) =>
    (hadHelp ? 1e9 : 0) + count - (isBest ? 0.5 : 0);
  if (!old || rank(score) < rank(old)) remember(`score.${level.name}`, { version: 1, ...score });
}
