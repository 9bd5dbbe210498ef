// Play: joins the game, its controls, the solver's advice and the panel.

/** @import { Action, Par } from "../types.js" */
/** @import { Desk, Mode } from "../workspace.js" */
import { element, onClicks, onKeys } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { complainIn, narrate, say } from "../messages.js";
import { recordScore } from "../store.js";
import { counted, sentence } from "../words.js";
import { controlBox, controlPipes } from "./controls.js";
import { Game } from "./game.js";
import { showPanel, standingMessage } from "./panel.js";
import { Watch } from "./watch.js";

/**
 * @param {Desk} desk
 * @returns {Mode}
 */
export function startPlay({ work, view, signal, store, onward }) {
  const game = new Game(work, view, signal);
  const watch = new Watch(game, signal);
  const [help, outlooks, complain] = [new Latest(signal), new Latest(signal), complainIn("advice")];
  /** @type {Par | null} */
  let par = null;

  function showStanding() {
    showPanel(game, watch, par);
    say("advice", standingMessage(game, watch, par, onward));
    if (game.state.won && work.lesson && !work.assisted)
      recordScore(work.level, game.count, game.count === par?.best);
  }

  async function warnIfLost() {
    const { status, keep } = await ask("outlook", game.position, outlooks.next());
    if (status !== "unsolvable" || keep === null) return;
    const moves = work.history.slice(keep).filter((action) => action !== "S").length;
    const rescue = () => game.rewind(keep).then(() => view.frame.focus());
    say("advice", {
      tone: "bad",
      headline: "The level can no longer be won",
      offer: [`Take back ${counted(moves, "move")}`, rescue],
    });
  }

  game.onChange = (refusal) => {
    outlooks.cancel();
    if (refusal) {
      showPanel(game, watch, par);
      say("advice", { tone: "warn", lines: [sentence(refusal)] });
    } else {
      help.cancel();
      view.mark("");
      if (work.history.length === 0 && !watch.isOpen) delete work.assisted;
      showStanding();
      narrate(game.state.words);
      store();
    }
    // Pipes can always be turned back.
    if (work.level.kind === "roll" && !game.state.won && !watch.isOpen) warnIfLost().catch(complain);
  };

  /**
   * Asks the solver once the moves before it are played. The next move withdraws the question.
   * @param {(signal: AbortSignal) => Promise<void>} question
   */
  const consult = (question) =>
    game.queue.add(() => {
      say("advice", { tone: "busy", lines: ["Thinking…"] });
      question(help.next()).catch(complain);
    });

  const hint = () => {
    watch.pause();
    return (
      game.state.won ||
      consult(async (signal) => {
        const { words, reasons, marks, at } = await ask("hint", game.position, signal);
        say("advice", { tone: "info", headline: words, lines: reasons.map(sentence) });
        element("advice").scrollIntoView({ block: "nearest" });
        view.mark(marks);
        if (at) view.pointAt(at, false);
        view.reveal(at ?? game.state.focus);
      })
    );
  };

  const act = (/** @type {Action} */ action) => {
    if (!game.state.won) watch.takeOver();
    void game.play(action);
  };
  const paused = (/** @type {() => unknown} */ step) => () => {
    watch.pause();
    step();
  };
  const [undo, redo, restart] = [
    paused(() => game.undo()),
    paused(() => game.redo()),
    paused(() => game.rewind(0)),
  ];
  onClicks(
    {
      undo,
      redo,
      restart,
      hint,
      watch: () => consult((signal) => watch.open(signal)),
      "watch-back": undo,
      "watch-step": redo,
      "watch-pause": () => (watch.isPlaying ? watch.pause() : watch.play()),
      "watch-close": () => watch.close(),
    },
    signal,
  );
  onKeys((key, event) => {
    const back = event.shiftKey ? redo : undo;
    /** @type {Record<string, () => unknown>} */
    const commands = {
      z: back,
      "ctrl+z": back,
      y: redo,
      "ctrl+y": redo,
      r: restart,
      h: hint,
      n: () => game.state.won && onward?.[1](),
      escape: () => watch.close(),
    };
    commands[key]?.();
    return key in commands;
  }, signal);
  (work.level.kind === "roll" ? controlBox : controlPipes)(game, view, act, signal);

  const redraw = () => game.queue.add(() => game.jump(work.history, game.future));
  showStanding();
  void redraw();
  ask("par", { level: work.level }, signal).then((answer) => {
    par = answer;
    if (game.state.won || par.status === "unsolvable") showStanding();
    else showPanel(game, watch, par);
  }, complain);
  return { redraw, settled: () => game.queue.add(() => {}) };
}
