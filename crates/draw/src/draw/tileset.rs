//! The picture from which a Tiled map takes its tiles.

use super::Picture;
use super::lettering::text;
use super::pencil::pipes::{pipes, tree};
use super::pencil::plates::{Border, Plate};
use super::pencil::signs::{gem, goal, piece, sign, square};
use super::roll::looks::colour;
use super::style::{Palette, Theme};
use super::svg::{Bounds, CELL, Point, document, edged, fill, moved};
use crate::format::tiled::{CLASSES, COLUMNS, Class, TILE_PIXELS};
use crate::grid::{Pos, Size};
use crate::roll::{OwnTile, OwnTiles, Tile};

/// Save it as a PNG under [`TILESET_PICTURE`](crate::format::TILESET_PICTURE), beside the map.
pub fn tileset() -> Picture {
    let (size, palette) = (Size::new(COLUMNS, CLASSES.len().div_ceil(COLUMNS)), Palette::of(Theme::Light));
    let place = |at: Pos| Point(at.col as f64 + 0.5, at.row as f64 + 0.5) * CELL;
    let tiles =
        size.positions().zip(&*CLASSES).map(|(at, &(_, class))| moved(place(at), &tile(class, palette)));
    let view = Bounds::around([Point::default(), Point(size.width as f64, size.height as f64) * CELL]);
    let [width, height] = [size.width, size.height].map(|tiles| (tiles * TILE_PIXELS) as u32);
    // With no paper, the floor shows under a gem.
    let svg = document(view, [width, height], None, None, &String::from_iter(tiles));
    Picture { svg, width, height, is_overview: false }
}

fn tile(class: Class, palette: &Palette) -> String {
    let ground = |colour| edged(&square(CELL - 3.0), colour, palette.casing.mixed(colour, 0.6), 3.0);
    let cell = Bounds::default().grown(CELL / 2.0);
    let marked = |symbol, tiles: &OwnTiles| {
        ground(colour(tiles.row(symbol), palette).unwrap_or(palette.floor))
            + &sign(tiles.row(symbol), tiles, "", &[])
    };
    let paper = fill(&square(CELL), palette.paper);
    match class {
        Class::Roll(Tile::Void) | Class::Decoration => paper,
        Class::Roll(Tile::Start) => ground(palette.piece) + &piece(cell, "START"),
        Class::Roll(Tile::Goal) => ground(palette.goal.mixed(palette.paper, 0.4)) + &goal(cell, None, "GOAL"),
        Class::Roll(Tile::AbsentBridge) => {
            paper + &sign(*Tile::AbsentBridge.row(), &OwnTiles::default(), "", &[])
        }
        Class::Roll(tile) => marked(tile.symbol(), &OwnTiles::default()),
        Class::Own(letter) => {
            let tiles = OwnTiles([(letter, OwnTile::default())].into());
            let colour = colour(tiles.row(letter), palette).unwrap_or(palette.floor);
            ground(colour)
                + &text(&letter.to_string(), Point::default(), Point(44.0, 48.0), colour.contrasting())
        }
        Class::Gem => gem(true),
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
