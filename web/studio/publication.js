/** @import { Publication } from "./api.js" */

/**
 * A published game's file.
 * @param {string} template What `web/build` made of `web/game/`.
 * @param {Publication} publication
 */
export function gameOf(template, { html }) {
  const place = "<!-- edition -->";
  if (!template.includes(place)) throw new Error("the game's page has no place for its levels");
  return template.replace(place, () => html);
}
