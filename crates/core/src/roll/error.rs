//! All that can be wrong with a level.

use super::{Cuboid, Tile};
use crate::grid::{Pos, Size};
use crate::limits::{BOX_SIDE, GEMS, OWN_TILES, SizeError, TILE_NAME};

/// Why a level is not valid. Switches, splits, teleports and gems are numbered from 0, in the order given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum LevelError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("row {} has {found} tiles: expected {expected}, as in the first row", row + 1)]
    RowLength { row: usize, found: usize, expected: usize },
    #[error(
        "expected a tile, one of{} or a letter that `tiles` defines, but found {symbol:?} at {at}",
        Tile::symbols()
    )]
    UnknownTile { at: Pos, symbol: char },
    #[error("a side of the box is {0}: expected at least 1, and the limit is {BOX_SIDE}")]
    BoxSide(usize),
    #[error("the board has no {0}: expected one")]
    Missing(Tile),
    #[error("the {tile} cells do not form one rectangle: expected a single {tile}, but found more at {at}")]
    Scattered { tile: Tile, at: Pos },
    #[error("the {tile} at {at} covers {size} cells: expected a face of the {cuboid} box")]
    NotAFace { tile: Tile, at: Pos, size: Size, cuboid: Cuboid },
    #[error("{at} is wired as a switch but holds no switch: expected o or x there, found {found}")]
    NotASwitch { switch: usize, at: Pos, found: Tile },
    #[error("the switch is wired to {at}, which is no bridge: expected = or - there, found {found}")]
    NotABridge { switch: usize, at: Pos, found: Tile },
    #[error("the switch at {at} is wired twice: expected one entry for it")]
    RepeatedSwitch { switch: usize, at: Pos },
    #[error("{at} is given targets but holds no splitter: expected @ there, found {found}")]
    NotASplitter { split: usize, at: Pos, found: Tile },
    #[error("the splitter at {at} is given targets twice: expected one entry for it")]
    RepeatedSplit { split: usize, at: Pos },
    #[error("the splitter at {0} has no targets: expected an entry for it in `splits`")]
    NoTargets(Pos),
    #[error("the target {at} cannot hold a cube: expected solid ground, found {found}")]
    UnsafeTarget { split: usize, at: Pos, found: Tile },
    #[error("the targets {} and {} are equal or side by side: expected them apart", to[0], to[1])]
    CloseTargets { split: usize, to: [Pos; 2] },
    #[error("the splitter at {at} cannot split a {cuboid} box: expected the 1x1x2 box")]
    Unsplittable { at: Pos, cuboid: Cuboid },
    #[error("the target {at} is a tile that changes: expected solid ground")]
    ChangingTarget { split: usize, at: Pos },
    #[error("{at} is given a target but holds no teleporter: expected T there, found {found}")]
    NotATeleporter { teleport: usize, at: Pos, found: Tile },
    #[error("the teleporter at {at} is given a target twice: expected one entry for it")]
    RepeatedTeleport { teleport: usize, at: Pos },
    #[error("the teleporter at {0} has no target: expected an entry for it in `teleports`")]
    NoDestination(Pos),
    #[error(
        "the target {at} cannot take the box: expected ground that holds it and never changes, found {found}"
    )]
    UnsafeDestination { teleport: usize, at: Pos, found: String },
    #[error("the {tile} is listed, and also marked at {at}: expected the list or the mark, not both")]
    ListedAndMarked { tile: Tile, at: Pos },
    #[error("the {tile} lies on void at {at}: expected a tile there")]
    EndOnVoid { tile: Tile, at: Pos },
    #[error("the gem at {at} lies on void: expected a tile there")]
    GemOnVoid { gem: usize, at: Pos },
    #[error("the gem at {at} lies under the start: expected it elsewhere")]
    GemUnderStart { gem: usize, at: Pos },
    #[error("{0} gems are past the limit of {GEMS}")]
    TooManyGems(usize),
    #[error("{0} tiles of the level's own are past the limit of {OWN_TILES}")]
    TooManyTiles(usize),
    #[error("{0:?} cannot be a tile of the level's own: expected a letter that is not already a tile")]
    NotAFreeLetter(char),
    #[error("the name of tile {0} is not one short line: the limit is {TILE_NAME} characters")]
    TileName(char),
    #[error(
        "tile {letter} `becomes` {becomes:?}, which is no tile that it can become: expected one of{expected}"
    )]
    UnknownOutcome { letter: char, becomes: char, expected: String },
    #[error("the number at {0} needs a die: expected `die`, or a tile such as # for floor")]
    NumberWithoutDie(Pos),
    #[error("a die is a 1x1x1 box, but the box is {0}: expected no `box` beside `die`")]
    DieOfAnotherShape(Cuboid),
    #[error("the die's `{key}` is {found}: expected a face, from 1 to 6")]
    NoSuchFace { key: &'static str, found: u8 },
    #[error("the die's `{other}` and `{key}` are both {face}: expected different faces")]
    FacesAlike { key: &'static str, other: &'static str, face: u8 },
    #[error("the die's `{other}` and `{key}` are {} and {}, which are opposite: expected faces that meet", faces[0], faces[1])]
    FacesOpposite { key: &'static str, other: &'static str, faces: [u8; 2] },
}
