//! Letters and digits as strokes, so that no picture depends on a font.

use super::svg::{Colour, Point, moved, short, stroke, transformed};

/// `I`, `O` and `X` are left out: they would read as a digit or as a kind of switch.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWYZ";
const ADVANCE: f64 = 8.6;

/// `A`, `B`, … `Z`, `AA`, `AB`, …
pub(super) fn label(index: usize) -> String {
    let before = (index / LETTERS.len()).checked_sub(1).map(label).unwrap_or_default();
    format!("{before}{}", char::from(LETTERS[index % LETTERS.len()]))
}

/// Text around `centre`, as large as fits in `room`.
pub(super) fn text(text: &str, centre: Point, room: Point, colour: Colour) -> String {
    let width = 10.0 * breadth(text);
    let scale = (room.1 / 10.0).min(room.0 / width);
    let placed = |(index, symbol)| {
        moved(
            Point(ADVANCE * index as f64, 0.0),
            &stroke(&accented(symbol).or(accented('?')).unwrap_or_default(), colour, 1.9),
        )
    };
    let corner = centre - Point(width, 10.0) * (scale / 2.0);
    let glyphs: String = text.chars().enumerate().map(placed).collect();
    transformed(format_args!("translate({corner})scale({})", short(scale)), &glyphs)
}

/// How many times as wide as high a text is.
pub(super) fn breadth(text: &str) -> f64 {
    (ADVANCE * (text.chars().count() as f64 - 1.0) + 6.0) / 10.0
}

pub(super) fn can_spell(text: &str) -> bool {
    text.chars().all(|symbol| accented(symbol).is_some())
}

fn accented(symbol: char) -> Option<String> {
    let accents = [
        ("ÁÉÍÓÚ", "AEIOU", "M2.4-2.4l1.8-1.8"),
        ("ÖÜ", "OU", "M1.4-2.8h.1m3 0h.1"),
        ("ŐŰ", "OU", "M1-2.4l1-1.8m2.2 1.8l1-1.8"),
    ];
    let found = accents.into_iter().find_map(|(letters, bases, accent)| {
        Some((bases.chars().nth(letters.chars().position(|letter| letter == symbol)?)?, accent))
    });
    let (base, accent) = found.unwrap_or((symbol, ""));
    Some(format!("{}{accent}", glyph(base)?))
}

/// Six wide and ten high.
fn glyph(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '0' => "M0 3a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0Z",
        '1' => "M1 2l2.6-2v10",
        '2' => "M.2 2.5C.6-1 6-.8 5.8 2.8 5.7 5 2 7.5 0 10h6",
        '3' => "M.4 0h5.2L2.5 4C7.5 3.8 7 10 2.8 10Q1 10 0 8.6",
        '4' => "M4.6 10V0L0 7h6.4",
        '5' => "M5.5 0H1L.5 4.5C7.5 1.8 7.5 10 2.8 10Q1 10 0 8.7",
        '6' => "M4.2 0Q0 3.5 0 7a3 3 0 0 0 6 0 3 3 0 0 0-6 0",
        '7' => "M0 0h6L2 10",
        '8' => "M3 4.5a2.3 2.3 0 1 1 .1 0 2.8 2.8 0 1 1-.1 0",
        '9' => "M1.8 10Q6 6.5 6 3a3 3 0 0 0-6 0 3 3 0 0 0 6 0",
        'A' => "M-.5 10 3 0l3.5 10M.8 7h4.4",
        'B' => "M0 4.7h3a2.35 2.35 0 0 0 0-4.7H0v10h3.4a2.65 2.65 0 0 0 0-5.3",
        'C' => "M6.2 1.2C3-1.5-.4 .8-.4 5S3 11.5 6.2 8.8",
        'D' => "M0 0h2c6 0 6 10 0 10H0Z",
        'E' => "M6 0H0v10h6M0 5h5",
        'F' => "M6 0H0v10M0 5h5",
        'G' => "M6 1C3-1.4-.5 .8-.5 5S3 11.3 6.3 9V5.5H3.6",
        'H' => "M0 0v10M6 0v10M0 5h6",
        'I' => "M1 0h4M3 0v10M1 10h4",
        'J' => "M5 0v7c0 4-5 4-5 .5",
        'K' => "M0 0v10M6 0 0 6M2 4.5 6 10",
        'L' => "M.5 0v10H6",
        'M' => "M-.5 10V0L3 6.5 6.5 0v10",
        'N' => "M0 10V0l6 10V0",
        'O' => "M3 0a3.5 5 0 1 0 .1 0",
        'P' => "M0 10V0h3a3 3 0 0 1 0 6H0",
        'Q' => "M3 0a3.5 5 0 1 0 .1 0M3.5 7.5l3 3",
        'R' => "M0 10V0h3a2.8 2.8 0 0 1 0 5.6H0m3 0L6 10",
        'S' => "M5.6 1.2C2-2-3 3 3 4.9S4 12.4 0 8.7",
        'T' => "M-.3 0h6.6M3 0v10",
        'U' => "M0 0v7a3 3 0 0 0 6 0V0",
        'V' => "M-.3 0 3 10 6.3 0",
        'W' => "M-1 0l2 10 2-7 2 7 2-10",
        'X' => "M0 0l6 10M6 0 0 10",
        'Y' => "M0 0l3 5.5L6 0M3 5.5V10",
        'Z' => "M0 0h6L0 10h6",
        '+' => "M0 5h6M3 2v6",
        '-' => "M.5 5h5",
        '!' => "M3 0v6m0 3.8v.2",
        '…' => "M0 9h.1M3 9h.1M6 9h.1",
        '?' => "M.3 2.2C.7-1 6-.8 5.7 2.6 5.5 4.5 3 4.5 3 6.5m0 3.3v.2",
        '.' => "M2 9.8v.2",
        ',' => "M2.5 9.5l-1 2",
        ':' => "M3 3v.2M3 9v.2",
        '\'' | '’' => "M3 0v2.5",
        '(' => "M4.5-1Q0 5 4.5 11",
        ')' => "M1.5-1Q6 5 1.5 11",
        ';' => "M3 3v.2M3 9l-1 2.5",
        '×' => "M1 3l4 4M5 3 1 7",
        '入' => "M.5-1Q3-.5 4 3.5T9 11M3.3 2Q2 8-3 11",
        '出' => "M3-1.5V11M-1.2 0v4h8.4V0M-2 7v4H8V7",
        ' ' => "M0 0",
        _ => return None,
    })
}
