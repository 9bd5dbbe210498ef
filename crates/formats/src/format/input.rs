//! What a format's reader is given: the lines, the user's options, and what lasts from one puzzle to the next.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use super::contest::cf_pipes;
use super::document::Document;
use super::levels::Levels;
use super::source::Source;
use super::{Entry, Format, Legend, LevelFile, Pack, ReadError, json, task};
use crate::Puzzle;
use crate::grid::Size;

/// Which nets are read as wrapping, whatever their format would make of them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Wrap {
    #[default]
    None,
    /// Those that have no key `wrap`.
    Unstated,
    All,
}

/// A level as it stood in a file. It may be a roll level that is half made.
pub struct Draft {
    pub level: LevelFile,
    pub pack: Option<Arc<Pack>>,
    pub format: Format,
    pub line: usize,
    /// Where a JSON object ends in the input, as UTF-8.
    pub end: usize,
}

impl Draft {
    /// The pack that these are, if they are exactly one.
    pub fn pack_of(drafts: &[Self]) -> Option<Pack> {
        let pack = drafts.first()?.pack.as_ref()?;
        let is_in_it = |draft: &Self| draft.pack.as_ref().is_some_and(|own| Arc::ptr_eq(own, pack));
        drafts.iter().all(is_in_it).then(|| pack.with_levels(drafts.iter().map(|draft| draft.level.clone())))
    }
}

pub(super) struct Input<'a> {
    pub source: Source<'a>,
    pub wrap: Wrap,
    pub legend: Option<Legend>,
    pub size: Option<Size>,
    pub folder: Option<PathBuf>,
    pub is_first: bool,
    pub cf_pipes: cf_pipes::Progress,
    pub unread_line: Option<usize>,
    /// Whether the last puzzle had a key `wrap`.
    pub states_wrap: bool,
    /// The last level, if its keys were read but made no puzzle.
    pub unbuilt: Option<Draft>,
    /// A JSON object that detection has read ahead.
    pub peeked: Option<Document>,
    /// What is left of a pack.
    pub levels: Option<Levels>,
    pub objects: json::Objects,
}

impl<'a> Input<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            source: Source::new(input),
            wrap: Wrap::None,
            legend: None,
            size: None,
            folder: None,
            is_first: true,
            cf_pipes: cf_pipes::Progress::default(),
            unread_line: None,
            states_wrap: false,
            unbuilt: None,
            peeked: None,
            levels: None,
            objects: json::Objects::default(),
        }
    }

    pub fn next_object(&mut self) -> Result<Option<Document>, ReadError> {
        self.peeked.take().map_or_else(|| self.objects.next(&mut self.source), |object| Ok(Some(object)))
    }

    /// All that is left of the file, unless that is nothing.
    pub fn rest(&mut self) -> Result<Option<Document>, ReadError> {
        self.source.next_filled()?.then(|| Document::rest_of(&mut self.source)).transpose()
    }

    /// The next level of a level file.
    pub fn read_levels(&mut self, format: Format) -> Result<Option<Entry>, ReadError> {
        let mut task = None;
        if self.levels.is_none() {
            let mut document = if format == Format::Toml { self.rest() } else { self.next_object() }?;
            if let (Format::Json, Some(document)) = (format, &mut document) {
                task = task::unwrap(document)?;
            }
            self.levels = document.map(|document| Levels::of(document, format)).transpose()?;
        }
        let Some(mut levels) = self.levels.take() else { return Ok(None) };
        let Some((level, line, puzzle)) = levels.take() else { return Ok(None) };
        let draft = Draft { level, pack: levels.pack.clone(), format, line, end: self.source.span().end };
        self.levels = Some(levels).filter(|rest| !rest.is_empty());
        self.entry(draft, puzzle).map(|entry| Some(Entry { task, ..entry }))
    }

    /// The entry for a level's keys. If they make no puzzle, they are kept for an editor.
    pub fn entry(&mut self, draft: Draft, puzzle: Result<Puzzle, ReadError>) -> Result<Entry, ReadError> {
        self.states_wrap = draft.level.wrap.is_some();
        match puzzle {
            Ok(puzzle) => {
                let Draft { level, pack, format, line, .. } = draft;
                Ok(Entry { pack, ..Entry::with_keys(puzzle, level, format).at_line(line) })
            }
            Err(error) => {
                self.unbuilt = Some(draft);
                Err(error)
            }
        }
    }
}
