//! What people and spreadsheets do to a line, undone.

use super::source::Line;
use crate::grid::Size;

/// Stands for any character that has no ASCII look-alike.
const FOREIGN: u8 = 0xff;

/// A full-width character as its ASCII twin, and any kind of space as a plain one.
pub(super) fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xfee0) as u8),
        '×' => 'x',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

fn fold(symbol: char) -> u8 {
    match narrow(symbol) {
        ';' | '、' => b',',
        '"' => b' ',
        narrow if narrow.is_ascii() => narrow.to_ascii_uppercase() as u8,
        _ => FOREIGN,
    }
}

/// A byte for each character, so that an index is a column. Every separator is a space or a comma.
pub(super) fn folded(line: Line<'_>) -> Vec<u8> {
    line.text().chars().map(fold).collect()
}

pub(super) fn is_separator(byte: u8) -> bool {
    byte == b' ' || byte == b','
}

/// The runs of a folded line between separators, each with its index.
pub(super) fn words(folded: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut next = 0;
    let pieces = folded.split(|&byte| is_separator(byte)).map(move |word| {
        next += word.len() + 1;
        (next - word.len() - 1, word)
    });
    pieces.filter(|(_, word)| !word.is_empty())
}

/// A word of digits. What is too large for the machine is too large for every limit.
pub(super) fn number(word: &[u8]) -> Option<usize> {
    let add = |sum: usize, digit: &u8| sum.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
    (!word.is_empty() && word.iter().all(u8::is_ascii_digit)).then(|| word.iter().fold(0, add))
}

pub(super) fn lone_word(folded: &[u8]) -> Option<&[u8]> {
    let mut words = words(folded);
    words.next().filter(|_| words.next().is_none()).map(|(_, word)| word)
}

pub(super) fn lone_number(folded: &[u8]) -> Option<usize> {
    lone_word(folded).and_then(number)
}

/// A spreadsheet's empty row is all commas.
pub(super) fn is_blank(line: Line<'_>) -> bool {
    !line.bytes.first().is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'#' || byte == b'.')
        && line.text().chars().all(|symbol| is_separator(fold(symbol)))
}

/// Whether a line above the header is only words. One that could be a mistyped header is not, since
/// skipping it would make a header of the first row.
pub(super) fn is_title(line: Line<'_>) -> bool {
    let folded = folded(line);
    let mut words = words(&folded).map(|(_, word)| word);
    let begins_with_sizes = words.next().is_some_and(|word| number(word).is_some())
        && words.next().is_some_and(|word| word[0].is_ascii_digit());
    let could_be_sizes = |&byte: &u8| byte.is_ascii_digit() || b" ,.-+X*".contains(&byte);
    let is_date =
        folded.split(|byte| b"-./".contains(byte)).filter(|part| number(part).is_some()).count() > 2;
    !begins_with_sizes
        && (is_date || !folded.iter().all(could_be_sizes) || !folded.iter().any(u8::is_ascii_digit))
}

/// The lines of a text that are not blank.
pub(super) fn lines(mut bytes: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    let split = std::iter::from_fn(move || {
        let length = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let (line, rest) = (!bytes.is_empty()).then(|| bytes.split_at(length))?;
        bytes = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        Some(line)
    });
    split.zip(1..).map(|(bytes, number)| Line::new(number, bytes)).filter(|&line| !is_blank(line))
}

/// A line such as `4 9` or `4x9`.
pub(super) fn two_numbers(text: &str) -> Option<[usize; 2]> {
    let is_part = |byte: &u8| byte.is_ascii_digit() || is_separator(*byte) || *byte == b'x';
    let folded = text.chars().map(|symbol| if narrow(symbol) == 'x' { b'x' } else { fold(symbol) });
    let folded = folded.map(|byte| Some(byte).filter(is_part)).collect::<Option<Vec<u8>>>()?;
    let mut numbers = folded.split(|byte| !byte.is_ascii_digit()).filter_map(number);
    Some([numbers.next()?, numbers.next()?]).filter(|_| numbers.next().is_none())
}

/// The size of a board that has none, if its cells make a square.
pub(super) fn square_of(cells: usize) -> Option<Size> {
    let side = cells.isqrt();
    (side * side == cells).then_some(Size::new(side, side))
}
