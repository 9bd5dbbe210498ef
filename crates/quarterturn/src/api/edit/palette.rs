//! The roll tiles that the editor can paint.

use quarterturn_design::instructions::tile_rule;
use serde::Serialize;

use crate::api::level::{Context, Nothing};
use crate::api::problem::Reply;
use crate::roll::Tile;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(in crate::api) struct Swatch {
    symbol: char,
    name: &'static str,
    rule: Option<String>,
}

pub(in crate::api) fn tiles(_: Nothing, _: &Context<'_>) -> Reply<Vec<Swatch>> {
    let swatch =
        |&tile: &Tile| Swatch { symbol: tile.symbol(), name: tile.row().class, rule: tile_rule(tile) };
    Ok(Tile::ALL.iter().map(swatch).collect())
}
