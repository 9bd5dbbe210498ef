//! The levels of one TOML or JSON document, as they wait to be built.

use std::sync::Arc;

use super::document::{Document, Step};
use super::level::{self, Contents, Syntax};
use super::{Format, LevelFile, Pack, ReadError};
use crate::Puzzle;

pub(super) struct Levels {
    document: Document,
    format: Format,
    /// Its levels have been taken out.
    pub pack: Option<Arc<Pack>>,
    /// Each with its line, and its place in the pack.
    waiting: std::vec::IntoIter<(LevelFile, usize, Option<usize>)>,
}

fn syntax(format: Format, document: &Document) -> Syntax<'_> {
    if format == Format::Toml { Syntax::Toml(document) } else { Syntax::Json(document) }
}

impl Levels {
    pub fn of(document: Document, format: Format) -> Result<Self, ReadError> {
        let syntax = syntax(format, &document);
        let (pack, waiting) = match level::contents(syntax)? {
            Contents::Level(level) => (None, vec![(level, document.first_line, None)]),
            Contents::Pack(pack) if pack.levels.is_empty() => {
                return Err(syntax
                    .place(&[Step::Key("levels")], None)
                    .error("the pack has no levels: expected at least one"));
            }
            Contents::Pack(pack) => {
                let head = Arc::new(pack.with_levels([]));
                let placed = pack.levels.into_iter().zip(syntax.lines_of_levels()).enumerate();
                (Some(head), placed.map(|(index, (level, line))| (level, line, Some(index))).collect())
            }
        };
        Ok(Self { document, format, pack, waiting: waiting.into_iter() })
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.len() == 0
    }

    /// The next level's keys, its line, and its puzzle.
    pub fn take(&mut self) -> Option<(LevelFile, usize, Result<Puzzle, ReadError>)> {
        let (level, line, index) = self.waiting.next()?;
        let puzzle = level::puzzle(&level, syntax(self.format, &self.document), index);
        Some((level, line, puzzle))
    }
}
