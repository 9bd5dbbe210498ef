// Mouse, pen and touch on the board, as taps, drags and swipes.

/** @import { Cell, Point } from "../api.js" */
/** @import { BoardView } from "./view.js" */
import { between, isSameCell } from "./geometry.js";

const SWIPE_PIXELS = 24;
/** A click may drift this far and still be one. */
const DRIFT_PIXELS = 7;
/** A quick drag is followed in steps of this many pixels, so that it skips no cell. */
const DRAG_PIXELS = 3;

/**
 * @typedef {object} Gestures
 * @property {(cell: Cell | null, point: Point, isReversed: boolean) => void} tap
 * @property {(vector: Point) => void} [swipe]
 * @property {(from: Cell, to: Cell, isFirst: boolean, isReversed: boolean) => void} [drag] Called for each cell that is entered.
 * @property {(cell: Cell | null) => void} [hover]
 * @property {boolean} hasCursor
 */

/**
 * @param {BoardView} view
 * @param {Gestures} gestures
 * @param {AbortSignal} signal
 */
export function onGestures(view, { tap, swipe, drag, hover, hasCursor }, signal) {
  /** @type {{ down: PointerEvent, start: ReturnType<BoardView["locate"]>, last: PointerEvent, cell: Cell | null, isSpent: boolean } | null} */
  let stroke = null;
  /** @type {(type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel" | "pointerleave", listener: (event: PointerEvent) => void) => void} */
  const on = (type, listener) =>
    view.frame.addEventListener(type, (event) => event.isPrimary && listener(event), { signal });

  on("pointerdown", (event) => {
    // A press on the frame of a zoomed board is one on its scroll bar.
    if (event.button === 1 || (view.camera.scrolls && event.target === view.frame)) return;
    const start = view.locate(event);
    stroke = { down: event, start, last: event, cell: start.cell, isSpent: false };
    view.frame.setPointerCapture(event.pointerId);
  });

  on("pointermove", (event) => {
    const { cell, point } = view.locate(event);
    if (hasCursor && event.pointerType !== "touch") view.pointAt(cell ?? view.cursor, cell !== null);
    if (event.pointerType !== "touch") hover?.(cell);
    // A finger on a zoomed board scrolls it.
    if (!stroke || (view.camera.scrolls && event.pointerType === "touch")) return;
    if (stroke.last === stroke.down && pixelsBetween(stroke.down, event) <= DRIFT_PIXELS) return;
    if (swipe && !stroke.isSpent && pixelsBetween(stroke.down, event) > SWIPE_PIXELS) {
      stroke.isSpent = true;
      swipe(between(stroke.start.point, point));
    }
    for (const place of drag ? placesBetween(stroke.last, event) : []) {
      const entered = view.locate(place).cell;
      if (entered && stroke.cell && !isSameCell(entered, stroke.cell)) {
        drag?.(stroke.cell, entered, !stroke.isSpent, isReversed(stroke.down));
        stroke.isSpent = true;
      }
      stroke.cell = entered;
    }
    stroke.last = event;
  });

  on("pointerup", (event) => {
    if (stroke && !stroke.isSpent) {
      const { cell, point } = stroke.start;
      if (cell && hasCursor) view.pointAt(cell, event.pointerType !== "touch");
      tap(cell, point, isReversed(stroke.down));
    }
    stroke = null;
  });

  on("pointercancel", () => (stroke = null));
  on("pointerleave", (event) => {
    view.pointAt(view.cursor, false);
    if (event.pointerType !== "touch") hover?.(null);
  });
  view.frame.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

/** @param {MouseEvent} press */
function isReversed(press) {
  return press.button === 2 || press.shiftKey;
}

/**
 * @param {MouseEvent} from
 * @param {MouseEvent} to
 */
function pixelsBetween(from, to) {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}

/**
 * @param {MouseEvent} from
 * @param {MouseEvent} to
 */
function placesBetween(from, to) {
  const length = Math.ceil(pixelsBetween(from, to) / DRAG_PIXELS);
  return Array.from({ length }, (_, index) => ({
    clientX: from.clientX + ((to.clientX - from.clientX) * (index + 1)) / length,
    clientY: from.clientY + ((to.clientY - from.clientY) * (index + 1)) / length,
  }));
}
