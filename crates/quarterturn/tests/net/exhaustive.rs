//! Every solution of a small board, by trying every turn of every tile.

use quarterturn::grid::{Lattice, Pos};
use quarterturn::net::Board;

use crate::samples::{DIRECTIONS, Pieces, index, pos};

/// The cell that a pipe on this side would enter.
pub fn across(board: &Board, cell: usize, side: u8) -> Option<usize> {
    let at = pos(board, cell);
    let barred = board.lattice() == Lattice::Square && board.has_barrier(at, DIRECTIONS[usize::from(side)]);
    board.neighbour(at, side).filter(|_| !barred).map(|beyond| index(board, beyond))
}

pub fn points(mask: u8, side: u8) -> bool {
    mask >> side & 1 == 1
}

/// The different masks that a tile can take.
pub fn turns(board: &Board, cell: usize) -> Vec<u8> {
    let mut masks = Vec::from_iter((0..6).map(|steps| board.lattice().clockwise(board.tiles()[cell], steps)));
    masks.sort_unstable();
    masks.dedup();
    masks
}

/// The two cells of each pair of pipes that meet.
pub fn joints(board: &Board, tiles: &[u8]) -> Vec<(usize, usize)> {
    let lattice = board.lattice();
    let ends = (0..tiles.len()).flat_map(|cell| (0..lattice.sides() / 2).map(move |side| (cell, side)));
    ends.filter_map(|(cell, side)| {
        let other = across(board, cell, side)?;
        (points(tiles[cell], side) && points(tiles[other], lattice.opposite(side))).then_some((cell, other))
    })
    .collect()
}

pub fn solutions(board: &Board) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    extend(board, &mut Vec::new(), &mut found);
    found
}

pub fn ambiguous_cells(board: &Board, solutions: &[Vec<u8>]) -> Vec<Pos> {
    let varies = |&cell: &usize| solutions.iter().any(|tiles| tiles[cell] != solutions[0][cell]);
    (0..board.tiles().len()).filter(varies).map(|cell| pos(board, cell)).collect()
}

fn extend(board: &Board, placed: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    if placed.len() == board.tiles().len() {
        found.extend(is_one_tree(board, placed).then(|| placed.clone()));
        return;
    }
    for mask in turns(board, placed.len()) {
        placed.push(mask);
        if last_tile_fits(board, placed) {
            extend(board, placed, found);
        }
        placed.pop();
    }
}

fn last_tile_fits(board: &Board, placed: &[u8]) -> bool {
    let (lattice, cell) = (board.lattice(), placed.len() - 1);
    (0..lattice.sides()).all(|side| match across(board, cell, side) {
        None => !points(placed[cell], side),
        Some(other) => {
            other > cell || points(placed[cell], side) == points(placed[other], lattice.opposite(side))
        }
    })
}

fn is_one_tree(board: &Board, tiles: &[u8]) -> bool {
    let mut pieces = Pieces::new(tiles.len());
    let joints = joints(board, tiles);
    joints.len() + 1 == tiles.iter().filter(|&&mask| mask != 0).count()
        && joints.into_iter().all(|(a, b)| pieces.join(a, b))
}
