// An analysis in words. The engine draws the same findings on the board.

/** @import { Report, Verdict } from "../types.js" */
/** @import { Message } from "../messages.js" */
import { counted } from "../words.js";

/**
 * @param {Verdict} verdict
 * @returns {Message}
 */
export function verdictMessage({ report, startsWon }) {
  const cutShort = report.limit
    ? [`The solver reached its ${report.limit} limit, so some questions stay open.`]
    : [];
  if (report.status === "unsolvable") return { tone: "bad", headline: "Cannot be won" };
  if (report.status === "undecided") return { tone: "warn", headline: "Undecided", lines: cutShort };
  const concerns = [
    ...needless(report),
    ...(report.ambiguous_cells?.length
      ? [`Solutions differ at ${counted(report.ambiguous_cells.length, "tile")}, marked ?`]
      : []),
    ...(startsWon ? ["It starts solved: scramble it."] : []),
    ...cutShort,
  ];
  const lines = [...uniqueness(report), ...concerns, ...facts(report)];
  return { tone: concerns.length > 0 ? "warn" : "good", headline: headline(report), lines };
}

/** @param {Report} report */
function headline({ kind, length = 0, optimal }) {
  if (kind === "net") return "Can be won";
  return kind === "roll"
    ? `Can be won in ${counted(length, "move")}`
    : `Can be won with ${counted(length, "pipe")}${optimal ? "" : " or fewer"}`;
}

/** @param {Report} report */
function uniqueness({ kind, unique, shortest_solutions: count }) {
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
  const many = count.length > 15 ? `over 10^${count.length - 1}` : Number(count).toLocaleString("en");
  return [`Not unique: ${many} shortest solutions.`];
}

/** @param {Report} report */
function needless({ needless }) {
  const [only, ...others] = needless ?? [];
  if (!only) return [];
  if (others.length > 0) return [`${others.length + 1} switches or splitters are needless, marked !`];
  return [
    `The ${only.tile === "@" ? "splitter" : "switch"} at [${only.at.join(", ")}] is needless, marked !`,
  ];
}

/** @param {Report} report */
function facts({ difficulty, unused_floor: unused, lost_positions: lost, reachable_positions: reachable }) {
  return [
    ...(difficulty ? [`Difficulty: ${difficulty}.`] : []),
    ...(unused?.length ? [`No win touches ${counted(unused.length, "tile")}, marked ×`] : []),
    ...(lost && reachable
      ? [`Dead ends: ${lost.toLocaleString("en")} of ${counted(reachable, "position")}.`]
      : []),
  ];
}
