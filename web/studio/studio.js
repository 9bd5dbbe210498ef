// Starts the page, and chooses the screen by the address: `#level`, a link's `#v1=…`, or else the gallery.

/** @import { Card, Level, Pack } from "./api.js" */
/** @import { Host } from "./host.js" */
/** @import { Message } from "./messages.js" */
/** @import { Work } from "./work.js" */
import { connectNew } from "./dialogs/new.js";
import { connectOpen } from "./dialogs/open.js";
import { element } from "./dom.js";
import { ask, useEngine } from "./engine.js";
import { showGallery } from "./gallery.js";
import { placeIcons } from "./icons.js";
import { DAMAGED, levelInLink } from "./link.js";
import { toast, toastError } from "./messages.js";
import { connectGamepad } from "./player/gamepad.js";
import { usePhrases } from "./player/phrases.js";
import { connectSound } from "./player/sound.js";
import { guardPointer } from "./pointer.js";
import { Refusal } from "./refusal.js";
import { shelvesOf } from "./shelves.js";
import { isSame, isSameBoard } from "./store/changes.js";
import { DOCUMENT } from "./store/documents.js";
import { resumeGame } from "./store/games.js";
import { storageAt } from "./store/storage.js";
import { openStore } from "./store/store.js";
import { keepOpened, workOfThisTab } from "./store/work.js";
import { followTheme } from "./theme.js";
import { nameOf } from "./words.js";
import { Workspace } from "./workspace.js";

const WORKSPACE = "#level";

/** @param {Host} host */
export function startStudio(host) {
  useEngine(host.engine);
  new Studio(host).start().catch(toastError);
}

export class Studio {
  /** @type {Card[]} */
  lessons = [];
  #host;
  #workspace;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.store = openStore(storageAt("localStorage"), ask, host.file, async (task) =>
      navigator.locks ? navigator.locks.request("quarterturn.file", task) : task(),
    );
    this.#workspace = new Workspace(this.store, (work) => this.#onwardFrom(work));
    this.showNew = connectNew(
      (level, mode, pack) => this.#create(level, mode, pack),
      (pack) => this.#openLevels(pack),
    );
  }

  async start() {
    const [{ documents, library, edits, file }, { connection }] = [this.store, this.#host];
    placeIcons();
    guardPointer(element("board"));
    followTheme(element("theme"), () =>
      this.#workspace.work ? this.#workspace.redraw() : this.#showShelves(),
    );
    connectOpen(
      (levels) => this.#openLevels(levels),
      (level) => this.#openLink(level),
    );
    connection?.addEventListener("change", () => {
      element("outage").hidden = !connection.isDown;
      element("outage-command").textContent = connection.command;
    });
    edits.onRefusal = toastError;
    file.onSetAside = (levels) => {
      const names = levels.map((level) => `“${nameOf(level)}”`).join(", ");
      toast(
        `The file has changed ${names} too. Your own version is among your drafts, and the file keeps its own.`,
      );
    };
    addEventListener("storage", ({ key }) => key?.startsWith(DOCUMENT) !== false && documents.announce());
    addEventListener("beforeunload", (event) => documents.unkept.length > 0 && event.preventDefault());
    let redraw = 0;
    documents.addEventListener("change", () => {
      clearTimeout(redraw);
      redraw = window.setTimeout(() => element("gallery").hidden || this.#showShelves());
    });

    const [lessons, { words }] = await Promise.all([ask("gallery", {}), ask("presentation", {})]);
    this.lessons = lessons;
    usePhrases(words);
    connectSound([element("mute")]);
    connectGamepad();
    await edits.allSettled().catch(toastError);
    await file.read().catch(toastError);
    // The user may be back from a text editor.
    addEventListener("focus", () => element("gallery").hidden || file.read().catch(toastError));
    addEventListener("hashchange", () => this.#route());
    const number = new URLSearchParams(location.search).get("level");
    const only = number ? file.ids[Number(number) - 1] : file.ids.length === 1 && !file.packId && file.ids[0];
    if (!only || location.href.includes("#")) return this.#route();
    const level = library.level(only);
    return this.open(only, { mode: level && library.isUnsaved(level) ? level.mode : "play" });
  }

  /**
   * Shows a level with the game that was last played on it. One that is still being made can only be edited.
   * @param {string} id
   * @param {Partial<Work>} [details] With a `level`, they hold this tab's own game on that.
   */
  async open(id, details = {}) {
    const { documents, library, edits } = this.store;
    await edits.settled(id);
    const document = library.level(id);
    if (!document || library.isDiscarded(id)) {
      toast("That level has been discarded, or is no longer in its file.");
      return this.browse();
    }
    const { level, flaw } = await ask("edit", { level: document.keys, edits: [], tally: false });
    if (library.level(id) !== document) return void (await this.open(id, details));
    // A link or an earlier release may spell the level in another way.
    const respelled = { ...document, keys: level, history: undefined };
    if (!documents.isOwned(id)) documents.hold(respelled);
    else if (!isSame(respelled, document)) documents.put(respelled);
    const mode = flaw ? "edit" : (details.mode ?? "play");
    /** @type {Work} */
    const work = { version: 2, history: document.history ?? [], ...details, id, level, mode };
    const isOwnGame = details.level && isSameBoard(details.level, level);
    if (location.hash !== WORKSPACE) history.pushState(null, "", WORKSPACE);
    element("gallery").hidden = true;
    this.#workspace.open(isOwnGame ? work : resumeGame({ ...work, history: document.history ?? [] }));
  }

  async browse() {
    if (location.hash) history.pushState(null, "", "#");
    await this.store.file.read().catch(toastError);
    if (location.hash === WORKSPACE) return;
    const comesFromLevel = this.#workspace.work !== null;
    this.#workspace.close();
    this.#showShelves();
    if (comesFromLevel) element("gallery").querySelector("h1")?.focus();
  }

  #showShelves() {
    showGallery(shelvesOf(this));
  }

  async #route() {
    try {
      const linked = levelInLink(location.hash);
      if (linked) history.replaceState(null, "", WORKSPACE);
      if (linked) return await this.#openLink(linked);
      const work = location.hash === WORKSPACE && workOfThisTab(this.store.library);
      if (work && !this.store.library.isDiscarded(work.id)) return await this.#resume(work);
    } catch (error) {
      toastError(error);
    }
    history.replaceState(null, "", "#");
    return this.browse();
  }

  /** @param {Work} work What this tab showed before a reload, or before the gallery. */
  #resume(work) {
    const { library, file } = this.store;
    const isOfFile = work.place && [undefined, file.content?.path].includes(work.place.path);
    const successor = isOfFile ? file.ids[work.place?.index ?? 0] : undefined;
    const id = library.level(work.id)?.id ?? successor ?? library.view(work.level);
    if (id === successor && id !== work.id && !isSame(library.level(id)?.keys, work.level))
      toast(`This is the new version in ${file.content?.name}, which has changed.`);
    return this.open(id, work);
  }

  /** @param {Level} level */
  async #openLink(level) {
    await this.open(this.store.library.view(level)).catch((error) => {
      const isOurs = error instanceof Refusal && !/newer|limit/.test(error.message);
      throw isOurs ? new Error(DAMAGED) : error;
    });
  }

  /** @param {Level[] | Pack} levels */
  async #openLevels(levels) {
    const { library } = this.store;
    if (!Array.isArray(levels)) library.addPack(levels);
    else if (levels.length === 1 && levels[0]) return this.open(library.view(levels[0]));
    else if (!keepOpened(levels))
      toast("These are too many for the browser to keep: after a reload, open them again.");
    return this.browse();
  }

  /**
   * @param {Level} level
   * @param {Work["mode"]} mode
   * @param {string} pack Empty for a draft.
   */
  #create(level, mode, pack) {
    const { library, edits } = this.store;
    const id = library.addLevel(level, mode);
    async function join() {
      library.insert(id, pack);
      await edits.findPar(id);
    }
    if (pack) join().catch(toastError);
    this.open(id, { mode }).catch(toastError);
  }

  /**
   * @param {Work} work
   * @returns {Message["offer"]}
   */
  #onwardFrom({ id, level, lesson }) {
    const { library } = this.store;
    const order = library.packOf(id)?.keys.levels;
    if (!lesson && !order) return undefined;
    const card = order
      ? undefined
      : this.lessons[this.lessons.findIndex((card) => card.level.name === level.name) + 1];
    const next = card ? library.view(card.level) : order?.[order.indexOf(id) + 1];
    return next
      ? ["Next level", () => this.open(next, { lesson: card?.lesson }).catch(toastError)]
      : ["All levels", () => (location.hash = "")];
  }
}
