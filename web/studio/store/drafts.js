// The levels made in this browser. No tab ever writes over a version of a draft that it has not seen.

/** @import { Work } from "../work.js" */
import { keysFrom, newId, recall, remember } from "./storage.js";
import { asWork } from "./work.js";

const [DRAFT, DISCARDED] = ["draft.", "discarded."];
export const DAYS_IN_BIN = 30;

/** @param {Work} work */
const storedFor = (work) => (work.draft ? asWork(recall(DRAFT + work.draft)) : null);

/**
 * Stores a new version, and says whether it had to become a draft of its own, beside another tab's.
 * @param {Work} work
 */
export function storeDraft(work) {
  const stored = storedFor(work);
  const isFork = stored !== null && stored.savedAt !== work.savedAt;
  if (!stored || isFork) work.draft = newId();
  const { version, level, mode, draft, pending, origin, slot } = work;
  const savedAt = Math.max(Date.now(), (work.savedAt ?? 0) + 1);
  work.unkept = !remember(DRAFT + draft, {
    version,
    level,
    mode,
    history: [],
    draft,
    savedAt,
    pending,
    origin,
    slot,
  });
  if (!work.unkept) work.savedAt = savedAt;
  return isFork;
}

/**
 * The work itself, or the newer version that another tab has stored; `null` if it is no longer a draft.
 * @param {Work} work
 * @returns {Work | null}
 */
export function latest(work) {
  if (!work.draft || work.unkept) return work;
  const stored = storedFor(work);
  if (stored && (stored.savedAt === work.savedAt || work.pending?.length)) return work;
  return stored && { ...stored, mode: work.mode };
}

/** Newest first. */
export function drafts() {
  return worksUnder(DRAFT);
}

/** @param {string} start */
function worksUnder(start) {
  const works = keysFrom(start).flatMap((key) => asWork(recall(key)) ?? []);
  return works.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/**
 * For a draft that is safe in its file or its pack.
 * @param {Work} work
 */
export function retireDraft(work) {
  if (storedFor(work)?.savedAt === work.savedAt) remember(DRAFT + work.draft, null);
  delete work.draft;
  delete work.unkept;
}

/**
 * @param {string} from
 * @param {string} to
 * @param {Work} work
 */
function move(from, to, work) {
  const stored = recall(from + work.draft);
  if (!stored) return;
  // Making room first lets a draft be discarded when the storage is full.
  remember(from + work.draft, null);
  if (remember(to + work.draft, { ...stored, discardedAt: to === DISCARDED ? Date.now() : undefined }))
    return;
  remember(from + work.draft, stored);
  throw new Error("this browser’s storage is full, so the draft stays where it is");
}

/** @param {Work} work */
export const discardDraft = (work) => move(DRAFT, DISCARDED, work);
/** @param {Work} work */
export const restoreDraft = (work) => move(DISCARDED, DRAFT, work);

/** The drafts that can still be restored. */
export function discarded() {
  const oldest = Date.now() - DAYS_IN_BIN * 24 * 3600 * 1000;
  for (const key of keysFrom(DISCARDED)) if (recall(key)?.discardedAt < oldest) remember(key, null);
  return worksUnder(DISCARDED);
}
