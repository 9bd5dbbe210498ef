//! What each tile of a roll level looks like from above, drawn around the origin.

use super::{INK, SHADE};
use crate::draw::lettering::text;
use crate::draw::roll::letters::{Tag, lettered};
use crate::draw::roll::looks::{GEM, face, markings};
use crate::draw::svg::{
    Bounds, CELL, Colour, Point, circle, edged, fill, polygon, stroke, stroke_with, transformed,
};
use crate::grid::Direction;
use crate::roll::{Faces, OwnTiles, Tile, TileType};

const ORIGIN: Point = Point(0.0, 0.0);

/// Path data for a rectangle.
pub(in crate::draw) fn oblong(Bounds { min, max }: Bounds) -> String {
    polygon([min, Point(max.0, min.1), max, Point(min.0, max.1)])
}

pub(in crate::draw) fn square(side: f64) -> String {
    oblong(Bounds::default().grown(side / 2.0))
}

/// What stands on a tile. `name` is its own letter, and `tags` are those of whatever is wired to it.
pub(in crate::draw) fn sign(row: TileType<'_>, tiles: &OwnTiles, name: &str, tags: &[Tag]) -> String {
    let tile = row.tile;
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
        Tile::Teleporter => {
            stroke(&circle(ORIGIN, 40.0), INK, 7.0) + &stroke(&circle(ORIGIN, 29.0), INK, 2.5) + &letter
        }
        _ => markings(row, tiles, INK, 2.4),
    };
    let corners = || stroke("M-39-23v-16h16M23-39h16v16M39 23v16h-16M-23 39h-16v-16", INK, 4.5);
    match tags {
        [] => own,
        _ if tile == Tile::Floor => corners() + &lettered(tags, INK),
        // Where a piece arrives makes way for what else the tile shows.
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

/// `top` is the face that a die must show there.
pub(in crate::draw) fn goal(cells: Bounds, top: Option<u8>, word: &str) -> String {
    let frame = stroke(&oblong(cells.grown(-11.0)), INK, 6.0);
    let Some(top) = top else { return frame + &caption(cells, word, INK) };
    let middle = (cells.min + cells.max) * 0.5;
    frame
        + &text(word, middle - Point(0.0, 23.0), Point(52.0, 14.0), INK)
        + &face(top, middle + Point(0.0, 11.0), 50.0, INK)
}

/// An end that hides nothing: a frame, with its word on a label along the top or the bottom.
pub(super) fn outline(cells: Bounds, word: &str, is_on_top: bool) -> String {
    let middle = Point(
        (cells.min.0 + cells.max.0) / 2.0,
        if is_on_top { cells.min.1 + 8.0 } else { cells.max.1 - 8.0 },
    );
    let (ground, ink) = if is_on_top { (INK, Colour::WHITE) } else { (Colour::WHITE, INK) };
    let label = edged(
        &oblong(Bounds { min: middle - Point(36.0, 11.0), max: middle + Point(36.0, 11.0) }),
        ground,
        INK,
        2.5,
    );
    let label =
        if word.is_empty() { String::new() } else { label + &text(word, middle, Point(60.0, 14.0), ink) };
    stroke(&oblong(cells.grown(-5.0)), INK, if is_on_top { 10.0 } else { 6.0 }) + &label
}

/// In the middle of plain floor, and else small in a corner.
pub(in crate::draw) fn gem(has_room: bool) -> String {
    let gem =
        edged(GEM[0], INK, Colour::WHITE, 7.0) + &fill(GEM[0], INK) + &stroke(GEM[1], Colour::WHITE, 2.0);
    transformed(if has_room { "scale(1.15)" } else { "translate(-27 28)scale(.75)" }, &gem)
}

/// Its top in pips, and each side's number along that edge. With no room, it is small in a corner.
pub(in crate::draw) fn die(faces: Faces, has_room: bool) -> String {
    let side = |way: Direction| {
        let place = Point(way.delta().1 as f64, way.delta().0 as f64) * 35.0;
        text(&faces.side(way).to_string(), place, Point(13.0, 15.0), Colour::WHITE)
    };
    let top = edged(&square(46.0), Colour::WHITE, Colour::WHITE, 3.0) + &face(faces.top(), ORIGIN, 48.0, INK);
    let die = edged(&square(88.0), INK, INK, 6.0) + &top + &Direction::ALL.map(side).concat();
    if has_room { die } else { transformed("translate(32-32)scale(.55)", &die) }
}

fn caption(cells: Bounds, word: &str, colour: Colour) -> String {
    text(word, (cells.min + cells.max) * 0.5, Point(cells.extent().0 - 38.0, 26.0), colour)
}

/// One tile by itself, for a list of what the signs mean.
pub(in crate::draw) fn sample(row: TileType<'_>, tiles: &OwnTiles) -> String {
    let (tile, cell) = (row.tile, Bounds::default().grown(CELL / 2.0));
    let name = if tile.is_mechanism() { "A" } else { "" };
    let tags = Vec::from_iter(tile.is_bridge().then(|| Tag { text: "A".into() }));
    let ground = if tile.is_solid() {
        edged(&oblong(cell), Colour::WHITE, INK, 3.0)
    } else {
        fill(&oblong(cell), SHADE)
    };
    ground
        + &match tile {
            Tile::Start => piece(cell, "START"),
            Tile::Goal => goal(cell, None, "GOAL"),
            _ => sign(row, tiles, name, &tags),
        }
}
