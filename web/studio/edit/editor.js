// A level being edited: the edits on their way, and the analysis that follows each change.

/** @import { Cell, Edit, Level, Verdict } from "../api.js" */
/** @import { Stroke } from "../work.js" */
/** @import { Desk } from "../workspace.js" */
import { isSameCell } from "../board/geometry.js";
import { input } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { Refusal } from "../refusal.js";
import { complainIn, say, toast, toastError } from "../messages.js";
import { Queue } from "../queue.js";
import { isSameLevel } from "../store/work.js";
import { sentence } from "../words.js";
import { verdictMessage } from "./verdict.js";
import { Versions } from "./versions.js";

/** An analysis that is quicker than this replaces the last one without a flicker. */
const PATIENCE_MILLISECONDS = 150;

export class Editor {
  onChange = () => {};
  #desk;
  #analyses;
  /** @type {Verdict | null} */
  #verdict = null;
  /** The stroke that has been sent, which no more edits can join. @type {Stroke | null} */
  #sent = null;
  #strokeHasUndo = false;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#analyses = new Latest(desk.signal);
    this.queue = new Queue(desk.signal, toastError);
    this.versions = Versions.of(desk.work);
    for (const stroke of desk.work.pending ?? []) void this.queue.add(() => this.#send(stroke));
  }

  /**
   * An edit stays with the work until the engine has made it, so that neither a reload nor a stopped server drops it.
   * @param {Edit} edit
   * @param {boolean} [continues] Whether it is undone together with the edit before it.
   */
  apply(edit, continues = false) {
    const pending = (this.#desk.work.pending ??= []);
    const last = pending.at(-1);
    if (continues && last && last !== this.#sent) last.edits.push(edit);
    else {
      const stroke = { edits: [edit], continues };
      pending.push(stroke);
      void this.queue.add(() => this.#send(stroke));
    }
    this.#desk.store();
  }

  /**
   * The symbol that a cell of a roll level will have, once the edits on their way are made.
   * @param {Cell} cell
   */
  tileAt(cell) {
    const { level, pending = [] } = this.#desk.work;
    const paints = pending.flatMap(({ edits }) => edits).filter((edit) => edit.tool === "paint");
    return (
      paints.findLast(({ at }) => isSameCell(at, cell))?.tile ?? level.rows[cell[0] - 1]?.[cell[1] - 1] ?? "."
    );
  }

  /** @param {string} name */
  rename(name) {
    this.#desk.revise({ ...this.#desk.work.level, name: name || undefined });
  }

  /** @param {"past" | "future"} way */
  travel(way) {
    void this.queue.add(async () => {
      const [present, level] = [this.#desk.work.level, this.versions[way].at(-1)];
      if (!level) return;
      await this.#load(level, []);
      this.versions.travelled(way, present);
      this.onChange();
    });
  }

  redraw() {
    return this.queue.add(() => this.#load(this.#desk.work.level, [], true).then(this.onChange));
  }

  showMarks() {
    const { route = "", marks = "", obstacle } = this.#verdict ?? {};
    this.#desk.view.mark((input("show-route").checked ? route : "") + marks + (obstacle?.marks ?? ""));
  }

  /** @param {Stroke} stroke */
  async #send(stroke) {
    const { work, revise, store } = this.#desk;
    this.#sent = stroke;
    this.#strokeHasUndo &&= stroke.continues;
    // One edit that is refused must not take the rest of its stroke with it.
    for (let count = stroke.edits.length; stroke.edits.length > 0;) {
      const [before, edits] = [work.level, stroke.edits.slice(0, count)];
      try {
        const hasChanged = await this.#load(before, edits, false, () => stroke.edits.splice(0, count));
        if (hasChanged && !this.#strokeHasUndo) this.versions.edited(before);
        this.#strokeHasUndo ||= hasChanged;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (edits.length === 1) {
          stroke.edits.shift();
          toastError(error);
        }
        count = 1;
      }
    }
    work.pending = work.pending?.filter((other) => other !== stroke);
    if (work.draft) revise(work.level);
    else store();
    this.versions.keep();
    this.onChange();
  }

  /**
   * Says whether the level changed.
   * @param {Level} base
   * @param {Edit[]} edits
   * @param {boolean} [isRedraw]
   * @param {() => void} [onMade] Called before the new level is stored.
   */
  async #load(base, edits, isRedraw = false, onMade = () => {}) {
    const { work, view, signal, revise } = this.#desk;
    const { board, flaw, removed, ...answer } = await ask(
      "edit",
      { level: base, edits, tally: true },
      signal,
    );
    const level = { ...answer.level, name: work.level.name };
    onMade();
    const hasChanged = !isRedraw && !isSameLevel(level, work.level);
    if (!hasChanged && !isRedraw) return false;
    if (hasChanged) revise(level);
    if (removed.length > 0) toast(`That removed ${removed.join(" and ")}. Undo brings everything back.`);
    view.show(board);
    this.#verdict = null;
    if (flaw) {
      this.#analyses.cancel();
      view.mark(flaw.marks);
      say("verdict", { tone: "warn", headline: "Not finished", lines: [sentence(flaw.words)] });
    } else {
      this.#analyze(level).catch(complainIn("verdict"));
    }
    return hasChanged;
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
    this.showMarks();
    this.#showVerdict();
  }

  #showVerdict() {
    const { work, revise } = this.#desk;
    const setPar = (/** @type {number} */ par) =>
      this.queue.add(() => {
        revise({ ...work.level, par });
        this.#showVerdict();
      });
    if (this.#verdict) say("verdict", verdictMessage(this.#verdict, work.level.par, setPar));
  }
}
