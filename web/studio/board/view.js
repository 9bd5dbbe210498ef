// The board on the page. Its markup comes from the engine alone, which puts no text of a level in it.

/** @import { Board, Cell, Layout, Point } from "../api.js" */
import { element, find } from "../dom.js";
import { Camera } from "./camera.js";
import { cellAt, cellToward, centreOf, contains, outlineOf } from "./geometry.js";
import { Sprites } from "./sprites.js";

/** @type {Record<string, Cell>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

export class BoardView {
  frame = element("board");
  /** @type {Cell} */
  cursor = [1, 1];
  /** @type {Layout} */
  layout = { width: 0, height: 0, across: [1, 0], down: [0, 1], shift: [0, 0], outline: [] };
  #picture = find("picture", SVGSVGElement);
  sprites = new Sprites(find("sprites", SVGGElement));
  camera = new Camera(this.frame, this.#picture);
  /** A game has no rulers. */
  #hasRulers = Boolean(document.getElementById("rulers"));
  /** What each layer over the sprites holds. @type {Map<string, string>} */
  #layers = new Map();

  clear() {
    this.sprites.show([]);
    for (const id of this.#layers.keys()) this.#fill(id, "");
    this.camera.reset();
    this.pointAt([1, 1], false);
  }

  /** @param {Board} board */
  show({ bounds, unruled, layout, sprites, rulers }) {
    const { min, max } = this.#hasRulers ? bounds : unruled;
    this.layout = layout;
    if (this.#hasRulers) this.#fill("rulers", rulers);
    this.#picture.setAttribute("viewBox", `${min[0]} ${min[1]} ${max[0] - min[0]} ${max[1] - min[1]}`);
    this.sprites.show(sprites);
    if (!contains(layout, this.cursor)) this.pointAt([1, 1], false);
    this.camera.fit();
  }

  /** @param {string} markup */
  mark(markup) {
    this.#fill("marks", markup);
  }

  /** @param {string} markup */
  showPins(markup) {
    this.#fill("pins", markup);
  }

  /** @param {string} markup */
  showWires(markup) {
    this.#fill("wires", markup);
  }

  /**
   * On a board with no rulers, a cell shows its numbers while one of these messages names it.
   * @param {string[]} ids
   */
  numberCellsNamedIn(ids) {
    const messages = ids.map(element);
    const number = () => {
      const text = messages.flatMap((message) =>
        !this.#layers.get("rulers") && !message.hidden ? message.textContent : [],
      );
      const cells = [...text.join().matchAll(/\[(\d+), (\d+)\]/g)].map(
        ([, row, col]) => /** @type {Cell} */ ([Number(row), Number(col)]),
      );
      const labels = cells
        .filter((cell) => contains(this.layout, cell))
        .map((cell) => {
          const [x, y] = centreOf(this.layout, cell);
          // Below the middle, where it does not hide which way the pipe points.
          return `<text x="${x}" y="${y + 34}">${cell.join(", ")}</text>`;
        });
      this.#fill("numbers", labels.join(""));
    };
    const observer = new MutationObserver(number);
    for (const message of messages)
      observer.observe(message, { childList: true, attributeFilter: ["hidden"] });
  }

  /** @param {Cell[]} cells */
  select(cells) {
    find("selection", SVGPathElement).setAttribute(
      "d",
      cells.map((cell) => outlineOf(this.layout, cell)).join(""),
    );
  }

  /**
   * @param {Cell} cell
   * @param {boolean} [isShown]
   */
  pointAt(cell, isShown = true) {
    this.cursor = cell;
    find("cursor", SVGPathElement).setAttribute("d", isShown ? outlineOf(this.layout, cell) : "");
  }

  /**
   * Moves the cursor if the key is an arrow, and says whether it was.
   * @param {string} key
   */
  steer(key) {
    const step = ARROWS[key];
    if (!step) return false;
    this.pointAt(cellToward(this.layout, this.cursor, step));
    this.reveal(this.cursor);
    this.frame.focus({ preventScroll: true });
    return true;
  }

  /**
   * Scrolls a zoomed board until a cell is well inside it.
   * @param {Cell} cell
   */
  reveal(cell) {
    this.camera.reveal(centreOf(this.layout, cell));
  }

  /** @param {{ clientX: number, clientY: number }} event */
  locate(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.camera.toScreen.inverse(),
    );
    /** @type {Point} */
    const point = [x, y];
    return { point, cell: cellAt(this.layout, point) };
  }

  /**
   * @param {string} id
   * @param {string} markup
   */
  #fill(id, markup) {
    if (markup !== (this.#layers.get(id) ?? "")) find(id, SVGGElement).innerHTML = markup;
    this.#layers.set(id, markup);
  }
}
