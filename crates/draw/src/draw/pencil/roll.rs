//! A roll level from above, with its rows and columns numbered, and the route of a solution.

use std::collections::BTreeMap;

use super::signs::{self, oblong};
use super::{Drawing, INK, Purpose, SHADE};
use crate::draw::lettering::text;
use crate::draw::marks::arrowhead;
use crate::draw::roll::letters::Letters;
use crate::draw::roll::numbers::numbers;
use crate::draw::style::PENCIL;
use crate::draw::svg::{
    Bounds, CELL, Colour, Point, circle, dashed, edged, fill, line, moved, stroke, transformed,
};
use crate::grid::{Direction, Pos, Rect};
use crate::roll::{Events, Level, Move, Piece, Position, Sketch, State, Tile};

/// Numbers with more digits would not fit their badges.
const MOST_NUMBERS: usize = 999;

fn centre(at: Pos) -> Point {
    Point(at.col as f64, at.row as f64) * CELL
}

fn extent(cells: Rect) -> Bounds {
    let last = Pos::new(cells.corner.row + cells.size.height - 1, cells.corner.col + cells.size.width - 1);
    Bounds::around([centre(cells.corner), centre(last)]).grown(CELL / 2.0)
}

/// The board with the piece on it. The words are written on the box and on the goal.
pub(super) fn plan(sketch: &Sketch, state: &State, [word, on_goal]: [&str; 2]) -> Drawing {
    let (size, letters) = (sketch.size, Letters::of(sketch));
    let board = extent(Rect::new(Pos::default(), size));
    let mut art = fill(&oblong(board), SHADE) + &ground(sketch);
    let (goal, under) = (sketch.end(Tile::Goal), Some(state.piece().footprint()));
    // An end that lies on another tile, or on the other end, leaves that to be seen.
    let is_bare = |cells: Rect| {
        cells.cells().all(|at| matches!(sketch.tile(at), Tile::Floor | Tile::Start | Tile::Goal))
    };
    let goal_top = sketch.setup.die.as_ref().and_then(|die| die.goal_top);
    art.extend(
        goal.filter(|&goal| is_bare(goal) && Some(goal) != under)
            .map(|goal| signs::goal(extent(goal), goal_top, on_goal)),
    );
    for at in size.positions() {
        let name = letters.names.get(&at).map_or("", |tag| &tag.text);
        let tags = letters.tags.get(&at).map_or(&[][..], Vec::as_slice);
        art += &moved(centre(at), &signs::sign(sketch.tile_type(at), &sketch.setup.tiles, name, tags));
    }
    for &at in &sketch.setup.gems {
        art += &moved(
            centre(at),
            &signs::gem(sketch.tile(at) == Tile::Floor && !letters.tags.contains_key(&at)),
        );
    }
    art += &match (state.piece(), state.faces()) {
        (Piece::Whole(cells), Some(faces)) => moved(centre(cells.corner), &signs::die(faces, is_bare(cells))),
        (Piece::Whole(cells), None) if is_bare(cells) => signs::piece(extent(cells), word),
        (Piece::Whole(cells), None) => signs::outline(extent(cells), word, true),
        (Piece::Cubes(cubes), _) => {
            let [chosen, other] = cubes.map(|at| signs::piece(extent(at.into()), ""));
            chosen + &other + &fill(&circle(centre(cubes[0]), 12.0), Colour::WHITE)
        }
    };
    art.extend(
        goal.filter(|&goal| !is_bare(goal) || Some(goal) == under)
            .map(|goal| signs::outline(extent(goal), on_goal, false)),
    );
    let number = |index: usize, place| text(&(index + 1).to_string(), place, Point(48.0, 27.0), INK);
    art.extend((0..size.height).map(|row| number(row, Point(-0.86 * CELL, row as f64 * CELL))));
    art.extend((0..size.width).map(|col| number(col, Point(col as f64 * CELL, -0.78 * CELL))));
    (Bounds { min: board.min - Point(68.0, 50.0), max: board.max + Point(8.0, 8.0) }, art)
}

/// White floor, with thin lines between its tiles and a thick one along its brink.
fn ground(sketch: &Sketch) -> String {
    let holds = |at: Option<Pos>| at.is_some_and(|at| sketch.tile(at).is_solid());
    let (mut floor, mut brink) = (String::new(), String::new());
    for at in sketch.size.positions().filter(|&at| holds(Some(at))) {
        floor += &oblong(extent(at.into()));
        for (down, right) in
            Direction::ALL.into_iter().filter(|&way| !holds(at.step(way))).map(Direction::delta)
        {
            let way = Point(right as f64, down as f64) * (CELL / 2.0);
            brink += &line([-1.0, 1.0].map(|along| centre(at) + way + Point(way.1, way.0) * along));
        }
    }
    edged(&floor, Colour::WHITE, INK, 1.6) + &stroke(&brink, INK, 5.0)
}

/// A line through each landing. A dashed one is a flight from a splitter or a teleporter.
pub(in crate::draw) fn route(level: &Level, moves: &[Move], purpose: Purpose) -> String {
    // The line keeps to the corner of a tile that has something written on it.
    let stop = |cells: Rect| {
        let Bounds { min, max } = extent(cells);
        let is_marked =
            cells.size.cells() == 1 && !matches!(level.tile(cells.corner), Tile::Floor | Tile::Fragile);
        // The middle of an even number of cells is a line of the grid.
        let aside = |cells: usize| if cells.is_multiple_of(2) { -0.3 * CELL } else { 0.0 };
        let shift = if is_marked {
            Point(-25.0, 27.0)
        } else {
            Point(aside(cells.size.width), aside(cells.size.height))
        };
        (min + max) * 0.5 + shift
    };
    let key = |ends: [Point; 2]| ends.map(|point| [point.0 as i64, point.1 as i64]);
    let (mut position, mut stops) = (Position::start(level), Vec::new());
    let (mut rolls, mut flights) = (BTreeMap::new(), BTreeMap::new());
    for &step in moves {
        let Ok(events @ Events { rolled: Some(rolled), .. }) = position.step(step) else { continue };
        let ends = rolled.map(stop);
        rolls.insert(key(ends), ends);
        flights.extend(
            events.targets().map(|at| [ends[1], stop(at.into())]).map(|ends| (key(ends), line(ends))),
        );
        stops.extend((moves.len() <= MOST_NUMBERS).then_some(ends[1]));
    }
    if rolls.is_empty() {
        return String::new();
    }
    let path: String = rolls.values().map(|&ends| line(ends)).collect();
    let mut art = stroke(&path, Colour::WHITE, 15.0) + &stroke(&path, INK, 8.0);
    if !flights.is_empty() {
        art += &dashed(&flights.into_values().collect::<String>(), INK, 4.0);
    }
    for &[from, to] in rolls.values() {
        let way = (to - from) * (1.0 / (to - from).length().max(1.0));
        art += &arrowhead(from + (to - from) * 0.6, way, 15.0, INK);
    }
    let lettered = level
        .devices()
        .map(|(at, _)| at)
        .chain(level.gems().iter().copied())
        .chain(level.setup().flights().map(|[_, to]| to));
    let scale = if purpose == Purpose::Book { 1.45 } else { 1.0 };
    let shrunk = |point: Point| point * (1.0 / scale);
    let badges =
        numbers(1, &Vec::from_iter(stops.into_iter().map(shrunk)), lettered.map(centre).map(shrunk), &PENCIL);
    art + &transformed(format_args!("scale({scale})"), &badges)
}
