// The screen with one level on it, in play or in the editor.

/** @import { Level } from "./api.js" */
/** @import { Work } from "./work.js" */
/** @import { Message } from "./messages.js" */
import { BoardView } from "./board/view.js";
import { showSave } from "./dialogs/save.js";
import { element, onClicks, press } from "./dom.js";
import { startEditing } from "./edit/mode.js";
import { ask } from "./engine.js";
import { linkTo } from "./link.js";
import { toast, toastError } from "./messages.js";
import { startPlay } from "./play/mode.js";
import { dropSecondClick } from "./pointer.js";
import { retireDraft, storeDraft } from "./store/drafts.js";
import { boardKey, resumeGame } from "./store/games.js";
import { binder, storeInPack } from "./store/packs.js";
import { keepInTab } from "./store/work.js";
import { nameOf } from "./words.js";

/**
 * What a mode is given to work with.
 * @typedef {object} Desk
 * @property {Work} work
 * @property {BoardView} view
 * @property {AbortSignal} signal Aborts when the mode ends.
 * @property {() => void} store
 * @property {(level: Level) => void} revise Replaces the level, which makes the work a draft or changes its pack.
 * @property {Message["offer"]} onward What to offer after a win.
 */

/** @typedef {{ redraw: () => unknown, settled: () => Promise<void> }} Mode */

export class Workspace {
  /** @type {Work | null} */
  work = null;
  /** @type {Mode | null} */
  #mode = null;
  #view = new BoardView();
  #lifetime = new AbortController();
  #onwardFrom;
  #isDown = false;

  /** @param {(work: Work) => Message["offer"]} onwardFrom */
  constructor(onwardFrom) {
    this.#onwardFrom = onwardFrom;
    // Edits that are still on their way belong to what is played, saved or shared.
    const whenSettled = (/** @type {(work: Work) => unknown} */ action) => () =>
      this.#mode
        ?.settled()
        .then(() => this.work && action(this.work))
        .catch(toastError);
    onClicks({
      "mode-play": whenSettled((work) => this.#switchTo(work, "play")),
      "mode-edit": whenSettled((work) => this.#switchTo(work, "edit")),
      save: whenSettled((work) => showSave(work, () => this.#store(work))),
      share: whenSettled(async ({ level }) => {
        await navigator.clipboard.writeText(linkTo(level));
        toast("Link copied. It carries the whole level.");
      }),
    });
    addEventListener("pagehide", () => this.#holdPending());
    addEventListener("beforeunload", (event) => this.work?.unkept && event.preventDefault());
  }

  /** @param {Work} work */
  open(work) {
    this.close();
    this.work = work;
    if (work.pending?.length) work.mode = "edit";
    dropSecondClick();
    element("workspace").hidden = false;
    this.#view.clear();
    this.#start(work);
    scrollTo(0, 0);
  }

  close() {
    this.#lifetime.abort();
    this.#holdPending();
    this.work = this.#mode = null;
    element("workspace").hidden = true;
  }

  /** @param {boolean} isDown */
  followConnection(isDown) {
    this.#isDown = isDown;
    if (this.work) this.#store(this.work);
  }

  redraw() {
    this.#mode?.redraw();
  }

  /** Edits that are still on their way go into the draft, to be made when it is next opened. */
  #holdPending() {
    if (this.work?.pending?.length) this.#revise(this.work, this.work.level);
  }

  /**
   * @param {Work} work
   * @param {Level} level
   */
  #revise(work, level) {
    const isOtherBoard = level !== work.level && boardKey(level) !== boardKey(work.level);
    Object.assign(work, { level, lesson: undefined });
    if (isOtherBoard) resumeGame(Object.assign(work, { history: [] }));
    if (storeInPack(work) && !work.pending?.length) retireDraft(work);
    else if (storeDraft(work))
      toast("Another tab has changed this draft too, so your version is now a second draft.");
    this.#show(work);
  }

  /**
   * @param {Work} work
   * @param {Work["mode"]} mode
   */
  async #switchTo(work, mode) {
    if (work.mode === mode) return;
    const { flaw } = await ask("edit", { level: work.level, edits: [], tally: false }, this.#lifetime.signal);
    if (flaw && mode === "play") throw new Error(`it cannot be played yet: ${flaw.words}`);
    work.mode = mode;
    this.#start(work);
  }

  /** @param {Work} work */
  #start(work) {
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    const view = this.#view;
    view.mark("");
    view.select([]);
    view.pointAt(view.cursor, false);
    for (const mode of ["play", "edit"]) {
      press(`mode-${mode}`, work.mode === mode);
      element(`${mode}-panel`).hidden = work.mode !== mode;
      element(mode === "play" ? "advice" : "verdict").hidden = work.mode !== mode;
    }
    const store = () => this.#store(work);
    const revise = (/** @type {Level} */ level) => this.#revise(work, level);
    store();
    const desk = { work, view, signal: this.#lifetime.signal, store, revise, onward: this.#onwardFrom(work) };
    this.#mode = work.mode === "edit" ? startEditing(desk) : startPlay(desk);
    view.frame.focus({ preventScroll: true });
  }

  /** @param {Work} work */
  #store(work) {
    if (this.#isDown) this.#holdPending();
    this.#show(work);
  }

  /** @param {Work} work */
  #show(work) {
    const { level, origin, draft, unkept, slot } = work;
    const pack = slot && binder(slot.pack)?.pack;
    keepInTab(work);
    const draftNote = unkept
      ? "not kept: this browser’s storage is full or off"
      : "draft, kept in this browser";
    element("subtitle").classList.toggle("alarm", Boolean(unkept));
    element("name").textContent = nameOf(level);
    element("subtitle").textContent = [
      level.kind,
      pack ? `level ${slot.index + 1} of ${nameOf(pack)}` : origin?.name,
      (unkept || (draft && !pack)) && draftNote,
    ]
      .filter(Boolean)
      .join(" · ");
    document.title = `${nameOf(level)} · Quarterturn`;
  }
}
