//! A puzzle of a book, and what the book calls it.

use crate::draw::pencil::Drawing;
use crate::format::{Entry, Format, LevelFile};
use crate::net::Rule;
use crate::{Analysis, Puzzle};

pub(super) struct Item<'a> {
    pub entry: &'a Entry,
    pub analysis: &'a Analysis,
    pub keys: LevelFile,
    pub drawing: Drawing,
}

impl Item<'_> {
    /// The name under which its rules are given.
    pub fn family(&self) -> &'static str {
        match &self.entry.puzzle {
            // Its answers have other letters.
            Puzzle::Roll(_) if self.entry.format == Format::S33 => "Roll (S.33)",
            Puzzle::Roll(_) => "Roll",
            Puzzle::Plumber(_) => "Plumber",
            Puzzle::Net(board) => match board.rule() {
                Rule::Tree => "Net",
                Rule::Connected => "Net with loops",
                _ => "Loops",
            },
        }
    }

    /// What the length of its answer is counted in.
    pub fn unit(&self) -> Option<&'static str> {
        match self.entry.puzzle {
            Puzzle::Roll(_) => Some("move"),
            Puzzle::Plumber(_) => Some("cell"),
            Puzzle::Net(_) => None,
        }
    }
}
