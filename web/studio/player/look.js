// A theme's colours, for the page around the board.

/** @import { Presentation } from "../api.js" */

/** @param {string} colour As `#rrggbb`. */
function isDark(colour) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.2 * 255 ** 2.2;
}

/**
 * @param {HTMLElement} element It has the class `themed`, whose styles mix all other colours from these.
 * @param {Presentation["colours"]} colours
 */
export function applyColours({ style }, colours) {
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
  style.setProperty("--on-accent", isDark(colours.box ?? "") ? "#fff" : "#1b1210");
  style.colorScheme = isDark(colours.paper ?? "") ? "dark" : "light";
}
