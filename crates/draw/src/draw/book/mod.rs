//! The pages of a puzzle book: a title page, the rules, the puzzles and the answers. Or those of a worksheet.
//!
//! A page is an SVG and some lines of text to set over it. The host has the fonts, and writes the PDF.
//!
//! ```
//! # use quarterturn_draw as quarterturn;
//! use quarterturn::draw::book::{self, Design, Typeface};
//! use quarterturn::format::Entry;
//!
//! struct Typewriter;
//!
//! impl Typeface for Typewriter {
//!     fn advance(&self, _: char, _: bool) -> Option<f64> {
//!         Some(0.6)
//!     }
//! }
//!
//! let entry: Entry = "4 1\n2113\n".parse()?;
//! let analysis = entry.puzzle.analyze(&Default::default());
//! let book = book::compose(&[(&entry, &analysis)], &Design::default(), &Typewriter)?;
//! assert!(book.pages[1].lines.iter().any(|line| line.text == "How to play"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod block;
mod examples;
mod item;
mod model;
mod puzzles;
mod rules;
mod setter;
mod title;
mod worksheet;

use block::{Block, Frame};
use item::Item;
pub use model::{Book, Design, MOST_PER_PAGE, Page, Paper, TextLine, Typeface, Warning};
use setter::{Align, Font, Setter};

use super::pencil::{self, Purpose};
use super::sheet::{DrawError, has_room_for_detail};
use super::svg::{Bounds, Colour, Point, document};
use crate::Analysis;
use crate::format::Entry;

/// The most puzzles of one book.
pub const MOST_PUZZLES: usize = 5000;
/// The most cells of all its puzzles together.
pub const MOST_CELLS: usize = 1 << 20;

/// Refuses what no book can hold, given the puzzles and cells so far. It is quick, unlike analysing them.
pub fn admit(entry: &Entry, puzzles: usize, cells: usize) -> Result<(), DrawError> {
    let size = entry.puzzle.size();
    if !has_room_for_detail(size) {
        Err(DrawError::TooLarge(size))
    } else if puzzles >= MOST_PUZZLES || cells + size.cells() > MOST_CELLS {
        Err(DrawError::TooThick)
    } else {
        Ok(())
    }
}

/// Lays out puzzles, each with its analysis, which gives its grade and its answer.
pub fn compose(
    puzzles: &[(&Entry, &Analysis)],
    design: &Design,
    typeface: &dyn Typeface,
) -> Result<Book, DrawError> {
    let (mut items, mut cells) = (Vec::new(), 0);
    for &(entry, analysis) in puzzles {
        admit(entry, items.len(), cells)?;
        cells += entry.puzzle.size().cells();
        let drawing = pencil::drawing(&entry.puzzle, None, Purpose::Book, &design.language)?;
        items.push(Item { entry, analysis, keys: entry.level_file().without_puzzle(), drawing });
    }
    let (frame, language) = (Frame::of(design.paper), &design.language);
    let mut setter = Setter::new(typeface, language);
    let cover = title::Cover::of(
        &items,
        if design.is_sheet { "sheet-untitled" } else { "book-untitled" },
        &mut setter,
    );
    let answers = if design.has_answers { answers::pages(&items, frame, &setter)? } else { Vec::new() };
    let (mut sheets, mut parts) = (Vec::new(), Vec::new());
    if design.is_sheet {
        sheets = worksheet::pages(&items, &cover.title, design, frame, &mut setter);
    } else {
        let (boards, long_keys) = puzzles::pages(&items, design, frame, 0.0, &mut setter);
        let rules = rules::pages(&items, &long_keys, frame, &setter);
        parts = vec![("How to play", "book-rules", rules), ("Puzzles", "book-puzzles", boards)];
        // The title page's place: it lists the pages after it.
        sheets.push(Block::default());
    }
    parts.push(("Answers", "book-answers", answers));

    let (mut marks, mut contents) = (vec![None; sheets.len()], Vec::new());
    for (part, id, bodies) in parts {
        let name = language.text(id);
        for (index, body) in bodies.into_iter().enumerate() {
            let number = sheets.len() + 1;
            contents.extend((index == 0).then(|| (name.clone(), number)));
            marks.push((index == 0).then(|| (part, name.clone())));
            sheets.push(furnished(body, [&cover.title, &name, &number.to_string()], frame, &setter));
        }
    }
    if let Some(first) = sheets.first_mut() {
        if !design.is_sheet {
            *first = cover.page(&items, &contents, frame, &mut setter);
        }
        if language.code() != "en" {
            let credit = setter.line(
                &language.text("book-translator"),
                Font::plain(0.6 * frame.text),
                frame.room.0,
                Align::Right,
            );
            first.put(frame.corner + Point(0.0, frame.room.1 + 1.5 * frame.text), credit);
        }
    }
    let pages = sheets.into_iter().zip(marks).map(|(sheet, part)| page(sheet, frame, part)).collect();
    Ok(Book { title: cover.full_title, author: cover.full_author, pages, warnings: setter.warnings })
}

/// A page's body, under a running head and over its number.
fn furnished(body: Block, [title, part, number]: [&str; 3], frame: Frame, setter: &Setter<'_>) -> Block {
    let (font, width, mut sheet) = (Font::plain(0.8 * frame.text), frame.room.0, Block::default());
    let head = frame.corner - Point(0.0, 2.8 * frame.text);
    sheet.put(head, setter.line(title, font, 0.7 * width, Align::Left));
    sheet.put(head, setter.line(part, font, width, Align::Right));
    sheet.put(head + Point(0.0, font.leading() + 1.0), Block::rule(width, 0.4));
    sheet.put(frame.corner, body);
    let foot = frame.corner + Point(0.0, frame.room.1 + frame.text);
    sheet.put(foot, setter.line(number, Font::plain(0.9 * frame.text), width, Align::Centre));
    sheet
}

fn page(sheet: Block, frame: Frame, part: Option<(&'static str, String)>) -> Page {
    let (part, bookmark) = part.unzip();
    let view = Bounds { min: Point::default(), max: frame.paper };
    let pixels = [frame.paper.0, frame.paper.1].map(|side| side.round() as u32);
    Page { svg: document(view, pixels, Colour::WHITE, None, &sheet.art), lines: sheet.lines, part, bookmark }
}
