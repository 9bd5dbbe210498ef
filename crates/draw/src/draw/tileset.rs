//! The picture from which a Tiled map takes its tiles.

use super::Picture;
use super::pencil::pipes::{pipes, tree};
use super::pencil::plates::{Border, Plate};
use super::pencil::signs::{goal, piece, sign, square};
use super::style::{Palette, Theme};
use super::svg::{Bounds, CELL, Point, document, edged, fill, moved};
use crate::format::tiled::{CLASSES, COLUMNS, Class, TILE_PIXELS};
use crate::grid::{Pos, Size};
use crate::roll::Tile;

/// Save it as a PNG under [`TILESET_PICTURE`](crate::format::TILESET_PICTURE), beside the map.
pub fn tileset() -> Picture {
    let (size, palette) = (Size::new(COLUMNS, CLASSES.len().div_ceil(COLUMNS)), Theme::Light.palette());
    let place = |at: Pos| Point(at.col as f64 + 0.5, at.row as f64 + 0.5) * CELL;
    let tiles =
        size.positions().zip(&*CLASSES).map(|(at, &(_, class))| moved(place(at), &tile(class, palette)));
    let view = Bounds::around([Point::default(), Point(size.width as f64, size.height as f64) * CELL]);
    let [width, height] = [size.width, size.height].map(|tiles| (tiles * TILE_PIXELS) as u32);
    let svg = document(view, [width, height], palette.paper, None, &String::from_iter(tiles));
    Picture { svg, width, height, is_overview: false }
}

fn tile(class: Class, palette: &Palette) -> String {
    let ground = |colour| edged(&square(CELL - 3.0), colour, palette.casing.mixed(colour, 0.6), 3.0);
    let cell = Bounds::default().grown(CELL / 2.0);
    match class {
        Class::Roll(Tile::Void) | Class::Decoration => String::new(),
        Class::Roll(Tile::Start) => ground(palette.piece) + &piece(cell, "START"),
        Class::Roll(Tile::Goal) => ground(palette.goal.mixed(palette.paper, 0.4)) + &goal(cell),
        Class::Roll(Tile::Fragile) => ground(palette.glass) + &sign(Tile::Fragile, "", &[]),
        Class::Roll(Tile::AbsentBridge) => sign(Tile::AbsentBridge, "", &[]),
        Class::Roll(tile) => ground(palette.floor) + &sign(tile, "", &[]),
        Class::Pipe(mask) => {
            let plate = Plate::square(Pos::default(), |side| {
                (mask & [2, 1, 8, 4][side as usize] != 0, Border::Inner)
            });
            ground(palette.plate) + &pipes([plate].iter(), palette.casing, 1.3)
        }
        Class::Tree => ground(palette.plate.mixed(palette.leaves, 0.4)) + &tree(),
        Class::Hole => fill(&square(CELL - 3.0), palette.plate.mixed(palette.casing, 0.3)),
    }
}
