// What the panel beside the board shows during play.

/** @import { Par } from "../api.js" */
/** @import { Message } from "../messages.js" */
/** @import { Game } from "../player/game.js" */
/** @import { Watch } from "../player/watch.js" */
import { element, enable } from "../dom.js";
import { icon } from "../icons.js";
import { starRow, starsFor } from "../player/stars.js";
import { counted, sentence } from "../words.js";

/**
 * @param {Game} game
 * @param {Watch} watch
 * @param {Par | null} par
 */
export function showPanel(game, watch, par) {
  const { state, work, history, future } = game;
  const isRoll = work.level.kind === "roll";
  const texts = {
    "count-name": isRoll ? "Moves" : "Turns",
    count: String(game.count),
    "best-name": par?.best && !par.exact ? "Best known" : "Best possible",
    best: par ? String(par.best ?? (par.status === "unsolvable" ? "–" : "?")) : "…",
    "wet-name": state.tiles ? `Joined of ${state.tiles}` : "Pipes filled",
    wet: String(state.wet ?? 0),
  };
  for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
  const shown = {
    "wet-score": !isRoll,
    "watch-bar": watch.isOpen,
    "play-buttons": !watch.isOpen,
    "other-game": Boolean(work.aside?.length) && !watch.isOpen,
  };
  const hadFocus = document.activeElement;
  for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
  if (hadFocus?.closest("[hidden]"))
    element(watch.isOpen ? "watch-pause" : "board").focus({ preventScroll: true });
  enable("watch-back", history.length > 0);
  enable("watch-step", future.length > 0);
  const [pause, label] = [element("watch-pause"), watch.isPlaying ? "Pause" : "Play"];
  if (pause.textContent !== label) pause.replaceChildren(icon(watch.isPlaying ? "pause" : "play"), label);
}

/**
 * What to say in place of the level's rule, if anything.
 * @param {Game} game
 * @param {Watch} watch
 * @param {Par | null} par
 * @param {Message["offer"]} onward
 * @returns {Message | null}
 */
export function standingMessage({ state, work, history, future, count }, watch, par, onward) {
  const noun = work.level.kind === "roll" ? "move" : "turn";
  if (watch.isOpen) {
    const place = `Step ${history.length} of ${history.length + future.length}.`;
    return { tone: "info", headline: "Solution", lines: [`${place} Make a ${noun} to take over.`] };
  }
  if (state.won && history.length === 0) {
    return {
      tone: "warn",
      headline: "Already solved",
      lines: ["Scramble it in the editor to make a puzzle of it."],
    };
  }
  if (state.won) {
    const best = par?.best ?? count;
    const helps = [
      ...(work.hints ? [counted(work.hints, "hint")] : []),
      ...(work.assisted ? ["a look at the solution"] : []),
    ];
    const [fewest, good] =
      helps.length > 0
        ? ["That is the fewest possible.", "No shorter way is known."]
        : ["Nobody can do better.", "Well played."];
    const rating = count > best ? `It can be done in ${best}.` : par?.exact ? fewest : good;
    const lines = [helps.length > 0 ? `With ${helps.join(" and ")}. ${rating}` : rating];
    const badge = par ? starRow(starsFor(count, best, work)) : undefined;
    return { tone: "good", badge, headline: `Solved in ${counted(count, noun)}`, lines, offer: onward };
  }
  if (par?.status === "unsolvable")
    return {
      tone: "bad",
      headline: "This level cannot be won",
      lines: par.obstacle ? [sentence(par.obstacle.words)] : [],
    };
  return null;
}
