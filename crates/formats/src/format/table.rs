//! What a row of the table of formats holds. The rows are in `mod.rs`.

use std::fmt;
use std::io::Write;
use std::str::FromStr;

use super::input::Input;
use super::json::Object;
use super::source::Line;
use super::{Entry, Format, LevelFile, ReadError, WriteError};
use crate::Puzzle;
use crate::grid::Size;

/// Declares [`Format`], with a [`Codec`] for each variant.
macro_rules! formats {
    ($($(#[$doc:meta])* $variant:ident $fields:tt)*) => {
        /// A way to write puzzles down.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $variant,)*
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            fn codec(self) -> &'static table::Codec {
                use table::{Clue::*, Codec, Holds::*};
                static CODECS: &[Codec] = &[$(Codec $fields),*];
                &CODECS[self as usize]
            }
        }
    };
}
pub(super) use formats;

pub(super) struct Codec {
    pub name: &'static str,
    pub holds: Holds,
    /// With none, the format must be named.
    pub detect: &'static [Clue],
    /// The next puzzle, or `None` at the end. A format that holds one is asked once.
    pub read: fn(&mut Input<'_>) -> Result<Option<Entry>, ReadError>,
    /// Adds one puzzle. It refuses before it writes anything.
    pub write: fn(&mut dyn Write, &Item<'_>) -> Result<(), WriteError>,
}

/// How many puzzles a file has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    One,
    Many,
    /// Any number, which the first line gives.
    Counted,
    /// Any number, and then this text.
    EndedBy(&'static str),
}

/// What gives a format away. Among clues of one sort, the first in the table wins.
pub(super) enum Clue {
    /// The start of a line, trimmed, that no header of sizes comes before.
    Begins(fn(&str) -> bool),
    /// The same, but it counts only if nothing else in the file does.
    Mentions(fn(&str) -> bool),
    /// The keys of a JSON object.
    Keys(fn(&Object<'_>) -> bool),
    /// These marks outnumber the digits in the first row under a header of sizes.
    Marks(&'static [u8]),
    /// A header of one number, the lines after it, and whether they are all. `None` asks for more.
    AfterCount(for<'a> fn(usize, &mut dyn Iterator<Item = Line<'a>>, bool) -> Option<bool>),
    /// A file that does not read as digits under a header.
    Headless(fn(&Sample<'_>) -> bool),
}

/// As much of a file as detection sees.
pub(super) struct Sample<'a> {
    pub bytes: &'a [u8],
    /// The size that the user gave.
    pub size: Option<Size>,
    /// Whether some line could be a header.
    pub has_header: bool,
}

/// A puzzle that is to be written.
pub(super) struct Item<'a> {
    pub puzzle: &'a Puzzle,
    /// The puzzle with its name, note and the like.
    pub level: &'a dyn Fn() -> LevelFile,
    pub is_first: bool,
}

impl Format {
    /// The name that `--format` takes.
    pub fn name(self) -> &'static str {
        self.codec().name
    }

    /// Whether one file can hold several puzzles.
    pub fn holds_many(self) -> bool {
        self.codec().holds != Holds::One
    }

    /// Whether it is a map of the Tiled editor, which needs a picture, `draw::tileset`, beside it.
    pub fn is_tiled(self) -> bool {
        matches!(self, Self::Tiled | Self::Tmx)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A word that names no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown format {0:?}: expected one of {names}", names = names())]
pub struct UnknownFormat(String);

fn names() -> String {
    Format::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(word: &str) -> Result<Self, UnknownFormat> {
        let named = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(word));
        named.copied().ok_or_else(|| UnknownFormat(word.to_owned()))
    }
}

impl<'de> serde::Deserialize<'de> for Format {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(feature = "clap")]
impl clap::ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name().into())
    }
}
