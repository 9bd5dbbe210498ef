// What the browser keeps of a user's levels and packs. A later release must go on reading these shapes.

import type { Action, Edit, Level, Pack } from "../api.js";

/** A pack's keys, with the ids of its levels in their place. */
export type PackKeys = Omit<Pack, "levels"> & { levels: string[] };

/** The keys that a command touched. `null` stands for a key that is absent, and for a row that was left alone. */
export interface Change {
  before: Record<string, unknown>;
  after: Record<string, unknown>;
}

/** What Undo takes back at once. */
export interface Step extends Change {
  stroke: string;
}

/** What the editor was asked for. Those of one stroke make one step. */
export type Command = { edit: Edit } | { par: number } | { travel: "past" | "future" };
export type Pending = Command & { id: string; stroke: string };

/** The file that a document is saved to. */
export interface Source<Keys> {
  /** The file's real path. Earlier releases kept only its name, as that was typed. */
  path?: string;
  name: string;
  /** The document as the file last had it. */
  base: Keys;
}

/** Where a level lay in its file, which helps to find it again after the file was changed elsewhere. */
export interface Place {
  index: number;
  count?: number;
  /** The fingerprints of the levels before and after it. */
  neighbours?: string;
  /** Set while the file lacks it, or has a version that cannot be merged with this one. */
  isBehind?: boolean;
}

interface Common<Keys> {
  version: 2;
  /** It begins with `level-` or `pack-`, and never changes. */
  id: string;
  keys: Keys;
  editedAt: number;
  discardedAt?: number;
  /** What a save has sent, until the file is seen to have it. */
  sent?: Keys;
}

export interface LevelDocument extends Common<Level> {
  source?: Source<Level> & Place;
  /** What Undo and Redo would do, the next last. */
  past: Step[];
  future: Step[];
  /** Commands that the engine has not carried out yet. */
  pending: Pending[];
  /** How it opens as a draft. */
  mode: "play" | "edit";
  /** Set while its par follows its board. */
  findsPar?: boolean;
  /** A draft of the first release held its own game. */
  history?: Action[];
}

export interface PackDocument extends Common<PackKeys> {
  source?: Source<PackKeys>;
  madeAt: number;
}

export type Document = LevelDocument | PackDocument;
