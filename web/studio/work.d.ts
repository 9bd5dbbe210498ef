// What a tab has on its screen. The engine's types are in api.d.ts, and the documents' in store/shapes.d.ts.

import type { Action, Level } from "./api.js";

/** A game in progress. */
export interface Progress {
  history: Action[];
  /** What redo would play, the next last. */
  future?: Action[];
  /** Whether the player has watched the solution. */
  assisted?: boolean;
  hints?: number;
  /** Set from a restart until the next step. If that is the player's own, it begins a game that has had no help. */
  restarted?: boolean;
}

/** A level that is being played. */
export interface Playing extends Progress {
  level: Level;
  /** The player's other games on this level, which made way when they took over from the solution. */
  aside?: Progress[];
  /** Set while it is a level of the gallery. */
  lesson?: string;
}

/** The document on the screen. `level` is only what is shown of it: all changes go through the library. */
export interface Work extends Playing {
  version: 2;
  id: string;
  mode: "play" | "edit";
  /** Where it is in the studio's file, so that a reload can show what has taken its place. */
  place?: { path?: string; index: number };
}
