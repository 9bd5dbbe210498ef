// Pinning the tiles of a net that the player is sure of. A pin is a step of the game, so undo takes it back.

/** @import { Action } from "../api.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "./game.js" */
import { onClicks, onKeys, press } from "../dom.js";

export class Pins {
  #isPinning = false;
  #play;

  /**
   * @param {Game} game
   * @param {BoardView} view
   * @param {(action: Action) => void} play
   * @param {AbortSignal} signal
   */
  constructor(game, view, play, signal) {
    this.#play = play;
    this.leaveMode();
    if (game.work.level.kind !== "net") return;
    onClicks({ pin: () => press("pin", (this.#isPinning = !this.#isPinning)) }, signal);
    onKeys((key) => key === "p" && (play({ pin: view.cursor }), true), signal);
  }

  leaveMode() {
    press("pin", (this.#isPinning = false));
  }

  /**
   * Plays an action; but pins while the Pin button is down.
   * @param {Action} action
   */
  act(action) {
    const at = Array.isArray(action) ? action[0]?.at : undefined;
    this.#play(at && this.#isPinning ? { pin: at } : action);
  }
}
