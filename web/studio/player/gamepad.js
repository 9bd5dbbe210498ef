// A gamepad presses keys, so whatever the keyboard can do, it can.

/** By a button's number in the standard layout. @type {Record<number, KeyboardEventInit>} */
const KEYS = {
  0: { key: " " },
  1: { key: "z" },
  2: { key: " ", shiftKey: true },
  3: { key: "h" },
  4: { key: "p" },
  5: { key: "y" },
  6: { key: "i" },
  7: { key: "?" },
  8: { key: "r" },
  9: { key: "Escape" },
  12: { key: "ArrowUp" },
  13: { key: "ArrowDown" },
  14: { key: "ArrowLeft" },
  15: { key: "ArrowRight" },
};
const FIRST_ARROW = 12;
const REPEAT_MILLISECONDS = { first: 380, later: 190 };
/** A stick counts as pushed from this far, and as let go from half of it. */
const PUSHED = 0.6;

/** When each button that is held down next repeats. @type {Map<number, number>} */
const held = new Map();
let isPolling = false;

/** @param {Gamepad} pad */
function pressedOn({ buttons, axes: [x = 0, y = 0] }) {
  const pressed = buttons.flatMap((button, number) => (button.pressed ? number : []));
  const arrow = FIRST_ARROW + (Math.abs(x) > Math.abs(y) ? 2 + Number(x > 0) : Number(y > 0));
  return Math.hypot(x, y) > (held.has(arrow) ? PUSHED / 2 : PUSHED) ? [...pressed, arrow] : pressed;
}

/**
 * @param {number} button
 * @param {boolean} repeat
 */
function strike(button, repeat) {
  const target = document.activeElement ?? document.body;
  const isOnButton = target instanceof HTMLButtonElement;
  // As a focus ring does for a keyboard, the styles show where a gamepad is.
  document.documentElement.classList.add("steered");
  if (isOnButton && button === 0) return target.click();
  const key = isOnButton && button === 1 ? { key: "Escape" } : KEYS[button];
  if (key)
    target.dispatchEvent(new KeyboardEvent("keydown", { ...key, repeat, bubbles: true, cancelable: true }));
}

/** @param {number} now */
function poll(now) {
  const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
  const pressed = new Set(pads.flatMap(pressedOn));
  for (const button of held.keys()) if (!pressed.has(button)) held.delete(button);
  for (const button of pressed) {
    const due = held.get(button);
    if (due !== undefined && (now < due || button < FIRST_ARROW)) continue;
    held.set(button, now + (due ? REPEAT_MILLISECONDS.later : REPEAT_MILLISECONDS.first));
    strike(button, due !== undefined);
  }
  isPolling = pads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
}

export function connectGamepad() {
  addEventListener("gamepadconnected", () => isPolling || poll(performance.now()));
}
