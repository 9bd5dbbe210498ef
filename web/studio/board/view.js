// Shows the engine's sprites and plays its frames. The markup comes from the engine alone, which puts no text
// of a level in it.

/** @import { Board, Cell, Layout, Point, Step } from "../api.js" */
import { element, enable, find, onClicks } from "../dom.js";
import { cellAt, cellToward, centreOf, contains, outlineOf } from "./geometry.js";

/** Pixels for each unit of the picture. A cell has 100 units. */
const LARGEST_SCALE = 1.25;
const COMFORTABLE_SCALE = 0.3;
const ZOOM_STEP = 1.6;
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Record<string, Cell>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

export class BoardView {
  frame = element("board");
  /** @type {Cell} */
  cursor = [1, 1];
  /** @type {Layout} */
  layout = { width: 0, height: 0, across: [1, 0], down: [0, 1], shift: [0, 0], outline: [] };
  #picture = find("picture", SVGSVGElement);
  #layer = find("sprites", SVGGElement);
  /** @type {{ group: Element | undefined, markup: string }[]} */
  #sprites = [];
  #rulers = "";
  #zoom = 1;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.frame);
    onClicks({ "zoom-in": () => this.#zoomBy(ZOOM_STEP), "zoom-out": () => this.#zoomBy(1 / ZOOM_STEP) });
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  clear() {
    this.#layer.replaceChildren();
    find("rulers", SVGGElement).innerHTML = this.#rulers = "";
    find("numbers", SVGGElement).replaceChildren();
    this.showPins("");
    this.#sprites = [];
    this.#zoom = 1;
    this.cursor = [1, 1];
  }

  /** @param {Board} board */
  show({ bounds: { min, max }, layout, sprites, rulers }) {
    this.layout = layout;
    if (rulers !== this.#rulers) find("rulers", SVGGElement).innerHTML = this.#rulers = rulers;
    this.#picture.setAttribute("viewBox", `${min[0]} ${min[1]} ${max[0] - min[0]} ${max[1] - min[1]}`);
    if (sprites.length !== this.#sprites.length) {
      this.#layer.innerHTML = sprites.map((markup) => `<g>${markup}</g>`).join("");
      const groups = Array.from(this.#layer.children);
      this.#sprites = sprites.map((markup, index) => ({ group: groups[index], markup }));
    }
    this.#paint([...sprites.entries()]);
    if (!contains(layout, this.cursor)) this.pointAt([1, 1], false);
    this.#fit();
  }

  /**
   * @param {Step["frames"]} frames
   * @param {number} duration In milliseconds.
   * @param {() => number} speed Asked at every frame, so that a motion can hurry when more are waiting.
   * @param {AbortSignal} signal
   */
  async animate(frames, duration, speed, signal) {
    let [played, shown, last] = [wantsStillness.matches || duration === 0 ? 1 : 0, 0, performance.now()];
    while (shown < frames.length) {
      if (played < 1) {
        const now = await new Promise(requestAnimationFrame);
        played += (Math.max(0, now - last) * speed()) / duration;
        last = now;
      }
      signal.throwIfAborted();
      const due = Math.min(frames.length, Math.round(played * frames.length));
      this.#paint(new Map(frames.slice(shown, due).flat()));
      shown = due;
    }
  }

  /** @param {string} markup */
  mark(markup) {
    find("marks", SVGGElement).innerHTML = markup;
  }

  /** @param {string} markup */
  showPins(markup) {
    const layer = document.getElementById("pins");
    if (layer) layer.innerHTML = markup;
  }

  /**
   * Where rows and columns do not lie in lines, the board has no rulers. There a cell shows its numbers while one of
   * these messages names it.
   * @param {string[]} ids
   */
  numberCellsNamedIn(ids) {
    const [messages, layer] = [ids.map(element), find("numbers", SVGGElement)];
    const number = () => {
      const text = messages.flatMap((message) =>
        this.layout.mosaic && !message.hidden ? message.textContent : [],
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
      layer.innerHTML = labels.join("");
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
    if (!this.isZoomed) return;
    const { x, y } = new DOMPoint(...centreOf(this.layout, cell)).matrixTransform(this.#toScreen());
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const beyond = (/** @type {number} */ place, /** @type {number} */ room) =>
      place - Math.max(room * 0.25, Math.min(room * 0.75, place));
    this.frame.scrollBy(beyond(x - left, width), beyond(y - top, height));
  }

  /** @param {{ clientX: number, clientY: number }} event */
  locate(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#toScreen().inverse());
    /** @type {Point} */
    const point = [x, y];
    return { point, cell: cellAt(this.layout, point) };
  }

  #toScreen() {
    return this.#picture.getScreenCTM() ?? new DOMMatrix();
  }

  /** @param {Iterable<[number, string]>} changes */
  #paint(changes) {
    for (const [index, markup] of changes) {
      const sprite = this.#sprites[index];
      if (sprite?.group && sprite.markup !== markup) sprite.group.innerHTML = sprite.markup = markup;
    }
  }

  #fit() {
    const { width, height } = this.#picture.viewBox.baseVal ?? { width: 0, height: 0 };
    if (!width || !this.frame.offsetWidth) return;
    const fitting = Math.min(this.frame.offsetWidth / width, this.frame.offsetHeight / height, LARGEST_SCALE);
    if (fitting >= COMFORTABLE_SCALE) this.#zoom = 1;
    const scale = fitting * this.#zoom;
    this.#picture.style.width = `${Math.floor(width * scale)}px`;
    this.#picture.style.height = `${Math.floor(height * scale)}px`;
    this.frame.classList.toggle("zoomed", this.isZoomed);
    element("zoom").hidden = fitting >= COMFORTABLE_SCALE;
    enable("zoom-out", this.isZoomed);
    enable("zoom-in", scale < 2 * COMFORTABLE_SCALE);
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const { frame } = this;
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    this.#zoom = this.#zoom * factor < 1.01 ? 1 : this.#zoom * factor;
    this.#fit();
    frame.scrollTo(
      across * frame.scrollWidth - frame.clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2,
    );
  }
}
