//! An admissible heuristic: a least number of moves for each state, from a relaxed level in which every bridge is present.
//!
//! Two cubes that join after `a` and `b` moves, with `rest` more to go, need `a + b + rest`. They are at most
//! `a + b + 1` cells apart, and a lone cube that could turn into the box would need at most `a + rest` or
//! `b + rest`. Half the sum of those three is therefore a bound, which needs no table of pairs.

use std::borrow::Borrow;

use super::compiled::CompiledRules;
use super::compiled::ground::Ground;
use super::encoding::CompactState;
use crate::Limit;
use crate::budget::Meter;
use crate::grid::Direction;

pub(super) const LOST: u32 = u32::MAX;

pub(crate) struct LowerBound {
    poses: usize,
    stride: u32,
    /// For each cell and pose.
    whole: Vec<u32>,
    /// For a lone cube on each cell. Empty if the box cannot split.
    lone: Vec<u32>,
}

impl LowerBound {
    /// The relaxed level is searched a state at a time, which pays if it is small, or far smaller than the real one.
    pub(crate) fn if_it_pays(rules: &CompiledRules, meter: Meter<'_>) -> Result<Option<Self>, Limit> {
        let level = &rules.level;
        let bytes = level.codes.len().saturating_mul((level.poses.len() + 1) * size_of::<u32>());
        let pays = bytes <= 1 << 16 || rules.wiring.groups() >= 6 || level.can_split;
        (pays && bytes < meter.memory() / 4).then(|| Self::new(rules, meter)).transpose()
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.whole[..]) + size_of_val(&self.lone[..])
    }

    pub(super) fn new(rules: &CompiledRules, meter: Meter<'_>) -> Result<Self, Limit> {
        let level = &rules.level;
        let (cells, poses) = (level.codes.len(), level.poses.len());
        let lone = vec![LOST; if level.can_split { cells } else { 0 }];
        let mut bound = Self { poses, stride: level.stride, whole: vec![LOST; cells * poses], lone };
        let (mut boxes, mut cubes) = (Vec::with_capacity(256), Vec::new());
        for win in rules.wins() {
            bound.whole[win.cell as usize * poses + win.rest as usize] = 0;
            let is_entered = rules.landings.of_box(level, win.cell, win.rest as usize).may_stay();
            boxes.extend(is_entered.then_some((win.cell, win.rest, 0)));
        }
        let mut takeoffs = Vec::from_iter(level.takeoffs().map(|takeoff| (takeoff, LOST)));
        loop {
            bound.spread_box(rules, &mut boxes, &mut cubes, meter)?;
            bound.spread_cube(rules, &mut cubes, meter)?;
            // To land on a splitter or a teleporter is to be on its targets.
            for (takeoff, known) in &mut takeoffs {
                let moves = bound.of(level.fly(*takeoff).0);
                boxes.extend(lowers(known, moves).then_some((takeoff.cell, takeoff.rest, moves)));
            }
            if boxes.is_empty() {
                return Ok(bound);
            }
            boxes.sort_unstable_by_key(|&(.., moves)| moves);
            meter.check()?;
        }
    }

    /// Every roll can be undone on the relaxed level, so the placements before one are those after it.
    fn spread_box(
        &mut self,
        CompiledRules { level, landings, .. }: &CompiledRules,
        layer: &mut Vec<(u32, u32, u32)>,
        cubes: &mut Vec<u32>,
        meter: Meter<'_>,
    ) -> Result<(), Limit> {
        let (mut next, mut work) = (Vec::new(), 0);
        while !layer.is_empty() {
            // Without branches: whether a placement is new, and whether it holds, is as good as random.
            next.resize(next.len().max(4 * layer.len()), (0, 0, 0));
            let mut count = 0;
            for &(cell, pose, moves) in &*layer {
                work += 1;
                meter.check_at(work)?;
                let pose = &level.poses[pose as usize];
                if !self.lone.is_empty() && !pose.stands {
                    let under = pose.cells.iter().map(|&offset| cell + offset as u32);
                    cubes.extend(under.filter(|&cell| lowers(&mut self.lone[cell as usize], moves)));
                }
                for (shift, pose) in pose.rolls {
                    let cell = cell.wrapping_add(shift as u32);
                    next[count] = (cell, pose as u32, moves + 1);
                    count +=
                        usize::from(lowers(&mut self.whole[cell as usize * self.poses + pose], moves + 1));
                }
            }
            let mut kept = 0;
            for index in 0..count {
                let (cell, pose, _) = next[index];
                next[kept] = next[index];
                kept += usize::from(landings.of_box(level, cell, pose as usize).may_stay());
            }
            layer.clear();
            layer.extend_from_slice(&next[..kept]);
        }
        Ok(())
    }

    fn spread_cube(
        &mut self,
        CompiledRules { level, landings, .. }: &CompiledRules,
        cubes: &mut Vec<u32>,
        meter: Meter<'_>,
    ) -> Result<(), Limit> {
        for done in 0.. {
            meter.check_at(done)?;
            let Some(&cell) = cubes.get(done) else { break };
            let moves = self.lone[cell as usize] + 1;
            for next in Direction::ALL.map(|direction| level.beside(cell, direction)) {
                if lowers(&mut self.lone[next as usize], moves) && landings.of_cube(level, next).may_stay() {
                    cubes.push(next);
                }
            }
        }
        cubes.clear();
        Ok(())
    }

    /// No win from the state has fewer moves. It is [`LOST`] if there is none.
    #[inline(always)]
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

    #[inline]
    fn is_lost(&self, state: CompactState) -> bool {
        match state.is_split() {
            true => self.lone[state.cell as usize].max(self.lone[state.rest as usize]) == LOST,
            false => self.of(state) == LOST,
        }
    }

    /// For each group of bridges, whether a win could touch one of them.
    pub(super) fn useful_groups(&self, rules: &CompiledRules) -> Vec<bool> {
        let mut useful = vec![false; rules.wiring.groups() + 1];
        for (cell, group) in rules.level.all(Ground::Bridge) {
            let by_box = rules.level.poses.iter().enumerate().any(|(number, pose)| {
                pose.cells.iter().map(|&offset| cell - offset as u32).any(|cell| {
                    let state = CompactState { cell, rest: number as u32, setting: 0 };
                    self.of(state) != LOST && rules.level.holds(state)
                })
            });
            useful[group as usize] |=
                by_box || self.lone.get(cell as usize).is_some_and(|&moves| moves != LOST);
        }
        useful
    }
}

/// Tells the states that can win within a limit on the length from those that cannot.
pub(crate) struct Cutoff<B> {
    pub(crate) bound: B,
    limit: u32,
    /// The moves made to the states that it is asked about.
    pub(crate) depth: u32,
    /// How many of those needed too many more, and the least by which one did.
    pub(super) cut: usize,
    pub(super) least_excess: u32,
}

impl<B: Borrow<LowerBound>> Cutoff<B> {
    /// A limit of [`LOST`] − 1 is none.
    pub(crate) fn new(bound: B, limit: u32) -> Self {
        Self { bound, limit, depth: 0, cut: 0, least_excess: LOST }
    }

    #[inline(always)]
    pub(crate) fn admits(&mut self, state: CompactState) -> bool {
        if self.limit == LOST - 1 {
            return !self.bound.borrow().is_lost(state);
        }
        let least = self.bound.borrow().of(state).saturating_add(self.depth);
        if least > self.limit && least != LOST {
            (self.cut, self.least_excess) = (self.cut + 1, self.least_excess.min(least - self.limit));
        }
        least <= self.limit
    }
}

#[inline]
pub(super) fn lowers(known: &mut u32, moves: u32) -> bool {
    let is_lower = moves < *known;
    *known = moves.min(*known);
    is_lower
}
