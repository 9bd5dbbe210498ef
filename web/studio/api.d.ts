// Generated from the Rust types of `quarterturn::api`. Do not edit.

export type AboutCell = { level: Level, from?: Snapshot, history: Array<Action>, at: Cell, };

export type AboutGame = { level: Level, 
/**
 * A position that an earlier reply gave. With none, it is the start.
 */
from?: Snapshot, 
/**
 * What has been played from there.
 */
history: Array<Action>, };

export type AboutLanguage = { language?: string, };

export type AboutLevel = { level: Level, };

export type AboutPack = { pack: SentPack, };

/**
 * One step of play.
 */
export type Action = string | Array<Turn> | { pin: Cell, };

/**
 * What to find out beside the usual analysis.
 */
export type Analyzing = { 
/**
 * Try each floor tile as void and each void as floor, and list those that change the best length (roll)
 */
what_if: boolean, };

export type Asking = { level: Level, 
/**
 * Those of `qturn refine`.
 */
options: Partial<Refining & GenerateOptions>, };

export type Barrier = { at: Cell, side: Direction, };

/**
 * All that the page needs to show a scene, and to tell which cell a pointer is over.
 */
export type Board = { bounds: Bounds, 
/**
 * The same with no room for the rulers.
 */
unruled: Bounds, layout: Layout, sprites: Array<string>, 
/**
 * The numbers of the rows and the columns.
 */
rulers: string, };

export type Bounds = { min: Point, max: Point, };

export type Card = { level: Level, lesson: string, };

/**
 * A cell, counted from 0 at the top left.
 *
 * People, level files and JSON count from 1, so that is how it prints and serialises.
 */
export type Cell = [number, number];

/**
 * A file comes as bytes, since the reader knows more encodings than a browser would guess.
 */
export type Content = string | Array<number>;

/**
 * How a form asks for a value.
 */
export type Control = { "type": "checkbox" } | { "type": "number" } | { "type": "sides" } | { "type": "oneOf", "choices": Array<[string, string]> } | { "type": "anyOf", "choices": Array<[string, string, Kind]> } | { "type": "tiles" };

/**
 * Something to be heard.
 */
export type Cue = "stand" | "lie" | "cube" | "swap" | "fall" | "shatter" | "refuse" | "switch" | "raise" | "lower" | "crumble" | "crack" | "gem" | "unseal" | "teleport" | "split" | "join" | "sink" | "win" | "turn" | "pin" | "water" | "drain";

/**
 * What is known of a promise, beside its value.
 */
export type Declaration = { 
/**
 * Its key in JSON.
 */
name: string, label: string, help: string, kinds: Array<Kind>, 
/**
 * Whether it speaks of a solution.
 */
needsSolution: boolean, 
/**
 * Whether a blank board has it too.
 */
shapesBoard: boolean, control: Control, };

/**
 * How a die starts, and which faces it may show. Opposite faces add up to 7.
 */
export type Die = { 
/**
 * The face that is up at the start.
 */
top: number, 
/**
 * The one that looks up the page.
 */
north: number, 
/**
 * The one that looks to the right.
 */
east: number, 
/**
 * Faces that no roll may bring up.
 */
never_top?: Array<number>, 
/**
 * The face that must be up to win.
 */
goal_top?: number | null, 
/**
 * When a numbered tile's number must be up.
 */
match?: Match, };

/**
 * A grade. For roll and plumber it is a band of the [`Rating`]. For a net with one solution it is the hardest
 * kind of reasoning that the board needs, as each variant says.
 */
export type Difficulty = "easy" | "medium" | "hard" | "expert";

/**
 * A side of a square cell, or the way across it.
 */
export type Direction = "up" | "right" | "down" | "left";

export type Edit = { "tool": "resize", width: number, height: number, } | { "tool": "paint", at: Cell, tile: string, } | { "tool": "wire", at: Cell, bridge: Cell, effect: Effect, } | { "tool": "aim", at: Cell, to: [Cell, Cell], } | { "tool": "teleport", at: Cell, to: Cell, } | { "tool": "gem", at: Cell, } | { "tool": "define", letter: string, tile: OwnTile | null, } | { "tool": "die", die: Die | null, } | { "tool": "replace", level: Level, } | { "tool": "box", sides: [number, number, number], } | { "tool": "turn", at: Cell, } | { "tool": "scramble", seed: number, } | { "tool": "lock", at: Cell, } | { "tool": "inlet", at: Cell, } | { "tool": "outlet", at: Cell, } | { "tool": "link", at: Cell, side: number, joined?: boolean, } | { "tool": "barrier", at: Cell, side: number, } | { "tool": "wrap", wrap: boolean, } | { "tool": "rule", rule: Rule, };

export type Edited = { level: Level, board: Board, 
/**
 * Why it cannot be played yet.
 */
flaw: Obstacle | null, 
/**
 * What went with a change to the whole board, such as `2 wires`.
 */
removed: Array<string>, };

export type Editing = { level: Level, edits: Array<Edit>, 
/**
 * Whether to fill in `removed`.
 */
tally: boolean, };

/**
 * All that a published game holds. It leaves `meta` out, which is the designer's own.
 */
export type Edition = { name: string | null, author: string | null, note: string | null, hints: boolean, 
/**
 * How many unwon levels are open at a time, if not all.
 */
unlock: number | null, 
/**
 * With none it is light or dark, as each player likes.
 */
theme: Look | null, 
/**
 * Those of the theme; or of the light one, and then of the dark.
 */
colours: Array<Record<string, string>>, language: string, words: Phrasebook, 
/**
 * Each rule that some level has.
 */
rules: Array<string>, stages: Array<Playable>, };

export type Effect = "toggle" | "open" | "close";

/**
 * A level in one format, or why that cannot hold it.
 */
export type Export = { format: string, text?: string, refusal?: string, 
/**
 * What the level has, and the text lacks.
 */
losses: Array<string>, 
/**
 * Whether the text opens as it should only if its format is named.
 */
needsFormat: boolean, picture?: Tileset, };

/**
 * Something that a level can hold. All but tees are for roll.
 */
export type Feature = "fragile" | "switches" | "soft" | "heavy" | "close" | "traps" | "splits" | "crumbling" | "cracked" | "posts" | "gems" | "teleporters" | "die" | "tees";

/**
 * Floor that becomes void or void that becomes floor, and changes the best length.
 */
export type Flip = { 
/**
 * The cell.
 */
at: Cell, 
/**
 * The new best length. `None` if the level can then not be won.
 */
length: number | null, };

/**
 * What to generate, by the names of the options of `qturn generate`.
 */
export type GenerateOptions = { 
/**
 * The kind of puzzle
 */
kind: Kind, 
/**
 * Width and height; with --difficulty it may be left out, and is then chosen for the grade
 */
size: [number, number] | string, 
/**
 * The series; puzzle I depends only on it, the options and I. Without it, a random one is taken
 */
seed: number | null, 
/**
 * How many puzzles
 */
count: number, 
/**
 * The number of the first puzzle
 */
start: number, 
/**
 * Make the puzzles one pack, which teaches one thing at a time and gets steadily harder
 */
campaign: boolean, 
/**
 * In a campaign: N plain levels, and then N for each thing of --with before the next comes in
 */
lessons: number | null, 
/**
 * No two puzzles of one seed are alike, even turned or mirrored
 */
distinct: boolean, 
/**
 * One shortest solution (roll), one path (plumber), or one solution (net)
 */
unique: boolean, 
/**
 * The exact grade; implies --essential (roll) or --unique (net)
 */
difficulty: Difficulty | null, 
/**
 * The least length of the shortest solution, in moves (roll) or cells (plumber)
 */
min_length: number | null, 
/**
 * The most that it may be (roll, plumber)
 */
max_length: number | null, 
/**
 * What the level must hold (roll; tees for plumber)
 */
with: Array<Feature>, 
/**
 * Tiles of the level's own, as a level file defines them; each will matter (roll)
 */
tiles: OwnTiles, 
/**
 * Design a level of rooms and bridges, in which nothing is decoration (roll)
 */
essential: boolean, 
/**
 * Exactly so many switches; implies --essential (roll)
 */
switches: number | null, 
/**
 * The box, if not 1x1x2 (roll)
 */
box: [number, number, number] | string, 
/**
 * A search that may reuse cells gets it wrong; such a board may be unsolvable (plumber)
 */
trap: boolean, 
/**
 * The shape of the cells, if not square (net)
 */
grid: Lattice | null, 
/**
 * Pipes may leave by one edge and return by the opposite one (net)
 */
wrap: boolean, 
/**
 * What wins, if not one network with no loop (net)
 */
rule: Rule | null, 
/**
 * Exactly so many barriers (square net)
 */
barriers: number | null, 
/**
 * No solution, and no dead start or walled-in goal that gives it away
 */
unsolvable: boolean, };

export type Generating = { 
/**
 * Those of `qturn generate`, for one puzzle.
 */
options: Partial<GenerateOptions>, };

export type Hint = { words: string, reasons: Array<string>, marks: string, 
/**
 * The tile to turn.
 */
at?: Cell, };

/**
 * What the page is told about the file.
 */
export type HostFile = { name: string, 
/**
 * The same for one file however its name was typed, and different for any other.
 */
path: string, writable: boolean, 
/**
 * Why it cannot be saved to.
 */
whyNot?: string, levels: Array<Level>, 
/**
 * The whole file, if it is one pack.
 */
pack?: Pack, };

/**
 * A kind of puzzle.
 */
export type Kind = "roll" | "plumber" | "net";

/**
 * The shape of a board's cells.
 *
 * Sides are numbered from 0 in the east, anticlockwise. In a *mask*, bit `n` stands for side `n`. Where the cells
 * are of several shapes, each has only some of the sides: ask a [`Grid`](super::Grid).
 */
export type Lattice = "square" | "hexagonal" | "octagonal" | "etrat" | "cube" | "trihexagonal" | "snubsquare" | "rhombitrihexagonal" | "triangular";

export type Layout = { width: number, height: number, 
/**
 * The step to the next column. The first cell's centre is the origin.
 */
across: Point, 
/**
 * The step to the next row.
 */
down: Point, 
/**
 * What every second row is moved by.
 */
shift: Point, 
/**
 * The corners of a cell around its centre.
 */
outline: Array<Point>, 
/**
 * Where the cells are of several sorts, this says where they lie, and the steps above do not.
 */
mosaic?: Mosaic, };

/**
 * A level file's keys, which need not make a valid puzzle. Serialise it with serde.
 *
 * A key that is added here is read, written, converted, and carried through the studio's edits and saves.
 */
export type Level = { version?: number, kind: Kind, name?: string | null, author?: string | null, note?: string | null, par?: number | null, meta?: object, box?: Array<number> | null, die?: Die | null, grid?: Lattice | null, wrap?: boolean | null, rule?: Rule | null, size?: [number, number] | null, inlet?: Port | null, outlet?: Port | null, rows: Array<string>, start?: Array<Cell>, goal?: Array<Cell>, gems?: Array<Cell>, locked?: Array<Cell>, barriers?: Array<Barrier>, switches?: Array<Switch>, splits?: Array<Split>, teleports?: Array<Teleport>, tiles?: OwnTiles, };

/**
 * What cut a search short.
 */
export type Limit = "time" | "memory" | "cancelled";

/**
 * What each puzzle may take.
 */
export type Limits = { 
/**
 * Seconds to spend on each puzzle; 0 lifts the limit
 */
time_limit: number, 
/**
 * MiB of search state, on all cores together; 0 lifts the limit
 */
memory_limit: number, };

/**
 * A theme's name, or a table with `base` and the colours to change.
 */
export type Look = Theme | { base: Theme } & Record<string, string>;

/**
 * The verdict of a [`Score`].
 */
export type Mark = "right" | "longer" | "wrong" | "unreadable" | "undecided";

/**
 * When a die must show the number of the tile that it rolls onto.
 */
export type Match = "after" | "before";

/**
 * A switch, splitter or teleporter, and what it does for its level.
 */
export type Mechanism = { 
/**
 * Where it is.
 */
at: Cell, 
/**
 * What it does.
 */
role: Role, };

export type Mosaic = { 
/**
 * The width and the height by which the board is known.
 */
size: [number, number], 
/**
 * Each cell's centre and its sort, row by row.
 */
cells: Array<[Point, number]>, sorts: Array<Outline>, };

export type Needless = { at: Cell, tile: string, length: number, moves: string, };

export type Nothing = Record<symbol, never>;

/**
 * Why a level cannot be played or won, and its place on the board.
 */
export type Obstacle = { words: string, marks: string, };

export type Opening = { content: Content, format: string | null, legend?: string, 
/**
 * The size of a board that states none, such as `7x5`.
 */
size?: string, 
/**
 * Whether nets wrap, where their file has no key that says.
 */
wrap: boolean, };

export type Outline = { corners: Array<Point>, 
/**
 * Each side's number, its letter in a level file, and its middle.
 */
sides: Array<[number, string, Point]>, };

export type Outlook = { 
/**
 * Whether the game can still be won.
 */
status: Status, 
/**
 * If not, how much of the history is proved to leave one that can.
 */
keep: number | null, 
/**
 * Whether a plumber is laying a trail that cannot reach the outlet.
 */
astray?: boolean, };

/**
 * A tile that a level defines.
 */
export type OwnTile = { 
/**
 * What sentences call it.
 */
name?: string | null, 
/**
 * Its colour in pictures.
 */
color?: string | null, 
/**
 * What may land on it.
 */
holds?: Stance, 
/**
 * The symbol of what it turns into when a piece rolls off it.
 */
becomes?: string | null, 
/**
 * It changes only if the piece rested on it this way.
 */
under?: Stance, };

/**
 * A level's own tiles, by their letters.
 */
export type OwnTiles = { [key in string]: OwnTile };

/**
 * A pack's keys. Serialise it with serde.
 */
export type Pack = { version?: number, kind: "pack", name?: string | null, author?: string | null, note?: string | null, language?: string | null, unlock?: number | "all", theme?: Look | null, meta?: object, levels: Array<Level>, };

export type Palette = { swatches: Array<Swatch>, 
/**
 * A letter for a new tile.
 */
free: string | null, };

export type Par = { status: Status, 
/**
 * The fewest moves or turns that the solver found.
 */
best: number | null, 
/**
 * If not, a limit cut the search short, and another solution may need fewer turns.
 */
exact: boolean, obstacle?: Obstacle, };

/**
 * The messages of `game.ftl`, without the `game-` of their ids, and the aims. A variable stands as `{$name}`.
 */
export type Phrasebook = { [key in string]: string };

export type Playable = { level: Level, 
/**
 * The fewest moves or turns that are known to win.
 */
best: number, 
/**
 * Its rules, by their places in the edition's.
 */
rules: Array<number>, };

export type Point = [number, number];

/**
 * A place where water enters or leaves the board: the outer side of a border cell.
 */
export type Port = { 
/**
 * The cell.
 */
at: Cell, 
/**
 * Its side that lies on the border.
 */
side: Direction, };

/**
 * What the page around a board needs of a theme and a language.
 */
export type Presentation = { themes: Array<Theme>, colours: Record<string, string>, words: Phrasebook, };

/**
 * Why a request was not met. As JSON it is `{"error": "why"}`.
 */
export type Problem = { 
/**
 * A clause; and on later lines, any excerpt of the text at fault.
 */
error: string, 
/**
 * If a save would do harm, what it would do. The user may allow it.
 */
harms?: Array<string>, 
/**
 * If bare rows need a legend, their marks.
 */
marks?: Array<string>, };

export type Publication = { 
/**
 * The title and the edition, to take the place of `<!-- edition -->` in a game's page.
 */
html: string, name: string | null, author: string | null, note: string | null, hints: boolean, 
/**
 * How many unwon levels are open at a time, if not all.
 */
unlock: number | null, 
/**
 * With none it is light or dark, as each player likes.
 */
theme: Look | null, 
/**
 * Those of the theme; or of the light one, and then of the dark.
 */
colours: Array<Record<string, string>>, language: string, words: Phrasebook, 
/**
 * Each rule that some level has.
 */
rules: Array<string>, stages: Array<Playable>, };

export type Publishing = { pack: SentPack, 
/**
 * Whether players may ask for hints, as they may by default.
 */
hints?: boolean, };

/**
 * The effort of a modelled player, to a tenth. Higher is harder, within one kind of puzzle.
 *
 * It is computed with nothing but the four operations of arithmetic, so every machine gives the same.
 */
export type Rating = number;

/**
 * How to read puzzles.
 */
export type Reading = { 
/**
 * The puzzles' format, if it is not to be told from the content
 */
format: string, 
/**
 * Read nets as wrapping; the wrapping files of hexapipes do not say so
 */
wrap: boolean, 
/**
 * Read nets under this rule, whatever their files say
 */
rule: Rule | null, 
/**
 * The marks of bare rows, such as 'void=_,floor=ab,start=@,goal=*,fragile=~'
 */
legend: string, 
/**
 * The size of a board that lacks one: plumber codes, or a net's hexadecimal digits
 */
size: [number, number] | string, 
/**
 * Take only this puzzle of a file, counted from 1
 */
level: number | null, };

/**
 * How to change a puzzle, by the names of the options of `qturn refine`.
 */
export type Refining = { 
/**
 * Make the best solution as long as can be found (roll, plumber); with no promise, the rating is raised
 */
longest: boolean, 
/**
 * Make the solution another, and the level about as hard as it was
 */
vary: boolean, 
/**
 * The most cells that may differ
 */
changes: number, 
/**
 * A rectangle that stays as it is, by two corners; may be repeated
 */
keep: (string | [Cell, Cell])[], 
/**
 * The shape stays: the void outside it, and the floor along its rim
 */
outline: boolean, 
/**
 * How many results, which differ from one another
 */
count: number, 
/**
 * Another seed gives other results
 */
seed: number, };

/**
 * What `solve --json` or `analyze --json` prints for one puzzle. Serialise it with serde.
 */
export type Report = { kind: Kind, name?: string, status: Status, limit?: Limit, length?: number, moves?: string, path?: Array<Cell>, tiles?: Array<number>, turns?: Array<number>, cost?: number, optimal?: boolean, lower_bound?: number, reason?: string, explanation?: Array<string>, unique?: boolean | null, shortest_solutions?: string | null, distinct_solutions?: string | null, reachable_positions?: number | null, lost_positions?: number | null, unused_floor?: Array<Cell> | null, off_route?: Array<Cell> | null, what_if?: Array<Flip> | null, needless?: Array<Needless> | null, mechanisms?: Array<Mechanism> | null, second_path?: Array<Cell> | null, ambiguous_cells?: Array<Cell> | null, difficulty?: Difficulty | null, rating?: Rating | null, };

/**
 * What a mechanism does for its level. It prints in lower case.
 */
export type Role = "needed" | "shortcut" | "trap" | "idle";

/**
 * What wins. No rule allows a loose end.
 */
export type Rule = "tree" | "connected" | "closed";

/**
 * Puts `level` in the place of puzzle `index`, provided that the file still has what that `was`.
 */
export type Saving = { index: number, was: Level, level: Level, };

/**
 * Puts `pack` in the place of the file's, provided that it is still as it `was`.
 */
export type SavingPack = { was: SentPack, pack: SentPack, 
/**
 * For each level, its place in the pack as it was.
 */
origins: Array<number | null>, };

/**
 * What `check --json` prints for one puzzle.
 */
export type Score = { 
/**
 * What the answer is.
 */
verdict: Mark, 
/**
 * 1 if it is right, best ÷ given if it is longer, nothing if undecided, and otherwise 0.
 */
score: number | null, 
/**
 * Why it is not right.
 */
reason?: string, 
/**
 * The text that was taken for the answer, if any was.
 */
answer: string | null, };

/**
 * Judges answers, with the options of `qturn check`.
 */
export type Scorer = { 
/**
 * Find the answer in prose: what a reply tags, calls its answer, boxes or concludes
 */
extract: boolean, 
/**
 * Accept moves that win but are not the fewest
 */
any_length: boolean, 
/**
 * Ask a plumber path to have the fewest cells
 */
shortest: boolean, };

/**
 * A pack's JSON, read as a file's would be, and spelled so that equal packs are equal.
 */
export type SentPack = { version?: number, kind: "pack", name?: string | null, author?: string | null, note?: string | null, language?: string | null, unlock?: number | "all", theme?: Look | null, meta?: object, levels: Array<Level>, };

export type Shown = { board: Board, state: State, snapshot: Snapshot, wires: Array<Trace>, };

/**
 * A position, which a page only hands back. Its size does not grow with the length of the game.
 */
export type Snapshot = object;

/**
 * The options of `qturn solve`.
 */
export type Solving = { 
/**
 * Find the solution with the fewest single steps, each tile going the shorter way round (net, plumber)
 */
fewest_turns: boolean, 
/**
 * Give the deductions in order, in words (net)
 */
explain: boolean, };

/**
 * Where a splitter sends the two cubes.
 */
export type Split = { 
/**
 * Where the splitter is.
 */
at: Cell, 
/**
 * The targets. The cube on the first moves first.
 */
to: [Cell, Cell], };

/**
 * A way of resting on a tile.
 */
export type Stance = "any" | "standing" | "flat";

export type State = { won: boolean, 
/**
 * What a sighted player sees.
 */
words: string, 
/**
 * A cell worth keeping in view.
 */
focus: Cell, 
/**
 * Where the box or the chosen cube is in the picture.
 */
piece?: Point, otherCube?: Cell | null, 
/**
 * The gems that are left, and how many there were.
 */
gems?: [number, number], 
/**
 * The pipes that have water, and how many a net has in all.
 */
wet?: number, tiles?: number, 
/**
 * What wins.
 */
aim: string, 
/**
 * The pinned tiles, and the marks that show them.
 */
pins?: [Array<Cell>, string], };

export type Status = "solved" | "unsolvable" | "undecided";

export type Step = { refusal: string | null, 
/**
 * What it did, in words.
 */
said: string, state: State, snapshot: Snapshot, 
/**
 * In milliseconds.
 */
duration: number, 
/**
 * Each frame lists the sprites that differ from the frame before, by number.
 */
frames: Array<Array<[number, string]>>, 
/**
 * Its sounds, each after so many milliseconds.
 */
cues: Array<[number, Cue]>, };

/**
 * Plays `action` after `history`; or, `backward`, takes it back so that only `history` is left.
 */
export type Stepping = { level: Level, from?: Snapshot, history: Array<Action>, action: Action, backward: boolean, };

export type Suggestion = { level: Level, 
/**
 * A whole SVG file, with the changes marked.
 */
picture: string, words: string, };

export type Swatch = { symbol: string, name: string, rule: string | null, 
/**
 * Whether another tile may become it.
 */
isOutcome: boolean, };

/**
 * What a switch does to bridges when pressed: it toggles, then opens, then closes.
 */
export type Switch = { 
/**
 * Where the switch is.
 */
at: Cell, 
/**
 * Bridges that appear if absent, and vanish if present.
 */
toggle?: Array<Cell>, 
/**
 * Bridges that appear.
 */
open?: Array<Cell>, 
/**
 * Bridges that vanish.
 */
close?: Array<Cell>, };

/**
 * Where a teleporter sends the box.
 */
export type Teleport = { 
/**
 * Where the teleporter is.
 */
at: Cell, 
/**
 * The target.
 */
to: Cell, };

/**
 * A set of colours.
 */
export type Theme = "light" | "dark" | "ember" | "glacier" | "meadow" | "neon";

/**
 * The picture that must lie beside a Tiled map, as a PNG of this name.
 */
export type Tileset = { name: string, svg: string, };

/**
 * What a player gets who points at a mechanism, or at a cell that it acts on.
 */
export type Trace = { cells: Array<Cell>, marks: string, words: string, };

export type Turn = { at: Cell, 
/**
 * Clockwise if positive.
 */
steps: number, };

export type Verdict = { 
/**
 * What `qturn analyze --json` prints.
 */
report: Report, startsWon: boolean, 
/**
 * What its par should be.
 */
best: number | null, 
/**
 * It is apart from the marks, so that it can be hidden.
 */
route: string, marks: string, obstacle: Obstacle | null, };

/** For each question, what is sent and what comes back. */
export interface Questions {
  gallery: [Nothing, Array<Card>];
  thumbnail: [AboutLevel, string];
  formats: [Nothing, Array<string>];
  open: [Opening, Array<Level>];
  export: [AboutLevel, Array<Export>];
  openPack: [Opening, Pack | null];
  exportPack: [AboutPack, Array<Export>];
  presentation: [AboutLanguage, Presentation];
  publish: [Publishing, Publication];
  promises: [Nothing, Array<Declaration>];
  generate: [Generating, Level];
  blankNet: [Generating, Level];
  show: [AboutGame, Shown];
  step: [Stepping, Step];
  describe: [AboutCell, string];
  par: [AboutLevel, Par];
  outlook: [AboutGame, Outlook];
  solution: [AboutGame, Array<Action>];
  hint: [AboutGame, Hint];
  mistakes: [AboutGame, Hint];
  tiles: [AboutLevel, Palette];
  edit: [Editing, Edited];
  analyze: [AboutLevel, Verdict];
  whatIf: [AboutLevel, string];
  refine: [Asking, Array<Suggestion>];
}
