//! Gives a tile another shape that also fits its place, so that no single tile is plainly wrong.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{CHANGES, Spoiler};
use crate::Limit;
use crate::grid::{Direction, Pos};
use crate::net::{self, Board, Rule, Stock};
use crate::seed::Random;

/// By side, on the one grid that has barriers.
const SQUARE_SIDES: [Direction; 4] = [Direction::Right, Direction::Up, Direction::Left, Direction::Down];

pub(super) fn spoil(board: &Board, stock: Stock, spoiler: &mut Spoiler<'_>) -> Result<Option<Board>, Limit> {
    // The ends that some tiles gain. While none does, no counting of ends gives the board away. A 2×2 board needs
    // an end moved, and a line needs ends taken off.
    let gains: &[i32] = match spoiler.attempt {
        0..20 => &[0],
        _ if stock == Stock::Even => &[-2],
        20..40 => &[1, -1],
        _ => &[-1, -1],
    };
    for _ in 0..CHANGES {
        if let Some(changed) = reshaped(board, stock, gains, spoiler.random)
            && changed != *board
            && spoiler.solution(net::solve(&changed, spoiler.budget))?.is_none()
        {
            return Ok(Some(changed));
        }
    }
    Ok(None)
}

fn reshaped(board: &Board, stock: Stock, gains: &[i32], random: &mut Random) -> Option<Board> {
    let mut tiles = board.tiles().to_vec();
    for &gain in gains {
        let index = random.random_range(0..tiles.len() as u32) as usize;
        let ends = Some(tiles[index].count_ones() as i32).filter(|&ends| ends > 0)?;
        tiles[index] = *shapes(board, board.size().pos(index), ends + gain).choose(random)?;
    }
    let board = board.with_tiles(tiles).ok()?;
    Some(if stock == Stock::LockedStraights { board.with_straights_locked() } else { board })
}

/// The tiles with so many ends, each of which points at another tile.
fn shapes(board: &Board, at: Pos, ends: i32) -> Vec<u8> {
    let is_open = |&side: &u8| {
        board.neighbour(at, side).is_some_and(|next| next != at && board.tile(next) != 0)
            && !SQUARE_SIDES.get(usize::from(side)).is_some_and(|&direction| board.has_barrier(at, direction))
    };
    let open = (0..8).filter(is_open).fold(0, |mask, side| mask | 1 << side);
    (u8::from(board.rule() != Rule::Closed)..=open)
        .filter(|mask: &u8| mask & !open == 0 && mask.count_ones() as i32 == ends)
        .collect()
}
