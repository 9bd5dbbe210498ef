// The levels of the file that the studio was started with, which may change while the page is open.

/** @import { HostFile } from "./api.js" */
/** @import { Work } from "./work.js" */
/** @import { FileHost } from "./host.js" */
import { toast, toastError } from "./messages.js";
import { resumeGame } from "./store/games.js";
import { binder, followFile, worksInPack } from "./store/packs.js";
import { isSameLevel, workOn } from "./store/work.js";

/** @type {FileHost | undefined} */
export let fileHost;

/** @param {FileHost} [given] */
export function useFile(given) {
  fileHost = given;
}

export const loadFile = async () => (await fileHost?.load()) ?? null;

export async function currentFile() {
  const file = await loadFile().catch(toastError);
  if (file !== undefined) followFile(file);
  return file;
}

/** @param {HostFile | null | void} file */
export function worksIn(file) {
  const pack = file?.pack && binder(`file.${file.name}`);
  if (pack) return worksInPack(pack);
  return (
    file?.levels.map((level, index) => workOn(level, { origin: { name: file.name, index, was: level } })) ??
    []
  );
}

/**
 * Whether two works began as the same level of the same file.
 * @param {Work} a
 * @param {Work} b
 */
export function shareOrigin({ origin: a }, { origin: b }) {
  return Boolean(a && b && a.name === b.name && isSameLevel(a.was, b.was));
}

/**
 * The work as its file now has it. A draft stays as it is, since the file lacks its edits.
 * @param {Work} work
 */
export async function reread(work) {
  const file = (work.origin || work.slot) && (await currentFile());
  if (!file || file.name !== work.origin?.name) return work;
  const works = worksIn(file);
  if (works.some((other) => shareOrigin(work, other))) return work;
  const current = work.draft ? null : works[work.origin.index];
  toast(
    `${file.name} has changed. ${current ? "This is its new version." : "You see your own version; the file’s is under All levels."}`,
  );
  return current ? resumeGame({ ...current, mode: work.mode }) : work;
}
