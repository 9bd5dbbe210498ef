//! Reading and writing puzzles and answers.

mod answer;
mod boxes;
mod contest;
mod detect;
mod document;
mod encoding;
mod entry;
mod error;
pub mod glyphs;
mod hexapipes;
mod input;
mod json;
mod lacks;
mod legend;
pub mod level;
mod levels;
mod reader;
mod report;
pub mod rewrite;
mod rows;
mod source;
mod table;
mod task;
mod tatham;
mod text;
pub mod tiled;
mod writer;

pub use crate::words::counted;
pub use answer::{AnswerReader, AnswerSheet, Brackets, write_answer};
pub(crate) use answer::{extract, read_whole};
pub use entry::Entry;
pub use error::{ErrorKind, Place, ReadError, WriteError, printable};
pub use input::{Draft, Wrap};
pub use json::complaint;
pub use legend::Legend;
pub use level::{LevelFile, Look, Pack, Part, Spoken, Theme};
pub use reader::Reader;
pub use report::Report;
pub use report::Status;
pub use table::UnknownFormat;
pub use tiled::TILESET_PICTURE;
pub use writer::{Writer, to_string};

use contest::{cf_pipes, closed, digits, headless, poj};

// New rows go last: a released variant keeps its number.
table::formats! {
    /// KöMaL S.33: one roll board in digits.
    S33 {
        name: "s33",
        holds: One,
        // A header that no clue claims is this format's or the next one's, and the digits decide.
        detect: &[],
        read: |input| digits::read(&mut input.source, Some(Format::S33)).map(Some),
        write: |out, item| digits::write_s33(out, item.puzzle),
    }
    /// POJ 3322: roll boards with fragile tiles.
    Poj {
        name: "poj",
        holds: EndedBy(poj::END),
        detect: &[Marks(poj::MARKS)],
        read: |input| poj::read(&mut input.source, input.is_first, &mut input.unread_line),
        write: |out, item| poj::write(out, item.puzzle),
    }
    /// The plumber game: one board of pipe codes.
    Plumber {
        name: "plumber",
        holds: One,
        detect: &[Headless(headless::fits)],
        read: |input| headless::read_plumber(&mut input.source, input.size).map(Some),
        write: |out, item| digits::write_plumber(out, item.puzzle),
    }
    /// Codeforces 1234C: plumber boards of two rows.
    CfPipes {
        name: "cf-pipes",
        holds: Counted,
        detect: &[AfterCount(cf_pipes::fits)],
        read: |input| cf_pipes::read(&mut input.source, &mut input.cf_pipes),
        write: |out, item| cf_pipes::write(out, item.puzzle),
    }
    /// Simon Tatham's Net: game IDs, or a save file.
    Tatham {
        name: "tatham",
        holds: Many,
        detect: &[Begins(tatham::begins), Headless(tatham::are_tasks)],
        read: |input| tatham::read(&mut input.source, input.size),
        write: |out, item| tatham::write(out, item.puzzle),
    }
    /// The JSON of hexapipes.
    Hexapipes {
        name: "hexapipes",
        holds: Many,
        detect: &[Keys(hexapipes::has_keys)],
        read: hexapipes::read,
        write: |out, item| hexapipes::write(out, item.puzzle),
    }
    /// One net in box-drawing characters.
    Boxes {
        name: "boxes",
        holds: One,
        detect: &[Mentions(|line| line.chars().any(glyphs::is_drawing))],
        read: |input| boxes::read(&mut input.source).map(Some),
        write: |out, item| boxes::write(out, item.puzzle),
    }
    /// The level file: one level, or a pack.
    Toml {
        name: "toml",
        holds: Many,
        detect: &[Begins(level::begins_toml), Mentions(level::has_toml_key)],
        read: |input| input.read_levels(Format::Toml),
        write: |out, item| Ok(out.write_all(level::to_toml(&(item.level)())?.as_bytes())?),
    }
    /// The level file as JSON, one level or pack a line.
    Json {
        name: "json",
        holds: Many,
        // This stands for any JSON. An object whose keys no clue claims is a level.
        detect: &[Begins(json::begins)],
        read: |input| input.read_levels(Format::Json),
        write: |out, item| Ok(out.write_all(level::to_json(&(item.level)())?.as_bytes())?),
    }
    /// Luogu P4003: one net under the rule `closed`, whose straights are locked.
    P4003 {
        name: "p4003",
        holds: One,
        detect: &[],
        read: |input| closed::read(&mut input.source, Format::P4003).map(Some),
        write: |out, item| closed::write(out, item.puzzle, Format::P4003),
    }
    /// Kattis's Pipe Rotation: the shapes of one net under the rule `closed`.
    PipeRotation {
        name: "piperotation",
        holds: One,
        detect: &[Marks(b"ABCD")],
        read: |input| closed::read(&mut input.source, Format::PipeRotation).map(Some),
        write: |out, item| closed::write(out, item.puzzle, Format::PipeRotation),
    }
    /// Roll levels as bare rows of marks, parted by blank lines.
    Rows {
        name: "rows",
        holds: Many,
        detect: &[Headless(rows::fits)],
        read: |input| rows::read(&mut input.source, input.legend.as_ref()),
        write: |out, item| rows::write(out, item.puzzle, item.is_first),
    }
    /// A map of the Tiled editor, in JSON. Under this name, one in XML is read too.
    Tiled {
        name: "tiled",
        holds: One,
        detect: &[Keys(|object| object.has("layers") && !object.has("kind"))],
        read: tiled::read,
        write: |out, item| tiled::write(out, item.puzzle, &(item.level)(), Format::Tiled),
    }
    /// A map of the Tiled editor, in XML.
    Tmx {
        name: "tmx",
        holds: One,
        detect: &[Begins(|line| line.starts_with("<?xml") || line.starts_with("<map "))],
        read: tiled::read,
        write: |out, item| tiled::write(out, item.puzzle, &(item.level)(), Format::Tmx),
    }
    /// The layout of `p4003` with no straight locked: one net under the rule `closed`.
    Masks {
        name: "masks",
        holds: One,
        detect: &[],
        read: |input| closed::read(&mut input.source, Format::Masks).map(Some),
        write: |out, item| closed::write(out, item.puzzle, Format::Masks),
    }
}
