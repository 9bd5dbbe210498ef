// What releases up to b962a29 stored, as documents. They kept drafts under `draft.` and `discarded.`, and each pack
// whole under `pack.`.

/** @import { Action, Edit, Level, Pack } from "../api.js" */
/** @import { Documents } from "./documents.js" */
/** @import { Document, LevelDocument, Step } from "./shapes.js" */
import { changeBetween, isSame, parted } from "./changes.js";
import { levelDocument, packDocument } from "./documents.js";
import { fingerprint } from "./matching.js";
import { keysIn, newId, PREFIX, textIn, writeTo } from "./storage.js";

/**
 * @typedef {object} OldWork
 * @property {Level} level
 * @property {"play" | "edit"} mode
 * @property {Action[]} history
 * @property {string} [draft]
 * @property {number} [savedAt]
 * @property {number} [discardedAt]
 * @property {{ edits: Edit[], continues: boolean }[]} [pending]
 * @property {{ name: string, index: number, was: Level }} [origin]
 * @property {{ pack: string, index: number, was: Level }} [slot]
 */

/**
 * @typedef {object} OldPack
 * @property {string} id
 * @property {Pack} pack
 * @property {{ level: Level, from: number | null }[]} slots
 * @property {number} [madeAt]
 * @property {{ name: string, was: Pack }} [origin]
 */

/**
 * An old record goes only if the browser has room for the new ones. If not, they last as long as the tab.
 * @param {Storage | null} storage
 * @param {Documents} documents
 */
export function migrate(storage, documents) {
  for (const key of ["pack.", "draft.", "discarded."].flatMap((kind) => keysIn(storage, PREFIX + kind))) {
    const text = textIn(storage, key);
    const successors = successorsOf(text ?? "", documents);
    if (!successors) continue;
    const fresh = successors.map(({ id }) => id).filter((id) => !documents.isOwned(id));
    writeTo(storage, key, null);
    documents.put(...successors);
    if (!successors.some(({ id }) => documents.unkept.includes(id))) continue;
    documents.forget(...fresh);
    writeTo(storage, key, text);
    documents.keepInTab(...successors.filter(({ id }) => fresh.includes(id)));
  }
}

/**
 * A record always gives the same ids, so converting it again adds only what could not be stored before.
 * @param {string} text
 * @param {Documents} documents
 * @returns {Document[] | null}
 */
function successorsOf(text, documents) {
  const missing = (/** @type {Document[]} */ all) => all.filter(({ id }) => !documents.isOwned(id));
  try {
    const old = JSON.parse(text);
    if (old.version !== 1) return null;
    // A tab of the old release may still be open, and store another pack under the same id.
    if (old.slots) return missing(ofPack({ ...old, id: `${old.id}/${fingerprint(text)}` }));
    const [draft, member] = [ofWork(old), memberFor(old, documents)];
    // Edits that waited for the server made a draft even of a level that was in a pack.
    return member && !old.discardedAt ? [{ ...member, pending: draft.pending }] : missing([draft]);
  } catch {
    return null;
  }
}

/**
 * @param {OldWork} work
 * @param {Documents} documents
 */
export function memberFor({ slot, level }, documents) {
  const members = slot ? documents.levels().filter(({ id }) => id.startsWith(`level-${slot.pack}/`)) : [];
  const twins = members.filter(({ keys }) => isSame(keys, { version: 1, ...level }));
  return twins.find(({ id }) => id.endsWith(`-${slot?.index}`)) ?? twins[0];
}

/**
 * @param {OldWork} work
 * @returns {LevelDocument}
 */
export function ofWork({
  level,
  mode,
  history,
  draft,
  savedAt = Date.now(),
  discardedAt,
  pending = [],
  origin,
}) {
  if (!Array.isArray(level.rows)) throw new Error("this is no level");
  let stroke = "";
  const commands = pending.flatMap(({ edits, continues }) => {
    if (!continues) stroke = newId();
    return edits.map((edit) => ({ edit, stroke, id: newId() }));
  });
  return levelDocument(level, {
    id: draft && `level-${draft}`,
    mode,
    editedAt: savedAt,
    discardedAt,
    pending: commands,
    history: history.length > 0 ? history : undefined,
    source: origin && { name: origin.name, index: origin.index, base: { version: 1, ...origin.was } },
  });
}

/**
 * @param {OldPack} old
 * @returns {Document[]}
 */
function ofPack({ id, pack, slots, madeAt = Date.now(), origin }) {
  const sourceAt = (/** @type {number | null} */ index) => {
    const level = index !== null && origin?.was.levels[index];
    return level && origin ? { name: origin.name, index, base: { version: 1, ...level } } : undefined;
  };
  const levels = slots.map(({ level, from }, index) =>
    levelDocument(level, { id: `level-${id}-${index}`, source: sourceAt(from) }),
  );
  // What was taken out is a draft already. It is only needed to know it in the file, so it is long discarded.
  const former = (origin?.was.levels ?? []).map(
    (level, index) =>
      levels.find(({ source }) => source?.index === index) ??
      levelDocument(level, { id: `level-out-${id}-${index}`, source: sourceAt(index), discardedAt: 1 }),
  );
  const idsOf = (/** @type {LevelDocument[]} */ levels) => levels.map(({ id }) => id);
  const source = origin && { name: origin.name, base: { ...origin.was, levels: idsOf(former) } };
  const document = packDocument({ ...pack, levels: idsOf(levels) }, { id: `pack-${id}`, madeAt, source });
  return [...new Set([...levels, ...former]), document];
}

/**
 * The editor kept whole levels for Undo and Redo, the next last.
 * @param {Level[]} versions
 * @param {Level} present
 * @returns {Step[]}
 */
export function stepsThrough(versions, present) {
  return versions.map((version, index) => ({
    ...changeBetween(parted(versions[index + 1] ?? present).board, parted(version).board),
    stroke: newId(),
  }));
}
