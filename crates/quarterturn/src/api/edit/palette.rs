//! The roll tiles that the editor can paint.

use quarterturn_design::instructions::tile_rule;
use serde::Serialize;

use crate::api::level::{AboutLevel, Context};
use crate::api::problem::Reply;
use crate::roll::Tile;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(in crate::api) struct Palette {
    swatches: Vec<Swatch>,
    /// A letter for a new tile.
    free: Option<char>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(in crate::api) struct Swatch {
    symbol: char,
    name: String,
    rule: Option<String>,
    /// Whether another tile may become it.
    is_outcome: bool,
}

/// Numbers are offered only beside a die.
pub(in crate::api) fn tiles(AboutLevel { level }: AboutLevel, _: &Context<'_>) -> Reply<Palette> {
    let tiles = &level.0.tiles;
    tiles.check()?;
    let swatches =
        tiles.rows().filter(|row| row.number.is_none() || level.0.die.is_some()).map(|row| Swatch {
            symbol: row.symbol,
            name: if row.tile == Tile::Own || row.number.is_some() {
                row.to_string()
            } else {
                row.class.into()
            },
            rule: tile_rule(row, tiles, &Default::default()),
            is_outcome: tiles.outcomes().any(|symbol| symbol == row.symbol),
        });
    let free = ('A'..='Z')
        .chain('a'..='z')
        .find(|letter| Tile::of(*letter) == Tile::Own && !tiles.0.contains_key(letter));
    Ok(Palette { swatches: swatches.collect(), free })
}
