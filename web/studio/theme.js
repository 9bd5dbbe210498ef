// Light or dark: the system's choice, until the player makes another.

/** @import { Theme } from "./api.js" */
import { recall, remember } from "./store/storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {unknown} */
let chosen = recall("theme");

/** @returns {Theme} */
export function currentTheme() {
  return chosen === "light" || chosen === "dark" ? chosen : systemTheme();
}

/** @returns {Theme} */
function systemTheme() {
  return systemIsDark.matches ? "dark" : "light";
}

/**
 * @param {HTMLElement} button
 * @param {() => void} redraw
 */
export function followTheme(button, redraw) {
  const apply = () => (document.documentElement.dataset.theme = currentTheme());
  const change = () => {
    apply();
    redraw();
  };
  apply();
  systemIsDark.addEventListener("change", change);
  button.addEventListener("click", () => {
    const other = currentTheme() === "dark" ? "light" : "dark";
    chosen = other === systemTheme() ? null : other;
    remember("theme", chosen);
    change();
  });
}
