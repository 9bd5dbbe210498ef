//! Chooses the search that suits a level.

use std::fmt;

use super::bitboard::Bitboard;
use super::{Level, Move, Position, bitboard, states};
use crate::budget::Meter;
use crate::outcome::Search;
use crate::{Budget, Outcome};

/// A shortest way to win. It prints as its letters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, with the swaps between them.
    pub moves: Vec<Move>,
}

impl Solution {
    /// The number of moves, swaps aside.
    pub fn length(&self) -> usize {
        self.moves.iter().filter(|&&step| step != Move::Swap).count()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.moves.iter().map(|step| step.letter()).collect::<String>())
    }
}

/// Finds a shortest way to roll the box from its start to its goal.
pub fn solve(level: &Level, budget: &Budget) -> Outcome<Solution> {
    solve_from(&Position::start(level), budget)
}

/// Finds a shortest way to win from the middle of a game. A position that is won needs no moves.
pub fn solve_from(position: &Position<'_>, budget: &Budget) -> Outcome<Solution> {
    Outcome::of(search(position, budget.start()))
}

pub fn search(position: &Position<'_>, meter: Meter<'_>) -> Search<Solution> {
    let moves = match Bitboard::of(position) {
        _ if position.is_won() => Some(Vec::new()),
        // With no switches every roll can be undone, which the search from both ends relies on.
        Some(board) => bitboard::search(&board, meter)?,
        None => states::search(position, meter)?,
    };
    Ok(moves.map(|moves| Solution { moves }))
}
