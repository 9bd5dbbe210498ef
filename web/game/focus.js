// Arrow keys move between buttons, and no key ever scrolls the page that holds the game in a frame.

import { element } from "../studio/dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** How much of a list's height each scrolls. @type {Record<string, number>} */
const SCROLLS = { PageUp: -0.8, PageDown: 0.8, Home: -1e3, End: 1e3, " ": 0.8 };

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Element} scope
 * @param {[number, number]} way
 */
function moveFocus(scope, [right, down]) {
  const from = middleOf(document.activeElement ?? scope);
  let [best, least] = [/** @type {HTMLElement | null} */ (null), Infinity];
  for (const button of scope.querySelectorAll("button")) {
    const { x, y } = middleOf(button);
    const ahead = (x - from.x) * right + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
    // Left and right keep to their row.
    const isAhead = button.offsetParent && ahead > 4 && (down || aside < button.offsetHeight);
    if (isAhead && ahead + 3 * aside < least) [best, least] = [button, ahead + 3 * aside];
  }
  best?.focus({ preventScroll: true });
  const list = best?.closest("ol");
  if (best && list) list.scrollBy(0, middleOf(best).y - middleOf(list).y);
}

/** @param {() => void} back What Escape does, but over the rules. */
export function steerByKeys(back) {
  addEventListener("pointerdown", () => document.documentElement.classList.remove("steered"));
  // The player's own keys have had their turn by now.
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const [way, dialog] = [ARROWS[key], document.querySelector("dialog[open]")];
    const presses = (key === " " || key === "Enter") && target instanceof HTMLButtonElement;
    document.documentElement.classList.add("steered");
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (presses ? !event.repeat : !way && !(key in SCROLLS) && key !== "Escape") return;
    event.preventDefault();
    const isHelp = dialog instanceof HTMLDialogElement && dialog.id === "how";
    const list = element(isHelp ? "how-text" : "levels");
    if (key === "Escape") return isHelp ? dialog.close() : back();
    if (way && !isHelp) moveFocus(dialog ?? document.body, way);
    else if (!presses) list.scrollBy(0, list.clientHeight * (way ? way[1] / 4 : (SCROLLS[key] ?? 0)));
  });
}
