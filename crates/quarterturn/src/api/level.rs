//! A level as a request carries it, and what every answer has to work with.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::phrases::Phrasebook;
use super::problem::Reply;
use crate::draw::Theme;
use crate::draw::style::Palette;
use crate::format::{LevelFile, level};
use crate::grid::Size;
use crate::play::{Action, Session, Snapshot};
use crate::roll::Sketch;
use crate::{Budget, Kind, Puzzle, net, plumber};

/// The longest side of a board in the studio. Past it, a browser could not keep up.
const LONGEST_SIDE: usize = 100;

pub(super) struct Context<'a> {
    /// Its clock runs for the whole request.
    pub budget: &'a Budget,
    pub theme: Theme,
    pub palette: &'a Palette,
    pub words: &'a Phrasebook,
}

/// A level file's JSON, read as a file's would be.
#[derive(Clone)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "LevelFile"))]
pub(super) struct Level(pub LevelFile);

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        level::from_json(Box::<RawValue>::deserialize(deserializer)?.get())
            .map(Self)
            .map_err(D::Error::custom)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Nothing {}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct AboutLevel {
    pub level: Level,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct AboutGame {
    pub level: Level,
    /// A position that an earlier reply gave. With none, it is the start.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub from: Option<Snapshot>,
    /// What has been played from there.
    #[serde(default)]
    pub history: Vec<Action>,
}

impl AboutGame {
    pub fn session<'a>(&self, puzzle: &'a Puzzle) -> Reply<Session<'a>> {
        Ok(Session::new(puzzle, self.from.as_ref(), &self.history)?)
    }
}

/// A board in the editor. A roll level may be half made; a pipe puzzle is always valid.
#[derive(Clone)]
pub(super) enum Drawing {
    Roll(Sketch),
    Plumber(plumber::Board),
    Net(net::Board),
}

impl Level {
    pub fn puzzle(&self) -> Reply<Puzzle> {
        let puzzle = self.0.puzzle()?;
        let called = if let Puzzle::Net(board) = &puzzle { board.called() } else { None };
        check_size(called.unwrap_or(puzzle.size())).map(|()| puzzle)
    }

    pub fn drawing(&self) -> Reply<Drawing> {
        if self.0.kind == Kind::Roll {
            check_size(Size::new(
                self.0.rows.first().map_or(0, |row| row.chars().count()),
                self.0.rows.len(),
            ))?;
            return Ok(Drawing::Roll(self.0.sketch()?));
        }
        Ok(match self.puzzle()? {
            Puzzle::Roll(level) => Drawing::Roll(Sketch::of(&level)),
            Puzzle::Plumber(board) => Drawing::Plumber(board),
            Puzzle::Net(board) => Drawing::Net(board),
        })
    }

    /// The level with another board, and all its other keys.
    pub fn with(self, drawing: &Drawing) -> LevelFile {
        match drawing {
            Drawing::Roll(sketch) => self.0.with_sketch(sketch),
            Drawing::Plumber(board) => self.0.with_puzzle(&board.clone().into()),
            Drawing::Net(board) => self.0.with_puzzle(&board.clone().into()),
        }
    }

    /// Spelled so that equal levels are equal. It fails unless the studio can show the level.
    pub fn tidied(self) -> Reply<LevelFile> {
        self.drawing().map(|drawing| self.with(&drawing))
    }
}

pub(super) fn check_size(size: Size) -> Reply<()> {
    match (size.cells(), size.width.max(size.height)) {
        (0, _) => Err("the board is empty: expected at least one row and one column".into()),
        (_, ..=LONGEST_SIDE) => Ok(()),
        _ => Err(format!("a {size} board is past the studio's limit of {LONGEST_SIDE} a side").into()),
    }
}
