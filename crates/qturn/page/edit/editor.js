// A level being edited: its earlier and later versions, and the analysis that follows each change.

/** @import { Edit, Level, Verdict } from "../types.js" */
/** @import { Desk } from "../workspace.js" */
import { input } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { complainIn, say, toastError } from "../messages.js";
import { Queue } from "../queue.js";
import { sentence } from "../words.js";
import { verdictMessage } from "./verdict.js";

const MOST_UNDOS = 500;
/** An analysis that is quicker than this replaces the last one without a flicker. */
const PATIENCE_MILLISECONDS = 150;

/** Versions outlive the editor, so that trying a level out does not cost its undos. @type {WeakMap<object, { past: Level[], future: Level[] }>} */
const versionsOf = new WeakMap();

export class Editor {
  onChange = () => {};
  #desk;
  #analyses;
  /** @type {Verdict | null} */
  #verdict = null;
  /** Edits that have not been sent yet. More of the same stroke may join them. @type {Edit[] | null} */
  #batch = null;
  #strokeHasUndo = false;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#analyses = new Latest(desk.signal);
    this.queue = new Queue(desk.signal, toastError);
    this.versions = versionsOf.get(desk.work) ?? { past: [], future: [] };
    versionsOf.set(desk.work, this.versions);
  }

  /**
   * @param {Edit} edit
   * @param {boolean} [continuesStroke] Whether it is undone together with the edit before it.
   */
  apply(edit, continuesStroke = false) {
    if (continuesStroke && this.#batch) {
      this.#batch.push(edit);
      return;
    }
    const edits = (this.#batch = [edit]);
    void this.queue.add(async () => {
      if (this.#batch === edits) this.#batch = null;
      this.#strokeHasUndo &&= continuesStroke;
      const before = this.#desk.work.level;
      try {
        if (!(await this.#load(before, edits)) || this.#strokeHasUndo) return;
        this.versions.past = [...this.versions.past.slice(1 - MOST_UNDOS), before];
        this.versions.future = [];
        this.#strokeHasUndo = true;
      } finally {
        if (!this.#desk.signal.aborted) this.onChange();
      }
    });
  }

  /** @param {string} name */
  rename(name) {
    void this.queue.add(() => this.#desk.revise({ ...this.#desk.work.level, name: name || null }));
  }

  /**
   * @param {"past" | "future"} from
   * @param {"past" | "future"} to
   */
  travel(from, to) {
    void this.queue.add(async () => {
      const [present, level] = [this.#desk.work.level, this.versions[from].at(-1)];
      if (!level) return;
      await this.#load({ ...level, name: present.name }, []);
      this.versions[from].pop();
      this.versions[to].push(present);
      this.onChange();
    });
  }

  redraw() {
    return this.queue.add(() => this.#load(this.#desk.work.level, [], true).then(this.onChange));
  }

  showMarks() {
    const { route = "", marks = "" } = this.#verdict ?? {};
    this.#desk.view.mark((input("show-route").checked ? route : "") + marks);
  }

  /**
   * Says whether the level changed.
   * @param {Level} base
   * @param {Edit[]} edits
   * @param {boolean} [isRedraw]
   */
  async #load(base, edits, isRedraw = false) {
    const { work, view, signal, revise } = this.#desk;
    const { level, board, flaw } = await ask("edit", { level: base, edits }, signal);
    const hasChanged = !isRedraw && JSON.stringify(level) !== JSON.stringify(work.level);
    if (!hasChanged && !isRedraw) return false;
    if (hasChanged) revise(level);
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
    this.#verdict = await ask("analyze", { level }, signal).finally(() => clearTimeout(slow));
    this.showMarks();
    say("verdict", verdictMessage(this.#verdict));
  }
}
