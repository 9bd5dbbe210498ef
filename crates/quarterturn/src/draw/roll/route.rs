//! A solution as a line over the floor, with the number of each move where it lands.

use std::collections::BTreeMap;

use super::camera::{centre_of, project};
use super::piece::footprint;
use crate::draw::marks::{arrowhead, badge};
use crate::draw::style::Palette;
use crate::draw::svg::{Point, dashed, faded, line, stroke};
use crate::grid::Rect;
use crate::roll::{Level, Move, Piece, Position, Tile};

/// Numbers with more digits would not fit their badges.
const MOST_NUMBERS: usize = 999;
/// Stretches that are rolled over again add nothing to the picture, so this bounds its size.
type Stretches = BTreeMap<[[i64; 2]; 2], [Point; 2]>;

/// The middle of some cells, in the picture.
pub(crate) fn spot(rect: Rect) -> Point {
    project(centre_of(rect))
}

pub(crate) fn route(level: &Level, moves: &[Move], palette: &Palette) -> String {
    let key = |point: Point| [point.0.round() as i64, point.1.round() as i64];
    // The line keeps to the corner of a tile that has a letter on it.
    let stop = |rect: Rect| match rect.size.cells() == 1
        && !matches!(level.tile(rect.corner), Tile::Floor | Tile::Goal | Tile::Start)
    {
        true => spot(rect) + project([-0.33, 0.33, 0.0]),
        false => spot(rect),
    };
    let (mut position, mut rolls, mut flights) = (Position::start(level), Stretches::new(), Stretches::new());
    let (mut numbers, mut count) = (BTreeMap::<_, (Point, Vec<usize>)>::new(), 0);
    for &step in moves {
        let (from, landing) =
            (position.piece(), if let Move::Roll(way) = step { position.landing(way) } else { None });
        if position.play(step).is_err() {
            break;
        }
        let Some(landing) = landing else { continue };
        let ends = [stop(footprint(from)), stop(landing)];
        rolls.insert(ends.map(key), ends);
        if let (Piece::Whole(_), Piece::Cubes(cubes)) = (from, position.piece()) {
            flights.extend(cubes.map(|at| [ends[1], stop(at.into())]).map(|ends| (ends.map(key), ends)));
        }
        count += 1;
        if moves.len() <= MOST_NUMBERS {
            numbers.entry(key(ends[1])).or_insert((ends[1], Vec::new())).1.push(count);
        }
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
    for (centre, visits) in numbers.values() {
        for (index, number) in visits.iter().enumerate() {
            let aside = 29.0 * (index as f64 - (visits.len() - 1) as f64 / 2.0);
            art += &badge(&number.to_string(), *centre + Point(aside, 0.0), palette.route, palette);
        }
    }
    art
}
