// Wording that several parts of the page share.

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export const UNKEPT = "not kept: this browser’s storage is full or off";

/** The engine names the command line's flags. These are the page's ways to the same. @type {[RegExp, string][]} */
const CONTROLS = [
  [/(?:add|choose with) --format/g, "choose the format"],
  [/--format/g, "the format"],
  [/add --wrap/g, "tick “Nets wrap”"],
  [/--size WxH/g, "“Size”"],
  [/(?:the )?--legend(?: '[^']*')?/g, "the legend"],
  [/--min-length/g, "“Least length”"],
  [/(?<=^|\s)--([a-z][a-z-]+)/g, "“$1”"],
  [/`([^`]+)`/g, "“$1”"],
];

/**
 * The engine speaks in clauses, and as to a terminal. What it has put in quotation marks is the user's, and stays.
 * @param {string} clause
 */
export function sentence(clause) {
  const reworded = (/** @type {string} */ part) =>
    CONTROLS.reduce((text, rule) => text.replace(...rule), part);
  const parts = clause.split(/(“[^”]*”|"[^"]*")/);
  const text = parts.map((part, index) => (index % 2 ? part : reworded(part))).join("");
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");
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
