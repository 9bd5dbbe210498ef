// The engine's sprites, and the motions that change them. Motions run side by side, so none keeps a move waiting.

/** @import { Point, Step } from "../api.js" */

/**
 * @typedef {object} Motion
 * @property {Step["frames"]} frames
 * @property {Map<number, string>} ends How each sprite ends up that no later motion has taken over.
 * @property {number} shown
 * @property {number} start
 * @property {number} duration
 * @property {(value: void) => void} finish
 */

/** What is left to paint after this long waits for the next frame. */
const PAINT_MILLISECONDS = 2.5;
/** More sprites than this come into view together, and not one by one. */
const MOST_BUILT = 450;
const BUILD_MILLISECONDS = 520;

export const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Sprites {
  #layer;
  /** @type {{ group: Element | undefined, markup: string }[]} */
  #sprites = [];
  /** @type {Motion[]} */
  #motions = [];
  /** @type {Map<number, string>} */
  #unpainted = new Map();
  /** @type {Animation[]} */
  #building = [];
  #awaitsFrame = false;

  /** @param {SVGGElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /** @param {string[]} sprites */
  show(sprites) {
    for (const motion of this.#motions.splice(0)) motion.finish();
    this.#finishBuilding();
    if (sprites.length !== this.#sprites.length) {
      this.#layer.innerHTML = sprites.map((markup) => `<g>${markup}</g>`).join("");
      const groups = Array.from(this.#layer.children);
      this.#sprites = sprites.map((markup, index) => ({ group: groups[index], markup }));
    }
    this.#unpainted = new Map(sprites.entries());
    this.#paint(Infinity);
  }

  /**
   * Brings the sprites in as a wave. Tiles of a floor rise and the piece drops onto them; those of a flat board grow.
   * @param {Point} origin
   * @param {boolean} isFloor
   */
  build(origin, isFloor) {
    if (wantsStillness.matches) return;
    const groups = this.#sprites.flatMap(({ group, markup }) =>
      markup && group instanceof SVGGElement ? group : [],
    );
    if (groups.length > MOST_BUILT) {
      const clipPath = ["circle(0%)", "circle(75%)"];
      this.#building = [this.#layer.animate({ clipPath }, { duration: 700, easing: "ease-out" })];
      return;
    }
    const piece = isFloor ? groups.pop() : undefined;
    const distances = groups.map((group) => {
      const { x, y, width, height } = group.getBBox();
      return Math.hypot(x + width / 2 - origin[0], y + height / 2 - origin[1]);
    });
    const farthest = Math.max(1, ...distances);
    const rise = isFloor ? { translate: "0 170px" } : { scale: 0.2, rotate: "-60deg" };
    this.#building = groups.map((group, index) =>
      group.animate([{ ...rise, opacity: 0, offset: 0 }], {
        delay: ((distances[index] ?? 0) / farthest) * BUILD_MILLISECONDS,
        duration: 380,
        easing: "cubic-bezier(.2, .9, .35, 1.2)",
        fill: "backwards",
      }),
    );
    const drop = [
      { translate: "0 -420px", opacity: 0, easing: "cubic-bezier(.5, 0, 1, .6)" },
      { translate: "0 0", opacity: 1, offset: 0.7, easing: "ease-out" },
      { translate: "0 -12px", offset: 0.85, easing: "ease-in" },
      { translate: "0 0" },
    ];
    if (piece) this.#building.push(piece.animate(drop, { delay: 300, duration: 480, fill: "backwards" }));
  }

  /**
   * Starts a motion at once, and ends with it. A sprite that is still moving skips to the end of that.
   * @param {Step["frames"]} frames
   * @param {number} duration In milliseconds.
   * @returns {Promise<void>}
   */
  play(frames, duration) {
    this.#finishBuilding();
    /** @type {Motion["ends"]} */
    const ends = new Map();
    for (const frame of frames) for (const [index, markup] of frame) ends.set(index, markup);
    for (const earlier of this.#motions) {
      for (const [index, markup] of earlier.ends)
        if (ends.has(index) && earlier.ends.delete(index)) this.#unpainted.set(index, markup);
    }
    return new Promise((finish) => {
      const isInstant = wantsStillness.matches || duration === 0;
      const start = isInstant ? -Infinity : performance.now();
      this.#motions.push({ frames, ends, shown: 0, start, duration, finish });
      if (isInstant) this.#advance();
      else this.#requestFrame();
    });
  }

  #finishBuilding() {
    for (const animation of this.#building.splice(0)) animation.cancel();
  }

  #requestFrame() {
    if (this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    requestAnimationFrame(() => {
      this.#awaitsFrame = false;
      this.#advance();
    });
  }

  #advance() {
    const now = performance.now();
    this.#motions = this.#motions.filter((motion) => {
      const { frames, ends, start, duration } = motion;
      const due = Math.min(frames.length, Math.ceil(((now - start) / duration) * frames.length));
      for (; motion.shown < due; motion.shown++) {
        for (const [index, markup] of frames[motion.shown] ?? [])
          if (ends.has(index)) this.#unpainted.set(index, markup);
      }
      const goesOn = due < frames.length && ends.size > 0;
      if (!goesOn) motion.finish();
      return goesOn;
    });
    this.#paint(now + PAINT_MILLISECONDS);
    if (this.#motions.length > 0 || this.#unpainted.size > 0) this.#requestFrame();
  }

  /** @param {number} deadline */
  #paint(deadline) {
    for (const [index, markup] of this.#unpainted) {
      const sprite = this.#sprites[index];
      this.#unpainted.delete(index);
      if (sprite?.group && sprite.markup !== markup) sprite.group.innerHTML = sprite.markup = markup;
      if (performance.now() > deadline) return;
    }
  }
}
