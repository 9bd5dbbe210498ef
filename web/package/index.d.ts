// The shapes of levels, options and results are generated from the Rust types.

import type {
  Analyzing,
  GenerateOptions,
  Kind,
  Level,
  Limits,
  Pack,
  Reading,
  Refining,
  Report,
  Score,
  Scorer,
  Solving,
} from "../studio/api.js";

export type { Kind, Level, Pack, Report, Score };

/** Text in any format, or a level file's keys. */
export type Puzzle = string | Level | Pack;

type Camel<Key> = Key extends `${infer Head}_${infer Tail}` ? `${Head}${Capitalize<Camel<Tail>>}` : Key;

/** The command line's options, as `time_limit` or `timeLimit`. Aborting `signal` stops the search. */
export type Options<Own = unknown> = Partial<Own & Limits> & {
  [Key in keyof (Own & Limits) as Camel<Key>]?: (Own & Limits)[Key];
} & { signal?: AbortSignal };

/** Finds a solution, a shortest one for roll and plumber. */
export function solve(puzzle: Puzzle, options?: Options<Reading & Solving>): Promise<Report>;

/** Solves, rates, and finds out what a designer needs to know. */
export function analyze(puzzle: Puzzle, options?: Options<Reading & Analyzing>): Promise<Report>;

/** Marks an answer. A bad one is a verdict, not an error. */
export function check(
  puzzle: Puzzle,
  answer: string | null,
  options?: Options<Reading & Scorer>,
): Promise<Score>;

/** Makes `count` puzzles. Without a seed, each call gives others. */
export function generate(
  kind: Kind,
  options: Options<Omit<GenerateOptions, "kind">> & Pick<GenerateOptions, "size">,
): Promise<Level[]>;

/** Changes a level as little as it can, so that it keeps the promises of `generate`. The best result is first. */
export function refine(
  puzzle: Puzzle,
  options?: Options<
    Reading &
      Refining &
      Omit<GenerateOptions, "kind" | "size" | "seed" | "start" | "campaign" | "lessons" | "distinct">
  >,
): Promise<Level[]>;

/** Writes one puzzle or several in a format. */
export function convert(
  puzzles: Puzzle | Puzzle[],
  options: Options<Reading> & { to: string },
): Promise<string>;

/** Makes a game of a pack, or of any levels: the text of one HTML file. */
export function publish(pack: Puzzle | Level[] | Uint8Array, options?: { hints?: boolean }): Promise<string>;
