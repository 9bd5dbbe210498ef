//! Reading and writing puzzles and answers.
//!
//! ```
//! use quarterturn::format::{self, Format, Reader};
//!
//! let entry = Reader::new("4 1\n2113\n".as_bytes()).next().unwrap()?;
//! assert_eq!(entry.format, Format::S33);
//! assert_eq!(format::to_string(&entry.puzzle, Format::Poj)?, "1 4\nX..O\n0 0\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub use quarterturn_design::format::AnswerReader;
pub(crate) use quarterturn_design::format::*;
pub use quarterturn_design::format::{
    AnswerSheet, Brackets, Entry, ErrorKind, Format, Legend, LevelFile, Pack, Place, ReadError, Reader,
    Report, TILESET_PICTURE, UnknownFormat, WriteError, Writer, printable, to_string, write_answer,
};
