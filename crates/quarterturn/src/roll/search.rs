//! Chooses the search that suits a level.

use super::tiles::PlainBoard;
use super::{Level, Position, Solution, states, tiles};
use crate::budget::Meter;
use crate::outcome::Search;
use crate::{Budget, Outcome};

/// Finds a shortest way to roll the box from its start to its goal.
pub fn solve(level: &Level, budget: &Budget) -> Outcome<Solution> {
    solve_from(&Position::start(level), budget)
}

/// Finds a shortest way to win from the middle of a game. A position that is won needs no moves.
pub fn solve_from(position: &Position<'_>, budget: &Budget) -> Outcome<Solution> {
    Outcome::of(search(position, budget.start()))
}

pub(super) fn search(position: &Position<'_>, meter: Meter<'_>) -> Search<Solution> {
    let moves = match PlainBoard::of(position) {
        _ if position.is_won() => Some(Vec::new()),
        // With no switches every roll can be undone, which the tile search relies on.
        Some(board) => tiles::search(&board, meter)?,
        None => states::search(position, meter)?,
    };
    Ok(moves.map(|moves| Solution { moves }))
}
