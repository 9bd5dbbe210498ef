// Finding documents again in a file that may have been changed elsewhere. A file gives its levels no ids, so this
// goes by what they say, from the surest sign to the weakest. A level that shows none is not found.

/** @import { Level } from "../api.js" */
/** @import { LevelDocument, Place } from "./shapes.js" */
import { parted, spelling } from "./changes.js";

/**
 * The 32-bit FNV-1a hash.
 * @param {unknown} value
 */
export function fingerprint(value) {
  let hash = 0x811c9dc5;
  for (const symbol of spelling(value)) hash = Math.imul(hash ^ symbol.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * @param {Level[]} levels A file's.
 * @returns {Place[]}
 */
export function placesOf(levels) {
  const prints = levels.map(fingerprint);
  return prints.map((_, index) => ({
    index,
    count: prints.length,
    neighbours: `${prints[index - 1] ?? ""} ${prints[index + 1] ?? ""}`,
  }));
}

/** @typedef {(level: Level, place: Partial<Place>) => string | null | undefined} Sign */

/** @type {Sign} */
const whole = (level) => spelling(level);
/** @type {Sign} */
const nameAndBoard = (level) => spelling([level.name, parted(level).board]);
/** @type {Sign} */
const renamedInPlace = (level, { index, count }) => spelling([index, count, { ...level, name: null }]);

/** @typedef {(document: LevelDocument) => Level | undefined} Version */

/** @type {Version} */
const base = ({ source }) => source?.base;
/** @type {Version} */
const resent = ({ source, sent }) => source && sent;
/** A level that is new to the file comes last, so that it cannot take the place of its twin. @type {Version} */
const added = ({ source, sent }) => (source ? undefined : sent);
/** @type {Version} */
const unsent = ({ source, keys }) => (source ? undefined : keys);

/** @type {[Version, Sign][]} */
const PASSES = [
  [resent, whole],
  [base, whole],
  [added, whole],
  [unsent, whole],
  [resent, nameAndBoard],
  [base, nameAndBoard],
  [added, nameAndBoard],
  [base, ({ name }) => name],
  [base, renamedInPlace],
  [base, (_, { neighbours }) => neighbours],
];

/**
 * For each document that is found, its index. Of two that fit one level, the first gets it.
 * @param {LevelDocument[]} documents
 * @param {Level[]} levels
 * @param {Place[]} places
 */
export function matched(documents, levels, places) {
  /** @type {Map<string, number>} */
  const found = new Map();
  const taken = new Set();
  for (const [versionOf, signOf] of PASSES) {
    const seekers = documents.filter((document) => !found.has(document.id) && versionOf(document));
    /** @type {Map<string, number[]>} */
    const bySign = new Map();
    for (const [index, level] of seekers.length > 0 ? levels.entries() : []) {
      const sign = !taken.has(index) && signOf(level, places[index] ?? {});
      if (sign)
        bySign
          .set(sign, bySign.get(sign) ?? [])
          .get(sign)
          ?.push(index);
    }
    // Twins that have not moved keep their own places before any looks further.
    for (const reach of [0, Infinity])
      for (const document of seekers.filter(({ id }) => !found.has(id))) {
        const sign = signOf(/** @type {Level} */ (versionOf(document)), document.source ?? {});
        const distance = (/** @type {number} */ index) => Math.abs(index - (document.source?.index ?? 0));
        // A level that lay beside it may have moved up into its place.
        const wasBeside = (/** @type {number} */ index) =>
          signOf !== whole && document.source?.neighbours?.split(" ").includes(fingerprint(levels[index]));
        const [index] = (bySign.get(sign ?? "") ?? [])
          .filter((index) => !taken.has(index) && distance(index) <= reach && !wasBeside(index))
          .sort((a, b) => distance(a) - distance(b));
        if (index === undefined) continue;
        found.set(document.id, index);
        taken.add(index);
      }
  }
  return found;
}
