// The editor's palette, which follows the level: its own tiles join it, and numbers do beside a die.

/** @import { Palette } from "../api.js" */
/** @import { Screen } from "../workspace.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Tool } from "./tools.js" */
import { element, onClicks } from "../dom.js";
import { ask, Latest } from "../engine.js";
import { toast } from "../messages.js";
import { spelling } from "../store/changes.js";
import { askTile } from "./tile.js";
import { keyOf, markChosen, otherTiles, showTools, toolsFor } from "./tools.js";

export class PaletteView {
  #work;
  #editor;
  #choose;
  #fixed;
  #requests;
  /** @type {Palette} */
  #palette = { swatches: [], free: null };
  /** What of the level the palette was last asked for. */
  #asked = "";
  #arrival = Promise.resolve();
  /** The letter of a new tile, to be chosen once it has come. */
  #awaited = "";

  /**
   * @param {Screen} screen
   * @param {Editor} editor
   * @param {(tool: Tool) => void} choose
   */
  constructor({ work, signal }, editor, choose) {
    this.#work = work;
    this.#editor = editor;
    this.#choose = choose;
    this.#fixed = toolsFor(work.level);
    this.#requests = new Latest(signal);
    this.tools = this.#fixed.all;
    this.chosen = this.#fixed.first;
    element("tile-buttons").hidden = work.level.kind !== "roll";
    onClicks(
      { "new-tile": () => this.#define(null), "change-tile": () => this.#define(keyOf(this.chosen)) },
      signal,
    );
  }

  draw() {
    showTools(this.tools, this.#fixed.absent, this.#work.level, this.#choose);
  }

  /** @param {Tool} tool */
  mark(tool) {
    this.chosen = tool;
    markChosen(tool);
    element("change-tile").hidden = !this.#work.level.tiles?.[keyOf(tool)];
  }

  /** Ends once the palette is that of the level. */
  follow() {
    const { level } = this.#work;
    const wanted = spelling([level.tiles, Boolean(level.die)]);
    if (level.kind === "roll" && wanted !== this.#asked) {
      this.#asked = wanted;
      this.#arrival = this.#load(level);
    }
    return this.#arrival;
  }

  /** @param {Screen["work"]["level"]} level */
  async #load(level) {
    try {
      this.#palette = await ask("tiles", { level }, this.#requests.next());
    } catch {
      // If the engine cannot be reached, the banner says so.
      return void (this.#asked = "");
    }
    this.tools = [...this.#fixed.all, ...otherTiles(this.#palette)];
    this.draw();
    const find = (/** @type {string} */ key) => this.tools.find((tool) => keyOf(tool) === key);
    const tool = find(this.#awaited) ?? find(keyOf(this.chosen)) ?? this.#fixed.first;
    this.#awaited = "";
    // Choosing the same tool again would drop a wire that is half picked.
    if (tool === this.chosen) this.mark(tool);
    else this.#choose(tool);
  }

  /** @param {string | null} known */
  async #define(known) {
    await this.follow();
    const letter = known ?? this.#palette.free;
    if (!letter) return toast("There is no letter left for another tile.");
    const edit = await askTile(this.#work.level, this.#palette, letter);
    if (!edit) return;
    this.#awaited = letter;
    this.#editor.apply(edit);
  }
}
