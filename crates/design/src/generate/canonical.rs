//! A puzzle's canonical form: the least of its views, however it is moved, turned or mirrored.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::Puzzle;
use crate::grid::{Pos, Rect};
use crate::roll::Tile;

/// Alike puzzles get the same number. So do the few that differ only in their wiring, die or barriers.
pub(super) fn canonical_hash(puzzle: &Puzzle) -> u64 {
    // How a pipe happens to lie is no part of the puzzle.
    let sort = |at| match puzzle {
        Puzzle::Roll(level) if level.tile(at) == Tile::Void => 0,
        Puzzle::Roll(level) => {
            let has = [level.gems(), &level.setup().start, &level.setup().goal]
                .map(|cells| cells.binary_search(&at).is_ok());
            has.into_iter().fold(u32::from(level.symbol(at)), |sort, has| sort << 1 | u32::from(has))
        }
        Puzzle::Plumber(board) => board
            .fitting(at)
            .map_or(0, |pipe| 2 * pipe.openings().count() as u32 + u32::from(pipe.is_straight())),
        Puzzle::Net(board) => {
            let (shape, mask) = (board.grid().shape(at), board.tile(at));
            shape.turns(mask).chain(shape.turns(shape.mirrored(mask))).min().map_or(0, u32::from)
        }
    };
    let Some(used) = Rect::around(puzzle.size().positions().filter(|&at| sort(at) != 0)) else { return 0 };
    let (cells, size) = (Vec::from_iter(used.cells().map(sort)), used.size);
    let view = |way: u8| {
        let [is_transposed, is_flipped, is_mirrored] = [1, 2, 4].map(|bit| way & bit != 0);
        let (height, width) =
            if is_transposed { (size.width, size.height) } else { (size.height, size.width) };
        let cell = |row: usize, col: usize| {
            let (row, col) = (
                if is_flipped { height - 1 - row } else { row },
                if is_mirrored { width - 1 - col } else { col },
            );
            cells[size.index(if is_transposed { Pos::new(col, row) } else { Pos::new(row, col) })]
        };
        (
            width,
            Vec::from_iter(
                (0..height)
                    .flat_map(|row| (0..width).map(move |col| (row, col)))
                    .map(|(row, col)| cell(row, col)),
            ),
        )
    };
    BuildHasherDefault::<DefaultHasher>::default().hash_one((0..8).map(view).min())
}
