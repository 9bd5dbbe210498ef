// Where documents lie. Nothing is read from a copy: every tab works on the latest version in the browser's storage.

/** @import { Level } from "../api.js" */
/** @import { Document, LevelDocument, PackDocument, PackKeys } from "./shapes.js" */
import { keysIn, newId, PREFIX, textIn, writeTo } from "./storage.js";

export const DOCUMENT = `${PREFIX}document.`;

/**
 * @param {Level} level
 * @param {Partial<LevelDocument>} [details]
 * @returns {LevelDocument}
 */
export function levelDocument(level, details) {
  const [id, keys] = [details?.id ?? `level-${newId()}`, { version: 1, ...level }];
  return {
    version: 2,
    keys,
    editedAt: Date.now(),
    past: [],
    future: [],
    pending: [],
    mode: "play",
    ...details,
    id,
  };
}

/**
 * @param {PackKeys} keys
 * @param {Partial<PackDocument>} [details]
 * @returns {PackDocument}
 */
export function packDocument(keys, details) {
  return { version: 2, id: `pack-${newId()}`, keys, editedAt: Date.now(), madeAt: Date.now(), ...details };
}

/** Fires `change` after a document is written. A document that it gives out is never to be changed in place. */
export class Documents extends EventTarget {
  #storage;
  /** Spares parsing a text twice. @type {Map<string, { text: string, document: Document | undefined }>} */
  #parsed = new Map();
  /** What the browser has refused, and the stored text that it follows from. @type {Map<string, { document: Document, over: string | null }>} */
  #unkept = new Map();
  /** What is on show but still as it came: from the gallery, a link or the file. @type {Map<string, Document>} */
  #untouched = new Map();
  /** The id of the file's pack, as this tab last read it. @type {string | undefined} */
  #shownPack;

  /** @param {Storage | null} storage */
  constructor(storage) {
    super();
    this.#storage = storage;
  }

  /** @param {string} id */
  get(id) {
    return this.#owned(id) ?? this.#untouched.get(id);
  }

  /**
   * Whether the user has made or changed it.
   * @param {string} id
   */
  isOwned(id) {
    return Boolean(this.#owned(id));
  }

  /** The ids of the documents that will be gone when this tab closes. */
  get unkept() {
    return [...this.#unkept.keys()];
  }

  /** The levels that the user has made or changed. */
  levels() {
    return /** @type {LevelDocument[]} */ (this.#all("level-", []));
  }

  /** The packs that the user has made or changed, and the file's. */
  packs() {
    return /** @type {PackDocument[]} */ (this.#all("pack-", this.#shownPack ? [this.#shownPack] : []));
  }

  /** @param {string | undefined} id */
  showPack(id) {
    this.#shownPack = id;
  }

  /**
   * Makes a document known without storing it. Its first change does that.
   * @param {Document} document
   */
  hold(document) {
    this.#untouched.set(document.id, document);
    return document.id;
  }

  /** @param {Document[]} documents */
  put(...documents) {
    let isFull = false;
    for (const document of documents) {
      const { id } = document;
      const [over, theirs] = [textIn(this.#storage, DOCUMENT + id), this.#stored(id)];
      // Another tab has gone on from a version that this one could not store. Neither is to replace the other.
      if (theirs && "past" in theirs && this.#unkept.has(id) && this.#unkept.get(id)?.over !== over)
        this.put(levelDocument(theirs.keys, { mode: "edit", pending: theirs.pending }));
      /** @type {boolean} */
      const isKept = this.#write(document) || (!isFull && this.#writeInPlaceOfUndo(document));
      if (isKept) this.#unkept.delete(id);
      else this.#unkept.set(id, { document, over });
      isFull ||= !isKept;
    }
    this.announce();
  }

  /**
   * For documents that are known not to fit in the storage.
   * @param {Document[]} documents
   */
  keepInTab(...documents) {
    for (const document of documents) this.#unkept.set(document.id, { document, over: null });
  }

  /** @param {string[]} ids */
  forget(...ids) {
    for (const id of ids) {
      writeTo(this.#storage, DOCUMENT + id, null);
      for (const map of [this.#parsed, this.#unkept, this.#untouched]) map.delete(id);
    }
    this.announce();
  }

  /** The page calls this when another tab has written. */
  announce() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Document} document */
  #write(document) {
    return writeTo(this.#storage, DOCUMENT + document.id, JSON.stringify(document));
  }

  /**
   * When the storage is full, work comes before its history: first that of the other levels, then its own.
   * @param {Document} document
   */
  #writeInPlaceOfUndo(document) {
    const bare = { past: [], future: [] };
    for (const other of this.levels().filter(({ id }) => id !== document.id && !this.#unkept.has(id)))
      if (other.past.length + other.future.length > 0) this.#write({ ...other, ...bare });
    return this.#write(document) || ("past" in document && this.#write({ ...document, ...bare }));
  }

  /** @param {string} id */
  #owned(id) {
    return this.#unkept.get(id)?.document ?? this.#stored(id);
  }

  /** @param {string} id */
  #stored(id) {
    const text = textIn(this.#storage, DOCUMENT + id);
    if (text === null) return undefined;
    if (this.#parsed.get(id)?.text !== text) this.#parsed.set(id, { text, document: documentIn(text) });
    return this.#parsed.get(id)?.document;
  }

  /**
   * @param {string} kind
   * @param {string[]} more
   */
  #all(kind, more) {
    const stored = keysIn(this.#storage, DOCUMENT + kind).map((key) => key.slice(DOCUMENT.length));
    const ids = new Set([...stored, ...this.unkept.filter((id) => id.startsWith(kind)), ...more]);
    return [...ids].sort().flatMap((id) => this.get(id) ?? []);
  }
}

/**
 * What a later release wrote is passed over, and left alone.
 * @param {string} text
 * @returns {Document | undefined}
 */
function documentIn(text) {
  try {
    const document = JSON.parse(text);
    return document.version === 2 ? document : undefined;
  } catch {
    return undefined;
  }
}
