// The editor's view of its document: the board, and the analysis that follows each change.

/** @import { Cell, Edit, Edited, Level, Verdict } from "../api.js" */
/** @import { Command } from "../store/shapes.js" */
/** @import { Screen } from "../workspace.js" */
import { isSameCell } from "../board/geometry.js";
import { input } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { complainIn, say, toast, toastError } from "../messages.js";
import { isSameBoard } from "../store/changes.js";
import { newId } from "../store/storage.js";
import { sentence } from "../words.js";
import { verdictMessage } from "./verdict.js";

/** An analysis that is quicker than this replaces the last one without a flicker. */
const PATIENCE_MILLISECONDS = 150;

export class Editor {
  onChange = () => {};
  #screen;
  #drawings;
  #analyses;
  /** The board that is drawn, or is on its way. @type {Level} */
  #drawn;
  /** @type {Verdict | null} */
  #verdict = null;
  #whatIfs;
  /** The marks of what each change would do to the board that is drawn. @type {string | null} */
  #whatIf = null;
  #stroke = newId();

  /** @param {Screen} screen */
  constructor(screen) {
    const { work, store, signal } = screen;
    this.#screen = screen;
    this.#drawn = work.level;
    this.#drawings = new Latest(signal);
    this.#analyses = new Latest(signal);
    this.#whatIfs = new Latest(signal);
    store.edits.onAnswer = (id, answer) => {
      if (!signal.aborted && id === work.id && !isSameBoard(answer.level, this.#drawn)) this.#show(answer);
    };
  }

  get document() {
    return this.#screen.store.library.level(this.#screen.work.id);
  }

  /**
   * @param {Edit} edit
   * @param {boolean} [continues] Whether it is undone together with the edit before it.
   */
  apply(edit, continues = false) {
    this.#submit({ edit }, continues);
  }

  /** @param {"past" | "future"} travel */
  travel(travel) {
    if (this.document?.[travel].length || this.document?.pending.length) this.#submit({ travel });
  }

  /** @param {string} name */
  rename(name) {
    this.#screen.store.library.label(this.#screen.work.id, { name: name || undefined });
  }

  /**
   * The symbol that a cell of a roll level will have, once the edits on their way are made.
   * @param {Cell} cell
   */
  tileAt(cell) {
    const edits = this.document?.pending.flatMap((command) => ("edit" in command ? command.edit : [])) ?? [];
    const painted = edits.filter((edit) => edit.tool === "paint").findLast(({ at }) => isSameCell(at, cell));
    return painted?.tile ?? [...(this.#screen.work.level.rows[cell[0] - 1] ?? "")][cell[1] - 1] ?? ".";
  }

  follow() {
    if (!isSameBoard(this.#screen.work.level, this.#drawn)) return void this.redraw();
    this.#showVerdict();
    this.onChange();
  }

  async redraw() {
    const level = (this.#drawn = this.#screen.work.level);
    try {
      this.#show(await ask("edit", { level, edits: [], tally: false }, this.#drawings.next()));
      this.onChange();
    } catch (error) {
      toastError(error);
    }
  }

  showMarks() {
    const { route = "", marks = "", obstacle } = this.#verdict ?? {};
    // The numbers of a route would lie under those of the changes.
    const over = this.#whatIf ?? (input("show-route").checked ? route : "");
    this.#screen.view.mark(over + marks + (obstacle?.marks ?? ""));
  }

  /** @param {boolean} [wasAsked] Whether the user has just turned it on, and so waits to see something. */
  showWhatIf(wasAsked = false) {
    const signal = this.#whatIfs.next();
    this.#whatIf = input("show-what-if").checked && this.#drawn.kind === "roll" ? "" : null;
    if (this.#whatIf === null) return this.showMarks();
    const show = (/** @type {string} */ marks) => {
      if (wasAsked && !marks) toast("No single cell changes the best length.");
      this.#whatIf = marks;
      this.showMarks();
    };
    // The verdict says what is wrong with a level that cannot be tried.
    ask("whatIf", { level: this.#drawn }, signal).then(show, () => {});
  }

  /**
   * @param {Command} command
   * @param {boolean} [continues]
   */
  #submit(command, continues = false) {
    if (!continues) this.#stroke = newId();
    this.#screen.store.edits.submit(this.#screen.work.id, command, this.#stroke).catch(toastError);
  }

  /** @param {Edited} answer */
  #show({ level, board, flaw, removed }) {
    const { view } = this.#screen;
    this.#drawings.cancel();
    [this.#drawn, this.#verdict] = [level, null];
    if (removed.length > 0) toast(`That removed ${removed.join(" and ")}. Undo brings everything back.`);
    view.show(board);
    if (!flaw) {
      if (input("show-what-if").checked) this.showWhatIf();
      return void this.#analyze(level).catch(complainIn("verdict"));
    }
    this.#whatIfs.cancel();
    this.#analyses.cancel();
    view.mark(flaw.marks);
    say("verdict", { tone: "warn", headline: "Not finished", lines: [sentence(flaw.words)] });
  }

  /** @param {Level} level */
  async #analyze(level) {
    const signal = this.#analyses.next();
    const slow = setTimeout(() => {
      this.showMarks();
      say("verdict", { tone: "busy", headline: "Checking…" });
    }, PATIENCE_MILLISECONDS);
    signal.addEventListener("abort", () => clearTimeout(slow));
    this.#verdict = await ask("analyze", { level }, signal).finally(() => clearTimeout(slow));
    this.#screen.store.edits.learnPar(this.#screen.work.id, level, this.#verdict.best);
    this.showMarks();
    this.#showVerdict();
  }

  #showVerdict() {
    const setPar = (/** @type {number} */ par) => this.#submit({ par });
    if (this.#verdict) say("verdict", verdictMessage(this.#verdict, this.#screen.work.level.par, setPar));
  }
}
