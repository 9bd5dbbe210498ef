// The parts of the document model, put together for one tab.

/** @import { ask } from "../engine.js" */
/** @import { FileHost } from "../host.js" */
/** @import { Exclusive } from "./file.js" */
import { Documents } from "./documents.js";
import { Edits } from "./edits.js";
import { StudioFile } from "./file.js";
import { Library } from "./library.js";
import { migrate } from "./released.js";

/** @typedef {ReturnType<typeof openStore>} Store */

/**
 * @param {Storage | null} storage
 * @param {typeof ask} engine
 * @param {FileHost | undefined} host
 * @param {Exclusive} exclusive
 */
export function openStore(storage, engine, host, exclusive) {
  const documents = new Documents(storage);
  const library = new Library(documents);
  const edits = new Edits(library, engine);
  migrate(storage, documents);
  library.sweep();
  return { documents, library, edits, file: new StudioFile(library, edits, host, exclusive) };
}
