// What was published, which comes out of the page itself.

/** @import { Edition } from "../studio/api.js" */
import { element } from "../studio/dom.js";
import { phrase } from "../studio/player/phrases.js";

/** @type {Edition} */
export const edition = JSON.parse(element("edition").textContent ?? "");

/** @param {number} index */
export const titleOf = (index) => edition.stages[index]?.level.name || phrase("level", { number: index + 1 });
