//! Plumber boards and nets in box-drawing characters.

use super::sheet::{Ink, PAGE_WIDTH, Sheet};
use crate::format::glyphs::{HEAVY, LIGHT};
use crate::grid::{Direction, Lattice, Pos};
use crate::{net, plumber};

/// The board with the water running, and the turns that it took.
pub(super) fn solved_plumber(board: &plumber::Board, solution: &plumber::Solution) -> Sheet {
    let mut sheet = plumber(&solution.applied_to(board));
    let turned = solution
        .path
        .iter()
        .map(|at| at.counted_from_one())
        .zip(&solution.turns)
        .filter(|(_, turns)| **turns > 0);
    let mut words = turned.map(|([row, col], turns)| format!("({row},{col})x{turns}")).peekable();
    let heading = if words.peek().is_some() { "turn clockwise:" } else { "no pipe needs a turn" };
    sheet.write_wrapped(sheet.0.len(), 0, PAGE_WIDTH, [heading.to_owned()].into_iter().chain(words));
    sheet
}

/// Wet pipes are heavy.
pub(super) fn plumber(board: &plumber::Board) -> Sheet {
    let (mut sheet, size) = (Sheet::default(), board.size());
    let mut wet = vec![false; size.cells()];
    plumber::flow(board).cells.into_iter().for_each(|at| wet[size.index(at)] = true);
    let ports = [board.inlet(), board.outlet()];
    let top = usize::from(ports.iter().any(|port| port.side == Direction::Up));
    let place = |at: Pos| (at.row + top, 2 * at.col + 2);
    for at in size.positions() {
        let (row, col) = place(at);
        let Some(pipe) = board.fitting(at) else {
            sheet.put(row, col, '♣', Ink::Green);
            continue;
        };
        let mask: usize = pipe.openings().map(|side| [2, 1, 8, 4][side as usize]).sum();
        if wet[size.index(at)] {
            sheet.put(row, col, HEAVY[mask], Ink::Water);
            [(4, col - 1), (1, col + 1)].into_iter().filter(|(side, _)| mask & side != 0).for_each(
                |(_, col)| {
                    sheet.put(row, col, '━', Ink::Water);
                },
            );
        } else {
            sheet.put(row, col, LIGHT[mask], if board.is_locked(at) { Ink::Warning } else { Ink::Faint });
        }
    }
    for (port, heading) in ports.into_iter().zip([ports[0].side.opposite(), ports[1].side]) {
        let ((row, col), (down, right)) = (place(port.at), port.side.delta());
        let arrow = ['↑', '→', '↓', '←'][heading as usize];
        sheet.put(row.saturating_add_signed(down), col.saturating_add_signed(2 * right), arrow, Ink::Bold);
    }
    sheet
}

pub(super) fn net(board: &net::Board, ink: Ink) -> Sheet {
    if !board.lattice().is_uniform() {
        return super::mosaic::net(board, ink);
    }
    let mut sheet = Sheet::default();
    let is_hexagonal = board.lattice() == Lattice::Hexagonal;
    // Slanted pipes and barriers need a line between the rows.
    let is_roomy = is_hexagonal || board.barriers().next().is_some();
    let place = |at: Pos| match is_roomy {
        true => (2 * at.row + 1, 4 * at.col + 2 + usize::from(is_hexagonal) * 2 * (at.row % 2)),
        false => (at.row, 2 * at.col),
    };
    let arms: &[(u8, isize, isize, char)] = match (is_hexagonal, is_roomy) {
        (true, _) => &[
            (0, 0, 1, '─'),
            (0, 0, 2, '─'),
            (1, -1, 1, '╱'),
            (2, -1, -1, '╲'),
            (3, 0, -1, '─'),
            (3, 0, -2, '─'),
            (4, 1, -1, '╱'),
            (5, 1, 1, '╲'),
        ],
        (_, true) => &[
            (0, 0, 1, '━'),
            (0, 0, 2, '━'),
            (1, -1, 0, '┃'),
            (2, 0, -1, '━'),
            (2, 0, -2, '━'),
            (3, 1, 0, '┃'),
        ],
        _ => &[(0, 0, 1, '━')],
    };
    for at in board.size().positions() {
        let ((row, col), mask) = (place(at), board.tile(at));
        let centre = match mask.count_ones() {
            0 => ' ',
            1 if ink == Ink::Water || is_roomy => '●',
            _ if is_hexagonal => '○',
            _ => HEAVY[usize::from(mask % 16)],
        };
        sheet.put(row, col, centre, if board.is_locked(at) { Ink::Warning } else { ink });
        for &(_, down, right, symbol) in arms.iter().filter(|&&(side, ..)| mask >> side & 1 == 1) {
            sheet.put(row.saturating_add_signed(down), col.saturating_add_signed(right), symbol, ink);
        }
    }
    for (at, side) in board.barriers() {
        match (place(at), side) {
            ((row, col), Direction::Right) => sheet.put(row, col + 2, '║', Ink::Warning),
            ((row, col), _) => sheet.write(row + 1, col - 1, "═══", Ink::Warning),
        }
    }
    sheet
}
