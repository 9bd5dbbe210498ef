// The menu: a card with a picture for each level.

/** @import { Progress } from "./progress.js" */
import { element, make, svgSource } from "../studio/dom.js";
import { ask } from "../studio/engine.js";
import { icon } from "../studio/icons.js";
import { toastError } from "../studio/messages.js";
import { phrase, steps } from "../studio/player/phrases.js";
import { sound } from "../studio/player/sound.js";
import { starRow } from "../studio/player/stars.js";
import { currentTheme } from "../studio/theme.js";
import { edition, titleOf } from "./edition.js";

/** @type {Map<string, string>} */
const pictures = new Map();

/**
 * @param {HTMLImageElement} image
 * @param {number} index
 * @param {AbortSignal} signal
 */
export async function showPicture(image, index, signal) {
  const [key, level] = [`${currentTheme()} ${index}`, edition.stages[index]?.level];
  if (!level) return;
  const source = pictures.get(key) ?? svgSource(await ask("thumbnail", { level }, signal));
  pictures.set(key, (image.src = source));
}

/** @param {Progress} progress */
export function tally({ stars }) {
  const [won, earned] = [stars.filter(Boolean).length, stars.reduce((sum, stars) => sum + stars, 0)];
  return phrase("tally", { won, count: stars.length, earned, stars: 3 * stars.length });
}

/**
 * @param {Progress} progress
 * @param {(index: number) => void} play
 * @param {AbortSignal} signal
 */
export function showMenu(progress, play, signal) {
  const [list, { open, current }] = [element("levels"), progress];
  // A picture is drawn when it comes into view.
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !(target instanceof HTMLImageElement)) continue;
      watcher.unobserve(target);
      showPicture(target, Number(target.dataset.index), signal).catch(toastError);
    }
  });
  signal.addEventListener("abort", () => watcher.disconnect());
  const cards = edition.stages.map(({ level, best }, index) => {
    const { count, stars = 0 } = progress.of(index);
    const [isLocked, picture] = [!stars && !open.includes(index), make("img", { alt: "" })];
    picture.dataset.index = String(index);
    watcher.observe(picture);
    const [par, own] = [steps(level, best), count && phrase("your-best", { count })];
    return make(
      "button",
      { ariaDisabled: String(isLocked), onclick: () => (isLocked ? sound("refuse") : play(index)) },
      make("b", {}, `${index + 1}`),
      picture,
      make("strong", {}, titleOf(index)),
      make("small", {}, [phrase("par", { par }), own].filter(Boolean).join(" · ")),
      isLocked ? make("span", { role: "img", ariaLabel: phrase("locked") }, icon("lock")) : starRow(stars),
    );
  });
  element("tally").textContent = tally(progress);
  list.replaceChildren(...cards.map((card) => make("li", {}, card)));
  const card = cards[current ?? 0];
  card?.classList.toggle("current", current !== undefined);
  card?.focus({ preventScroll: true });
  // `scrollIntoView` would also scroll the page that holds the game in a frame.
  list.scrollTop = (card?.offsetTop ?? 0) - list.clientHeight / 2;
}
