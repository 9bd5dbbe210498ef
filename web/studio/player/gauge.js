// How many gems have been collected. A screen reader has that from the position's words.

/** @import { State } from "../api.js" */
import { element, make } from "../dom.js";
import { phrase } from "./phrases.js";

/** @param {State} state */
export function showGauge({ gems: [left, all] = [0, 0] }) {
  const title = phrase("gems-left", { count: left });
  element("gauge").replaceChildren(...(all ? [make("span", { title }, `${all - left} / ${all}`)] : []));
}
