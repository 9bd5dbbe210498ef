//! A quick try before flooding: where holes are few, some route is about as short as on an endless floor.
//!
//! This is A* that dives straight for the target, and gives up after a few steps for each roll of the way.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashMapExt};

use super::board::{ACROSS, Bitboard, Placement, STANDING};
use super::open_floor::OpenFloor;
use crate::grid::Direction::{self, Down, Left, Right, Up};

/// The most rolls over the distance on an endless floor that are worth looking for.
const SLACK: usize = 6;
const BYTES_PER_STEP: usize = 96;

/// A shortest route from one placement to another, if one is quickly found.
pub(super) fn a_star(
    board: &Bitboard<'_>,
    from: Placement,
    to: Placement,
    memory: usize,
) -> Option<Vec<Direction>> {
    let floor = OpenFloor::toward(to);
    let least = floor.distance(from);
    let steps = 2 * least as usize + 500;
    // On a very long strip the waves are narrow, and as quick.
    if steps > (memory / BYTES_PER_STEP).min(board.size.cells() / 16) {
        return None;
    }
    let mut came_by: HashMap<Placement, Direction> = HashMap::with_capacity(steps);
    let mut open: [Vec<(Placement, u32, Direction)>; SLACK + 1] = Default::default();
    open[0].push((from, 0, Up));
    while came_by.len() < steps {
        let (placement, depth, last) = open.iter_mut().find_map(Vec::pop)?;
        let Entry::Vacant(entry) = came_by.entry(placement) else { continue };
        entry.insert(last);
        if placement == to {
            let back = |&placement: &Placement| Some(placement.rolled(came_by.get(&placement)?.opposite()));
            let placements = std::iter::successors(Some(to), back).take(depth as usize);
            let mut route: Vec<_> = placements.map(|placement| came_by[&placement]).collect();
            route.reverse();
            return Some(route);
        }
        // The last pushed is tried first. Keeping to the diagonal, and saving sideways rolls for later,
        // leaves the most ways open at the end.
        let is_across = match placement.pose {
            STANDING => placement.col.abs_diff(to.col) >= placement.row.abs_diff(to.row),
            pose => pose == ACROSS,
        };
        let onward = if is_across { [Up, Down, Left, Right] } else { [Left, Right, Up, Down] };
        let onward = onward.into_iter().map(|direction| (placement.rolled(direction), depth + 1, direction));
        for step in onward.filter(|&(next, ..)| board.holds(next)) {
            if let Some(bucket) = open.get_mut((depth + 1 + floor.distance(step.0) - least) as usize) {
                bucket.push(step);
            }
        }
    }
    None
}
