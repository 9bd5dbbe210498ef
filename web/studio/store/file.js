// The file that the studio was started with. It is read anew before it is shown or saved to.

/** @import { HostFile, Level } from "../api.js" */
/** @import { FileHost } from "../host.js" */
/** @import { Edits } from "./edits.js" */
/** @import { Library } from "./library.js" */
/** @import { Document, LevelDocument, PackDocument } from "./shapes.js" */
import { Refusal } from "../refusal.js";
import { changeBetween, isSame } from "./changes.js";
import { follow } from "./follow.js";

/** @typedef {<Result>(task: () => Promise<Result>) => Promise<Result>} Exclusive */

const DOWNLOAD = "Download it, or open the file’s own from All levels";

export class StudioFile {
  /** As it was last read. @type {HostFile | null} */
  content = null;
  /** The documents of its levels. @type {string[]} */
  ids = [];
  /** Set if it is a pack. @type {string | undefined} */
  packId;
  /** Hears of levels that have become drafts because the file has changed them too. @type {(levels: Level[]) => void} */
  onSetAside = () => {};
  #library;
  #edits;
  #host;
  #exclusive;

  /**
   * @param {Library} library
   * @param {Edits} edits
   * @param {FileHost | undefined} host
   * @param {Exclusive} exclusive Keeps other tabs from reading or saving the file meanwhile.
   */
  constructor(library, edits, host, exclusive) {
    this.#library = library;
    this.#edits = edits;
    this.#host = host;
    this.#exclusive = exclusive;
  }

  async read() {
    if (this.#host) await this.#exclusive(() => this.#read());
  }

  /**
   * Why a level or a pack cannot be saved to the file, if it cannot.
   * @param {string} id
   */
  hindranceTo(id) {
    const whole = this.#wholeOf(id);
    if (this.content?.whyNot) return `${this.content.whyNot}. Download a copy instead`;
    if (whole && (whole.id === this.packId || (!this.packId && this.ids.includes(whole.id)))) return null;
    const noun = whole && "past" in whole ? "level" : "pack";
    if (!whole?.source || whole.source.path !== this.content?.path)
      return `this ${noun} did not come from that file, and would replace one that did. ${DOWNLOAD}`;
    if (this.#library.isDiscarded(id)) return `this ${noun} has been discarded`;
    if (this.ids.includes(id))
      return "this level has been taken out of the file’s pack. Add it to the pack again";
    return `this ${noun} has changed in the file since it was opened. ${DOWNLOAD}`;
  }

  /**
   * Saves a level, or the whole pack that it is in. A `Refusal` with harms can be overruled through `allow`.
   * @param {string} id
   * @param {string[]} allow
   */
  async save(id, allow) {
    const whole = this.#wholeOf(id);
    for (const level of whole && !("past" in whole) ? whole.keys.levels : [id])
      await this.#edits.parSettled(level);
    await this.#exclusive(async () => {
      const setAside = await this.#read();
      const [document, hindrance] = [this.#wholeOf(id), this.hindranceTo(id)];
      if (!document || hindrance) throw new Error(hindrance ?? "");
      if ("past" in document) return this.#saveLevel(document, allow);
      if (setAside.length > 0)
        throw new Error(
          "a level that you edited has changed in the file too, so yours is now a draft. Save again for the rest",
        );
      return this.#savePack(document, allow);
    });
  }

  /** @param {string} id */
  #wholeOf(id) {
    return this.#library.packOf(id) ?? this.#library.documents.get(id);
  }

  async #read() {
    return this.#follow((await this.#host?.load()) ?? null);
  }

  /** @param {HostFile | null} content */
  #follow(content) {
    const { ids = [], packId, setAside = [] } = content ? follow(this.#library, content) : {};
    [this.content, this.ids, this.packId] = [content, ids, packId];
    this.#library.documents.showPack(packId);
    if (setAside.length > 0) this.onSetAside(setAside);
    return setAside;
  }

  /**
   * @param {LevelDocument} document
   * @param {string[]} allow
   */
  async #saveLevel(document, allow) {
    const { id, keys: level } = document;
    const [index, levels] = [this.ids.indexOf(id), this.content?.levels ?? []];
    const saved = await this.#send([document], { index, was: levels[index] ?? level, level, allow });
    const [now, kept] = [this.#library.level(id), saved.levels[index]];
    // The format may have had no room for the name. Then the document still has more than the file does.
    if (now?.source && kept && !saved.levels.some((other) => isSame(other, level)))
      this.#library.store({ ...now, sent: undefined, source: { ...now.source, base: kept } });
    this.#follow(saved);
  }

  /**
   * @param {PackDocument} document
   * @param {string[]} allow
   */
  async #savePack(document, allow) {
    const [pack, levels] = [this.#library.contentOf(document), this.#library.levelsOf(document)];
    const was = this.content?.pack ?? pack;
    const disputed = changeBetween(
      { ...document.source?.base, levels: null },
      { ...was, levels: null },
    ).after;
    const harms = Object.keys(disputed).map(
      (key) => `it would replace the pack’s ${key}, which has changed in the file too`,
    );
    if (!harms.every((harm) => allow.includes(harm))) throw new Refusal({ error: harms.join("; "), harms });
    const origins = levels.map(({ id }) => (this.ids.includes(id) ? this.ids.indexOf(id) : null));
    this.#follow(await this.#send([...levels, document], { was, pack, origins, allow }));
  }

  /**
   * Notes what is sent first, since the file may take it without this tab ever hearing so.
   * @param {Document[]} documents
   * @param {Parameters<FileHost["save"]>[0]} saving
   */
  async #send(documents, saving) {
    const { documents: store } = this.#library;
    const changed = documents.filter(
      ({ id, keys, source }) => store.isOwned(id) && !isSame(keys, source?.base),
    );
    store.put(...changed.map((document) => /** @type {Document} */ ({ ...document, sent: document.keys })));
    try {
      return await /** @type {FileHost} */ (this.#host).save(saving);
    } catch (error) {
      if (error instanceof Refusal)
        store.put(
          ...changed.flatMap(({ id }) => store.get(id) ?? []).map((now) => ({ ...now, sent: undefined })),
        );
      throw error;
    }
  }
}
