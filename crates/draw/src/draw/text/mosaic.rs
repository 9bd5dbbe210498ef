//! A net whose pipes run at many angles, in the dots of braille characters.

use super::sheet::{Ink, Sheet};
use crate::net;

/// The dots along a square cell's side. A character has two across and four down.
const DOTS: f64 = 9.0;
const BLANK: u32 = 0x2800;
const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const LAMP: [f64; 3] = [-1.0, 0.0, 1.0];

pub(super) fn net(board: &net::Board, ink: Ink) -> Sheet {
    let (grid, mut dots) = (board.grid(), Vec::new());
    for at in board.size().positions() {
        let [x, y] = grid.centre(at).map(|length| length * DOTS);
        for side in grid.shape(at).sides().filter(|side| board.tile(at) >> side & 1 == 1) {
            let [right, down] = grid.middle(at, side).map(|length| length * DOTS);
            let steps = right.abs().max(down.abs()).ceil();
            let parts = (0..=steps as u8).map(|step| f64::from(step) / steps);
            dots.extend(parts.map(|part| [x + right * part, y + down * part]));
        }
        if board.tile(at).count_ones() == 1 {
            dots.extend(LAMP.into_iter().flat_map(|right| LAMP.map(|down| [x + right, y + down])));
        }
    }
    let least = [0, 1].map(|axis| dots.iter().map(|dot| dot[axis]).fold(f64::MAX, f64::min));
    let mut sheet = Sheet::default();
    for dot in dots {
        let [x, y] = [0, 1].map(|axis| (dot[axis] - least[axis]).round() as usize);
        let there =
            sheet.0.get(y / 4).and_then(|line| line.get(x / 2)).map_or(0, |&(symbol, _)| u32::from(symbol));
        sheet.put(y / 4, x / 2, char::from_u32(there.max(BLANK) | BITS[y % 4][x % 2]).unwrap_or(' '), ink);
    }
    sheet
}
