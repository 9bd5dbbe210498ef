// The Wire tool: first a mechanism is picked, then what it acts on.

/** @import { Cell, Edit, Effect } from "../api.js" */
import { isSameCell } from "../board/geometry.js";

export const PICK = "Pick a switch, a splitter or a teleporter.";

/** @type {Record<string, string>} */
const NEXT = { "@": "Now pick where the first cube lands.", T: "Now pick where it sends the box." };

export class Wiring {
  /** @type {Effect} */
  effect = "toggle";
  /** The mechanism, and then a splitter's first target. @type {Cell[]} */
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
      return { help: PICK, edit: { tool: "aim", at: source, to: [first, cell] } };
    }
    if (source && tileAt(source) === "T" && !isSameCell(source, cell)) {
      this.picked = [];
      return { help: PICK, edit: { tool: "teleport", at: source, to: cell } };
    }
    if (source && "=-".includes(tileAt(cell))) {
      const help = "Pick more bridges. Picking one again cuts its wire.";
      return { help, edit: { tool: "wire", at: source, bridge: cell, effect: this.effect } };
    }
    this.picked = "ox@T".includes(tileAt(cell)) && !isSameCell(source, cell) ? [cell] : [];
    if (this.picked.length === 0) return { help: PICK };
    return { help: NEXT[tileAt(cell)] ?? "Now pick its bridges." };
  }
}
