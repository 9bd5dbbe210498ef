// What the page stores. A later release must go on reading these shapes. The engine's types are in api.d.ts.

import type { Action, Edit, Level, Pack } from "./api.js";

/** A game in progress. */
export interface Progress {
  history: Action[];
  /** What redo would play, the next last. */
  future?: Action[];
  /** Whether the player has watched the solution. */
  assisted?: boolean;
  hints?: number;
}

/** Edits that are sent together. One that `continues` is undone with the stroke before it. */
export interface Stroke {
  edits: Edit[];
  continues: boolean;
}

/** A level in use. */
export interface Work extends Progress {
  version: 1;
  level: Level;
  mode: "play" | "edit";
  /** The player's other games on this level, which made way when they took over from the solution. */
  aside?: Progress[];
  /** Set once the level has been made or edited here. */
  draft?: string;
  /** When the draft was stored, which also tells its versions apart. */
  savedAt?: number;
  /** Set while the browser has refused to store the latest version. */
  unkept?: boolean;
  /** Edits that the engine has not made yet. */
  pending?: Stroke[];
  /** Set while it is a level of the gallery. */
  lesson?: string;
  origin?: { name: string; index: number; was: Level };
  /** Set while it is a level of a pack, which then holds its edits. */
  slot?: { pack: string; index: number; was: Level };
}

/** A pack in use. */
export interface Binder {
  version: 1;
  id: string;
  /** Without its levels. */
  pack: Pack;
  /** Each level, with its place in the pack as that was opened. */
  slots: { level: Level; from: number | null }[];
  madeAt?: number;
  isChanged?: boolean;
  unkept?: boolean;
  /** Set if it is the studio's file. */
  origin?: { name: string; was: Pack };
}
