// Turns keys, gestures and the pad into actions.

/** @import { Action, Cell, Point } from "../api.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "./game.js" */
import { between, inCells, isSameCell } from "../board/geometry.js";
import { onGestures } from "../board/gestures.js";
import { onClicks, onKeys, press } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { narrate, toastError } from "../messages.js";
import { phrase } from "./phrases.js";

/** @typedef {[keys: string[], meaning: string][]} Keys */

/** @type {Record<string, string>} */
const ROLL_KEYS = {
  arrowup: "U",
  arrowdown: "D",
  arrowleft: "L",
  arrowright: "R",
  w: "U",
  s: "D",
  a: "L",
  d: "R",
  " ": "S",
};

/** A key that is held down rolls the box no faster than it can tip. */
const REPEAT_MILLISECONDS = 190;

/**
 * @param {Game} game
 * @param {BoardView} view
 * @param {(action: Action) => void} act
 * @param {AbortSignal} signal
 * @returns {Keys}
 */
export function controlBox(game, view, act, signal) {
  let [lastRoll, inspected] = [0, -1];
  /** Traces the wires that begin or end at a cell, and says whether there are any. */
  const trace = (/** @type {Cell | null} */ cell) => {
    const wires = game.wires.filter(({ cells }) => cells.some((end) => isSameCell(end, cell)));
    view.showWires(wires.map(({ marks }) => marks).join(""));
    return wires.length > 0;
  };
  const inspectNext = () => {
    const wire = game.wires[(inspected = (inspected + 1) % game.wires.length)];
    view.showWires(wire?.marks ?? "");
    narrate(wire?.words ?? game.state.words);
  };
  const rollAlong = (/** @type {Point} */ vector) => {
    const { rows, cols } = inCells(view.layout, vector);
    if (Math.abs(cols) > Math.abs(rows)) act(cols > 0 ? "R" : "L");
    else act(rows > 0 ? "D" : "U");
  };
  const tap = (/** @type {Cell | null} */ cell, /** @type {Point} */ point) => {
    const { piece, otherCube } = game.state;
    // A cube is seen mostly over the cell behind it.
    const isOnOther = otherCube && [0, 1].some((up) => isSameCell(cell, [otherCube[0] - up, otherCube[1]]));
    if (isOnOther) act("S");
    else if (piece) {
      // A tap on a wire's end shows the wire, unless the box is about to roll there.
      const { rows, cols } = inCells(view.layout, between(piece, point));
      const isAhead = Math.min(Math.abs(rows), Math.abs(cols)) <= 1 && Math.hypot(rows, cols) < 2.5;
      if ((isAhead && Math.hypot(rows, cols) > 0.5) || !trace(cell)) rollAlong(between(piece, point));
    }
  };
  onGestures(view, { tap, swipe: rollAlong, hover: trace, hasCursor: false }, signal);
  onClicks(Object.fromEntries([..."UDLRS"].map((letter) => [`roll-${letter}`, () => act(letter)])), signal);
  onKeys((key, event) => {
    const letter = ROLL_KEYS[key];
    if (key === "i") inspectNext();
    if (!letter) return key === "i";
    if (document.activeElement !== view.frame) view.frame.focus({ preventScroll: true });
    const isTooSoon = game.queue.length > 0 || event.timeStamp - lastRoll < REPEAT_MILLISECONDS;
    if (event.repeat && isTooSoon) return true;
    lastRoll = event.timeStamp;
    act(letter);
    return true;
  }, signal);
  /** @type {Keys} */
  const keys = [[["←", "↑", "↓", "→"], phrase("key-roll")]];
  const { splits, switches, teleports } = game.work.level;
  if (splits?.length) keys.push([[phrase("space")], phrase("key-swap")]);
  if ([splits, switches, teleports].some((wires) => wires?.length)) keys.push([["I"], phrase("key-wires")]);
  return keys;
}

/**
 * @param {Game} game
 * @param {BoardView} view
 * @param {(action: Action) => void} act
 * @param {AbortSignal} signal
 * @returns {Keys}
 */
export function controlPipes(game, view, act, signal) {
  const descriptions = new Latest(signal);
  let way = 1;
  const spin = (/** @type {number} */ chosen) => {
    way = chosen;
    press("spin-clockwise", way > 0);
    press("spin-anticlockwise", way < 0);
  };
  const turn = (/** @type {Cell} */ at, /** @type {boolean} */ isReversed) =>
    act([{ at, steps: isReversed ? -way : way }]);
  spin(1);
  onClicks({ "spin-clockwise": () => spin(1), "spin-anticlockwise": () => spin(-1) }, signal);
  onGestures(view, { tap: (cell, _, isReversed) => cell && turn(cell, isReversed), hasCursor: true }, signal);
  onKeys((key, event) => {
    const turns = key === " " || key === "enter";
    if (!turns && !view.steer(key)) return false;
    if (turns) {
      view.pointAt(view.cursor);
      turn(view.cursor, event.shiftKey);
    } else {
      ask("describe", { ...game.position, at: view.cursor }, descriptions.next()).then(narrate, toastError);
    }
    return true;
  }, signal);
  return [
    [["←", "↑", "↓", "→"], phrase("key-choose")],
    [[phrase("space")], phrase("key-turn")],
    [["Shift"], phrase("key-reverse")],
  ];
}
