// What this tab shows, which survives a reload.

/** @import { Level } from "../api.js" */
/** @import { Work } from "../work.js" */
/** @import { Library } from "./library.js" */
import { boardKey } from "./games.js";
import { memberFor, ofWork, stepsThrough } from "./released.js";
import { recall, remember } from "./storage.js";

/** @param {Work} work */
export function keepInTab(work) {
  remember("work", work, "sessionStorage");
}

/**
 * @param {Library} library
 * @returns {Work | null}
 */
export function workOfThisTab({ documents }) {
  const stored = recall("work", "sessionStorage");
  if (stored?.version !== 1) return stored?.version === 2 ? stored : null;
  // The tab was open while the studio was replaced by this release.
  const own = ofWork({ ...stored, history: [] });
  const known = memberFor(stored, documents) ?? documents.get(own.id);
  const level = known && "past" in known && !stored.unkept ? known : ofWork({ ...stored, draft: undefined });
  const versions = recall("versions", "sessionStorage");
  if (versions?.board === boardKey(level.keys) && level === known && level.past.length === 0)
    documents.put({
      ...level,
      past: stepsThrough(versions.past, level.keys),
      future: stepsThrough(versions.future, level.keys),
    });
  else if (stored.unkept) documents.put(level);
  const { level: shown, mode, history, future, assisted, hints, aside, lesson, origin } = stored;
  const place = origin && { index: origin.index };
  return {
    version: 2,
    id: level.id,
    level: shown,
    mode,
    history,
    future,
    assisted,
    hints,
    aside,
    lesson,
    place,
  };
}

/** The levels of the last text that held several. @type {Level[]} */
let opened = recall("opened", "sessionStorage") ?? [];

export const openedLevels = () => opened;

/**
 * Says whether they will outlast a reload.
 * @param {Level[]} levels
 */
export function keepOpened(levels) {
  opened = levels;
  remember("opened", null, "sessionStorage");
  return remember("opened", levels, "sessionStorage");
}
