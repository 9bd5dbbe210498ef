// One level of a published game: the player, its score, and the dialogs over it.

/** @import { BoardView } from "../studio/board/view.js" */
/** @import { Progress } from "./progress.js" */
import { element, find, make, onClicks, onKeys } from "../studio/dom.js";
import { phrase, steps } from "../studio/player/phrases.js";
import { Player } from "../studio/player/player.js";
import { sound } from "../studio/player/sound.js";
import { hasHadHelp, starRow, starsFor } from "../studio/player/stars.js";
import { edition, titleOf } from "./edition.js";

/** Storage takes the whole history, so it waits for a pause in play, or for the page to be left. */
const KEEP_MILLISECONDS = 400;
/** A tap or a key that was meant for the board must not answer the dialog. */
const DEAF_MILLISECONDS = 600;
const STAR_MILLISECONDS = 160;

const [won, how] = [find("won", HTMLDialogElement), find("how", HTMLDialogElement)];

/**
 * @param {number} index
 * @param {{ view: BoardView, progress: Progress, signal: AbortSignal }} setting
 * @param {() => void} onWin Called before the dialog shows.
 */
export function playStage(index, { view, progress, signal }, onWin) {
  const stage = edition.stages[index];
  if (!stage) return undefined;
  const { level, best, rules } = stage;
  const work = { level, ...progress.resume(index) };
  let [isOver, timer, prospect] = [false, 0, 0];
  const score = (/** @type {number} */ count) =>
    phrase("score", { steps: steps(level, count), par: steps(level, best) });

  function keep() {
    clearTimeout(timer);
    if (timer && !isOver) progress.keep(index, work);
    timer = 0;
  }

  /** @param {number} count */
  function showScore(count) {
    const stars = starsFor(count, best, work);
    element("score").textContent = score(count);
    if (stars !== prospect) element("prospect").replaceChildren(starRow((prospect = stars)));
    return stars;
  }

  /** @type {(count: number, stars: number) => void} */
  function celebrate(count, stars) {
    if (signal.aborted) return;
    onWin();
    element("won-stars").replaceChildren(starRow(stars));
    element("won-title").textContent = phrase(stars === 3 ? "perfect" : "solved");
    element("won-score").textContent = `${score(count)}\n${hasHadHelp(work) ? phrase("with-hint") : ""}`;
    for (let star = 1; star <= stars; star++) sound("star", star * STAR_MILLISECONDS);
    const deafness = AbortSignal.timeout(DEAF_MILLISECONDS);
    const ignore = (/** @type {Event} */ event) => (event.stopPropagation(), event.preventDefault());
    won.addEventListener("click", ignore, { capture: true, signal: deafness });
    won.classList.add("deaf");
    deafness.onabort = () => won.classList.remove("deaf");
    how.close();
    won.showModal();
  }

  function onChange() {
    const { count, state, motion } = player.game;
    const stars = showScore(count);
    clearTimeout(timer);
    timer = window.setTimeout(keep, KEEP_MILLISECONDS);
    if (!state.won || isOver) return;
    isOver = true;
    progress.win(index, count, stars);
    void motion.then(() => celebrate(count, stars));
  }

  element("name").textContent = `${index + 1}. ${titleOf(index)}`;
  element("stage").dataset.kind = level.kind;
  element("rules").replaceChildren(...rules.map((rule) => make("p", {}, edition.rules[rule] ?? "")));
  view.clear();
  const hasHints = edition.hints;
  /** @type {Player} */
  const player = new Player(work, {
    view,
    signal,
    hasHints,
    onChange,
    standing: () => null,
    isOver: () => isOver,
  });
  showScore(player.game.count);
  player.showStanding();
  onClicks({ help: () => how.showModal(), "how-close": () => how.close() }, signal);
  onKeys((key) => key === "?" && (how.showModal(), true), signal);
  addEventListener("pagehide", keep, { signal });
  document.addEventListener("visibilitychange", keep, { signal });
  signal.addEventListener("abort", () => (keep(), won.close(), how.close()));
  view.frame.focus({ preventScroll: true });
  return player;
}
