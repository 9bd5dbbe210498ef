//! The numbers of a board's rows and columns, by which messages name its cells.

use super::lettering::text;
use super::scene::Scene;
use super::style::Palette;
use super::svg::{Bounds, Point};
use crate::grid::Pos;

const ROOM: Point = Point(40.0, 19.0);

/// The numbers, and the scene's bounds with room for them.
pub fn rulers(scene: &dyn Scene, palette: &Palette) -> (String, Bounds) {
    let (layout, bounds) = (scene.layout(), scene.bounds());
    // A mosaic's rows and columns do not lie in lines.
    if layout.mosaic.is_some() {
        return (String::new(), bounds);
    }
    // A slanted board hides what is behind it, so its columns are numbered in front.
    let is_slanted = layout.across.1 != 0.0;
    let of_row = |row| match layout.centre(Pos::new(row, 0)) {
        centre if is_slanted => centre - layout.across * 0.84 + Point(0.0, 12.0),
        centre => Point(bounds.min.0 - 6.0, centre.1),
    };
    let of_column = |col| match is_slanted {
        true => layout.centre(Pos::new(layout.height - 1, col)) + layout.down * 0.82 + Point(0.0, 20.0),
        false => Point(layout.centre(Pos::new(0, col)).0, bounds.min.1 - 2.0),
    };
    let places = Vec::from_iter(
        (0..layout.height).map(of_row).zip(1..).chain((0..layout.width).map(of_column).zip(1..)),
    );
    let ink = palette.paper.mixed(palette.ink, 0.6);
    let numbers =
        places.iter().map(|&(place, number): &(_, usize)| text(&number.to_string(), place, ROOM, ink));
    (numbers.collect(), bounds.union(Bounds::around(places.iter().map(|&(place, _)| place)).grown(22.0)))
}
