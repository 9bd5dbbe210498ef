// Play: joins the game, its controls, the solver's advice and the panel.

/** @import { Action, Par } from "../api.js" */
/** @import { Screen, Mode } from "../workspace.js" */
import { onClicks, onKeys } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { Refusal } from "../refusal.js";
import { complainIn, narrate, say } from "../messages.js";
import { keepGame, recordScore } from "../store/games.js";
import { keepInTab } from "../store/work.js";
import { sentence } from "../words.js";
import { controlBox, controlPipes } from "./controls.js";
import { Game } from "./game.js";
import { lostMessage, showPanel, standingMessage } from "./panel.js";
import { withPins } from "./pins.js";
import { Watch } from "./watch.js";

/**
 * @param {Screen} screen
 * @returns {Mode}
 */
export function startPlay({ work, view, signal, onward }) {
  const game = new Game(work, view, signal);
  const watch = new Watch(game, signal);
  const [help, outlooks, complain] = [new Latest(signal), new Latest(signal), complainIn("advice")];
  /** @type {Par | null} */
  let par = null;
  /** After a restart, the player's next move of their own begins a game that has had no help. */
  let hasRestarted = false;

  function showStanding() {
    showPanel(game, watch, par);
    say("advice", standingMessage(game, watch, par, onward));
    view.mark(par?.obstacle?.marks ?? "");
    if (!game.state.won || !work.lesson || watch.isOpen) return;
    const hadHelp = Boolean(work.assisted || work.hints);
    recordScore(work.level, { count: game.count, isBest: !hadHelp && game.count === par?.best, hadHelp });
  }

  /** Merely showing a game must not write it over a later one from another tab. */
  let kept = JSON.stringify([work.history, work.assisted, work.hints]);
  function keep() {
    if (!watch.isOpen) [work.history, work.future] = [game.history, game.future];
    const now = JSON.stringify([work.history, work.assisted, work.hints]);
    if (now !== kept) keepGame(work, game.state.won && !watch.isOpen);
    kept = now;
    keepInTab(work);
  }

  /** Says whether there was cause. */
  async function warnIfLost() {
    const outlook = await ask("outlook", game.position, outlooks.next());
    const rewind = (/** @type {number} */ length) => game.rewind(length).then(() => view.frame.focus());
    const message = par?.status === "unsolvable" ? null : lostMessage(game, outlook, rewind, hint);
    if (message) say("advice", message);
    return message !== null;
  }

  game.onChange = (refusal) => {
    outlooks.cancel();
    if (refusal) {
      showPanel(game, watch, par);
      say("advice", { tone: "warn", lines: [sentence(refusal)] });
    } else {
      help.cancel();
      keep();
      showStanding();
      narrate(game.state.words);
    }
    // A net's tiles can always be turned back, and lead nowhere.
    const mayBeLost = work.level.kind !== "net" && game.history.length > 0;
    if (mayBeLost && !game.state.won && !watch.isOpen) warnIfLost().catch(complain);
  };

  /**
   * Asks the solver once the moves before it are played. The next move withdraws the question.
   * @param {(signal: AbortSignal) => Promise<void>} question
   */
  const consult = (question) =>
    game.queue.add(() => {
      say("advice", { tone: "busy", lines: ["Thinking…"] });
      const explain = async (/** @type {unknown} */ error) =>
        (error instanceof Refusal && (await warnIfLost())) || complain(error);
      outlooks.cancel();
      hasRestarted = false;
      question(help.next()).catch(explain).catch(complain);
    });

  const hint = () => advise("hint");

  /** @param {"hint" | "mistakes"} question */
  function advise(question) {
    watch.pause();
    if (game.state.won) return;
    void consult(async (signal) => {
      const { words, reasons, marks, at } = await ask(question, game.position, signal);
      if (question === "hint" || game.state.pins) work.hints = (work.hints ?? 0) + 1;
      keep();
      say("advice", { tone: "info", headline: words, lines: reasons.map(sentence) });
      view.mark(marks);
      if (at) view.pointAt(at, false);
      view.reveal(at ?? game.state.focus);
    });
  }

  const paused = (/** @type {() => unknown} */ step) => () => {
    watch.pause();
    step();
  };
  const act = (/** @type {Action} */ action) => {
    watch.pause();
    void game.play(action, () => {
      if (hasRestarted && game.history.length === 0) work.assisted = work.hints = undefined;
      hasRestarted = false;
      watch.takeOver();
    });
  };
  const [undo, redo, restart] = [
    paused(() => game.undo()),
    paused(() => game.redo()),
    paused(() => game.rewind(0).then(() => (hasRestarted = !watch.isOpen))),
  ];
  const takeUpOtherGame = () =>
    game.queue.add(() => {
      const [{ history, future, assisted, hints }, [other, ...rest]] = [work, work.aside ?? []];
      if (!other) return;
      const aside = [...rest, { history, future, assisted, hints }];
      return game.jump(other.history, other.future ?? [], () =>
        Object.assign(work, { assisted: other.assisted, hints: other.hints, aside }),
      );
    });
  onClicks(
    {
      undo,
      redo,
      restart,
      hint,
      mistakes: () => advise("mistakes"),
      "other-game": takeUpOtherGame,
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
  if (work.level.kind === "net") controlPipes(game, view, withPins(game, view, act, signal), signal, true);
  else (work.level.kind === "roll" ? controlBox : controlPipes)(game, view, act, signal);

  const redraw = () => game.queue.add(() => game.jump(game.history, game.future));
  showStanding();
  void redraw();
  ask("par", { level: work.level }, signal).then((answer) => {
    par = answer;
    if (game.state.won || par.status === "unsolvable") showStanding();
    else showPanel(game, watch, par);
  }, complain);
  return { redraw, settled: () => game.queue.add(() => {}) };
}
