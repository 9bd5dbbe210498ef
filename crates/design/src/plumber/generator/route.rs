//! Paths to plant, from an entry to the last cell, through the cells of a canvas that are still free.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::fill::Canvas;
use crate::Limit;
use crate::budget::Meter;
use crate::grid::{Direction, Pos};
use crate::plumber::Port;
use crate::seed::Random;

/// A random path that never runs beside itself, so it offers no short cut. It covers at most about half the board.
pub(super) fn wander(
    canvas: &Canvas,
    entry: Port,
    min_length: usize,
    random: &mut Random,
    meter: Meter<'_>,
) -> Result<Option<Vec<Pos>>, Limit> {
    let size = canvas.size;
    let last = Pos::new(size.height - 1, size.width - 1);
    let (mut on_path, mut seen) = (vec![false; size.cells()], vec![false; size.cells()]);
    let around = |at| Direction::ALL.into_iter().filter_map(move |side| size.step(at, side));
    let mut path = vec![entry.at];
    for step in 0_u64.. {
        let Some(&at) = path.last().filter(|&&at| at != last) else { break };
        if step % (1 << 12) == 0 {
            meter.check()?;
        }
        (on_path[size.index(at)], seen[size.index(at)]) = (true, true);
        let is_clear = |&next: &Pos| {
            canvas.is_free(next)
                && !seen[size.index(next)]
                && around(next).all(|beside| beside == at || !on_path[size.index(beside)])
        };
        let mut onward: Vec<_> = around(at).filter(is_clear).collect();
        onward.shuffle(random);
        // While it is too short the path hangs back, which packs it; then it drifts toward the outlet.
        let is_short = path.len() + (last.row - at.row) + (last.col - at.col) < min_length;
        if random.random_ratio(if is_short { 2 } else { 1 }, 4) {
            onward.sort_by_key(|next| (next.row + next.col < at.row + at.col) != is_short);
        }
        match onward.iter().find(|&&next| next == last).or(onward.first()) {
            Some(&next) => path.push(next),
            None => {
                on_path[size.index(at)] = false;
                path.pop();
            }
        }
    }
    Ok((path.len() >= min_length.max(1)).then_some(path))
}

/// A path that sweeps to and fro until it is long enough. It may cover the whole board.
pub(super) fn wind(canvas: &Canvas, entry: Port, min_length: usize, random: &mut Random) -> Option<Vec<Pos>> {
    let size = canvas.size;
    let last = Pos::new(size.height - 1, size.width - 1);
    let (mut along, across) = if random.random() {
        (Direction::Right, Direction::Down)
    } else {
        (Direction::Down, Direction::Right)
    };
    let forward = along;
    let mut path = vec![entry.at];
    let mut at = entry.at;
    while at != last {
        let is_short = path.len() + (last.row - at.row) + (last.col - at.col) < min_length;
        let free = |side| size.step(at, side).filter(|&next| canvas.is_free(next));
        // A sweep back needs a further line on which to return.
        let may_go = along == forward || is_short && size.step(at, across).is_some();
        at = match free(along).filter(|_| may_go) {
            Some(next) => next,
            None => {
                along = if along == forward { forward.opposite() } else { forward };
                free(across)?
            }
        };
        path.push(at);
    }
    (path.len() >= min_length).then_some(path)
}

/// Shortens a path that is too long: from the last cell at which that will do, it goes straight for the outlet.
pub(super) fn straighten(
    canvas: &Canvas,
    path: &mut Vec<Pos>,
    lengths: RangeInclusive<usize>,
    random: &mut Random,
    meter: Meter<'_>,
) -> Result<(), Limit> {
    let last = Pos::new(canvas.size.height - 1, canvas.size.width - 1);
    let length_from = |(index, at): (usize, &Pos)| index + 1 + (last.row - at.row) + (last.col - at.col);
    let Some(turn) = path.iter().enumerate().rposition(|cell| lengths.contains(&length_from(cell))) else {
        return Ok(());
    };
    path.truncate(turn + 1);
    // This may run into the path so far. The solver then refuses the board.
    while let Some(&at) = path.last().filter(|&&at| at != last) {
        meter.check_at(path.len())?;
        let (down, right) = ((last.row - at.row) as u32, (last.col - at.col) as u32);
        path.extend(at.step(if random.random_ratio(down, down + right) {
            Direction::Down
        } else {
            Direction::Right
        }));
    }
    Ok(())
}
