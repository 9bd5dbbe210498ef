//! The largest puzzles that Quarterturn takes. Larger ones are refused before memory is set aside.

pub use quarterturn_core::limits::{
    ANSWER_LINES, BOX_SIDE, CAMPAIGN_LEVELS, CENSUS_POSITIONS, GEMS, LEVEL_ITEMS, OWN_TILES, PIPE_CELLS,
    ROLL_CELLS, SizeError, TEXT_BYTES, TILE_NAME, TOML_TOKENS,
};
