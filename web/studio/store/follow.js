// Bringing the documents of a file up to date with it, by a three-way merge: what the file had, what the user has
// made of that, and what the file has now. A save is the same, since it only gives the file a new version.

/** @import { HostFile, Level } from "../api.js" */
/** @import { Library } from "./library.js" */
/** @import { Document, LevelDocument, PackDocument, PackKeys, Source } from "./shapes.js" */
import { isSame, merged, mergedOrder, parted } from "./changes.js";
import { levelDocument, packDocument } from "./documents.js";
import { fingerprint, matched, placesOf } from "./matching.js";

/**
 * Gives the id of each of the file's levels, that of its pack, and the levels that have just become drafts because
 * the file has changed them too.
 * @param {Library} library
 * @param {HostFile} file
 */
export function follow(library, file) {
  const { documents } = library;
  const { path, name } = file;
  documents.showPack(undefined);
  adopt(library, file);
  const pack = packFor(library, file);
  const own = new Set([pack?.keys, pack?.source?.base, pack?.sent].flatMap((keys) => keys?.levels ?? []));
  const inPacks = new Set(documents.packs().flatMap(({ keys }) => keys.levels));
  const rank = (/** @type {LevelDocument} */ level) =>
    2 * Number(!library.isUnsaved(level)) + Number(Boolean(level.source?.isBehind));
  const candidates = documents
    .levels()
    .filter(
      ({ id, source, discardedAt }) =>
        own.has(id) || (source?.path === path && !discardedAt && !inPacks.has(id)),
    )
    .map((level) => (level.source?.path === path ? level : { ...level, source: undefined }))
    .sort((a, b) => rank(a) - rank(b));

  const places = placesOf(file.levels);
  const found = matched(candidates, file.levels, places);
  /** @type {Map<number, LevelDocument>} */
  const linked = new Map();
  for (const level of candidates) {
    const index = found.get(level.id) ?? -1;
    const [base, place] = [file.levels[index], places[index]];
    const next = base && place && rebased(level, { path, name, base, ...place });
    if (next) linked.set(index, next);
  }
  const newId = idsFor(library, path);
  const ids = file.levels.map((base, index) => {
    const source = { path, name, base, index, ...places[index] };
    return linked.get(index)?.id ?? documents.hold(levelDocument(base, { id: newId("level", base), source }));
  });

  const theirs = file.pack && { ...file.pack, levels: ids };
  const hadIt = new Set(pack?.source && theirs ? baseOrder(pack, ids) : candidates.map(({ id }) => id));
  const inFile = new Set(ids);
  const [changed, gone, setAside] = [
    [...linked.values()],
    /** @type {string[]} */ ([]),
    /** @type {Level[]} */ ([]),
  ];
  for (const level of candidates) {
    if (inFile.has(level.id) || !level.source) continue;
    const isUsers = own.has(level.id) && !(hadIt.has(level.id) && pack?.keys.levels.includes(level.id));
    if (isUsers) changed.push({ ...level, source: undefined, sent: undefined });
    else if (!library.isUnsaved(level)) gone.push(level.id);
    else if (!level.source.isBehind) {
      changed.push({ ...level, source: { ...level.source, isBehind: true } });
      setAside.push(level.keys);
    }
  }
  documents.put(...changed.filter((level) => !isSame(level, documents.get(level.id))));
  const source = theirs && { path, name, base: theirs };
  const nextPack = pack && source && rebasedPack(pack, source);
  if (nextPack && !isSame(nextPack, pack)) library.store(nextPack);
  const packId =
    pack?.id ?? (theirs && documents.hold(packDocument(theirs, { id: newId("pack", null), source })));
  documents.showPack(packId);
  documents.forget(...gone);
  return { ids, packId, setAside };
}

/**
 * Two tabs that read one file must give its levels the same ids, so a new id is made from what the level says.
 * Once the document is stored, its id stays whatever becomes of it.
 * @param {Library} library
 * @param {string} path
 */
function idsFor({ documents }, path) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const file = fingerprint(path);
  return (/** @type {string} */ kind, /** @type {Level | null} */ level) => {
    const stem = `${kind}-${file}-${fingerprint(level)}-`;
    let count = counts.get(stem) ?? 0;
    while (documents.isOwned(stem + count)) count += 1;
    counts.set(stem, count + 1);
    return stem + count;
  };
}

/**
 * The stored pack that stands for the file. Any other that claims to becomes a pack of its own, or goes if it holds
 * nothing of the user's.
 * @param {Library} library
 * @param {HostFile} file
 */
function packFor(library, file) {
  const rank = (/** @type {PackDocument} */ pack) => Number(!library.isUnsaved(pack));
  const packs = library.documents
    .packs()
    .filter(({ source, discardedAt }) => source?.path === file.path && !discardedAt)
    .sort((a, b) => rank(a) - rank(b) || b.editedAt - a.editedAt);
  const chosen = file.pack && packs.shift();
  for (const pack of packs) {
    const cut = (/** @type {Document} */ document) => ({ ...document, source: undefined, sent: undefined });
    if (library.isUnsaved(pack)) library.documents.put(...[...library.levelsOf(pack), pack].map(cut));
    else library.documents.forget(pack.id);
  }
  return chosen;
}

/**
 * Earlier releases knew a file only by its name as typed. What they stored belongs to this one if the name ends the
 * same, and the file still has what they read.
 * @param {Library} library
 * @param {HostFile} file
 */
function adopt(library, { path, name, levels }) {
  const lastPart = (/** @type {string} */ name) => name.split(/[/\\]/).at(-1);
  const isStray = (/** @type {Document} */ { source }) =>
    source && !source.path && lastPart(source.name) === lastPart(name);
  const strays = library.documents.levels().filter(isStray);
  const found = matched(strays, levels, []);
  const packs = library.documents
    .packs()
    .filter((pack) => isStray(pack) && pack.source?.base.levels.some((id) => found.has(id)));
  const members = new Set(packs.flatMap(({ source }) => source?.base.levels ?? []));
  for (const document of [...strays.filter(({ id }) => found.has(id) || members.has(id)), ...packs])
    library.documents.put(/** @type {Document} */ ({ ...document, source: { ...document.source, path } }));
}

/**
 * What the user and the file last agreed on. A save's reply may never come, so what it sent counts where the file
 * has it.
 * @template {Record<string, unknown>} Keys
 * @param {Keys} base
 * @param {Keys | undefined} sent
 * @param {Keys} theirs
 */
function agreed(base, sent, theirs) {
  const arrived = Object.keys({ ...base, ...sent }).filter((key) => sent && isSame(sent[key], theirs[key]));
  return { ...base, ...Object.fromEntries(arrived.map((key) => [key, theirs[key]])) };
}

/**
 * `null` if both sides have changed the board, or the same label.
 * @param {LevelDocument} level
 * @param {NonNullable<LevelDocument["source"]>} source
 * @returns {LevelDocument | null}
 */
function rebased(level, source) {
  const [old, theirs] = [level.source?.base ?? level.sent ?? level.keys, parted(source.base)];
  const base = agreed(parted(old), level.sent && parted(level.sent), theirs);
  const { keys, conflicts } = merged(base, parted(level.keys), theirs);
  const { board, ...labels } = keys;
  if (conflicts.length > 0) return null;
  const next = { ...level, keys: { ...board, ...labels }, source, sent: undefined };
  return isSame(next.keys, source.base) ? { ...next, findsPar: undefined } : next;
}

/**
 * The pack's order that the user and the file last agreed on.
 * @param {PackDocument} pack
 * @param {string[]} theirs
 */
function baseOrder({ source, sent }, theirs) {
  const base = source?.base.levels ?? [];
  if (!sent || isSame(sent.levels, theirs)) return sent ? theirs : base;
  const [inSent, inTheirs] = [new Set(sent.levels), new Set(theirs)];
  const kept = base.filter((id) => inSent.has(id) || inTheirs.has(id));
  return [...new Set([...kept, ...theirs.filter((id) => inSent.has(id))])];
}

/**
 * A label that both sides have changed stays the user's, and keeps its old base, so that a save asks first.
 * @param {PackDocument} pack
 * @param {Source<PackKeys>} source
 * @returns {PackDocument}
 */
function rebasedPack(pack, source) {
  const theirs = source.base;
  const base = /** @type {Record<string, unknown>} */ (
    agreed(pack.source?.base ?? theirs, pack.sent, theirs)
  );
  const { keys, conflicts } = merged(base, pack.keys, theirs);
  const levels = mergedOrder(baseOrder(pack, theirs.levels), pack.keys.levels, theirs.levels);
  const disputed = Object.fromEntries(conflicts.map((key) => [key, base[key]]));
  return {
    ...pack,
    keys: { ...keys, kind: "pack", levels },
    source: { ...source, base: { ...theirs, ...disputed, levels: theirs.levels } },
    sent: undefined,
  };
}
