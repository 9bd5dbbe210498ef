// What a win is worth.

/** @import { Progress } from "../work.js" */
import { make } from "../dom.js";
import { phrase } from "./phrases.js";

/** @param {Progress} progress */
export const hasHadHelp = ({ assisted, hints, restarted }) => Boolean(assisted || hints) && !restarted;

/**
 * Three stars for par with no help, two for half as much again, and one for any win.
 * @param {number} count
 * @param {number} par
 * @param {Progress} progress
 */
export function starsFor(count, par, progress) {
  return count <= par && !hasHadHelp(progress) ? 3 : count <= 1.5 * par ? 2 : 1;
}

/** @param {number} count */
export function starRow(count) {
  const each = [1, 2, 3].map((star) => make("span", { className: star <= count ? "lit" : "" }));
  return make("span", { className: "stars", role: "img", ariaLabel: phrase("stars", { count }) }, ...each);
}
