//! The generator's promises.

use proptest::prelude::*;
use quarterturn::grid::{Lattice, Size};
use quarterturn::net::{self, Board, Difficulty, Request};
use quarterturn::{Budget, GenerateError, Seed};

use crate::exhaustive;
use crate::samples::{self, config};

fn unique(lattice: Lattice, width: usize, height: usize, wrap: bool) -> Request {
    let mut request = Request::new(Size::new(width, height));
    (request.lattice, request.wrap, request.unique) = (lattice, wrap, true);
    request
}

fn graded(mut request: Request, grade: Difficulty) -> Request {
    request.difficulty = Some(grade);
    request
}

/// With no limit, so that a generator that never gives up would hang the test.
fn generate(request: &Request, number: u64) -> Result<Board, GenerateError> {
    net::generate(request, Seed::new(1, number), &Budget::unlimited())
}

fn assert_fits(board: &Board, request: &Request) {
    assert_eq!((board.size(), board.lattice(), board.wraps()), (request.size, request.lattice, request.wrap));
    assert!(!board.tiles().contains(&0));
    assert!(net::check(board, board.tiles()).is_err(), "{board:?} is not scrambled");
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn small_boards_keep_their_promises(
        lattice in samples::lattices(),
        (width, height) in (1..=5_usize, 1..=5_usize).prop_filter("one cell", |&size| size != (1, 1)),
        (wrap, one_solution, number) in any::<(bool, bool, u64)>(),
    ) {
        let mut request = unique(lattice, width, height, wrap);
        // Narrow boards that wrap have a test of their own.
        request.unique = one_solution && !(wrap && width.min(height) < 3);
        let board = generate(&request, number).unwrap();
        assert_fits(&board, &request);
        let solutions = exhaustive::solutions(&board).len();
        prop_assert!(solutions == 1 || solutions > 1 && !request.unique);
    }
}

#[test]
fn every_grade_is_made_on_every_kind_of_grid() {
    for lattice in [Lattice::Square, Lattice::Hexagonal] {
        for (side, wrap) in [(8, false), (8, true), (40, false), (40, true)] {
            for &grade in Difficulty::ALL {
                let request = graded(unique(lattice, side, side + 1, wrap), grade);
                let board = generate(&request, 0).unwrap();
                assert_fits(&board, &request);
                let analysis = net::analyze(&board, &Budget::unlimited());
                assert_eq!((analysis.unique, analysis.difficulty), (Some(true), Some(grade)));
            }
        }
    }
}

#[test]
fn narrow_boards_have_one_solution_or_are_refused() {
    let sizes = [1, 2].into_iter().flat_map(|short| [2, 3, 6].map(|long| [(short, long), (long, short)]));
    for (width, height) in sizes.flatten() {
        for lattice in [Lattice::Square, Lattice::Hexagonal] {
            for wrap in [false, true] {
                match generate(&unique(lattice, width, height, wrap), 0) {
                    Ok(board) => assert_eq!(exhaustive::solutions(&board).len(), 1, "{board:?}"),
                    Err(GenerateError::Impossible(_) | GenerateError::NotFound(_)) => {
                        let mut request = unique(lattice, width, height, wrap);
                        request.unique = false;
                        let mut boards = (0..50).map(|number| generate(&request, number).unwrap());
                        assert!(boards.all(|board| exhaustive::solutions(&board).len() > 1), "{request:?}");
                    }
                    Err(error) => panic!("{error}"),
                }
            }
        }
    }
}

#[test]
fn requests_that_cannot_be_met_say_why() {
    let error = |request: Request| generate(&request, 0).unwrap_err().to_string();
    let square = |width, height, wrap| unique(Lattice::Square, width, height, wrap);
    assert_eq!(error(square(1, 1, false)), "a 1x1 net has no solution: it needs at least two tiles");
    assert!(error(square(2, 5, true)).contains("mirroring every tile gives another"));
    assert_eq!(error(graded(square(1, 6, false), Difficulty::Hard)), "no 1x6 net is hard: every one is easy");
    assert!(error(graded(square(2, 3, false), Difficulty::Expert)).starts_with("found no square 2x3 net"));
    assert!(error(square(0, 3, false)).contains("empty"));
    assert!(error(square(1 << 13, 1 << 12, false)).contains("limit"));
}

#[test]
fn a_board_depends_on_its_request_and_seed_alone() {
    let request = unique(Lattice::Square, 12, 12, true);
    assert_eq!(generate(&request, 4), net::generate(&request, Seed::new(1, 4), &Budget::default()));
    assert_ne!(generate(&request, 4), generate(&request, 5));
    assert_ne!(generate(&request, 4), net::generate(&request, Seed::new(2, 4), &Budget::default()));
}

/// People publish seeds, so a change to these is a change that users see.
#[test]
fn seeds_keep_their_boards() {
    let tiles = |request: Request| {
        let board = generate(&request, 0).unwrap();
        Vec::from_iter(board.tiles().iter().map(|mask| format!("{mask:x}"))).join(" ")
    };
    let boards = [
        tiles(Request::new(Size::new(4, 3))),
        tiles(unique(Lattice::Hexagonal, 4, 4, true)),
        tiles(graded(unique(Lattice::Square, 5, 5, false), Difficulty::Hard)),
        tiles(graded(unique(Lattice::Square, 5, 5, true), Difficulty::Expert)),
    ];
    assert_eq!(
        boards,
        [
            "1 5 d 2 2 3 7 c 2 b 3 1",
            "14 8 9 8 12 8 20 1d 17 8 20 2 3 4 14 1d",
            "6 1 8 3 4 c e d b 6 6 3 9 e 9 7 8 3 d 8 c 4 4 6 4",
            "5 2 6 1 9 b 2 a 2 7 e 1 e 7 b 5 8 4 4 5 3 c 2 d c"
        ]
    );
}

#[test]
fn barriers_are_exact_and_count_toward_the_other_promises() {
    for (wrap, barriers) in [(false, 1), (false, 9), (true, 5), (true, 17)] {
        let mut request = graded(unique(Lattice::Square, 4, 4, wrap), Difficulty::Easy);
        request.barriers = barriers;
        let board = generate(&request, 0).unwrap();
        assert_eq!((board.barriers().count(), exhaustive::solutions(&board).len()), (barriers, 1));
        assert_eq!(net::analyze(&board, &Budget::unlimited()).difficulty, Some(Difficulty::Easy));
        request.barriers = if wrap { 18 } else { 10 };
        assert!(matches!(generate(&request, 0), Err(GenerateError::Impossible(_))));
    }
}

#[test]
fn the_rating_grows_with_the_steps_and_as_fewer_are_on_offer() {
    let mean = |side, wrap, grade| {
        let request = graded(unique(Lattice::Square, side, side, wrap), grade);
        let rating = |number| {
            net::analyze(&generate(&request, number).unwrap(), &Budget::unlimited()).rating.unwrap().value()
        };
        (0..12).map(rating).sum::<f64>() / 12.0
    };
    let plain = mean(9, false, Difficulty::Easy);
    assert!(mean(5, false, Difficulty::Easy) < plain && plain < mean(9, true, Difficulty::Easy));
    assert!(plain < mean(9, false, Difficulty::Hard) && plain < mean(9, false, Difficulty::Expert));

    // The border settles all three tiles of a row at a glance.
    let row = Board::new(Lattice::Square, Size::new(3, 1), false, vec![1, 5, 4]).unwrap();
    assert_eq!(net::analyze(&row, &Budget::unlimited()).rating.unwrap().value(), 1.3);
}

#[test]
fn a_size_with_no_room_for_a_grid_names_one_that_has() {
    let mut refused = 0;
    for (&lattice, wrap) in Lattice::ALL.iter().flat_map(|lattice| [(lattice, false), (lattice, true)]) {
        let mut request = Request::new(Size::new(1, 7));
        (request.lattice, request.wrap) = (lattice, wrap);
        let message = generate(&request, 0).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(!message.contains("empty") && !message.contains("0 tries"), "{message}");
        if let Some((_, size)) = message.split_once(": try ") {
            request.size = size.parse().unwrap();
            generate(&request, 0).unwrap();
            refused += 1;
        }
    }
    assert!(refused > 0);
}
