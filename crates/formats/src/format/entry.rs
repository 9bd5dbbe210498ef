//! A puzzle, and what its file says about it.

use std::sync::Arc;

use super::{Format, LevelFile, Pack};
use crate::{Difficulty, Puzzle};

/// A puzzle as it stood in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its name, which only a level file can give. See [`printable`](super::printable) before showing it.
    pub name: Option<String>,
    /// The format that it was in, and so the dialect of its answer.
    pub format: Format,
    /// The line on which it began, counted from 1.
    pub line: usize,
    /// Another way to read the file, which is worth telling the user if the puzzle has no solution.
    pub doubt: Option<&'static str>,
    /// The keys of a level file that are no part of the puzzle.
    pub(super) other_keys: Option<Box<LevelFile>>,
    /// The pack that it is in, without the levels. The entries of one pack share one value.
    pub pack: Option<Arc<Pack>>,
    /// If it is the `level` of a task: the grade that the task states, if any.
    #[doc(hidden)]
    pub task: Option<Option<Difficulty>>,
}

impl Entry {
    /// A puzzle with no name, as if it began a file of this format.
    pub fn new(puzzle: Puzzle, format: Format) -> Self {
        Self { puzzle, name: None, format, line: 1, doubt: None, other_keys: None, pack: None, task: None }
    }

    #[doc(hidden)]
    pub fn with_keys(puzzle: Puzzle, keys: LevelFile, format: Format) -> Self {
        let (name, other_keys) = (keys.name.clone(), Some(Box::new(keys.without_puzzle())));
        Self { name, other_keys, ..Self::new(puzzle, format) }
    }

    /// The score to beat, as its level file states it.
    pub fn par(&self) -> Option<usize> {
        Some(self.other_keys.as_ref()?.par?.0)
    }

    /// Whether its file says more than its name: an author, a note, a par, `meta`, or a pack.
    pub fn is_annotated(&self) -> bool {
        let bare = LevelFile { kind: self.puzzle.kind(), ..LevelFile::default() }.without_puzzle();
        self.pack.is_some()
            || self.other_keys.as_deref().is_some_and(|keys| LevelFile { name: None, ..keys.clone() } != bare)
    }

    #[doc(hidden)]
    pub fn level_file(&self) -> LevelFile {
        let keys = self.other_keys.as_deref().cloned().unwrap_or_default();
        LevelFile { name: self.name.clone(), ..keys }.with_puzzle(&self.puzzle)
    }

    pub(super) fn at_line(self, line: usize) -> Self {
        Self { line, ..self }
    }
}
