// The one player, of the studio and of every published game: a game, its controls, and the solver's advice.

/** @import { Action, Outlook } from "../api.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Message } from "../messages.js" */
/** @import { Playing } from "../work.js" */
import { element, enable, listKeys, onClicks, onKeys } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { complainIn, narrate, say } from "../messages.js";
import { Refusal } from "../refusal.js";
import { controlBox, controlPipes } from "./controls.js";
import { costOf, Game } from "./game.js";
import { asSentence, phrase, steps } from "./phrases.js";
import { Pins } from "./pins.js";
import { sound, toggleMute } from "./sound.js";
import { hasHadHelp } from "./stars.js";
import { Watch } from "./watch.js";

/**
 * What differs between the places where it plays.
 * @typedef {object} Venue
 * @property {BoardView} view
 * @property {AbortSignal} signal Aborts when the level is left.
 * @property {boolean} hasHints
 * @property {() => void} onChange The work is up to date: show its score, and keep it.
 * @property {() => Message | null} standing What to say in place of the level's rule.
 * @property {() => boolean} isOver Whether all input is now beside the point.
 */

const complain = complainIn("advice");

export class Player {
  #venue;
  #pins;
  #help;
  #outlooks;
  #isLost = false;

  /**
   * @param {Playing} work
   * @param {Venue} venue
   */
  constructor(work, venue) {
    const { view, signal, hasHints } = (this.#venue = venue);
    const game = (this.game = new Game(work, view, signal));
    this.watch = new Watch(game, signal);
    this.#help = new Latest(signal);
    this.#outlooks = new Latest(signal);
    this.#pins = new Pins(game, view, (action) => this.#act(action), signal);
    game.onChange = (step) => this.#follow(step);

    const { undo, redo, restart, hint } = this;
    onClicks({ undo, redo, restart, hint, mistakes: () => this.#advise("mistakes") }, signal);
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
        m: toggleMute,
      };
      commands[key]?.();
      return key in commands;
    }, signal);
    const control = work.level.kind === "roll" ? controlBox : controlPipes;
    const keys = control(game, view, (action) => this.#pins.act(action), signal);
    if (work.level.kind === "net") keys.push([["P"], phrase("key-pin")]);
    keys.push([["Z", "Y"], phrase("key-undo")], [["R"], phrase("key-restart")]);
    if (hasHints) keys.push([["H"], phrase("key-hint")]);
    listKeys([...keys, [["M"], phrase("key-mute")]]);
    this.#showControls();
    void this.redraw();
  }

  redraw = () => this.game.queue.add(() => this.game.jump(this.game.history, this.game.future));
  undo = () => this.#attends() && this.game.undo();
  /** Redo takes the old game up again, with the help that it had. */
  redo = () => this.#attends() && this.game.redo(() => (this.game.work.restarted = undefined));
  restart = () =>
    this.#attends() && this.game.rewind(0, () => this.watch.isOpen || (this.game.work.restarted = true));
  hint = () => this.#advise("hint");

  /** Says what there is to say when nothing presses. A designer's note never takes the place of the rule. */
  showStanding() {
    const { work, state } = this.game;
    const lines = [work.lesson ?? work.level.note ?? [], state.aim || []].flat();
    say("advice", this.#venue.standing() ?? { tone: "plain", lines });
  }

  /**
   * Asks the solver once the moves before it are played. The next move withdraws the question.
   * @param {(signal: AbortSignal) => Promise<void>} question
   */
  consult(question) {
    return this.game.queue.add(() => {
      say("advice", { tone: "busy", lines: [phrase("thinking")] });
      const explain = async (/** @type {unknown} */ error) => {
        if (!(error instanceof Refusal)) complain(error);
        else if (!(await this.#warnIfLost()))
          say("advice", { tone: "bad", lines: [asSentence(error.message)] });
      };
      this.#outlooks.cancel();
      question(this.#help.next()).catch(explain).catch(complain);
    });
  }

  /** Call it before help is counted. After a restart, what was given before that counts no more. */
  beginAfresh() {
    const { work } = this.game;
    if (work.restarted) work.assisted = work.hints = work.restarted = undefined;
  }

  /** Whether to act on an input. Any input pauses the solution. */
  #attends() {
    this.watch.pause();
    return !this.#venue.isOver();
  }

  /** @param {Action} action */
  #act(action) {
    if (!this.#attends()) return;
    void this.game.play(action, () => {
      if (!this.watch.isOpen) this.beginAfresh();
      this.watch.takeOver();
    });
  }

  /** @param {"hint" | "mistakes"} question */
  #advise(question) {
    const [{ game }, { view, hasHints, onChange }] = [this, this.#venue];
    if (!hasHints || !this.#attends() || game.state.won) return;
    void this.consult(async (signal) => {
      const { words, reasons, marks, at } = await ask(question, game.position, signal);
      const lines = reasons.map(asSentence);
      if (question === "hint" || game.state.pins) {
        if (!hasHadHelp(game.work)) lines.push(phrase("hint-has-cost"));
        this.beginAfresh();
        game.work.hints = (game.work.hints ?? 0) + 1;
      }
      if (question === "hint") this.#pins.leaveMode();
      this.#showControls();
      onChange();
      say("advice", { tone: "info", headline: words, lines });
      sound("hint");
      view.mark(marks);
      if (at) view.pointAt(at, false);
      view.reveal(at ?? game.state.focus);
    });
  }

  /** @param {{ said: string, refusal: string | null }} [step] */
  #follow(step) {
    const [{ game, watch }, { view, onChange }] = [this, this.#venue];
    const { work, state, history, future } = game;
    this.#outlooks.cancel();
    if (watch.isOpen) this.#pins.leaveMode();
    else [work.history, work.future] = [history, future];
    if (step?.refusal) say("advice", { tone: "warn", lines: [asSentence(step.refusal)] });
    else {
      this.#help.cancel();
      view.mark("");
      view.showWires("");
      this.#showControls();
      onChange();
      this.showStanding();
    }
    narrate([step?.said, state.words].filter(Boolean).join(" "));
    // A net's tiles can always be turned back, and lead nowhere.
    const mayBeLost = work.level.kind !== "net" && history.length > 0 && !state.won && !watch.isOpen;
    if (mayBeLost) this.#warnIfLost().catch(complain);
    else this.#isLost = false;
  }

  #showControls() {
    const [{ work, state, history, future }, { hasHints }] = [this.game, this.#venue];
    const [{ kind, splits }, isOwn] = [work.level, !this.watch.isOpen];
    const shown = {
      pad: kind === "roll" && isOwn,
      spin: kind !== "roll" && isOwn,
      "roll-S": Boolean(splits?.length),
      "pin-buttons": kind === "net" && isOwn,
      hint: hasHints,
      mistakes: hasHints,
    };
    for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
    enable("undo", history.length > 0);
    enable("redo", future.length > 0);
    enable("restart", history.length > 0 || hasHadHelp(work));
    enable("roll-S", Boolean(state.otherCube));
    for (const id of ["hint", "pin", "mistakes"]) enable(id, !state.won);
    for (const id of ["hint", "mistakes"]) element(id).classList.toggle("costly", !hasHadHelp(work));
  }

  /** Says whether there was cause. Even a game with no hints owns up to a level that can no longer be won. */
  async #warnIfLost() {
    const [{ game }, signal] = [this, this.#outlooks.next()];
    let outlook = await ask("outlook", game.position, signal);
    // Only the whole history can tell where it went wrong.
    if (outlook.status === "unsolvable" && game.work.level.kind === "roll")
      outlook = await ask("outlook", { level: game.work.level, history: game.history }, signal);
    const message = this.#venue.standing()?.tone === "bad" ? null : this.#lostMessage(outlook);
    if (message) say("advice", message);
    if (message && !this.#isLost) sound("lost", 300);
    return (this.#isLost = message !== null);
  }

  /**
   * @param {Outlook} outlook
   * @returns {Message | null}
   */
  #lostMessage({ status, keep, astray }) {
    const [{ game }, { view, hasHints }] = [this, this.#venue];
    const { history, work } = game;
    if (astray) {
      /** @type {Message["offer"]} */
      const offer = hasHints ? [phrase("show-which"), this.hint] : undefined;
      return { tone: "bad", headline: phrase("astray"), lines: [phrase("false-trail")], offer };
    }
    if (status !== "unsolvable" || work.level.kind !== "roll" || history.length === 0) return null;
    const moves = steps(work.level, costOf(history.slice(keep ?? 0)));
    const label = keep === null ? phrase("start-again") : phrase("take-back", { moves });
    const rewind = () => game.rewind(keep ?? 0).then(() => view.frame.focus({ preventScroll: true }));
    return { tone: "bad", headline: phrase("lost"), offer: [label, rewind] };
  }
}
