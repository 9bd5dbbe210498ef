/** @import { Publication } from "./api.js" */

/**
 * A published game's file.
 * @param {string} template What `web/build` made of `web/game/`.
 * @param {Publication} publication
 */
export const gameOf = (template, { html }) => template.replace("<!-- edition -->", () => html);
