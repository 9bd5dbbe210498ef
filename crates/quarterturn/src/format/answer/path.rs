//! A plumber path, in either style of bracket.

use crate::format::ReadError;
use crate::format::contest::text::{narrow, number};
use crate::format::source::Line;
use crate::grid::Pos;

/// Adds the cells of a line to a path. Unless strict, square brackets, commas and arrows are taken too.
pub(super) fn read(line: Line<'_>, is_strict: bool, path: &mut Vec<Pos>) -> Result<(), ReadError> {
    let fold = |symbol| match narrow(symbol) {
        '[' if !is_strict => b'(',
        ']' if !is_strict => b')',
        '→' => b'>',
        narrow => u8::try_from(narrow).unwrap_or(u8::MAX),
    };
    let mut text: Vec<u8> = line.text().chars().map(fold).collect();
    // The outer brackets of a JSON list.
    for index in (1..text.len()).filter(|_| !is_strict) {
        match text[index - 1..=index] {
            [b'(', b'('] => text[index - 1] = b' ',
            [b')', b')'] => text[index] = b' ',
            _ => {}
        }
    }
    let run = |from: usize, among: &[u8]| {
        from + text[from..].iter().take_while(|byte| among.contains(byte)).count()
    };
    let between: &[u8] = if is_strict { b" " } else { b" ,;->" };
    let mut index = run(0, between);
    while index < text.len() {
        let mut cell = Vec::with_capacity(2);
        for mark in *b"(,)" {
            if text.get(index) != Some(&mark) {
                return Err(line.unexpected(index, "a cell such as (1,2)"));
            }
            index = run(index + 1, if mark == b')' { between } else { b" " });
            if mark != b')' {
                let end = run(index, b"0123456789");
                let counted_from_zero = number(&text[index..end]).and_then(|number| number.checked_sub(1));
                cell.push(counted_from_zero.ok_or_else(|| line.unexpected(index, "a number from 1"))?);
                index = run(end, b" ");
            }
        }
        path.push(Pos::new(cell[0], cell[1]));
    }
    Ok(())
}
