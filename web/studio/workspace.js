// The screen with one level on it, in play or in the editor. It follows its document, whoever changes that.

/** @import { Message } from "./messages.js" */
/** @import { Store } from "./store/store.js" */
/** @import { Work } from "./work.js" */
import { BoardView } from "./board/view.js";
import { showSave } from "./dialogs/save.js";
import { share } from "./dialogs/share.js";
import { element, onClicks, press } from "./dom.js";
import { startEditing } from "./edit/mode.js";
import { ask } from "./engine.js";
import { toastError } from "./messages.js";
import { startPlay } from "./play/mode.js";
import { dropSecondClick } from "./pointer.js";
import { isSameBoard } from "./store/changes.js";
import { resumeGame } from "./store/games.js";
import { keepInTab } from "./store/work.js";
import { nameOf, UNKEPT } from "./words.js";

/**
 * What a mode is given to work with.
 * @typedef {object} Screen
 * @property {Work} work
 * @property {BoardView} view
 * @property {Store} store
 * @property {AbortSignal} signal Aborts when the mode ends.
 * @property {Message["offer"]} onward What to offer after a win.
 */

/**
 * @typedef {object} Mode
 * @property {() => unknown} redraw
 * @property {() => Promise<void>} settled
 * @property {() => void} [follow] Shows a change to the document. Without it, the mode starts anew on a new board.
 */

export class Workspace {
  /** @type {Work | null} */
  work = null;
  /** @type {Mode | null} */
  #mode = null;
  #view = new BoardView();
  #lifetime = new AbortController();
  #store;
  #onwardFrom;

  /**
   * @param {Store} store
   * @param {(work: Work) => Message["offer"]} onwardFrom
   */
  constructor(store, onwardFrom) {
    this.#store = store;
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
      save: whenSettled(({ id }) => showSave(store, id)),
      share: whenSettled(({ level }) => share(level)),
    });
    store.documents.addEventListener("change", () => this.#follow());
    this.#view.numberCellsNamedIn(["advice", "verdict", "toast"]);
  }

  /** @param {Work} work */
  open(work) {
    this.close();
    this.work = work;
    dropSecondClick();
    element("workspace").hidden = false;
    this.#view.clear();
    this.#start(work);
    scrollTo(0, 0);
  }

  close() {
    this.#lifetime.abort();
    this.work = this.#mode = null;
    element("workspace").hidden = true;
  }

  redraw() {
    this.#mode?.redraw();
  }

  #follow() {
    const [{ work }, { documents, library }] = [this, this.#store];
    if (!work) return;
    // A level that its file has dropped stays on the screen, and can still become a draft.
    if (!library.level(work.id)) work.id = library.view(work.level);
    const level = documents.isOwned(work.id) && library.level(work.id)?.keys;
    const isOtherBoard = level && !isSameBoard(level, work.level);
    if (level) Object.assign(work, { level, lesson: undefined });
    if (isOtherBoard) resumeGame(Object.assign(work, { history: [] }));
    this.#showTitle(work);
    if (this.#mode?.follow) this.#mode.follow();
    else if (isOtherBoard) this.#restart(work).catch(toastError);
  }

  /** @param {Work} work Its board has been changed elsewhere. */
  async #restart(work) {
    this.#lifetime.abort();
    const { signal } = (this.#lifetime = new AbortController());
    const { flaw } = await ask("edit", { level: work.level, edits: [], tally: false }, signal);
    if (flaw) work.mode = "edit";
    this.#start(work);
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
    view.showWires("");
    view.camera.follow(null);
    view.select([]);
    view.pointAt(view.cursor, false);
    element("gauge").replaceChildren();
    for (const mode of ["play", "edit"]) {
      press(`mode-${mode}`, work.mode === mode);
      element(`${mode}-panel`).hidden = work.mode !== mode;
      element(mode === "play" ? "advice" : "verdict").hidden = work.mode !== mode;
    }
    this.#showTitle(work);
    const [store, { signal }] = [this.#store, this.#lifetime];
    const screen = { work, view, store, signal, onward: this.#onwardFrom(work) };
    this.#mode = work.mode === "edit" ? startEditing(screen) : startPlay(screen);
    view.frame.focus({ preventScroll: true });
  }

  /** @param {Work} work */
  #showTitle(work) {
    const { documents, library } = this.#store;
    const [own, pack] = [library.level(work.id), library.packOf(work.id)];
    const isUnkept = [work.id, pack?.id].some((id) => id && documents.unkept.includes(id));
    const isDraft = own && !pack && documents.isOwned(work.id) && library.isUnsaved(own);
    work.place = own?.source && { path: own.source.path, index: own.source.index };
    keepInTab(work);
    element("subtitle").classList.toggle("alarm", isUnkept);
    element("name").textContent = nameOf(work.level);
    element("subtitle").textContent = [
      work.level.kind,
      pack ? `level ${pack.keys.levels.indexOf(work.id) + 1} of ${nameOf(pack.keys)}` : own?.source?.name,
      isUnkept ? UNKEPT : isDraft && "draft, kept in this browser",
    ]
      .filter(Boolean)
      .join(" · ");
    document.title = `${nameOf(work.level)} · Quarterturn`;
  }
}
