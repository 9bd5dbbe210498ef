// Turns keys, gestures and the pad into actions.

/** @import { Action, Cell, Point } from "../api.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "./game.js" */
import { between, inCells, isSameCell } from "../board/geometry.js";
import { onGestures } from "../board/gestures.js";
import { listKeys, onClicks, onKeys, press } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { narrate, toastError } from "../messages.js";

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

/** @type {[string[], string][]} */
const COMMON_KEYS = [
  [["Z", "Y"], "undo, redo"],
  [["R"], "restart"],
  [["H"], "hint"],
];

/**
 * @param {Game} game
 * @param {BoardView} view
 * @param {(action: Action) => void} act
 * @param {AbortSignal} signal
 */
export function controlBox(game, view, act, signal) {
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
    else if (piece) rollAlong(between(piece, point));
  };
  onGestures(view, { tap, swipe: rollAlong, hasCursor: false }, signal);
  onClicks(Object.fromEntries([..."UDLRS"].map((letter) => [`roll-${letter}`, () => act(letter)])), signal);
  onKeys((key, event) => {
    const letter = ROLL_KEYS[key];
    if (!letter) return false;
    view.frame.focus({ preventScroll: true });
    // A key that is held down must not pile up moves.
    if (!event.repeat || game.queue.length === 0) act(letter);
    return true;
  }, signal);
  listKeys([
    [["←", "↑", "↓", "→"], "roll; or swipe, or click ahead"],
    [["Space"], "swap cubes"],
    ...COMMON_KEYS,
  ]);
}

/**
 * @param {Game} game
 * @param {BoardView} view
 * @param {(action: Action) => void} act
 * @param {AbortSignal} signal
 * @param {boolean} [hasPins]
 */
export function controlPipes(game, view, act, signal, hasPins = false) {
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
  listKeys([
    [["←", "↑", "↓", "→"], "choose a tile"],
    [["Space"], "turn it; or click it"],
    [["Shift"], "the other way; or right-click"],
    ...(hasPins ? [/** @type {[string[], string]} */ ([["P"], "pin it, or free it"])] : []),
    ...COMMON_KEYS,
  ]);
}
