use std::sync::atomic::{AtomicUsize, Ordering};

use quarterturn::grid::{Direction, Pos, Size};
use quarterturn::plumber::{self, Board, Fitting, Pipe, Port};
use quarterturn::{Budget, Limit, Outcome};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::reference;

/// Trees and straights are in hundredths.
fn random_board(size: Size, trees: u32, straights: u32, random: &mut ChaCha8Rng) -> Board {
    let mut cell = |_| {
        let pipe = if random.random_ratio(straights, 100) { Pipe::Vertical } else { Pipe::UpRight };
        (!random.random_ratio(trees, 100)).then(|| pipe.turned(random.random_range(0..4)))
    };
    Board::new(size, size.positions().map(&mut cell)).unwrap()
}

/// About one cell in so many gets a tee or a cross.
fn with_tees(board: &Board, rarity: u32, random: &mut ChaCha8Rng) -> Board {
    let branching = Vec::from_iter(Fitting::all().filter(|pipe| pipe.branches()));
    let cell = |at| {
        if random.random_ratio(1, rarity) { branching.choose(random).copied() } else { board.fitting(at) }
    };
    Board::of_fittings(board.size(), board.size().positions().map(cell)).unwrap()
}

fn with_random_ports_and_locks(board: Board, random: &mut ChaCha8Rng) -> Board {
    let size = board.size();
    let sides = size.positions().flat_map(|at| Direction::ALL.map(|side| Port { at, side }));
    let [inlet, outlet] = sides
        .filter(|port| size.step(port.at, port.side).is_none())
        .collect::<Vec<_>>()
        .sample_array(random)
        .unwrap();
    let locks: Vec<_> =
        size.positions().filter(|&at| board.fitting(at).is_some() && random.random_ratio(1, 25)).collect();
    board.with_ports(inlet, outlet).unwrap().with_locks(locks).unwrap()
}

fn replayed(board: &Board) -> Option<usize> {
    plumber::solve(board, &Budget::unlimited()).solved().map(|solution| {
        assert_eq!(plumber::check(board, &solution.path).as_ref(), Ok(&solution.turns), "{board:?}");
        assert!(solution.is_optimal() && plumber::flow(&solution.applied_to(board)).arrives, "{board:?}");
        solution.length()
    })
}

#[test]
fn solutions_and_uniqueness_match_a_search_of_every_path() {
    let (random, mut traps) = (&mut ChaCha8Rng::seed_from_u64(1), 0);
    for number in 0..9000 {
        let (longest, trees, straights) = [(9, 14, 33), (7, 0, 30), (13, 2, 75)][number % 3];
        let size = Size::new(random.random_range(1..=longest), random.random_range(1..=longest));
        let mut board = random_board(size, trees, straights, random);
        if number % 5 == 0 && size.cells() <= 42 {
            board = with_tees(&board, 6, random);
        }
        if number % 4 == 0 {
            board = with_random_ports_and_locks(board, random);
        }
        let Some(naive) = reference::naive_length(&board) else {
            assert_eq!(replayed(&board), None, "{board:?}");
            continue;
        };
        let (lengths, analysis) =
            (reference::path_lengths(&board), plumber::analyze(&board, &Budget::unlimited()));
        assert_eq!(replayed(&board), lengths.first().copied(), "{board:?}");
        assert_eq!(
            (analysis.unique, analysis.second_path.is_some()),
            (Some(lengths.len() == 1), lengths.len() > 1),
            "{board:?}"
        );
        if let Some(second) = analysis.second_path {
            assert!(
                plumber::check(&board, &second).is_ok() && second != analysis.outcome.solved().unwrap().path
            );
        }
        traps += usize::from(lengths.first() != Some(&naive));
    }
    assert!(traps > 150, "only {traps} boards needed more than a walk");
}

/// Boards too large to search exhaustively, whose many clashes bring the solver's helpers in.
#[test]
fn a_board_read_backward_or_transposed_has_the_same_length() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    for side in [15, 16, 17, 31, 32, 33, 63, 64, 65].repeat(40) {
        let board = random_board(Size::new(side, side + 1), 1, 80, random);
        let length = replayed(&board);
        assert_eq!(
            replayed(&board.clone().with_ports(board.outlet(), board.inlet()).unwrap()),
            length,
            "{board:?}"
        );
        let size = Size::new(side + 1, side);
        let transposed =
            Board::of_fittings(size, size.positions().map(|at| board.fitting(Pos::new(at.col, at.row))))
                .unwrap();
        let ports = (
            Port { side: Direction::Up, ..transposed.inlet() },
            Port { side: Direction::Down, ..transposed.outlet() },
        );
        assert_eq!(replayed(&transposed.with_ports(ports.0, ports.1).unwrap()), length, "{board:?}");
    }
}

/// It has walks of every length, and the integer program in bench/ finds no path.
#[test]
fn a_small_obstacle_on_a_large_board_is_found() {
    let board = Board::from_rows(include_str!("small-obstacle.txt").lines()).unwrap();
    assert_eq!(reference::naive_length(&board), Some(83));
    assert_eq!(plumber::solve(&board, &stopping_after(2000)), Outcome::Unsolvable);
}

/// Rows in a cycle, each of straights with an elbow in no cell or in every second, and 3×3 elbows at each end.
fn woven(side: usize, cycle: &[Option<usize>]) -> Board {
    let size = Size::new(side, side);
    let is_elbow = |Pos { row, col }| {
        row.max(col) < 3 || row.min(col) >= side - 3 || cycle[row % cycle.len()] == Some(col % 2)
    };
    let pipes = size.positions().map(|at| Some(if is_elbow(at) { Pipe::UpRight } else { Pipe::Vertical }));
    Board::new(size, pipes).unwrap()
}

/// A walk must go to the far corner and back, and the two ways cross wherever they run.
#[test]
fn a_board_on_which_every_walk_crosses_itself_is_refuted() {
    let cycle = [Some(0), None, None, None, Some(0), Some(1), Some(1), Some(1)];
    for side in [8, 16] {
        assert_eq!(reference::path_lengths(&woven(side, &cycle)), [0; 0]);
    }
    let board = woven(32, &cycle);
    assert_eq!(reference::naive_length(&board), Some(79));
    assert_eq!(plumber::solve(&board, &stopping_after(5000)), Outcome::Unsolvable);
}

/// The other helpers take forty times the work over this one.
#[test]
fn strands_get_their_turn_early() {
    let board = woven(32, &[Some(1), None, None, Some(0), None, Some(1)]);
    assert_eq!(plumber::solve(&board, &stopping_after(500)), Outcome::Unsolvable);
}

fn stopping_after(looks: usize) -> Budget {
    let count = AtomicUsize::new(0);
    Budget::unlimited().with_stop(move || count.fetch_add(1, Ordering::Relaxed) >= looks)
}

#[test]
fn a_search_cut_short_claims_only_what_it_proved() {
    let (random, mut unproved) = (&mut ChaCha8Rng::seed_from_u64(3), 0);
    for _ in 0..100 {
        let board = random_board(Size::new(30, 30), 0, 80, random);
        let truth = replayed(&board);
        for looks in 0..12 {
            match plumber::solve(&board, &stopping_after(looks)) {
                Outcome::Undecided(limit) => assert_eq!(limit, Limit::Cancelled),
                Outcome::Unsolvable => assert_eq!(truth, None),
                Outcome::Solved(solution) => {
                    assert!(plumber::check(&board, &solution.path).is_ok());
                    assert!((solution.lower_bound..=solution.length()).contains(&truth.unwrap()));
                    assert_eq!(solution.is_optimal(), solution.limit.is_none());
                    unproved += usize::from(!solution.is_optimal());
                }
            }
        }
    }
    assert!(unproved > 0);
}

#[test]
fn the_memory_limit_is_honoured() {
    let board = random_board(Size::new(100, 100), 0, 30, &mut ChaCha8Rng::seed_from_u64(4));
    assert_eq!(
        plumber::solve(&board, &Budget::unlimited().with_memory(10_000)),
        Outcome::Undecided(Limit::Memory)
    );
}

/// By trying every path, and every turn of each pipe on it.
fn fewest_turns_of_any_path(board: &Board, at: Pos, entry: Direction, path: &mut Vec<Pos>) -> Option<usize> {
    let pipe = board.fitting(at).filter(|_| !path.contains(&at))?;
    path.push(at);
    let cost = |(steps, exit): (u8, Direction)| {
        Some(pipe.turned(steps)).filter(|pipe| exit != entry && pipe.opens(entry) && pipe.opens(exit))?;
        let rest = match board.outlet() == (Port { at, side: exit }) {
            true => 0,
            false => fewest_turns_of_any_path(board, board.size().step(at, exit)?, exit.opposite(), path)?,
        };
        Some(rest + usize::from(steps.min(4 - steps)))
    };
    let least = (0..if board.is_locked(at) { 1 } else { 4 })
        .flat_map(|steps| Direction::ALL.map(|exit| (steps, exit)))
        .filter_map(cost)
        .min();
    path.pop();
    least
}

#[test]
fn the_fewest_turns_match_a_search_of_every_path() {
    let (random, mut longer) = (&mut ChaCha8Rng::seed_from_u64(3), 0);
    for number in 0..6000 {
        let size = Size::new(random.random_range(1..=6), random.random_range(1..=6));
        let mut board = random_board(size, [0, 8][number % 2], 25, random);
        if number % 5 == 0 && size.cells() <= 25 {
            board = with_tees(&board, 5, random);
        }
        if number % 3 == 0 {
            board = with_random_ports_and_locks(board, random);
        }
        let least = fewest_turns_of_any_path(&board, board.inlet().at, board.inlet().side, &mut Vec::new());
        let fewest = plumber::fewest_turns(&board, &Budget::unlimited()).solved();
        assert_eq!(fewest.as_ref().map(|fewest| fewest.turns.cost), least, "{board:?}");
        if let Some(fewest) = fewest {
            assert!(fewest.turns.is_optimal() && plumber::flow(&fewest.solution.applied_to(&board)).arrives);
            longer += usize::from(Some(fewest.solution.length()) > replayed(&board));
        }
    }
    assert!(longer > 0, "the shortest path was always the cheapest");
}
