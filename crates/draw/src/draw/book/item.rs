//! A puzzle of a book, and what the book calls it.

use crate::draw::pencil::Drawing;
use crate::format::{Entry, Format, LevelFile};
use crate::language::Language;
use crate::{Analysis, Difficulty, Puzzle, message};

pub(super) struct Item<'a> {
    pub entry: &'a Entry,
    pub analysis: &'a Analysis,
    pub keys: LevelFile,
    pub drawing: Drawing,
}

impl Item<'_> {
    /// The name under which its rules are given.
    pub fn family(&self, language: &Language) -> String {
        language.text(&match &self.entry.puzzle {
            // Its answers have other letters.
            Puzzle::Roll(_) if self.entry.format == Format::S33 => "family-s33".into(),
            Puzzle::Net(board) => format!("family-{}", board.rule()),
            puzzle => format!("family-{}", puzzle.kind()),
        })
    }

    /// The length of an answer, in what it is counted in.
    pub fn counted(&self, length: usize, language: &Language) -> Option<String> {
        match self.entry.puzzle {
            Puzzle::Roll(_) => Some(message!(language, "count-moves", count = length)),
            Puzzle::Plumber(_) => Some(message!(language, "count-cells", count = length)),
            Puzzle::Net(_) => None,
        }
    }
}

pub(super) fn grade(difficulty: Difficulty, language: &Language) -> String {
    language.text(&format!("difficulty-{difficulty}"))
}
