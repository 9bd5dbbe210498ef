// Keeps a pointer from doing what its user did not mean.

const DOUBLE_CLICK = { milliseconds: 600, pixels: 12 };

/** @type {MouseEvent | null} */
let lastClick = null;
/** The click that changed the screen. @type {MouseEvent | null} */
let spent = null;

/** Call it when the screen changes, so that the rest of a double click does not land on the new one. */
export function dropSecondClick() {
  spent = lastClick;
}

/** @param {HTMLElement} board */
export function guardPointer(board) {
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    const guard = (/** @type {MouseEvent} */ event) => {
      const isSecond =
        spent &&
        event.timeStamp - spent.timeStamp < DOUBLE_CLICK.milliseconds &&
        Math.hypot(event.clientX - spent.clientX, event.clientY - spent.clientY) < DOUBLE_CLICK.pixels;
      if (isSecond) {
        event.stopPropagation();
        event.preventDefault();
      } else if (type === "click" && event.detail > 0) [lastClick, spent] = [event, null];
    };
    addEventListener(type, guard, { capture: true });
  }
  // The keys stay with the board after a click, or Space would press the same control again.
  const isBesideBoard = (/** @type {EventTarget | null} */ target, /** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector) && !target.closest("dialog") && board.offsetParent;
  addEventListener("mousedown", (event) => {
    if (!isBesideBoard(event.target, "button")) return;
    event.preventDefault();
    board.focus({ preventScroll: true });
  });
  addEventListener("change", ({ target }) => {
    if (isBesideBoard(target, "[type=checkbox]:not(:focus-visible)")) board.focus({ preventScroll: true });
  });
}
