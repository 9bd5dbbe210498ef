// The Wire tool: first a switch or a splitter is picked, then what it acts on.

/** @import { Cell, Edit, Effect } from "../api.js" */
import { isSameCell } from "../board/geometry.js";

export class Wiring {
  /** @type {Effect} */
  effect = "toggle";
  /** The switch; or the splitter, and then its first target. @type {Cell[]} */
  picked = [];

  /**
   * @param {(cell: Cell) => string} tileAt
   * @param {Cell} cell
   * @returns {{ help: string, edit?: Edit }}
   */
  click(tileAt, cell) {
    const [source, first] = this.picked;
    if (source && tileAt(source) === "@" && !isSameCell(source, cell)) {
      this.picked = first ? [] : [source, cell];
      if (!first) return { help: "Now pick where the second cube lands." };
      return { help: "Pick a switch or a splitter.", edit: { tool: "aim", at: source, to: [first, cell] } };
    }
    if (source && "=-".includes(tileAt(cell))) {
      const help = "Pick more bridges. Picking one again cuts its wire.";
      return { help, edit: { tool: "wire", at: source, bridge: cell, effect: this.effect } };
    }
    this.picked = "ox@".includes(tileAt(cell)) && !isSameCell(source, cell) ? [cell] : [];
    if (this.picked.length === 0) return { help: "Pick a switch or a splitter." };
    return { help: tileAt(cell) === "@" ? "Now pick where the first cube lands." : "Now pick its bridges." };
  }
}
