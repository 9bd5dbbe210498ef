// Pinning the tiles of a net that the player is sure of. A pin is a step of the game, so undo takes it back.

/** @import { Action } from "../api.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "./game.js" */
import { isSameCell } from "../board/geometry.js";
import { onClicks, onKeys, press } from "../dom.js";
import { say } from "../messages.js";

/**
 * Gives what to call in place of `act`: it pins while the Pin button is down, and spares a pinned tile.
 * @param {Game} game
 * @param {BoardView} view
 * @param {(action: Action) => void} act
 * @param {AbortSignal} signal
 * @returns {(action: Action) => void}
 */
export function withPins(game, view, act, signal) {
  let isPinning = false;
  press("pin", false);
  onClicks({ pin: () => press("pin", (isPinning = !isPinning)) }, signal);
  onKeys((key) => {
    if (key === "p") act({ pin: view.cursor });
    return key === "p";
  }, signal);
  return (action) => {
    const at = Array.isArray(action) ? action[0]?.at : undefined;
    if (at && isPinning) act({ pin: at });
    else if (game.state.pins?.[0].some((pin) => isSameCell(pin, at)))
      say("advice", { tone: "warn", lines: ["That tile is pinned. Pin it again to free it."] });
    else act(action);
  };
}
