// How much of the board is in view: all of it, or a part that the user scrolls or that follows the box.

/** @import { Point } from "../api.js" */
import { element, enable, onClicks } from "../dom.js";
import { wantsStillness } from "./sprites.js";

/** Pixels for each unit of the picture. A cell has 100 units. */
const LARGEST_SCALE = 1.25;
const COMFORTABLE_SCALE = 0.3;
const CRAMPED_SCALE = 0.27;
const CLOSE_SCALE = 0.37;
const ZOOM_STEP = 1.6;

export class Camera {
  #frame;
  #picture;
  #zoom = 1;
  /** The scale at which all is in view. */
  #fitting = 1;
  /** Set once the zoom has been chosen, by the user or for them. */
  #isChosen = false;
  /** What it follows, if it does. @type {Point | null} */
  #subject = null;

  /**
   * @param {HTMLElement} frame
   * @param {SVGSVGElement} picture
   */
  constructor(frame, picture) {
    this.#frame = frame;
    this.#picture = picture;
    new ResizeObserver(() => this.fit()).observe(frame);
    onClicks({ "zoom-in": () => this.#zoomBy(ZOOM_STEP), "zoom-out": () => this.#zoomBy(1 / ZOOM_STEP) });
  }

  /** Whether a finger scrolls the board. */
  get scrolls() {
    return this.#zoom > 1 && !this.#subject;
  }

  get toScreen() {
    return this.#picture.getScreenCTM() ?? new DOMMatrix();
  }

  reset() {
    [this.#zoom, this.#isChosen, this.#subject] = [1, false, null];
  }

  /** @param {Point | null} subject */
  follow(subject) {
    this.#subject = subject;
    this.#frame.classList.toggle("zoomed", this.scrolls);
    if (subject) this.reveal(subject);
  }

  /** Comes closer, once, to a board whose cells are too small to play on. */
  closeIn() {
    if (this.#isChosen || this.#fitting >= CRAMPED_SCALE) return;
    const before = this.#picture.getBoundingClientRect();
    this.#zoomBy(CLOSE_SCALE / this.#fitting);
    const { x, y, width } = this.#picture.getBoundingClientRect();
    const transform = `translate(${before.x - x}px, ${before.y - y}px) scale(${before.width / width})`;
    if (!wantsStillness.matches)
      this.#picture.animate([{ transform, offset: 0 }], { duration: 420, easing: "ease-in-out" });
  }

  /**
   * Scrolls until a point of the picture is well inside the frame.
   * @param {Point} point
   * @param {boolean} [glides]
   */
  reveal(point, glides = !wantsStillness.matches) {
    if (this.#zoom === 1) return;
    const [frame, view, scale] = [this.#frame, this.#picture.viewBox.baseVal, this.#fitting * this.#zoom];
    const margin = this.#subject ? 0.42 : 0.25;
    /** @type {(place: number, scrolled: number, room: number) => number} */
    const within = (place, scrolled, room) =>
      Math.max(place - room * (1 - margin), Math.min(place - room * margin, scrolled));
    frame.scrollTo({
      left: within((point[0] - view.x) * scale, frame.scrollLeft, frame.clientWidth),
      top: within((point[1] - view.y) * scale, frame.scrollTop, frame.clientHeight),
      behavior: glides ? "smooth" : "instant",
    });
  }

  fit() {
    const [frame, { width, height }] = [this.#frame, this.#picture.viewBox.baseVal ?? new DOMRect()];
    if (!width || !frame.offsetWidth) return;
    const before = this.#fitting * this.#zoom;
    this.#fitting = Math.min(frame.offsetWidth / width, frame.offsetHeight / height, LARGEST_SCALE);
    // A message that takes room from a zoomed board must not resize its cells.
    if (this.#zoom > 1) this.#zoom = Math.max(1, before / this.#fitting);
    if (this.#fitting >= COMFORTABLE_SCALE) this.#zoom = 1;
    const scale = this.#fitting * this.#zoom;
    this.#picture.style.width = `${Math.floor(width * scale)}px`;
    this.#picture.style.height = `${Math.floor(height * scale)}px`;
    frame.classList.toggle("zoomed", this.scrolls);
    element("zoom").hidden = this.#fitting >= COMFORTABLE_SCALE;
    enable("zoom-out", this.#zoom > 1);
    enable("zoom-in", scale < 2 * COMFORTABLE_SCALE);
    if (this.#subject) this.reveal(this.#subject, false);
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const frame = this.#frame;
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    this.#zoom = this.#zoom * factor < 1.25 ? 1 : this.#zoom * factor;
    this.#isChosen = true;
    this.fit();
    if (this.#subject) return;
    frame.scrollTo(
      across * frame.scrollWidth - frame.clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2,
    );
  }
}
