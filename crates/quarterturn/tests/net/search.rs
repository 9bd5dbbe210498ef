//! `solve` and `analyze`.

use proptest::prelude::*;
use quarterturn::grid::{Lattice, Pos, Size};
use quarterturn::net::{self, Board};
use quarterturn::{Budget, Outcome};

use crate::exhaustive;
use crate::samples::{self, Recipe, Weave, config, index, square, wrapping};

fn agrees_with_exhaustive_search(board: &Board) {
    let solutions = exhaustive::solutions(board);
    let analysis = net::analyze(board, &Budget::unlimited());
    assert_eq!(analysis.outcome, net::solve(board, &Budget::unlimited()));
    match &analysis.outcome {
        Outcome::Solved(solution) => assert!(solutions.contains(&solution.tiles), "{board:?}"),
        other => assert_eq!((other, solutions.len()), (&Outcome::Unsolvable, 0), "{board:?}"),
    }
    assert_eq!(analysis.unique, Some(solutions.len() == 1), "{board:?}");
    assert_eq!(analysis.ambiguous_cells, Some(exhaustive::ambiguous_cells(board, &solutions)), "{board:?}");
    assert_eq!(analysis.difficulty.is_some(), solutions.len() == 1);
    assert_eq!(analysis.limit, None);
}

fn tori() -> impl Strategy<Value = Board> {
    samples::recipes(16)
        .prop_filter_map("one cell", |recipe| Recipe { wrap: true, obstacles: false, ..recipe }.scrambled())
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn small_boards_agree_with_exhaustive_search(board in samples::boards(6)) {
        agrees_with_exhaustive_search(&board);
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn turns_are_the_fewest_that_give_the_solution(board in samples::solvable(8)) {
        let solution = net::solve(&board, &Budget::unlimited()).solved().unwrap();
        for ((&from, &to), &turns) in board.tiles().iter().zip(&solution.tiles).zip(&solution.turns) {
            prop_assert_eq!((0..6).find(|&steps| board.lattice().clockwise(from, steps) == to), Some(turns));
        }
    }

    #[test]
    fn a_won_board_is_left_as_it_is(board in samples::recipes(8).prop_filter_map("one cell", Recipe::solved)) {
        let solution = net::solve(&board, &Budget::unlimited()).solved().unwrap();
        prop_assert_eq!(solution.tiles, board.tiles());
    }

    /// Too large for exhaustive search, but the network that the board was made from is a known solution.
    #[test]
    fn larger_boards_vary_wherever_two_known_solutions_differ(planted in samples::recipes(20).prop_filter_map("one cell", Recipe::solved), seed: u64) {
        let board = samples::scramble(&planted, seed);
        let analysis = net::analyze(&board, &Budget::unlimited());
        let (found, ambiguous) = (analysis.outcome.solved().unwrap(), analysis.ambiguous_cells.unwrap());
        prop_assert_eq!(net::check(&board, &found.tiles), Ok(()));
        for at in board.size().positions().filter(|&at| planted.tile(at) != found.tiles[index(&board, at)]) {
            prop_assert!(ambiguous.contains(&at));
        }
    }

    /// The search meets the tiles in another order, so an error that depends on the order shows.
    #[test]
    fn moving_a_wrapping_board_moves_its_ambiguous_cells(board in tori(), shift in 1..16_usize) {
        let width = board.size().width;
        let mut tiles = board.tiles().to_vec();
        tiles.chunks_mut(width).for_each(|row| row.rotate_right(shift % width));
        let cells = |board: &Board| net::analyze(board, &Budget::unlimited()).ambiguous_cells.unwrap();
        let mut expected = cells(&board);
        expected.iter_mut().for_each(|at| *at = Pos::new(at.row, (at.col + shift) % width));
        expected.sort();
        prop_assert_eq!(cells(&board.with_tiles(tiles).unwrap()), expected);
    }
}

#[test]
fn every_board_of_a_few_cells_agrees_with_exhaustive_search() {
    let squares = [0, 1, 3, 5, 7, 15];
    let hexagons = [0, 1, 3, 5, 9, 7, 11, 13, 21, 15];
    for (lattice, shapes, most) in
        [(Lattice::Square, &squares[..], 4), (Lattice::Hexagonal, &hexagons[..], 3)]
    {
        let sizes =
            (1..=most).flat_map(|width| (1..=most / width).map(move |height| Size::new(width, height)));
        for (size, wrap) in sizes.flat_map(|size| [(size, false), (size, true)]) {
            let cells = size.cells() as u32;
            for code in 1..shapes.len().pow(cells) {
                let tiles = (0..cells).map(|cell| shapes[code / shapes.len().pow(cell) % shapes.len()]);
                agrees_with_exhaustive_search(&Board::new(lattice, size, wrap, tiles.collect()).unwrap());
            }
        }
    }
}

#[test]
fn a_pipe_cannot_wrap_round_to_its_own_tile() {
    assert_eq!(net::solve(&wrapping(&square(&["5"])), &Budget::default()), Outcome::Unsolvable);
}

#[test]
fn tiles_parted_by_holes_have_no_solution() {
    assert_eq!(net::solve(&square(&["11011"]), &Budget::default()), Outcome::Unsolvable);
}

#[test]
fn large_ambiguous_boards_are_analysed() {
    for lattice in [Lattice::Square, Lattice::Hexagonal] {
        for wrap in [false, true] {
            let size = Size::new(200, 150);
            let recipe = Recipe { lattice, size, wrap, weave: Weave::Random, obstacles: false, seed: 5 };
            let board = recipe.scrambled().unwrap();
            let analysis = net::analyze(&board, &Budget::unlimited());
            assert_eq!(analysis.unique, Some(false));
            assert_eq!(net::check(&board, &analysis.outcome.solved().unwrap().tiles), Ok(()));
        }
    }
}

/// With no border and one repeated pattern, nearly the whole board is left to the learning search.
#[test]
fn boards_with_no_foothold_are_solved() {
    for seed in 0..3 {
        let (lattice, size) = (Lattice::Square, Size::new(40, 40));
        let recipe = Recipe { lattice, size, wrap: true, weave: Weave::Stairs, obstacles: false, seed };
        let board = recipe.scrambled().unwrap();
        let solution = net::solve(&board, &Budget::unlimited()).solved().unwrap();
        assert_eq!(net::check(&board, &solution.tiles), Ok(()));
    }
}
