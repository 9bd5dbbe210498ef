// An analysis in words. The engine draws the same findings on the board.

/** @import { Report, Role, Verdict } from "../api.js" */
/** @import { Message } from "../messages.js" */
import { counted, sentence } from "../words.js";

/**
 * @param {Verdict} verdict
 * @param {number | null | undefined} par As the level states it.
 * @param {(par: number) => void} setPar
 * @returns {Message}
 */
export function verdictMessage({ report, startsWon, obstacle, best }, par, setPar) {
  const cutShort = report.limit
    ? [`The solver reached its ${report.limit} limit, so some questions stay open.`]
    : [];
  if (report.status === "unsolvable")
    return { tone: "bad", headline: "Cannot be won", lines: obstacle ? [sentence(obstacle.words)] : [] };
  if (report.status === "undecided") return { tone: "warn", headline: "Undecided", lines: cutShort };
  const isParOff = best !== null && par !== best;
  const concerns = [
    ...(isParOff && typeof par === "number" ? [`Its par says ${par}, and its best is ${best}.`] : []),
    ...withRole(report, "idle"),
    ...(report.ambiguous_cells?.length
      ? [`Solutions differ at ${counted(report.ambiguous_cells.length, "tile")}, marked ?`]
      : []),
    ...(startsWon ? ["It starts solved: scramble it."] : []),
    ...cutShort,
  ];
  const roles = /** @type {const} */ (["needed", "shortcut", "trap"]).flatMap((role) =>
    withRole(report, role),
  );
  const lines = [...uniqueness(report), ...concerns, ...roles, ...facts(report)];
  return {
    tone: concerns.length > 0 ? "warn" : "good",
    headline: headline(report),
    lines,
    offer: isParOff ? [`Set par to ${best}`, () => setPar(best)] : undefined,
  };
}

/** @param {Report} report */
function headline({ kind, length = 0, optimal }) {
  if (kind === "net") return "Can be won";
  return kind === "roll"
    ? `Can be won in ${counted(length, "move")}`
    : `Can be won with ${counted(length, "pipe")}${optimal ? "" : " or fewer"}`;
}

/** @param {Report} report */
function uniqueness({ kind, unique, shortest_solutions: count, distinct_solutions: classes }) {
  if (unique === null) return [];
  if (unique)
    return [
      {
        roll: "The shortest solution is unique.",
        plumber: "The path is unique.",
        net: "The solution is unique.",
      }[kind],
    ];
  if (!count) return [kind === "plumber" ? "Not unique: the dashed line is a second path." : "Not unique."];
  const many = (/** @type {string} */ digits) =>
    digits.length > 15 ? `over 10^${digits.length - 1}` : Number(digits).toLocaleString("en");
  const fewer =
    classes && classes !== count ? `, or ${many(classes)} if the order of the cubes' moves is ignored` : "";
  return [`Not unique: ${many(count)} shortest solutions${fewer}.`];
}

/** @type {Record<Role, string>} */
const ROLES = {
  needed: "Needed",
  shortcut: "On every shortest route, marked S",
  trap: "Trap, marked T",
  idle: "Idle, marked !",
};
const MOST_PLACES = 6;

/**
 * The mechanisms that have a role.
 * @param {Report} report
 * @param {Role} wanted
 */
function withRole({ mechanisms }, wanted) {
  const places = (mechanisms ?? [])
    .filter(({ role }) => role === wanted)
    .map(({ at }) => `[${at.join(", ")}]`);
  const more = places.length > MOST_PLACES ? ` and ${places.length - MOST_PLACES} more` : "";
  return places.length > 0 ? [`${ROLES[wanted]}: ${places.slice(0, MOST_PLACES).join(" ")}${more}.`] : [];
}

/** @param {Report} report */
function facts({
  difficulty,
  rating,
  unused_floor: unused,
  lost_positions: lost,
  reachable_positions: reachable,
}) {
  return [
    ...(rating ? [`${difficulty ? `Difficulty: ${difficulty}. ` : ""}Rating: ${rating.toFixed(1)}.`] : []),
    ...(unused?.length ? [`No win touches ${counted(unused.length, "tile")}, marked ×`] : []),
    ...(lost && reachable
      ? [`Dead ends: ${lost.toLocaleString("en")} of ${counted(reachable, "position")}.`]
      : []),
  ];
}
