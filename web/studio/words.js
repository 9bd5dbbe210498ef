// Wording that several parts of the page share.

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

/** @param {{ name?: string | null }} named A level or a pack. */
export function nameOf(named) {
  return named.name || "Untitled";
}

/** What a field for the box takes: three whole numbers, parted by × or by commas. */
export const SIDES_PATTERN = String.raw`\s*\d+((\s*[xX×*]\s*\d+){2}|([, ]+\d+){2})\s*`;

/**
 * @param {string} text It fits the pattern.
 * @returns {[number, number, number]}
 */
export function sidesIn(text) {
  const [a = 1, b = 1, c = 2] = text.match(/\d+/g)?.map(Number) ?? [];
  return [a, b, c];
}
