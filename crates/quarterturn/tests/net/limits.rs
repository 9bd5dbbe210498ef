//! A limit leaves a question open; it never changes an answer.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use quarterturn::grid::{Lattice, Size};
use quarterturn::net::{self, Board, Request};
use quarterturn::{Budget, GenerateError, Limit, Outcome, Seed};

use crate::samples::{Recipe, Weave};

fn board(side: usize, weave: Weave) -> Board {
    let size = Size::new(side, side);
    Recipe { lattice: Lattice::Square, size, wrap: true, weave, obstacles: false, seed: 2 }
        .scrambled()
        .unwrap()
}

fn cancelled_after(checks: u32) -> Budget {
    let count = AtomicU32::new(0);
    Budget::unlimited().with_stop(move || count.fetch_add(1, Ordering::Relaxed) >= checks)
}

#[test]
fn a_spent_budget_stops_every_call() {
    let board = board(10, Weave::Random);
    for (budget, limit) in [
        (Budget::default().with_time(Duration::ZERO), Limit::Time),
        (Budget::default().with_memory(100), Limit::Memory),
        (cancelled_after(0), Limit::Cancelled),
    ] {
        assert_eq!(net::solve(&board, &budget), Outcome::Undecided(limit));
        assert_eq!(net::hint(&board, &budget), Outcome::Undecided(limit));
        assert_eq!(net::deductions(&board, &budget), Err(limit));
        let analysis = net::analyze(&board, &budget);
        assert_eq!((analysis.outcome, analysis.limit), (Outcome::Undecided(limit), Some(limit)));
        assert_eq!((analysis.unique, analysis.ambiguous_cells, analysis.difficulty), (None, None, None));
        let generated = net::generate(&Request::new(board.size()), Seed::new(0, 0), &budget);
        assert_eq!(generated, Err(GenerateError::Limit(limit)));
    }
}

/// Tries ever larger budgets until one is enough. Returns how many were not.
fn count_interruptions(board: &Board, budgets: impl Iterator<Item = Budget>) -> usize {
    let whole = net::analyze(board, &Budget::unlimited());
    for (interruptions, budget) in budgets.enumerate() {
        let partial = net::analyze(board, &budget);
        let Some(limit) = partial.limit else {
            assert_eq!(partial, whole);
            return interruptions;
        };
        assert!(partial.outcome == whole.outcome || partial.outcome == Outcome::Undecided(limit));
        assert!(partial.unique.is_none() || partial.unique == whole.unique);
        assert!(partial.ambiguous_cells.is_none() || partial.ambiguous_cells == whole.ambiguous_cells);
        assert_eq!(partial.difficulty, None);
    }
    panic!("no budget was enough");
}

#[test]
fn an_analysis_cut_short_anywhere_claims_nothing_false() {
    let mut request = Request::new(Size::new(80, 80));
    request.unique = true;
    let unique = net::generate(&request, Seed::new(0, 0), &Budget::unlimited()).unwrap();
    for board in [unique, board(100, Weave::Random), board(24, Weave::Bricks), board(20, Weave::Stairs)] {
        assert!(count_interruptions(&board, (0..).map(|step| cancelled_after(step + step * step / 8))) > 2);
        let memories = (0..).map(|step| Budget::unlimited().with_memory(4096 * step * step));
        assert!(count_interruptions(&board, memories) > 2);
    }
}
