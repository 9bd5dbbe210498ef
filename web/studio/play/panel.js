// What the panel beside the board shows during play.

/** @import { Outlook, Par } from "../api.js" */
/** @import { Message } from "../messages.js" */
/** @import { Game } from "./game.js" */
/** @import { Watch } from "./watch.js" */
import { element, enable } from "../dom.js";
import { icon } from "../icons.js";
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
    pad: isRoll && !watch.isOpen,
    spin: !isRoll && !watch.isOpen,
    "roll-S": work.level.rows.some((row) => row.includes("@")),
    "pin-buttons": work.level.kind === "net" && !watch.isOpen,
    "watch-bar": watch.isOpen,
    "play-buttons": !watch.isOpen,
    "other-game": Boolean(work.aside?.length) && !watch.isOpen,
  };
  const hadFocus = document.activeElement;
  for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
  if (hadFocus?.closest("[hidden]"))
    element(watch.isOpen ? "watch-pause" : "board").focus({ preventScroll: true });
  for (const id of ["undo", "restart", "watch-back"]) enable(id, history.length > 0);
  for (const id of ["redo", "watch-step"]) enable(id, future.length > 0);
  for (const id of ["hint", "pin", "mistakes"]) enable(id, !state.won);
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
    return { tone: "good", headline: `Solved in ${counted(count, noun)}`, lines, offer: onward };
  }
  if (par?.status === "unsolvable")
    return {
      tone: "bad",
      headline: "This level cannot be won",
      lines: par.obstacle ? [sentence(par.obstacle.words)] : [],
    };
  return { tone: "plain", lines: [work.lesson ?? work.level.note ?? state.aim] };
}

/**
 * What to say of a game that has gone wrong; `null` if it has not.
 * @param {Game} game
 * @param {Outlook} outlook
 * @param {(length: number) => unknown} rewind
 * @param {() => void} hint
 * @returns {Message | null}
 */
export function lostMessage({ history, work }, { status, keep, astray }, rewind, hint) {
  if (astray) {
    const lines = ["The water is on a false trail: an earlier pipe must turn."];
    return {
      tone: "bad",
      headline: "This way the level can no longer be won",
      lines,
      offer: ["Show which", hint],
    };
  }
  if (status !== "unsolvable" || work.level.kind !== "roll" || history.length === 0) return null;
  const moves = history.slice(keep ?? 0).filter((action) => action !== "S").length;
  const label = keep === null ? "Start again" : `Take back ${counted(moves, "move")}`;
  return { tone: "bad", headline: "The level can no longer be won", offer: [label, () => rewind(keep ?? 0)] };
}
