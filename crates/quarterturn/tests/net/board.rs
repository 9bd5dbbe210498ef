//! Making boards, and which cell lies across each side.

use quarterturn::grid::{Direction, Lattice, Pos, Size};
use quarterturn::net::{Board, BoardError};

use crate::samples::{square, wrapping};

fn grid(lattice: Lattice, size: Size, wrap: bool) -> Board {
    Board::new(lattice, size, wrap, vec![1; size.cells()]).unwrap()
}

#[test]
fn the_way_back_across_a_side_is_the_opposite_side() {
    let sizes = Size::new(5, 5).positions().map(|corner| Size::new(corner.col + 1, corner.row + 1));
    for (size, wrap) in sizes.flat_map(|size| [(size, false), (size, true)]) {
        for lattice in [Lattice::Square, Lattice::Hexagonal] {
            let board = grid(lattice, size, wrap);
            for (at, side) in size.positions().flat_map(|at| (0..lattice.sides()).map(move |side| (at, side)))
            {
                match board.neighbour(at, side) {
                    Some(beyond) => assert_eq!(board.neighbour(beyond, lattice.opposite(side)), Some(at)),
                    None => assert!(!wrap),
                }
            }
        }
    }
}

#[test]
fn hexagons_wrap_alike_whether_or_not_the_last_row_is_shifted() {
    let around = |height, at| {
        let board = grid(Lattice::Hexagonal, Size::new(4, height), true);
        [0, 1, 2, 3, 4, 5].map(|side| board.neighbour(at, side).map(|at| (at.row, at.col)).unwrap())
    };
    assert_eq!(around(4, Pos::new(1, 1)), [(1, 2), (0, 2), (0, 1), (1, 0), (2, 1), (2, 2)]);
    assert_eq!(around(4, Pos::new(0, 0)), [(0, 1), (3, 1), (3, 0), (0, 3), (1, 3), (1, 0)]);
    assert_eq!(around(3, Pos::new(0, 0)), [(0, 1), (2, 1), (2, 0), (0, 3), (1, 3), (1, 0)]);
}

#[test]
fn bad_tiles_and_sizes_are_refused() {
    let error = |width, height, tiles: &[u8]| {
        Board::new(Lattice::Square, Size::new(width, height), false, tiles.to_vec()).unwrap_err().to_string()
    };
    assert_eq!(error(2, 1, &[1]), "expected 2 tiles for a board of 2x1, found 1");
    assert_eq!(error(2, 1, &[1, 16]), "the tile at [1, 2] is 16: expected 0 to 15 on a square board");
    assert!(error(2, 1, &[0, 0]).contains("only holes"));
    assert!(error(0, 1, &[]).contains("empty"));
    assert!(error(usize::MAX, 2, &[]).contains("limit"));
}

#[test]
fn misplaced_barriers_are_refused() {
    let at = Pos::new(1, 0);
    let barred = |board: Board| board.with_barriers([(at, Direction::Up)]);
    assert_eq!(barred(square(&["14"])), Err(BoardError::BarrierOutside { at }));
    assert_eq!(
        barred(grid(Lattice::Hexagonal, Size::new(2, 2), false)),
        Err(BoardError::HexagonalBarrier { at })
    );
}

#[test]
fn a_barrier_on_the_border_counts_only_if_the_board_wraps() {
    let listed = |board: Board| {
        Vec::from_iter(board.with_barriers([(Pos::new(0, 0), Direction::Left)]).unwrap().barriers())
    };
    assert_eq!(listed(square(&["154"])), []);
    assert_eq!(listed(wrapping(&square(&["154"]))), [(Pos::new(0, 2), Direction::Right)]);
}
