//! Many puzzles on one sheet, each over its number and name.

use super::lettering::{can_spell, text};
use super::picture::{detail, framed};
use super::sheet::{DrawError, Picture, has_room_for_detail};
use super::style::Style;
use super::svg::{Bounds, CELL, Point, escaped, transformed};
use crate::{Puzzle, Solution};

/// The side of a puzzle's place, in cells of the style.
const PLACE: f64 = 6.0 * CELL;
const CAPTION: f64 = 0.7 * CELL;
const LONGEST_NAME: usize = 26;
const MOST_CELLS: usize = 1 << 18;

/// One puzzle of a [`contact_sheet`]: itself, the solution to show, and its name.
pub type Exhibit<'a> = (&'a Puzzle, Option<&'a Solution>, Option<&'a str>);

/// Draws puzzles in rows, numbered from 1. A name is drawn if it is in unaccented Latin letters.
pub fn contact_sheet(exhibits: &[Exhibit<'_>], style: &Style) -> Result<Picture, DrawError> {
    let (palette, mut drawings, mut cells) = (style.palette(), Vec::new(), 0);
    for &(puzzle, solution, _) in exhibits {
        cells += puzzle.size().cells();
        if !has_room_for_detail(puzzle.size()) {
            return Err(DrawError::TooLarge(puzzle.size()));
        } else if cells > MOST_CELLS {
            return Err(DrawError::Crowded(MOST_CELLS));
        }
        drawings.push(detail(puzzle, solution, style)?);
    }
    let widest = drawings.iter().fold(Point(CELL, CELL), |most, (bounds, _)| {
        Point(most.0.max(bounds.extent().0), most.1.max(bounds.extent().1))
    });
    let room = Point(PLACE, PLACE * (widest.1 / widest.0).clamp(0.4, 1.5));
    let common = (room.0 / widest.0).min(room.1 / widest.1);
    let columns = (1..).find(|columns| columns * columns >= exhibits.len()).unwrap_or(1);
    let (pitch, mut content) = (room + Point(0.2 * CELL, CAPTION), String::new());
    for (index, ((bounds, drawing), (.., name))) in drawings.iter().zip(exhibits).enumerate() {
        let centre =
            Point((index % columns) as f64 * pitch.0, (index / columns) as f64 * pitch.1) + room * 0.5;
        // A small board is enlarged a little, but still looks small.
        let scale = (room.0 / bounds.extent().0).min(room.1 / bounds.extent().1).min(1.4 * common);
        let middle = (bounds.min + bounds.max) * -0.5;
        let placed =
            transformed(format_args!("translate({centre})scale({scale:.4})translate({middle})"), drawing);
        let label = centre + Point(0.0, room.1 / 2.0 + 0.15 * CAPTION);
        let caption =
            text(&caption(index + 1, *name), label, Point(0.9 * PLACE, 0.26 * CAPTION), palette.ink);
        content += &format!("<g><title>{}</title>{placed}{caption}</g>", escaped(name.unwrap_or("Untitled")));
    }
    let max = Point(columns as f64 * pitch.0, exhibits.len().div_ceil(columns) as f64 * pitch.1);
    Ok(framed(Bounds { min: Point::default(), max }.grown(0.2 * CELL), &content, style))
}

fn caption(number: usize, name: Option<&str>) -> String {
    let name = name.map(str::to_uppercase).filter(|name| can_spell(name)).unwrap_or_default();
    let end = if name.chars().count() > LONGEST_NAME { "…" } else { "" };
    format!("{number}  {}{end}", String::from_iter(name.chars().take(LONGEST_NAME))).trim_end().into()
}
