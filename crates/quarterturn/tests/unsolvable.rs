//! Unsolvable puzzles, held to slow and obvious searches.

// Clippy exempts only `#[test]` functions, not their helpers.
#![allow(clippy::unwrap_used, clippy::panic)]

#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "plumber/reference.rs"]
mod paths;
#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "roll/reference.rs"]
mod positions;

use std::collections::HashSet;

use quarterturn::grid::{Direction, Lattice, Pos, Size};
use quarterturn::roll::{Cuboid, Level, Tile};
use quarterturn::{Budget, Feature, Kind, Options, Promises, Puzzle, Seed, net};

fn made(kind: Kind, (width, height): (usize, usize), ask: impl Fn(&mut Promises)) -> Vec<Puzzle> {
    let mut options = Options::new(kind, Size::new(width, height));
    options.promises.unsolvable = true;
    ask(&mut options.promises);
    let make = |number| options.generate(Seed::new(1, number), &Budget::unlimited());
    assert_eq!(make(0), make(0));
    (0..12).map(|number| make(number).unwrap_or_else(|error| panic!("{options:?}: {error}"))).collect()
}

fn flood(size: Size, from: Pos, is_open: impl Fn(Pos) -> bool) -> HashSet<Pos> {
    let (mut seen, mut stack) = (HashSet::new(), vec![from]);
    while let Some(at) = stack.pop() {
        if is_open(at) && seen.insert(at) {
            stack.extend(Direction::ALL.into_iter().filter_map(|side| size.step(at, side)));
        }
    }
    seen
}

#[test]
fn the_box_has_room_at_both_ends_and_floor_between_but_cannot_win() {
    let swapped = |symbol| match symbol {
        'S' => 'G',
        'G' => 'S',
        other => other,
    };
    for (size, room) in [((4, 1), 2), ((1, 9), 2), ((3, 3), 2), ((9, 2), 2), ((8, 6), 6), ((30, 20), 16)] {
        for puzzle in made(Kind::Roll, size, |_| ()) {
            let Puzzle::Roll(level) = puzzle else { panic!() };
            let back = Level::from_rows(level.rows().map(|row| String::from_iter(row.chars().map(swapped))));
            for graph in [&level, &back.unwrap()].map(positions::explore) {
                assert!(graph.wins.is_empty() && graph.depths.len() >= room, "{level:?}");
            }
            let floor = flood(level.size(), level.start().corner, |at| level.tile(at) != Tile::Void);
            assert!(floor.contains(&level.goal().corner), "{level:?}");
        }
    }
}

#[test]
fn a_level_keeps_its_box_and_what_it_must_hold() {
    for (sides, with, symbols) in [
        ([1, 1, 2], Some(Feature::Fragile), "!"),
        ([1, 1, 2], Some(Feature::Switches), "ox"),
        ([1, 1, 2], Some(Feature::Splits), "@"),
        ([1, 1, 1], None, "#"),
        ([1, 2, 3], None, "#"),
    ] {
        let cuboid = Cuboid::new(sides).unwrap();
        let ask =
            |promises: &mut Promises| (promises.cuboid, promises.with) = (Some(cuboid), Vec::from_iter(with));
        for puzzle in made(Kind::Roll, (12, 9), ask) {
            let Puzzle::Roll(level) = puzzle else { panic!() };
            let graph = positions::explore(&level);
            assert!(graph.wins.is_empty() && graph.depths.len() > 1 && level.cuboid() == cuboid, "{level:?}");
            assert!(level.rows().any(|row| row.contains(|symbol| symbols.contains(symbol))), "{level:?}");
        }
    }
}

#[test]
fn no_wall_of_trees_stops_the_water_and_yet_no_path_crosses() {
    for (size, trap) in
        [((3, 1), false), ((1, 7), false), ((2, 2), false), ((20, 2), false), ((8, 8), false), ((7, 7), true)]
    {
        for puzzle in made(Kind::Plumber, size, |promises| promises.trap = trap) {
            let Puzzle::Plumber(board) = puzzle else { panic!() };
            assert!(paths::path_lengths(&board).is_empty(), "{board:?}");
            assert!(!trap || paths::naive_length(&board).is_some(), "{board:?}");
            let pipes = flood(board.size(), board.inlet().at, |at| board.fitting(at).is_some());
            assert!(pipes.contains(&board.outlet().at), "{board:?}");
            // An elbow at either end of a single row would lead nowhere.
            let ends =
                [board.inlet().at, board.outlet().at].map(|at| board.fitting(at).unwrap().is_straight());
            assert!(size.1 > 1 || ends == [true, true], "{board:?}");
        }
    }
}

/// Tries every way of turning the tiles from `index` on.
fn can_be_turned_right(board: &net::Board, tiles: &mut [u8], index: usize) -> bool {
    let Some(&tile) = board.tiles().get(index) else { return net::check(board, tiles).is_ok() };
    let ways = HashSet::<u8>::from_iter((0..6).map(|steps| board.lattice().clockwise(tile, steps)));
    ways.into_iter().any(|way| {
        tiles[index] = way;
        can_be_turned_right(board, tiles, index + 1)
    })
}

#[test]
fn no_turning_solves_a_net_whose_ends_add_up() {
    use Lattice::*;
    for (size, grid, wrap, barriers) in [
        ((2, 2), Square, false, None),
        ((3, 3), Square, false, Some(1)),
        ((4, 2), Square, true, None),
        ((3, 2), Hexagonal, false, None),
        ((5, 1), Square, false, None),
    ] {
        let ask = |promises: &mut Promises| {
            (promises.grid, promises.wrap, promises.barriers) = (Some(grid), wrap, barriers)
        };
        for puzzle in made(Kind::Net, size, ask) {
            let Puzzle::Net(board) = puzzle else { panic!() };
            assert!(!can_be_turned_right(&board, &mut board.tiles().to_vec(), 0), "{board:?}");
            assert_eq!((board.wraps(), board.barriers().count()), (wrap, barriers.unwrap_or(0)));
            let ends: usize = board.tiles().iter().map(|tile| tile.count_ones() as usize).sum();
            assert!(size.1 == 1 || ends == 2 * (board.tiles().len() - 1), "{board:?}");
        }
    }
}
