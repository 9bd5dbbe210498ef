//! The rows in a line of text, whether they are typed plainly or quoted from a program.

use std::collections::BTreeSet;

use crate::format::Legend;
use crate::format::source::Line;

const TRIPLE_QUOTE: &str = "\"\"\"";

/// A row of marks or a title, and where it stands.
pub(super) struct Row {
    pub number: usize,
    /// How many characters of the line come before it.
    column: usize,
    pub text: String,
}

impl Row {
    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, column: self.column, bytes: self.text.as_bytes(), is_fence: false }
    }
}

/// Tells cells from what stands around them. A mark of the user's legend is always a cell.
#[derive(Clone, Copy)]
pub(super) struct Lexer<'a>(pub Option<&'a Legend>);

impl Lexer<'_> {
    fn is_mark(self, symbol: char) -> bool {
        self.0.is_some_and(|legend| legend.has(symbol))
    }

    fn is_gap(self, symbol: char) -> bool {
        (symbol.is_whitespace() || ",;\"".contains(symbol)) && !self.is_mark(symbol)
    }

    /// Each mark, with its place in the text.
    pub fn cells(self, text: &str) -> impl Iterator<Item = (usize, char)> + Clone {
        text.chars().enumerate().filter(move |&(_, symbol)| !self.is_gap(symbol))
    }

    /// A blank line has none, and a list of strings has several.
    pub fn rows(self, line: Line<'_>) -> Vec<Row> {
        let whole = line.text();
        let text = self.without_margin(self.without_assignment(&whole));
        let (pieces, quote) = self.strings(text).unwrap_or_else(|| (vec![text], '"'));
        let (mut offset, mut column) = (0, 0);
        let row = |piece: &str| {
            let start = piece.as_ptr().addr() - whole.as_ptr().addr();
            (offset, column) = (start, column + whole[offset..start].chars().count());
            Row { number: line.number, column, text: piece.replace(quote, "\"") }
        };
        let rows = Vec::from_iter(pieces.into_iter().map(row));
        if rows.iter().any(|row| self.cells(&row.text).next().is_some()) { rows } else { Vec::new() }
    }

    /// Takes off the `level =` before a list or a long string.
    fn without_assignment(self, text: &str) -> &str {
        let is_name = |name: &str| {
            name.trim_start().starts_with(char::is_alphabetic)
                && name.chars().all(|symbol| symbol.is_alphanumeric() || " \t_:[]<>".contains(symbol))
        };
        let is_value =
            |value: &str| ["[", TRIPLE_QUOTE].iter().any(|start| value.trim_start().starts_with(start));
        let parts = text.split_once('=').filter(|&(name, value)| is_name(name) && is_value(value));
        parts.filter(|_| !self.is_mark('=')).map_or(text, |(_, value)| value)
    }

    /// Takes off the quotes and the margin bars of a long string, as Scala and Kotlin write them.
    fn without_margin(self, mut text: &str) -> &str {
        if !self.is_mark('"') {
            let is_ending = |rest: &str| ["", ".stripMargin", ".trimMargin()"].contains(&rest.trim());
            text = text
                .rsplit_once(TRIPLE_QUOTE)
                .filter(|(_, rest)| is_ending(rest))
                .map_or(text, |(row, _)| row);
            text = text.trim_start().strip_prefix(TRIPLE_QUOTE).unwrap_or(text);
        }
        let row = text.trim_start().strip_prefix('|').filter(|_| !self.is_mark('|'));
        row.map_or(text, |row| row.trim_end().strip_suffix('|').unwrap_or(row))
    }

    /// The rows of a line that is nothing but strings and the punctuation of a list, and its sort of quote.
    fn strings(self, text: &str) -> Option<(Vec<&str>, char)> {
        let is_punctuation = |symbol: char| symbol.is_whitespace() || ",;[](){}".contains(symbol);
        let Some(quote) = text.chars().find(|symbol| "\"'".contains(*symbol)) else {
            let is_empty = text.chars().all(|symbol| is_punctuation(symbol) && !self.is_mark(symbol));
            return is_empty.then_some((Vec::new(), '"'));
        };
        let between = || text.split(quote).step_by(2).flat_map(str::chars);
        let is_list = between().all(|symbol| is_punctuation(symbol) || symbol == '+')
            && text.matches(quote).count().is_multiple_of(2)
            && !self.is_mark(quote);
        let strings = is_list.then(|| text.split(quote).skip(1).step_by(2))?;
        let is_cell = |string: &str| self.cells(string).nth(1).is_none();
        if strings.clone().all(is_cell) {
            // They are one row. A spreadsheet's empty cells before them count.
            let (before, cells) = text.split_once(quote)?;
            return (!before.contains([',', ';'])).then_some((vec![cells.rsplit_once(quote)?.0], quote));
        }
        // Outside brackets, a mixture is a spreadsheet's row with a mistyped cell.
        let are_rows = between().any(|symbol| "[]".contains(symbol)) || !strings.clone().any(is_cell);
        are_rows.then(|| (strings.map(|row| row.strip_suffix("\\n").unwrap_or(row)).collect(), quote))
    }

    /// Whether a line has too many other letters to be a row with a typing mistake or two.
    pub fn has_words(self, text: &str) -> bool {
        let legends = self.0.map_or(&Legend::known()[..], std::slice::from_ref);
        let is_foreign =
            |&symbol: &char| symbol.is_alphabetic() && !legends.iter().any(|legend| legend.has(symbol));
        BTreeSet::from_iter(text.chars().filter(is_foreign).take(256)).len() >= 3
    }

    /// Whether words above a level hold what could be a row of it. `width` is that of its shortest row, if they
    /// stand right above it.
    pub fn hides_row(self, title: &str, legend: &Legend, width: Option<usize>) -> bool {
        let is_symbol = |symbol: char| !legend.has(symbol) && !symbol.is_alphanumeric();
        // Each run of words that are all marks.
        let mut runs = vec![String::new()];
        for word in title.split(is_symbol) {
            match runs.last_mut() {
                Some(run) if word.chars().all(|symbol| legend.has(symbol)) => *run += word,
                _ => runs.push(String::new()),
            }
        }
        let is_row = |run: &String| {
            let length = run.chars().count();
            let is_mixed = run.chars().any(|mark| !run.starts_with(mark));
            legend.finds_both_ends(run)
                || is_mixed && length > 4
                || width.is_some_and(|width| length >= width.max(2))
        };
        let has_comment = ["//", "/*", "--", "<-", "←", " # ", " (", " ;"].iter().any(|sign| {
            title.split_once(sign).is_some_and(|(before, _)| {
                let mut cells = self.cells(before).peekable();
                let is_own = sign.trim().chars().all(|symbol| legend.has(symbol));
                !is_own && cells.peek().is_some() && cells.all(|(_, mark)| legend.has(mark))
            })
        });
        let marks = title.trim().chars().filter(|&symbol| legend.has(symbol)).count();
        let is_mistyped = !title.trim().contains(' ') && 2 * marks >= title.trim().chars().count();
        runs.iter().any(is_row) || has_comment || is_mistyped
    }
}
