//! Text into lines that fit, with only the characters that the fonts have.

use super::block::Block;
use super::model::{TextLine, Typeface, Warning};
use crate::draw::svg::Point;
use crate::language::Language;

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub size: f64,
    is_bold: bool,
}

impl Font {
    pub fn plain(size: f64) -> Self {
        Self { size, is_bold: false }
    }

    pub fn bold(size: f64) -> Self {
        Self { size, is_bold: true }
    }

    pub fn leading(self) -> f64 {
        1.36 * self.size
    }
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

pub(super) struct Setter<'a> {
    typeface: &'a dyn Typeface,
    pub language: &'a Language,
    pub warnings: Vec<Warning>,
}

impl<'a> Setter<'a> {
    pub fn new(typeface: &'a dyn Typeface, language: &'a Language) -> Self {
        Self { typeface, language, warnings: Vec::new() }
    }

    pub fn warn(&mut self, puzzle: Option<usize>, message: String) {
        self.warnings.push(Warning { puzzle, message });
    }

    /// A user's text without what the fonts lack, of which it warns. `None` if no word is left.
    pub fn vetted(&mut self, text: Option<&str>, what: &str, puzzle: Option<usize>) -> Option<String> {
        let (mut kept, mut lacking) = (String::new(), Vec::new());
        for symbol in text?.chars() {
            match symbol {
                '\n' => kept.push(symbol),
                _ if symbol.is_whitespace() || symbol.is_control() => kept.push(' '),
                _ if [false, true].iter().all(|&bold| self.typeface.advance(symbol, bold).is_some()) => {
                    kept.push(symbol)
                }
                _ if lacking.len() < 12 && !lacking.contains(&symbol) => lacking.push(symbol),
                _ => {}
            }
        }
        let is_kept =
            if lacking.is_empty() { !kept.trim().is_empty() } else { kept.contains(char::is_alphanumeric) };
        if !lacking.is_empty() {
            let (lacking, fate) =
                (String::from_iter(lacking), if is_kept { "printed without them" } else { "left out" });
            self.warn(
                puzzle,
                format!("the book's fonts lack the characters {lacking:?}, so {what} is {fate}"),
            );
        }
        is_kept.then(|| kept.trim().to_owned())
    }

    pub fn width(&self, text: &str, font: Font) -> f64 {
        text.chars().filter_map(|symbol| self.typeface.advance(symbol, font.is_bold)).sum::<f64>() * font.size
    }

    /// How many bytes of a text fit. It is at least one character.
    fn fitting(&self, text: &str, font: Font, width: f64) -> usize {
        let mut used = 0.0;
        let overflows = |&(index, symbol): &(usize, char)| {
            used += self.typeface.advance(symbol, font.is_bold).unwrap_or_default() * font.size;
            used > width && index > 0
        };
        text.char_indices().find(overflows).map_or(text.len(), |(index, _)| index)
    }

    /// One line, cut short if it must be.
    pub fn line(&self, text: &str, font: Font, width: f64, align: Align) -> Block {
        let mut text = text.replace('\n', " ");
        if self.fitting(&text, font, width) < text.len() {
            text.truncate(self.fitting(&text, font, width - self.width("…", font)));
            text.push('…');
        }
        let spare = width - self.width(&text, font);
        let left = match align {
            Align::Left => 0.0,
            Align::Centre => spare / 2.0,
            Align::Right => spare,
        };
        let line = TextLine { text, left, baseline: font.size, size: font.size, is_bold: font.is_bold };
        Block {
            lines: Vec::from_iter((!line.text.is_empty()).then_some(line)),
            ..Block::space(font.leading())
        }
    }

    /// A line to write on, after its label.
    pub fn blank(&self, label: &str, size: f64, width: f64) -> Block {
        /// Room for handwriting, in points.
        const HEIGHT: f64 = 19.0;
        let (font, mut blank) = (Font::plain(size), Block::space(HEIGHT));
        let left = if label.is_empty() { 0.0 } else { self.width(label, font) + 0.4 * size };
        blank.put(Point(0.0, HEIGHT - font.leading()), self.line(label, font, width, Align::Left));
        blank.put(Point(left, HEIGHT - 0.2 * size), Block::rule(width - left, 0.4));
        blank
    }

    /// A block for each line. A word is broken only if it is longer than one.
    pub fn paragraph(&self, text: &str, font: Font, width: f64, align: Align) -> Vec<Block> {
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim) {
            loop {
                let end = self.fitting(rest, font, width);
                let mut breaks = (1..=end).rev().filter(|&at| rest.is_char_boundary(at));
                let end = breaks.find(|&at| may_break(&rest[..at], &rest[at..])).unwrap_or(end);
                lines.push(self.line(rest[..end].trim_end(), font, width, align));
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }
}

/// At a space, or beside a Chinese character, but not on the wrong side of its punctuation.
fn may_break(before: &str, after: &str) -> bool {
    let Some((last, next)) = before.chars().next_back().zip(after.chars().next()) else { return true };
    let is_wide = |symbol| matches!(symbol, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    next == ' '
        || (is_wide(last) || is_wide(next))
            && !"（“《(".contains(last)
            && !"，。、：；！？）”》),.;:".contains(next)
}
