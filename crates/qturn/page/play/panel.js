// What the panel beside the board shows during play.

/** @import { Par } from "../types.js" */
/** @import { Message } from "../messages.js" */
/** @import { Game } from "./game.js" */
/** @import { Watch } from "./watch.js" */
import { element, enable } from "../dom.js";
import { icon } from "../icons.js";
import { counted } from "../words.js";

const AIMS = {
  roll: "Tip the box until it covers exactly the green goal.",
  plumber: "Turn pipes until water runs from the inlet to the outlet.",
  net: "Turn tiles until all are joined, with no loop and no loose end.",
};

/**
 * @param {Game} game
 * @param {Watch} watch
 * @param {Par | null} par
 */
export function showPanel(game, watch, par) {
  const { state, work, future } = game;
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
    pad: isRoll && !watch.isOpen,
    spin: !isRoll && !watch.isOpen,
    "roll-S": work.level.rows.some((row) => row.includes("@")),
    "watch-bar": watch.isOpen,
    "play-buttons": !watch.isOpen,
  };
  const hadFocus = document.activeElement;
  for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
  if (hadFocus?.closest("[hidden]"))
    element(watch.isOpen ? "watch-pause" : "board").focus({ preventScroll: true });
  for (const id of ["undo", "restart", "watch-back"]) enable(id, work.history.length > 0);
  for (const id of ["redo", "watch-step"]) enable(id, future.length > 0);
  enable("hint", !state.won);
  enable("roll-S", Boolean(state.otherCube));
  const [pause, label] = [element("watch-pause"), watch.isPlaying ? "Pause" : "Play"];
  if (pause.textContent !== label) pause.replaceChildren(icon(watch.isPlaying ? "pause" : "play"), label);
}

/**
 * What to say when nothing more pressing needs saying.
 * @param {Game} game
 * @param {Watch} watch
 * @param {Par | null} par
 * @param {Message["offer"]} onward
 * @returns {Message}
 */
export function standingMessage({ state, work, future, count }, watch, par, onward) {
  const noun = work.level.kind === "roll" ? "move" : "turn";
  if (watch.isOpen) {
    const place = `Step ${work.history.length} of ${work.history.length + future.length}.`;
    return { tone: "info", headline: "Solution", lines: [`${place} Make a ${noun} to take over.`] };
  }
  if (state.won && work.history.length === 0) {
    return {
      tone: "warn",
      headline: "Already solved",
      lines: ["Scramble it in the editor to make a puzzle of it."],
    };
  }
  if (state.won) {
    const best = par?.best ?? count;
    const rating =
      count > best ? `It can be done in ${best}.` : par?.exact ? "Nobody can do better." : "Well played.";
    const lines = [work.assisted ? "The solver lent a hand." : rating];
    return { tone: "good", headline: `Solved in ${counted(count, noun)}`, lines, offer: onward };
  }
  if (par?.status === "unsolvable") return { tone: "bad", headline: "This level cannot be won" };
  return { tone: "plain", lines: [work.lesson ?? AIMS[work.level.kind]] };
}
