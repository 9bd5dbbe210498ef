// One level of a published game.

/** @import { Action, Playable } from "../studio/api.js" */
/** @import { BoardView } from "../studio/board/view.js" */
/** @import { Progress } from "./progress.js" */
import { element, enable, onClicks, onKeys } from "../studio/dom.js";
import { ask, Latest } from "../studio/engine.js";
import { complainIn, narrate, say } from "../studio/messages.js";
import { controlBox, controlPipes } from "../studio/play/controls.js";
import { Game } from "../studio/play/game.js";
import { lostMessage } from "../studio/play/panel.js";
import { counted, sentence } from "../studio/words.js";

/**
 * @param {Playable} stage
 * @param {{ view: BoardView, progress: Progress, hasHints: boolean, signal: AbortSignal }} setting
 * @param {(count: number, stars: number) => void} onWin
 */
export function playStage({ level, best }, { view, progress, hasHints, signal }, onWin) {
  const game = new Game({ level, history: progress.of(level).history ?? [] }, view, signal);
  const [advice, complain, isRoll] = [new Latest(signal), complainIn("advice"), level.kind === "roll"];
  let isOver = false;

  function showScore() {
    element("score").textContent = `${counted(game.count, isRoll ? "move" : "turn")} · par ${best}`;
    element("roll-S").hidden = !game.state.otherCube;
    enable("undo", game.history.length > 0);
    enable("restart", game.history.length > 0);
  }

  /** Says whether there was cause. Even a game with no hints owns up to a level that can no longer be won. */
  async function warnIfLost() {
    if (!isRoll || game.history.length === 0) return false;
    const message = lostMessage(
      game,
      await ask("outlook", game.position, advice.next()),
      (length) => game.rewind(length),
      hint,
    );
    if (message) say("advice", message);
    return message !== null;
  }

  game.onChange = (refusal) => {
    advice.cancel();
    view.mark("");
    showScore();
    say(
      "advice",
      refusal
        ? { tone: "warn", lines: [sentence(refusal.replace(/ at \[.*?\]/, ""))] }
        : { tone: "plain", lines: [level.note || game.state.aim] },
    );
    narrate(game.state.words);
    if (!game.state.won) {
      progress.note(level, { history: game.history });
      warnIfLost().catch(complain);
    } else if (!isOver) {
      isOver = true;
      const stars = progress.win(level, game.count, best);
      // The last move is played out first.
      void game.queue.add(() => onWin(game.count, stars));
    }
  };

  function hint() {
    if (!hasHints) return;
    const give = async () => {
      if (await warnIfLost()) return;
      const { words, reasons, marks, at } = await ask("hint", game.position, advice.next());
      progress.note(level, { hadHelp: true });
      say("advice", { tone: "info", headline: words, lines: reasons.slice(-1).map(sentence) });
      view.mark(marks);
      view.reveal(at ?? game.state.focus);
    };
    void game.queue.add(() => void (isOver || give().catch(complain)));
  }

  const undo = () => isOver || game.undo();
  const redo = () => isOver || game.redo();
  const restart = () => isOver || game.rewind(0).then(() => progress.note(level, { hadHelp: false }));
  onClicks({ undo, restart, hint }, signal);
  onKeys((key) => {
    const command = { z: undo, "ctrl+z": undo, y: redo, r: restart, h: hint }[key];
    void command?.();
    return Boolean(command);
  }, signal);
  (isRoll ? controlBox : controlPipes)(
    game,
    view,
    (/** @type {Action} */ action) => void game.play(action, () => {}),
    signal,
  );
  if (!hasHints)
    element("keys")
      .querySelectorAll("dt:last-of-type, dd:last-of-type")
      .forEach((row) => row.remove());

  [element("pad").hidden, element("spin").hidden, element("hint").hidden] = [!isRoll, isRoll, !hasHints];
  showScore();
  say("advice", { tone: "busy", lines: ["Loading…"] });
  const redraw = () => game.queue.add(() => game.jump(game.history, game.future));
  view.clear();
  void redraw();
  view.frame.focus({ preventScroll: true });
  return redraw;
}
