//! What a book calls a puzzle, and its grade.

use crate::net::Rule;
use crate::{Difficulty, Puzzle};

/// The name under which its rules are given.
pub(super) fn family(puzzle: &Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Roll(_) => "Roll",
        Puzzle::Plumber(_) => "Plumber",
        Puzzle::Net(board) => match board.rule() {
            Rule::Connected => "Net with loops",
            Rule::Closed => "Loops",
            _ => "Net",
        },
    }
}

pub fn grade(difficulty: Difficulty) -> String {
    let word = difficulty.to_string();
    word[..1].to_uppercase() + &word[1..]
}

/// What the length of its answer is counted in.
pub(super) fn unit(puzzle: &Puzzle) -> Option<&'static str> {
    match puzzle {
        Puzzle::Roll(_) => Some("move"),
        Puzzle::Plumber(_) => Some("cell"),
        Puzzle::Net(_) => None,
    }
}
