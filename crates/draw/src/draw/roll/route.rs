//! A solution as a line over the floor, with the number of each move where it lands.

use std::collections::BTreeMap;

use super::camera::{centre_of, project};
use super::numbers::numbers;
use crate::draw::marks::arrowhead;
use crate::draw::style::Palette;
use crate::draw::svg::{Point, dashed, faded, line, stroke};
use crate::grid::Rect;
use crate::roll::{Level, Move, Position, Tile};

/// Numbers with more digits would not fit their badges.
const MOST_NUMBERS: usize = 999;
/// Stretches that are rolled over again add nothing to the picture, so this bounds its size.
type Stretches = BTreeMap<[[i64; 2]; 2], [Point; 2]>;

/// The middle of some cells, in the picture.
pub fn spot(rect: Rect) -> Point {
    project(centre_of(rect))
}

pub fn route(level: &Level, moves: &[Move], palette: &Palette) -> String {
    route_from(Position::start(level), 1, moves, palette)
}

/// With the moves numbered from `first`.
pub(super) fn route_from(
    mut position: Position<'_>,
    first: usize,
    moves: &[Move],
    palette: &Palette,
) -> String {
    let level = position.level();
    let key = |point: Point| [point.0.round() as i64, point.1.round() as i64];
    // The line keeps to the corner of a tile that has a letter on it.
    let stop = |rect: Rect| match rect.size.cells() == 1
        && !matches!(level.tile(rect.corner), Tile::Floor | Tile::Goal | Tile::Start)
    {
        true => spot(rect) + project([-0.33, 0.33, 0.0]),
        false => spot(rect),
    };
    let (mut rolls, mut flights) = (Stretches::new(), Stretches::new());
    let mut stops = Vec::new();
    for &step in moves {
        let Ok(events) = position.step(step) else { break };
        let Some(ends) = events.rolled.map(|rolled| rolled.map(stop)) else { continue };
        rolls.insert(ends.map(key), ends);
        flights
            .extend(events.targets().map(|at| [ends[1], stop(at.into())]).map(|ends| (ends.map(key), ends)));
        stops.extend((first + moves.len() <= MOST_NUMBERS + 1).then_some(ends[1]));
    }
    let lines = |stretches: &Stretches| stretches.values().map(|&ends| line(ends)).collect::<String>();
    let mut art = faded(0.6, &stroke(&lines(&rolls), palette.route, 5.0));
    if !flights.is_empty() {
        art += &faded(0.6, &dashed(&lines(&flights), palette.route, 3.5));
    }
    for &[from, to] in rolls.values() {
        let way = (to - from) * (1.0 / (to - from).length().max(1.0));
        art += &arrowhead(from + (to - from) * 0.58, way, 8.0, palette.route);
    }
    let lettered = level
        .devices()
        .map(|(at, _)| at)
        .chain(level.gems().iter().copied())
        .chain(level.setup().flights().map(|[_, to]| to));
    art + &numbers(first, &stops, lettered.map(|at| spot(at.into())), palette)
}
