// The one owner of a user's levels and packs. A level is in at most one pack; in none, it is a draft.
// Each command works on the latest version, and returns its inverse, which touches only what the command touched.

/** @import { Level, Pack } from "../api.js" */
/** @import { Documents } from "./documents.js" */
/** @import { Change, Document, LevelDocument, PackDocument } from "./shapes.js" */
import { applied, changeBetween, inverse, isSame } from "./changes.js";
import { levelDocument, packDocument } from "./documents.js";

/** @typedef {() => void} Inverse */
/** @typedef {Partial<Pick<Pack, "name" | "author" | "note" | "language" | "unlock" | "theme">>} Labels */

export const DAYS_IN_BIN = 30;

/** @param {Document} document */
const isOld = ({ editedAt, discardedAt = editedAt }) =>
  Date.now() - discardedAt > DAYS_IN_BIN * 24 * 3600 * 1000;

export class Library {
  /** @param {Documents} documents */
  constructor(documents) {
    this.documents = documents;
  }

  /** @param {string} id */
  level(id) {
    const document = this.documents.get(id);
    return document && "past" in document ? document : undefined;
  }

  /** @param {string} id */
  pack(id) {
    const document = this.documents.get(id);
    return document && !("past" in document) ? document : undefined;
  }

  /** @param {string} id A level's. Its pack may be in the bin. */
  packOf(id) {
    const packs = this.documents.packs().filter(({ keys }) => keys.levels.includes(id));
    return packs.find((pack) => this.documents.isOwned(pack.id)) ?? packs[0];
  }

  /** @param {PackDocument} pack */
  levelsOf(pack) {
    return pack.keys.levels.flatMap((id) => this.level(id) ?? []);
  }

  /**
   * @param {PackDocument} pack
   * @returns {Pack}
   */
  contentOf(pack) {
    return { ...pack.keys, levels: this.levelsOf(pack).map(({ keys }) => keys) };
  }

  /**
   * Whether it holds anything that no file does.
   * @param {Document} document
   * @returns {boolean}
   */
  isUnsaved(document) {
    if (!document.source || document.sent || !isSame(document.keys, document.source.base)) return true;
    if ("past" in document) return document.pending.length > 0;
    return this.levelsOf(document).some((level) => this.isUnsaved(level));
  }

  /** @param {string} id */
  isDiscarded(id) {
    return [this.documents.get(id), this.packOf(id)].some((document) => document?.discardedAt !== undefined);
  }

  /** The levels that are in no pack and hold something of their own, newest first. */
  drafts() {
    const packs = this.documents.packs();
    const inPacks = new Set(packs.flatMap(({ keys }) => keys.levels));
    const takenOut = new Set(
      packs.flatMap(({ source, discardedAt }) => (!discardedAt && source?.base.levels) || []),
    );
    return this.documents
      .levels()
      .filter(({ id, discardedAt }) => !inPacks.has(id) && discardedAt === undefined)
      .filter((level) => takenOut.has(level.id) || this.isUnsaved(level))
      .sort((a, b) => b.editedAt - a.editedAt);
  }

  /** The packs that hold something of their own, newest first. */
  packs() {
    const packs = this.documents.packs().filter((pack) => !pack.discardedAt && this.isUnsaved(pack));
    return packs.sort((a, b) => b.madeAt - a.madeAt);
  }

  /** What can still be restored, newest first. */
  bin() {
    return [...this.documents.packs(), ...this.documents.levels()]
      .filter((document) => document.discardedAt !== undefined && !isOld(document))
      .sort((a, b) => (b.discardedAt ?? 0) - (a.discardedAt ?? 0));
  }

  /**
   * A level to play or look at, which becomes a draft with its first change.
   * @param {Level} level
   */
  view(level) {
    return this.documents.hold(levelDocument(level));
  }

  /**
   * @param {Level} level
   * @param {LevelDocument["mode"]} [mode]
   */
  addLevel(level, mode = "play") {
    const document = levelDocument(level, { mode });
    this.documents.put(document);
    return document.id;
  }

  /**
   * Opening the same pack twice adds it once.
   * @param {Pack} pack
   */
  addPack(pack) {
    const levels = pack.levels.map((level) => levelDocument(level));
    const content = { ...pack, levels: levels.map(({ keys }) => keys) };
    const twin = this.packs().find((other) => !other.source && isSame(this.contentOf(other), content));
    const document = twin ?? packDocument({ ...pack, levels: levels.map(({ id }) => id) });
    if (!twin) this.documents.put(...levels, document);
    return document.id;
  }

  /**
   * Stores a new version. A pack brings its levels along, since it may outlive the file that they came from.
   * @param {Document} document
   */
  store(document) {
    const levels = "past" in document ? [] : this.levelsOf(document);
    // A file's pack that no tab has stored is only this tab's reading of it, which may be out of date.
    const isTaken = (/** @type {LevelDocument} */ { id }) =>
      (this.packOf(id)?.id ?? document.id) !== document.id;
    if (
      !this.documents.isOwned(document.id) &&
      levels.some((level) => this.documents.isOwned(level.id) && isTaken(level))
    )
      throw new Error("another tab has changed this pack. Look at it again under All levels");
    this.documents.put(...levels.filter(({ id }) => !this.documents.isOwned(id)), document);
  }

  /**
   * The latest version, for a command. Whoever goes on with a document that another tab has discarded wants it back.
   * @param {string} id
   */
  take(id) {
    for (const document of [this.documents.get(id), this.packOf(id)])
      if (document?.discardedAt !== undefined) this.restore(document.id);
    const document = this.documents.get(id);
    if (!document) throw new Error("another tab has found that this is no longer in its file");
    return { ...document, editedAt: Date.now() };
  }

  /**
   * Sets the name, the author or the note of a level or a pack, or the look of a pack's game.
   * @param {string} id
   * @param {Labels} labels
   * @returns {Inverse}
   */
  label(id, labels) {
    const { keys } = this.take(id);
    const change = changeBetween(keys, { ...keys, ...labels });
    const make = (/** @type {Change} */ change) => {
      const document = this.take(id);
      const keys = applied(change, document.keys);
      if (!keys) throw new Error("that cannot be undone, since it has been changed again");
      if (!isSame(keys, document.keys)) this.store(/** @type {Document} */ ({ ...document, keys }));
    };
    make(change);
    return () => make(inverse(change));
  }

  /**
   * Puts a draft into a pack, at its end unless a place is given.
   * @param {string} id
   * @param {string} packId
   * @param {number} [index]
   * @returns {Inverse}
   */
  insert(id, packId, index = Infinity) {
    const level = /** @type {LevelDocument} */ (this.take(id));
    if (this.packOf(id)) throw new Error("that level is in a pack already");
    const pack = /** @type {PackDocument} */ (this.take(packId));
    // A level that was taken out of the file's pack stays linked, or the file would seem to have gained it.
    const isLinked = this.documents.packs().some(({ source }) => source?.base.levels.includes(id));
    this.store(isLinked ? level : { ...level, source: undefined });
    this.#reorder(pack, pack.keys.levels.toSpliced(index, 0, id));
    return () => this.takeOut(id);
  }

  /**
   * Makes a draft of a level of a pack.
   * @param {string} id
   * @returns {Inverse}
   */
  takeOut(id) {
    const { level, pack, index } = this.#member(id);
    this.documents.put(level);
    this.#reorder(pack, pack.keys.levels.toSpliced(index, 1));
    return () => this.insert(id, pack.id, index);
  }

  /**
   * @param {string} id
   * @param {number} places How far towards the pack's end.
   * @returns {Inverse}
   */
  move(id, places) {
    const { pack, index } = this.#member(id);
    const others = pack.keys.levels.toSpliced(index, 1);
    const to = Math.max(0, Math.min(others.length, index + places));
    if (to !== index) this.#reorder(pack, others.toSpliced(to, 0, id));
    return () => this.move(id, index - to);
  }

  /**
   * Puts a draft in the bin, or a pack with its levels. A file then shows its own version again.
   * @param {string} id
   * @returns {Inverse}
   */
  discard(id) {
    const document = this.documents.get(id);
    if (document && "past" in document && this.packOf(id)) throw new Error("that level is in a pack now");
    if (document) this.store({ ...document, discardedAt: Date.now() });
    return () => this.restore(id);
  }

  /** @param {string} id */
  restore(id) {
    const document = this.documents.get(id);
    if (document) this.store({ ...document, discardedAt: undefined });
  }

  /** Forgets what has been in the bin too long, and the undo steps of what has long been safe in its file. */
  sweep() {
    const isSpent = (/** @type {Document} */ document) =>
      isOld(document) && (document.discardedAt !== undefined || !this.isUnsaved(document));
    for (const pack of this.documents.packs().filter(isSpent))
      this.documents.forget(...(pack.discardedAt ? pack.keys.levels : []), pack.id);
    const packs = this.documents.packs();
    const inUse = new Set(
      packs.flatMap(({ keys, source }) => [...keys.levels, ...(source?.base.levels ?? [])]),
    );
    const spent = this.documents.levels().filter((level) => isSpent(level) && !inUse.has(level.id));
    this.documents.forget(...spent.map(({ id }) => id));
  }

  /** @param {string} id */
  #member(id) {
    const [level, pack] = [this.take(id), this.packOf(id)];
    if (!pack) throw new Error("that level is no longer in the pack");
    return { level, pack, index: pack.keys.levels.indexOf(id) };
  }

  /**
   * @param {PackDocument} pack
   * @param {string[]} levels
   */
  #reorder(pack, levels) {
    this.store({ ...pack, keys: { ...pack.keys, levels }, editedAt: Date.now() });
  }
}
