//! A long solution as several pictures, each of the board as a stretch of the route finds it.

use super::route::route_from;
use super::{Stage, Tumble};
use crate::draw::legs::{Leg, legs};
use crate::draw::lettering::text;
use crate::draw::scene::Scene;
use crate::draw::style::Palette;
use crate::draw::svg::{Bounds, CELL, Point, moved};
use crate::roll::{Level, Move, Sketch};

/// So many moves are read well enough in one picture.
const FEW_MOVES: usize = 30;
const MOVES_IN_A_STRETCH: usize = 16;
const MOST_STRETCHES: usize = 6;
/// Several pictures of a larger board would each be too small to read.
const MOST_CELLS: usize = 1024;
const CAPTION: f64 = 0.8 * CELL;

/// `None` where one picture is better.
pub(in crate::draw) fn in_stretches(
    level: &Level,
    moves: &[Move],
    palette: &Palette,
) -> Option<(Bounds, String)> {
    let legs = (level.size().cells() <= MOST_CELLS).then(|| legs(level, moves))?;
    let length = legs.iter().filter_map(Leg::last).max().filter(|&length| length > FEW_MOVES)?;
    // Legs are joined by the share of the route that their middle lies in.
    let count = length.div_ceil(MOVES_IN_A_STRETCH).min(MOST_STRETCHES);
    let share = |leg: &Leg<'_>| (leg.first + leg.last().unwrap_or(leg.first) - 2) * count / (2 * length);
    let stretches = Vec::from_iter(legs.chunk_by(|one, next| share(one) == share(next)));
    if stretches.len() < 2 {
        return None;
    }
    let stages = Vec::from_iter(stretches.iter().map(|stretch| {
        let from = &stretch[0].from;
        let mut stage = Stage::plan(Sketch::of(level), palette);
        (stage.before, stage.after) = (Sketch::during(from), Sketch::during(from));
        stage.tumble = Some(Tumble::between(from, None, from));
        stage
    }));
    let pieces = stages.iter().filter_map(|stage| stage.tumble.as_ref().map(Tumble::reach));
    let frame = pieces.fold(stages[0].bounds(), Bounds::union);
    let (pitch, mut content) = (frame.extent() + Point(0.0, CAPTION), String::new());
    let columns = if pitch.0 > 2.0 * pitch.1 {
        1
    } else {
        2 + usize::from(stretches.len() % 3 == 0 && pitch.0 < pitch.1)
    };
    for (index, (stretch, stage)) in stretches.iter().zip(&stages).enumerate() {
        let (Leg { from, first, .. }, last) = (&stretch[0], stretch.iter().filter_map(Leg::last).max()?);
        let moves = Vec::from_iter(stretch.iter().flat_map(|leg| leg.moves.iter().copied()));
        let label = Point(frame.min.0 + pitch.0 / 2.0, frame.max.1 + 0.2 * CAPTION);
        let art = stage.sprites_at_rest().concat()
            + &route_from(from.clone(), *first, &moves, palette)
            + &text(&format!("{first}-{last}"), label, Point(pitch.0, 0.36 * CAPTION), palette.ink);
        content +=
            &moved(Point((index % columns) as f64 * pitch.0, (index / columns) as f64 * pitch.1), &art);
    }
    let extent = Point(columns as f64 * pitch.0, stretches.len().div_ceil(columns) as f64 * pitch.1);
    Some((Bounds { min: frame.min, max: frame.min + extent }, content))
}
