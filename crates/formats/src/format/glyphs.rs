//! A net's tiles as characters, for the `boxes` format, the rows of a level file, and answers.

use crate::grid::{Lattice, Pos};
use crate::net::Board;

/// By mask: right 1, up 2, left 4, down 8.
pub const HEAVY: [char; 16] =
    [' ', '╺', '╹', '┗', '╸', '━', '┛', '┻', '╻', '┏', '┃', '┣', '┓', '┳', '┫', '╋'];
pub const LIGHT: [char; 16] =
    [' ', '╶', '╵', '└', '╴', '─', '┘', '┴', '╷', '┌', '│', '├', '┐', '┬', '┤', '┼'];
const ROUNDED: [(char, u8); 4] = [('╰', 3), ('╯', 6), ('╭', 9), ('╮', 12)];
const TYPED: &str = ".>^L<-JWvF|E7T3+";
/// The keys around S on a keyboard: by side of a hexagon, and by eighth of a turn for the other grids.
const SIX_KEYS: &[u8; 6] = b"dewazx";
const EIGHT_KEYS: &[u8; 8] = b"dewqazxc";

/// The sides of the cells in a column, each with its letter.
pub fn keys(lattice: Lattice, col: usize) -> impl Iterator<Item = (u8, char)> {
    let key = move |side: u8| match lattice {
        Lattice::Hexagonal => SIX_KEYS[usize::from(side)],
        _ => EIGHT_KEYS[lattice.compass(Pos::new(0, col), side)],
    };
    lattice.shape_of_sort(col % lattice.unit().width).sides().map(move |side| (side, key(side).into()))
}

pub(super) fn is_drawing(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// The tile that a box-drawing character or a space looks like.
pub(super) fn drawn_tile(symbol: char) -> Option<u8> {
    let among =
        |symbols: [char; 16]| symbols.iter().position(|&known| known == symbol).map(|mask| mask as u8);
    let rounded = || ROUNDED.iter().find(|&&(known, _)| known == symbol).map(|&(_, mask)| mask);
    // A tab is refused: nobody knows how many holes it stands for.
    let space = || matches!(symbol, '\u{a0}' | '\u{3000}').then_some(0);
    among(HEAVY).or_else(|| among(LIGHT)).or_else(rounded).or_else(space)
}

/// The tiles of a row of a level file, or the index of the first character that is none.
pub(super) fn typed_row(lattice: Lattice, text: &str) -> Result<Vec<u8>, usize> {
    let symbols = text.chars().enumerate();
    if lattice == Lattice::Square {
        let tile = |symbol| drawn_tile(symbol).or_else(|| TYPED.find(symbol).map(|mask| mask as u8));
        return symbols.map(|(index, symbol)| tile(symbol).ok_or(index)).collect();
    }
    let (mut tiles, mut open) = (Vec::new(), None);
    for (index, symbol) in symbols.chain([(0, ' ')]) {
        let side = keys(lattice, tiles.len()).find(|&(_, key)| key == symbol.to_ascii_lowercase());
        match (side.map(|(side, _)| side), open) {
            _ if symbol.is_whitespace() => tiles.extend(open.take()),
            (None, None) if symbol == '.' => open = Some(0),
            (Some(side), None) => open = Some(1 << side),
            (Some(side), Some(mask @ 1..)) if mask >> side & 1 == 0 => open = Some(mask | 1 << side),
            _ => return Err(index),
        }
    }
    Ok(tiles)
}

/// What [`typed_row`] expects.
pub(super) fn alphabet(lattice: Lattice) -> &'static str {
    match lattice {
        Lattice::Square => "a box-drawing character, one of > ^ < v - | L F 7 J T E 3 W +, or . for a hole",
        Lattice::Hexagonal => "a tile's sides, each of d e w a z x at most once, or . for a hole",
        _ => {
            "a tile's sides, each of d e w q a z x c at most once and only where its cell has one, or . for a hole"
        }
    }
}

/// Some tiles on the board's grid, as rows. A square hole is `hole`.
pub(crate) fn rows<'a>(board: &Board, tiles: &'a [u8], hole: char) -> impl Iterator<Item = String> + use<'a> {
    let lattice = board.lattice();
    let widest = tiles.iter().map(|mask| mask.count_ones() as usize).max().unwrap_or(1);
    // An even pitch lets every second row sit half a tile to the right.
    let pitch = (widest + 1).next_multiple_of(2);
    tiles.chunks(board.size().width).enumerate().map(move |(row, masks)| match lattice {
        Lattice::Square => {
            masks.iter().map(|&mask| if mask == 0 { hole } else { HEAVY[usize::from(mask % 16)] }).collect()
        }
        _ => {
            let mut text = " ".repeat(if lattice.is_uniform() { row % 2 * pitch / 2 } else { 0 });
            for (col, &mask) in masks.iter().enumerate() {
                let end = text.len() + pitch;
                text.extend(keys(lattice, col).filter(|(side, _)| mask >> side & 1 == 1).map(|(_, key)| key));
                text.extend((mask == 0).then_some('.'));
                text.extend(std::iter::repeat_n(' ', end - text.len()));
            }
            text.trim_end().to_owned()
        }
    })
}
