//! Random boards under the rule `closed`.

use quarterturn::Puzzle;
use quarterturn::grid::{Direction, Lattice, Pos, Size};
use quarterturn::net::{Board, Rule};
use rand::RngExt;

use super::super::problem::{Random, below, chance, index};

const RIGHT: u8 = 1;
const UP: u8 = 2;
const LEFT: u8 = 4;
const DOWN: u8 = 8;

pub(super) fn is_straight(tile: u8) -> bool {
    tile == LEFT | RIGHT || tile == UP | DOWN
}

pub(super) fn closed(size: Size, tiles: Vec<u8>) -> Option<Board> {
    Board::under(Rule::Closed, Lattice::Square, size, false, tiles).ok()
}

/// With its straights locked.
pub(super) fn locked(board: Board) -> Option<Board> {
    let straights = Vec::from_iter(board.size().positions().filter(|&at| is_straight(board.tile(at))));
    board.with_locks(straights).ok()
}

fn turned(tile: u8, random: &mut Random) -> u8 {
    Lattice::Square.clockwise(tile, random.random_range(0..4))
}

/// Random pipes, after which most boards get one change.
pub(super) fn of_any_tiles(size: Size, random: &mut Random) -> Option<Puzzle> {
    let (mut tiles, density) = (vec![0; size.cells()], 30 + 10 * below(5, random));
    for at in size.positions() {
        for (direction, near, far) in [(Direction::Right, RIGHT, LEFT), (Direction::Down, DOWN, UP)] {
            if let Some(next) = size.step(at, direction).filter(|_| chance(density, random)) {
                tiles[index(size, at)] |= near;
                tiles[index(size, next)] |= far;
            }
        }
    }
    let (anywhere, in_last_row) = (below(tiles.len(), random), tiles.len() - 1 - below(size.width, random));
    let first = |is_wanted: fn(u8) -> bool| (anywhere..tiles.len()).find(|&cell| is_wanted(tiles[cell]));
    match (below(6, random), first(is_straight), first(|tile| tile.count_ones() == 2 && !is_straight(tile))) {
        (0, Some(straight), _) => tiles[straight] ^= 15,
        (1, _, Some(elbow)) => tiles[elbow] = if random.random() { LEFT | RIGHT } else { UP | DOWN },
        (2, ..) if tiles[in_last_row] == 0 => tiles[in_last_row] = RIGHT,
        _ => {}
    }
    let tiles = tiles.into_iter().map(|tile| if is_straight(tile) { tile } else { turned(tile, random) });
    locked(closed(size, tiles.collect())?).map(Puzzle::Net)
}

/// Nothing but ends, which pair up as dominoes do. Two cells of one colour in the last row are empty, so they cannot.
pub(super) fn dominoes(size: Size, random: &mut Random) -> Option<Puzzle> {
    let is_empty = |cell| cell + 1 == size.cells() || cell + 3 == size.cells();
    let tiles = (0..size.cells()).map(|cell| if is_empty(cell) { 0 } else { turned(RIGHT, random) });
    closed(size, tiles.collect()).map(Puzzle::Net)
}

/// The outlines of random squares, with the shared sides left out. Most boards get one flaw: a square that hangs over
/// an edge, or a tile of another shape.
pub(super) fn of_even_tiles(size: Size, random: &mut Random) -> Option<Puzzle> {
    let (mut tiles, density, flaw) = (vec![0; size.cells()], 20 + 10 * below(4, random), below(6, random));
    let anywhere = Pos::new(below(size.height, random), below(size.width, random));
    for at in size.positions() {
        let (right, down) = (size.step(at, Direction::Right), size.step(at, Direction::Down));
        let across = right.and_then(|right| size.step(right, Direction::Down));
        let is_outlined = match (right, down) {
            (Some(_), Some(_)) => chance(density, random),
            (None, Some(_)) => flaw == 0 && at.row == anywhere.row,
            (Some(_), None) => flaw == 1 && at.col == anywhere.col,
            (None, None) => false,
        };
        let corners =
            [(Some(at), RIGHT | DOWN), (right, LEFT | DOWN), (down, RIGHT | UP), (across, LEFT | UP)];
        for (corner, sides) in corners.into_iter().filter(|_| is_outlined) {
            corner.into_iter().for_each(|corner| tiles[index(size, corner)] ^= sides);
        }
    }
    if flaw == 2 || flaw == 3 {
        tiles[index(size, anywhere)] = [0, LEFT | RIGHT, LEFT | UP, 15][below(4, random)];
    }
    closed(size, tiles.into_iter().map(|tile| turned(tile, random)).collect()).map(Puzzle::Net)
}
