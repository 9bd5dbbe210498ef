// Comparing versions of a level or a pack, and three-way merges between them.

/** @import { Level } from "../api.js" */
/** @import { Change } from "./shapes.js" */

/** @typedef {Record<string, any>} Keys */

/**
 * A text that is the same for values that say the same, whatever the order of their keys.
 * @param {unknown} value
 */
export function spelling(value) {
  return JSON.stringify(value ?? null, (_, value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const entries = Object.entries(value).filter(([, inner]) => inner !== null);
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => a === b || spelling(a) === spelling(b);

/** @type {(...versions: Keys[]) => string[]} */
const keysOf = (...versions) => [...new Set(versions.flatMap(Object.keys))];

/**
 * A level's labels, and all the rest as one key: a board's rows, wires and locks only make sense together.
 * @param {Level} level
 */
export function parted({ name, author, note, par, meta, ...board }) {
  return { name, author, note, par, meta, board };
}

/** @type {(a: Level, b: Level) => boolean} */
export const isSameBoard = (a, b) => a === b || isSame(parted(a).board, parted(b).board);

/**
 * @param {Keys} before
 * @param {Keys} after
 * @returns {Change}
 */
export function changeBetween(before, after) {
  const touched = keysOf(before, after).filter((key) => !isSame(before[key], after[key]));
  const side = (/** @type {Keys} */ own, /** @type {Keys} */ other) => {
    const part = Object.fromEntries(touched.map((key) => [key, own[key] ?? null]));
    if (part.rows && part.rows.length === other.rows.length)
      part.rows = part.rows.map((/** @type {string} */ row, /** @type {number} */ index) =>
        row === other.rows[index] ? null : row,
      );
    return part;
  };
  return { before: side(before, after), after: side(after, before) };
}

/** @type {<Own extends Change>(change: Own) => Own} */
export const inverse = (change) => ({ ...change, before: change.after, after: change.before });

const CONFLICT = Symbol("conflict");

/** @type {(base: unknown, mine: unknown, theirs: unknown) => any} */
function mergedValue(base, mine, theirs) {
  if (isSame(base, mine)) return theirs;
  return isSame(base, theirs) || isSame(mine, theirs) ? mine : CONFLICT;
}

/**
 * Rows are merged one by one, and so are the characters of a row, as far down as `depth` says.
 * @type {(base: any, mine: any, theirs: any, depth: number) => any}
 */
function mergedRows(base, mine, theirs, depth) {
  const whole = mergedValue(base, mine, theirs);
  if (whole !== CONFLICT || depth === 0 || base.length !== mine.length || base.length !== theirs.length)
    return whole;
  const parts = Array.from(base, (part, index) => mergedRows(part, mine[index], theirs[index], depth - 1));
  if (parts.includes(CONFLICT)) return CONFLICT;
  return Array.isArray(base) ? parts : parts.join("");
}

/**
 * Makes a change, and leaves all else as it is; `null` if what it touches has changed since.
 * @template {Keys} Own
 * @param {Change} change
 * @param {Own} keys
 * @returns {Own | null}
 */
export function applied({ before, after }, keys) {
  // Only on the square grid is a character a cell.
  const depth = (keys.grid ?? "square") === "square" ? 2 : 1;
  const changed = Object.keys(after).map((key) => [
    key,
    mergedRows(before[key], after[key], keys[key], key === "rows" ? depth : 0),
  ]);
  const entries = Object.entries({ ...keys, ...Object.fromEntries(changed) });
  if (entries.some(([, value]) => value === CONFLICT)) return null;
  return /** @type {Own} */ (Object.fromEntries(entries.filter(([, value]) => (value ?? null) !== null)));
}

/**
 * Merges key by key. Where both sides have changed a key, it stays `mine`, and is named.
 * @param {Keys} base
 * @param {Keys} mine
 * @param {Keys} theirs
 */
export function merged(base, mine, theirs) {
  const [keys, conflicts] = [{ ...mine }, /** @type {string[]} */ ([])];
  for (const key of keysOf(base, mine, theirs)) {
    const value = mergedValue(base[key], mine[key], theirs[key]);
    if (value === CONFLICT) conflicts.push(key);
    else if ((value ?? null) === null) delete keys[key];
    else keys[key] = value;
  }
  return { keys, conflicts };
}

/**
 * Keeps what either side has added to a list of ids, drops what either has removed, and takes the order of `mine`
 * if that has moved any.
 * @param {string[]} base
 * @param {string[]} mine
 * @param {string[]} theirs
 */
export function mergedOrder(base, mine, theirs) {
  const [inBase, inMine, inTheirs] = [new Set(base), new Set(mine), new Set(theirs)];
  const isKept = (/** @type {string} */ id) => !inBase.has(id) || (inMine.has(id) && inTheirs.has(id));
  const isOld = (/** @type {string} */ id) => inBase.has(id) && isKept(id);
  const [lead, other] = isSame(base.filter(isOld), mine.filter(isOld)) ? [theirs, mine] : [mine, theirs];
  const order = lead.filter(isKept);
  let place = 0;
  for (const id of other.filter(isKept)) {
    if (!order.includes(id)) order.splice(place, 0, id);
    place = order.indexOf(id) + 1;
  }
  return order;
}
