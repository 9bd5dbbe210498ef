//! Hints.

use proptest::prelude::*;
use quarterturn::grid::Size;
use quarterturn::net::{self, Basis, Board, Difficulty, Hint, Request};
use quarterturn::{Budget, Outcome, Seed};

use crate::exhaustive;
use crate::samples::{self, config, index, square, wrapping};

fn follow(hint: &Hint, board: &Board) -> Board {
    let mut tiles = board.tiles().to_vec();
    tiles[index(board, hint.at)] = hint.mask;
    board.with_tiles(tiles).unwrap()
}

fn assert_is_well_founded(hint: &Hint, board: &Board, solutions: &[Vec<u8>]) {
    let cell = index(board, hint.at);
    let agreeing = solutions.iter().filter(|tiles| tiles[cell] == hint.mask).count();
    match &hint.basis {
        Basis::Deduced(steps) => {
            let mut left = exhaustive::turns(board, cell);
            left.retain(|&mask| !steps.iter().any(|step| step.at == hint.at && step.rules_out(mask)));
            assert_eq!((left, agreeing), (vec![hint.mask], solutions.len()));
        }
        Basis::Searched => assert_eq!(agreeing, solutions.len()),
        Basis::Chosen => assert!(0 < agreeing && agreeing < solutions.len()),
        other => panic!("{other:?} is not tested"),
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn following_hints_wins_and_turns_no_tile_twice(mut board in samples::boards(5)) {
        let solutions = exhaustive::solutions(&board);
        let mut turned = Vec::new();
        while let Outcome::Solved(Some(hint)) = net::hint(&board, &Budget::unlimited()) {
            assert_is_well_founded(&hint, &board, &solutions);
            prop_assert!(hint.turns > 0 && !turned.contains(&hint.at));
            turned.push(hint.at);
            prop_assert_eq!(board.lattice().clockwise(board.tile(hint.at), hint.turns), hint.mask);
            board = follow(&hint, &board);
        }
        if solutions.is_empty() {
            prop_assert_eq!((net::hint(&board, &Budget::unlimited()), turned), (Outcome::Unsolvable, vec![]));
        } else {
            prop_assert_eq!(net::hint(&board, &Budget::unlimited()), Outcome::Solved(None));
            prop_assert_eq!(net::check(&board, board.tiles()), Ok(()));
        }
    }
}

#[test]
fn a_hint_reads_as_a_move_and_its_reasons() {
    let text = |board: &Board| net::hint(board, &Budget::default()).solved().flatten().unwrap().to_string();
    assert_eq!(
        text(&square(&["11"])),
        "turn the tile at [1, 2] clockwise by 2 steps\n\
         the tile at [1, 2] must point left: the tile at [1, 1] has to point at it"
    );
    assert!(text(&wrapping(&square(&["22"]))).contains("several solutions"));
}

#[test]
fn only_an_expert_board_needs_a_searched_hint() {
    for &grade in Difficulty::ALL {
        let mut request = Request::new(Size::new(8, 8));
        request.difficulty = Some(grade);
        let mut board = net::generate(&request, Seed::new(2, 0), &Budget::unlimited()).unwrap();
        let mut searched = false;
        while let Outcome::Solved(Some(hint)) = net::hint(&board, &Budget::unlimited()) {
            assert_ne!(hint.basis, Basis::Chosen);
            searched |= hint.basis == Basis::Searched;
            board = follow(&hint, &board);
        }
        assert_eq!(searched, grade.needs_search());
    }
}
