//! The distance between two placements on an endless floor, which no board can beat.

use std::collections::VecDeque;

use super::board::Placement;
use crate::grid::Direction;

/// Farther out than this, three more cells always cost two more rolls.
const NEAR: i64 = 9;
/// The table has room around that for detours.
const RADIUS: u32 = 14;
const SIDE: usize = 2 * RADIUS as usize + 1;

pub(super) struct OpenFloor {
    target: Placement,
    rolls: Vec<u8>,
}

fn index(placement: Placement) -> Option<usize> {
    let (row, col) = (placement.row as usize, placement.col as usize);
    (row < SIDE && col < SIDE).then(|| (row * SIDE + col) * 3 + placement.pose)
}

impl OpenFloor {
    pub(super) fn toward(target: Placement) -> Self {
        let mut rolls = vec![u8::MAX; SIDE * SIDE * 3];
        let mut queue = VecDeque::from([(Placement { row: RADIUS, col: RADIUS, ..target }, 0)]);
        while let Some((placement, depth)) = queue.pop_front() {
            if let Some(index) = index(placement).filter(|&index| rolls[index] == u8::MAX) {
                rolls[index] = depth;
                queue.extend(Direction::ALL.map(|direction| (placement.rolled(direction), depth + 1)));
            }
        }
        Self { target, rolls }
    }

    #[inline]
    pub(super) fn distance(&self, from: Placement) -> u32 {
        let fold = |from: u32, to: u32| {
            let offset = i64::from(from) - i64::from(to);
            let strides = (offset.abs() - NEAR + 2).max(0) / 3;
            ((offset - offset.signum() * 3 * strides + i64::from(RADIUS)) as u32, 2 * strides as u32)
        };
        let ((row, down), (col, across)) = (fold(from.row, self.target.row), fold(from.col, self.target.col));
        index(Placement { row, col, ..from }).map_or(0, |index| u32::from(self.rolls[index])) + down + across
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The formula repeats every three cells, so what holds this far out holds everywhere.
    #[test]
    fn each_spot_is_one_roll_farther_than_its_nearest_neighbour() {
        for pose in 0..3 {
            let target = Placement { row: 50, col: 50, pose };
            let floor = OpenFloor::toward(target);
            for number in 0..60 * 60 * 3 {
                let placement = Placement {
                    row: 20 + number / 180,
                    col: 20 + number / 3 % 60,
                    pose: number as usize % 3,
                };
                let nearest = Direction::ALL
                    .map(|direction| floor.distance(placement.rolled(direction)))
                    .into_iter()
                    .min();
                assert_eq!(
                    floor.distance(placement),
                    if placement == target { 0 } else { nearest.unwrap() + 1 },
                    "{placement:?}"
                );
            }
        }
    }
}
