// What travels between the page and the engine, whose side is the library's `studio` module.

/** Row and column, counted from 1. */
export type Cell = [number, number];
/** A place in the picture. */
export type Point = [number, number];
export type Kind = "roll" | "plumber" | "net";
export type Theme = "light" | "dark";
export type Effect = "toggle" | "open" | "close";

/** A level file's JSON. Only the keys that the page looks at are listed. */
export interface Level {
  version?: number;
  kind: Kind;
  name?: string | null;
  rows: string[];
  box?: number[];
  grid?: "square" | "hexagonal";
  wrap?: boolean;
}

/** A roll move by its letter, or tiles that turn by so many clockwise steps. */
export type Action = string | { at: Cell; steps: number }[];

export interface Layout {
  width: number;
  height: number;
  across: Point;
  down: Point;
  shift: Point;
  outline: Point[];
}

export interface Board {
  bounds: { min: Point; max: Point };
  layout: Layout;
  sprites: string[];
}

export interface State {
  won: boolean;
  words: string;
  focus: Cell;
  piece?: Point;
  otherCube?: Cell | null;
  wet?: number;
  tiles?: number;
}

/** The sprites that change, by number. */
export type Frame = [number, string][];
export type Status = "solved" | "unsolvable" | "undecided";

export interface Par {
  status: Status;
  best: number | null;
  exact: boolean;
}

export interface Report {
  kind: Kind;
  status: Status;
  limit?: string;
  length?: number;
  optimal?: boolean;
  unique: boolean | null;
  shortest_solutions?: string | null;
  reachable_positions?: number | null;
  lost_positions?: number | null;
  unused_floor?: Cell[] | null;
  needless?: { at: Cell; tile: string }[] | null;
  ambiguous_cells?: Cell[] | null;
  difficulty?: string | null;
}

export interface Verdict {
  report: Report;
  startsWon: boolean;
  route: string;
  marks: string;
}

export type Edit =
  | { tool: "resize"; width: number; height: number }
  | { tool: "paint"; at: Cell; tile: string }
  | { tool: "wire"; at: Cell; bridge: Cell; effect: Effect }
  | { tool: "aim"; at: Cell; to: [Cell, Cell] }
  | { tool: "box"; sides: number[] }
  | { tool: "turn" | "lock" | "inlet" | "outlet"; at: Cell }
  | { tool: "scramble"; seed: number }
  | { tool: "link" | "barrier"; at: Cell; side: number; joined?: boolean }
  | { tool: "wrap"; wrap: boolean };

type Game = { level: Level; history: Action[] };

/** For each question, what is sent and what comes back. */
export interface Questions {
  gallery: [object, { level: Level; lesson: string }[]];
  thumbnail: [{ level: Level }, string];
  formats: [object, string[]];
  open: [{ content: string | number[]; format?: string; wrap?: boolean }, Level[]];
  export: [{ level: Level }, { format: string; text?: string; refusal?: string }[]];
  generate: [Record<string, unknown>, Level];
  show: [Game, { board: Board; state: State }];
  step: [
    Game & { action: Action; backward?: boolean },
    { refusal: string | null; state: State; duration: number; frames: Frame[] },
  ];
  describe: [Game & { at: Cell }, string];
  par: [{ level: Level }, Par];
  outlook: [Game, { status: Status; keep: number | null }];
  hint: [Game, { words: string; reasons: string[]; marks: string; at?: Cell }];
  solution: [Game, Action[]];
  edit: [
    { level: Level; edits?: Edit[] },
    { level: Level; board: Board; flaw: { words: string; marks: string } | null },
  ];
  analyze: [{ level: Level }, Verdict];
}

/** The file named on the command line. */
export interface HostFile {
  name: string;
  writable: boolean;
  levels: Level[];
}

/** A level in use. It is stored as it stands, so a later release must go on reading this shape. */
export interface Work {
  version: 1;
  level: Level;
  mode: "play" | "edit";
  history: Action[];
  /** Whether the solver played any of the history. */
  assisted?: boolean;
  /** Set once the level has been edited. */
  draft?: string;
  savedAt?: number;
  /** Set while it is a level of the gallery. */
  lesson?: string;
  origin?: { name: string; index: number; was: Level };
}
