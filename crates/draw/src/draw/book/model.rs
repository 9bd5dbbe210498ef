//! What a host gives to have a book laid out, and what it gets back.

use std::num::NonZeroUsize;

use crate::language::Language;

/// The most puzzles on one page.
pub const MOST_PER_PAGE: usize = 24;

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    #[serde(alias = "A4")]
    A4,
    /// 8½ × 11 inches.
    #[serde(alias = "Letter")]
    Letter,
    /// 148 × 210 mm.
    #[serde(alias = "A5")]
    A5,
}

impl Paper {
    /// The width and the height, in points of 1/72 inch.
    pub fn points(self) -> [f64; 2] {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::Letter => [612.0, 792.0],
            Self::A5 => [419.528, 595.276],
        }
    }
}

/// The choices that a book leaves open. Start from [`Design::default`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Design {
    /// The size of the pages.
    pub paper: Paper,
    /// Up to [`MOST_PER_PAGE`]. Without it, each page takes as many puzzles as leave room for a pencil.
    pub per_page: Option<NonZeroUsize>,
    /// Whether the answers are at the back.
    pub has_answers: bool,
    /// Whether it is a worksheet: no cover, the rules above the puzzles, and lines for a name and the answers.
    pub is_sheet: bool,
    /// Of all but the puzzles' own names and notes.
    pub language: Language,
}

/// What the layout must know of the host's fonts.
pub trait Typeface {
    /// A character's width at a size of one point, or `None` if the font lacks it.
    fn advance(&self, symbol: char, is_bold: bool) -> Option<f64>;
}

/// A book, laid out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Book {
    /// The pack's name, or else a plain one.
    pub title: String,
    /// The pack's author.
    pub author: Option<String>,
    /// From the title page on.
    pub pages: Vec<Page>,
    /// What could not be printed as it should be.
    pub warnings: Vec<Warning>,
}

/// One page. Its unit is the point, from the top left.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// All but the text: a file of filled and stroked paths, in black, white and grey.
    pub svg: String,
    /// The text, in the order of reading.
    pub lines: Vec<TextLine>,
    /// The name of the part of the book that begins here, in English.
    pub part: Option<&'static str>,
    /// The same in the book's language.
    pub bookmark: Option<String>,
}

/// A line of text, all of which the typeface has.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextLine {
    /// In the order of reading, whichever way its script runs.
    pub text: String,
    /// Its left end.
    pub left: f64,
    /// What its letters stand on.
    pub baseline: f64,
    /// The size of the font.
    pub size: f64,
    /// Which of the two fonts it is in.
    pub is_bold: bool,
}

/// Something that the reader of a book would miss.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The puzzle's index, unless it is about the title page.
    pub puzzle: Option<usize>,
    /// A clause.
    pub message: String,
}
