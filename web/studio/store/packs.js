// The packs that are being put together in this browser. Each change is made to the latest stored version.

/** @import { HostFile, Level, Pack } from "../api.js" */
/** @import { Binder, Work } from "../work.js" */
import { keysFrom, newId, recall, remember } from "./storage.js";
import { isSameLevel, workOn } from "./work.js";

const PACK = "pack.";
/** The pack of the studio's file, as that has it. It is stored only once it has been changed. @type {Binder | null} */
let ofFile = null;
/** What the browser has refused to store. @type {Map<string, Binder>} */
const unkept = new Map();

addEventListener("beforeunload", (event) => unkept.size > 0 && event.preventDefault());

/**
 * @param {string} id
 * @param {Pack} pack
 * @returns {Binder}
 */
function binderOf(id, pack) {
  return {
    version: 1,
    id,
    pack: { ...pack, levels: [] },
    slots: pack.levels.map((level, from) => ({ level, from })),
  };
}

/** @param {HostFile | null | void} file */
export function followFile(file) {
  ofFile = file?.pack
    ? { ...binderOf(`file.${file.name}`, file.pack), origin: { name: file.name, was: file.pack } }
    : null;
}

/**
 * @param {string} id
 * @returns {Binder | null}
 */
export function binder(id) {
  const stored = unkept.get(id) ?? recall(PACK + id);
  const fits = stored?.version === 1 && Array.isArray(stored.slots);
  return structuredClone(fits ? stored : ofFile?.id === id ? ofFile : null);
}

/** The file's first, and then the newest. */
export function binders() {
  const ids = new Set([
    ofFile?.id ?? "",
    ...unkept.keys(),
    ...keysFrom(PACK).map((key) => key.slice(PACK.length)),
  ]);
  const age = (/** @type {Binder} */ { id, madeAt = 0 }) => (id === ofFile?.id ? -Number.MAX_VALUE : -madeAt);
  return [...ids].flatMap((id) => binder(id) ?? []).sort((a, b) => age(a) - age(b));
}

/** @param {Binder} changed */
function keep(changed) {
  delete changed.unkept;
  if (remember(PACK + changed.id, changed)) unkept.delete(changed.id);
  else unkept.set(changed.id, Object.assign(changed, { unkept: true }));
  return changed;
}

/** @param {Pack} pack */
export function addPack(pack) {
  const text = JSON.stringify(pack);
  const twin = binders().find((other) => JSON.stringify(packIn(other)) === text);
  return twin ?? keep({ ...binderOf(newId(), pack), madeAt: Date.now() });
}

/**
 * @param {string} id
 * @param {(binder: Binder) => void} change
 */
export function changePack(id, change) {
  const own = binder(id);
  if (!own) throw new Error("that pack has been closed in another tab");
  change(own);
  return keep({ ...own, isChanged: true });
}

/** @param {string} id */
export function forgetPack(id) {
  unkept.delete(id);
  remember(PACK + id, null);
}

/**
 * @param {Binder} binder
 * @returns {Pack}
 */
export function packIn({ pack, slots }) {
  return { ...pack, levels: slots.map(({ level }) => level) };
}

/** @param {Binder} binder */
export function worksInPack({ id, slots }) {
  return slots.map(({ level }, index) => workOn(level, { slot: { pack: id, index, was: level } }));
}

/**
 * Where a work's level is now, since others may have come, gone or moved; -1 if it is no longer there.
 * @param {Binder} binder
 * @param {Work} work
 */
export function placeOf({ slots }, { slot }) {
  const places = slots.flatMap(({ level }, index) => (slot && isSameLevel(level, slot.was) ? index : []));
  const distance = (/** @type {number} */ index) => Math.abs(index - (slot?.index ?? 0));
  return places.sort((a, b) => distance(a) - distance(b))[0] ?? -1;
}

/**
 * Puts the work's level in its place. If another tab has changed that level, the pack gets both versions.
 * Says whether the browser has kept it.
 * @param {Work} work
 */
export function storeInPack(work) {
  const { slot, level } = work;
  if (!slot || !binder(slot.pack)) return false;
  return !changePack(slot.pack, (own) => {
    const place = placeOf(own, work);
    const index = place >= 0 ? place : Math.min(slot.index + 1, own.slots.length);
    own.slots.splice(index, Number(place >= 0), { level, from: own.slots[place]?.from ?? null });
    work.slot = { ...slot, index, was: level };
  }).unkept;
}

/**
 * Makes the work the last level of a pack.
 * @param {Work} work
 * @param {string} id
 */
export function joinPack(work, id) {
  const { slots } = changePack(id, (own) => own.slots.push({ level: work.level, from: null }));
  work.slot = { pack: id, index: slots.length - 1, was: work.level };
}
