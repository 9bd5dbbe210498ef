//! Writing changed rows as their file spells the others.

use crate::format::glyphs::{HEAVY, LIGHT, drawn_tile, typed_row};
use crate::grid::Lattice;

/// `own` are a file's rows; `old` are the same, and `new` their successors, as our own writer spells them.
pub(super) fn restyled(own: &[&str], old: &[&str], new: &[&str]) -> Vec<String> {
    let mut ascii = ['.'; 16];
    for symbol in '!'..='~' {
        if let Ok(&[mask]) = typed_row(Lattice::Square, symbol.encode_utf8(&mut [0; 4])).as_deref() {
            ascii[usize::from(mask)] = symbol;
        }
    }
    let uses = |symbols: &[char; 16]| own.concat().chars().filter(|own| symbols[1..].contains(own)).count();
    let alphabet = [ascii, LIGHT, HEAVY].into_iter().max_by_key(uses).filter(|symbols| uses(symbols) > 0);
    let respelled = |symbol: char| match (pipe_of(symbol), alphabet) {
        (Some(mask), Some(alphabet)) => alphabet[usize::from(mask)],
        _ => symbol,
    };
    let row = |(index, &new): (usize, &&str)| match own.get(index).zip(old.get(index)) {
        Some((&own, &old)) if old == new => own.to_owned(),
        Some((own, old)) if old.chars().any(|symbol| pipe_of(symbol).is_some()) => {
            let mut before =
                own.chars().zip(old.chars()).filter(|_| own.chars().count() == old.chars().count());
            let cell =
                |new| before.next().filter(|&(_, old)| old == new).map_or(respelled(new), |(own, _)| own);
            new.chars().map(cell).collect()
        }
        Some((own, old)) if own != old => {
            with_spacing_of(own, old, new).unwrap_or_else(|| new.chars().map(respelled).collect())
        }
        _ => new.chars().map(respelled).collect(),
    };
    new.iter().enumerate().map(row).collect()
}

fn pipe_of(symbol: char) -> Option<u8> {
    drawn_tile(symbol).filter(|&mask| mask != 0)
}

/// For a row of several words, one a tile. `None` if it has gained or lost any.
fn with_spacing_of(own: &str, old: &str, new: &str) -> Option<String> {
    let [words, old, new] = [own, old, new].map(|row| Vec::from_iter(row.split_whitespace()));
    (words.len() > 1 && words.len() == old.len() && words.len() == new.len()).then_some(())?;
    let (mut row, mut rest) = (String::new(), own);
    for ((word, old), new) in words.into_iter().zip(old).zip(new) {
        let (space, after) = rest.split_once(word)?;
        row.extend([space, if old == new { word } else { new }]);
        rest = after;
    }
    Some(row + rest)
}
