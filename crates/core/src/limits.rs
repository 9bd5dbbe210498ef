//! The largest puzzles that Quarterturn takes. Larger ones are refused before memory is set aside.

use crate::grid::Size;

/// The most cells of a roll level.
pub const ROLL_CELLS: usize = 1 << 28;
/// The most cells of a plumber or net board.
pub const PIPE_CELLS: usize = 1 << 24;
/// The longest side of a box.
pub const BOX_SIDE: usize = 16;
/// The most gems of a roll level.
pub const GEMS: usize = 1024;
/// The most positions that are counted of a roll level with gems or changing tiles. A small one can have billions.
pub const CENSUS_POSITIONS: usize = 1 << 19;
/// The most tiles that a roll level defines.
pub const OWN_TILES: usize = 64;
/// The most characters of such a tile's name.
pub const TILE_NAME: usize = 60;
/// The most bytes of one level in TOML or JSON, and of one answer.
pub const TEXT_BYTES: usize = 320 << 20;
/// The most lines of one level in TOML or JSON, and the most commas of one in JSON.
pub const LEVEL_ITEMS: usize = 1 << 22;
/// The most keys, values and marks of a TOML file. Its parser needs far more memory for each than JSON's does.
pub const TOML_TOKENS: usize = 1 << 20;
/// The most lines of a file of answers that is scored, unless it has half as many puzzles.
pub const ANSWER_LINES: usize = 1 << 22;
/// The most levels of a generated campaign.
pub const CAMPAIGN_LEVELS: usize = 1000;

/// Why no board can have some size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is zero.
    #[error("the board is empty: expected at least one row and one column")]
    Empty,
    /// There are too many cells.
    #[error("a board of {size} is past the limit of {limit} cells")]
    TooLarge {
        /// The size asked for.
        size: Size,
        /// The most cells allowed.
        limit: usize,
    },
}

pub fn check_size(size: Size, limit: usize) -> Result<(), SizeError> {
    match size.cells() {
        0 => Err(SizeError::Empty),
        cells if cells > limit => Err(SizeError::TooLarge { size, limit }),
        _ => Ok(()),
    }
}
