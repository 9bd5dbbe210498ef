//! What each tile of a roll level looks like from above, drawn around the origin.

use super::{INK, SHADE};
use crate::draw::lettering::text;
use crate::draw::roll::letters::{Tag, lettered};
use crate::draw::svg::{Bounds, CELL, Colour, Point, circle, edged, fill, polygon, stroke, stroke_with};
use crate::roll::Tile;

const ORIGIN: Point = Point(0.0, 0.0);

/// Path data for a rectangle.
pub(in crate::draw) fn oblong(Bounds { min, max }: Bounds) -> String {
    polygon([min, Point(max.0, min.1), max, Point(min.0, max.1)])
}

pub(in crate::draw) fn square(side: f64) -> String {
    oblong(Bounds::default().grown(side / 2.0))
}

/// What stands on a tile. `name` is its own letter, and `tags` are those of whatever is wired to it.
pub(in crate::draw) fn sign(tile: Tile, name: &str, tags: &[Tag]) -> String {
    let letter = if name.is_empty() { String::new() } else { text(name, ORIGIN, Point(32.0, 32.0), INK) };
    let outlined = |shape: &str| edged(shape, Colour::WHITE, INK, 4.5) + &letter;
    let own = match tile {
        Tile::PresentBridge => {
            return stroke(
                "M-50-37H50M-50 37H50M-37-50v13m25 0v-13m25 0v13m25 0v-13M-37 50v-13m25 0v13m25 0v-13m25 0v13",
                INK,
                3.5,
            ) + &lettered(tags, INK);
        }
        Tile::AbsentBridge => {
            return stroke_with(&square(80.0), INK, 4.0, r#" stroke-dasharray="8 12" stroke-dashoffset="4""#)
                + &lettered(tags, INK);
        }
        Tile::SoftSwitch => outlined(&circle(ORIGIN, 34.0)),
        Tile::HeavySwitch => {
            outlined("M0-27 20-42 42-20 27 0 42 20 20 42 0 27-20 42-42 20-27 0-42-20-20-42Z")
        }
        Tile::Splitter => fill("M-22-37a43 43 0 0 0 0 74ZM22-37a43 43 0 0 1 0 74Z", INK) + &letter,
        _ if tile.row().sign.is_empty() => String::new(),
        _ => stroke(tile.row().sign, INK, 2.0),
    };
    let corners = || stroke("M-39-23v-16h16M23-39h16v16M39 23v16h-16M-23 39h-16v-16", INK, 4.5);
    match tags {
        [] => own,
        _ if tile == Tile::Floor => corners() + &lettered(tags, INK),
        // Where a cube lands makes way for what else the tile shows.
        [first, ..] => {
            let plate = edged("M4 21h43v26H4Z", Colour::WHITE, INK, 2.5);
            own + &plate + &text(&first.text, Point(25.5, 34.0), Point(32.0, 16.0), INK)
        }
    }
}

/// The box or a cube, over these cells.
pub(in crate::draw) fn piece(cells: Bounds, word: &str) -> String {
    let word = if word.is_empty() { String::new() } else { caption(cells, word, Colour::WHITE) };
    edged(&oblong(cells.grown(-11.0)), INK, INK, 6.0) + &word
}

pub(in crate::draw) fn goal(cells: Bounds) -> String {
    stroke(&oblong(cells.grown(-11.0)), INK, 6.0) + &caption(cells, "GOAL", INK)
}

fn caption(cells: Bounds, word: &str, colour: Colour) -> String {
    text(word, (cells.min + cells.max) * 0.5, Point(cells.extent().0 - 38.0, 26.0), colour)
}

/// One tile by itself, for a list of what the signs mean.
pub(in crate::draw) fn sample(tile: Tile) -> String {
    let cell = Bounds::default().grown(CELL / 2.0);
    let name = if tile.is_mechanism() { "A" } else { "" };
    let tags = Vec::from_iter(tile.is_bridge().then(|| Tag { text: "A".into(), colour: INK }));
    let ground = if tile.is_solid() {
        edged(&oblong(cell), Colour::WHITE, INK, 3.0)
    } else {
        fill(&oblong(cell), SHADE)
    };
    ground
        + &match tile {
            Tile::Start => piece(cell, "START"),
            Tile::Goal => goal(cell),
            _ => sign(tile, name, &tags),
        }
}
