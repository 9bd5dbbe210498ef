//! An admissible heuristic: a least number of moves for each state, from a relaxed level in which every bridge is present.
//!
//! Two cubes that join after `a` and `b` moves, with `rest` more to go, need `a + b + rest`. They are at most
//! `a + b + 1` cells apart, and a lone cube that could turn into the box would need at most `a + rest` or
//! `b + rest`. Half the sum of those three is therefore a bound, which needs no table of pairs.

use std::collections::VecDeque;

use super::compiled::CompiledRules;
use super::encoding::CompactState;
use super::prepared::{Ground, PreparedLevel};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::Direction;

pub(super) const LOST: u32 = u32::MAX;

pub(super) struct LowerBound {
    poses: usize,
    stride: u32,
    /// For each cell and pose.
    whole: Vec<u32>,
    /// For a lone cube on each cell. Empty if the box cannot split.
    lone: Vec<u32>,
}

impl LowerBound {
    pub(super) fn bytes_for(rules: &CompiledRules) -> usize {
        rules.level.ground.len() * (rules.level.poses.len() + 1) * size_of::<u32>()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.whole[..]) + size_of_val(&self.lone[..])
    }

    pub(super) fn new(rules: &CompiledRules, meter: Meter<'_>) -> Result<Self, Limit> {
        let level = &rules.level;
        let (cells, poses) = (level.ground.len(), level.poses.len());
        let lone = vec![LOST; if level.splitters.is_empty() { 0 } else { cells }];
        let mut bound = Self { poses, stride: level.stride, whole: vec![LOST; cells * poses], lone };
        let (mut boxes, mut cubes) = (VecDeque::with_capacity(64), VecDeque::new());
        bound.whole[rules.goal.cell as usize * poses + rules.goal.rest as usize] = 0;
        boxes.push_back((rules.goal.cell, rules.goal.rest));
        while !boxes.is_empty() {
            meter.check()?;
            bound.spread_box(level, &mut boxes, &mut cubes, meter)?;
            bound.spread_cube(level, &mut cubes, meter)?;
            // To stand on a splitter is to be on its targets.
            for &(cell, [a, b]) in &level.splitters {
                let moves = bound.of(level.cubes(a, b, 0));
                if lowers(&mut bound.whole[cell as usize * poses], moves) {
                    boxes.push_back((cell, 0));
                }
            }
        }
        Ok(bound)
    }

    /// Every roll can be undone on the relaxed level, so the spots before one are those after it.
    fn spread_box(
        &mut self,
        level: &PreparedLevel,
        boxes: &mut VecDeque<(u32, u32)>,
        cubes: &mut VecDeque<u32>,
        meter: Meter<'_>,
    ) -> Result<(), Limit> {
        for step in 0.. {
            meter.check_at(step)?;
            let Some((cell, pose)) = boxes.pop_front() else { break };
            let (moves, pose) =
                (self.whole[cell as usize * self.poses + pose as usize], &level.poses[pose as usize]);
            if !self.lone.is_empty() && !pose.stands {
                let under = pose.cells.iter().map(|&offset| cell + offset as u32);
                cubes.extend(under.filter(|&cell| lowers(&mut self.lone[cell as usize], moves)));
            }
            for (shift, next) in pose.rolls {
                let (cell, pose) = ((cell as usize).wrapping_add(shift), &level.poses[next]);
                let holds = |&offset: &usize| match level.ground[cell + offset] {
                    Ground::Void => false,
                    Ground::Fragile | Ground::Splitter => !pose.stands,
                    Ground::Floor | Ground::Bridge | Ground::SoftSwitch | Ground::HeavySwitch => true,
                };
                let known = &mut self.whole[cell * self.poses + next];
                if moves + 1 < *known && pose.cells.iter().all(holds) {
                    *known = moves + 1;
                    boxes.push_back((cell as u32, next as u32));
                }
            }
        }
        Ok(())
    }

    fn spread_cube(
        &mut self,
        level: &PreparedLevel,
        cubes: &mut VecDeque<u32>,
        meter: Meter<'_>,
    ) -> Result<(), Limit> {
        for step in 0.. {
            meter.check_at(step)?;
            let Some(cell) = cubes.pop_front() else { break };
            let moves = self.lone[cell as usize] + 1;
            for next in Direction::ALL.map(|direction| level.beside(cell, direction)) {
                if level.ground[next as usize] != Ground::Void && lowers(&mut self.lone[next as usize], moves)
                {
                    cubes.push_back(next);
                }
            }
        }
        Ok(())
    }

    /// No win from the state has fewer moves. It is [`LOST`] if there is none.
    #[inline]
    pub(super) fn of(&self, state: CompactState) -> u32 {
        if !state.is_split() {
            return self.whole[state.cell as usize * self.poses + state.rest as usize];
        }
        let (a, b, stride) = (state.cell, state.rest, self.stride);
        let (first, second) = (self.lone[a as usize], self.lone[b as usize]);
        if first.max(second) == LOST {
            return LOST;
        }
        let to_join = (a / stride).abs_diff(b / stride) + (a % stride).abs_diff(b % stride) - 1;
        first
            .saturating_add(second)
            .saturating_add(to_join)
            .min(LOST - 2)
            .div_ceil(2)
            .max(first)
            .max(second)
            .max(to_join)
    }

    /// For each group of bridges, whether a win could touch one of them.
    pub(super) fn useful_groups(&self, rules: &CompiledRules) -> Vec<bool> {
        let mut useful = vec![false; rules.wiring.groups() + 1];
        for (cell, group) in rules.level.bridges() {
            let by_box = rules.level.poses.iter().enumerate().any(|(number, pose)| {
                pose.cells
                    .iter()
                    .any(|&offset| self.whole[(cell as usize - offset) * self.poses + number] != LOST)
            });
            useful[group as usize] |=
                by_box || self.lone.get(cell as usize).is_some_and(|&moves| moves != LOST);
        }
        useful
    }
}

#[inline]
fn lowers(known: &mut u32, moves: u32) -> bool {
    let is_lower = moves < *known;
    *known = moves.min(*known);
    is_lower
}
