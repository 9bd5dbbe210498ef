//! What exploring a whole level shows, however it was explored.

use std::collections::BTreeSet;

use crate::Limit;
use crate::budget::Meter;
use crate::grid::Pos;
use crate::grid::bits::Bits;
use crate::roll::states::{CompactState, CompiledRules, Encoding, Halt, Plan, Transition, Winnable};
use crate::roll::{Level, Tile};

/// Every position of a level, summed up. A position is where the box or its cubes are, the tiles as they are, the
/// gems that are left and a die's faces; which cube is chosen is no part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The positions that play can reach, the first and the winning ones included.
    pub reachable: usize,
    /// Those of them from which the level can no longer be won.
    pub lost: usize,
    /// The cells, other than void, that no winning route of any length touches, row by row.
    pub unused_floor: Vec<Pos>,
}

/// A census, and the mechanisms whose press can lose a game that could be won.
pub(in crate::roll) type Findings = (Census, BTreeSet<Pos>);

/// What is learnt from the states that can be won.
pub(super) struct Tally<'a> {
    level: &'a Level,
    /// By the numbers of the cells.
    touched: Bits,
    losing: BTreeSet<Pos>,
}

impl<'a> Tally<'a> {
    pub(super) fn new(level: &'a Level, encoding: &Encoding) -> Self {
        Self { level, touched: Bits::zeroed(encoding.cells), losing: BTreeSet::new() }
    }

    #[inline]
    pub(super) fn cover(&mut self, encoding: &Encoding, state: CompactState) {
        encoding.each_cell(state, |cell| self.touched.set(cell as usize, true));
    }

    /// Notes a step from a state that can be won: a splitter or teleporter that it uses, or what it presses if it loses.
    pub(super) fn judge(
        &mut self,
        encoding: &Encoding,
        state: CompactState,
        step: Transition,
        is_winnable: bool,
    ) {
        match is_winnable {
            true => step.via.into_iter().for_each(|cell| self.touched.set(cell as usize, true)),
            false => self.losing.extend(encoding.mover(state, step).presses(self.level, step.direction)),
        }
    }

    pub(super) fn finish(
        self,
        encoding: &Encoding,
        [lost, winnable]: [usize; 2],
        meter: Meter<'_>,
    ) -> Result<Findings, Limit> {
        let unused_floor = floor_but(self.level, |at| self.touched.get(encoding.cell(at) as usize), meter)?;
        Ok((Census { reachable: lost + winnable, lost, unused_floor }, self.losing))
    }
}

/// The cells that are not void, less some, row by row.
pub(super) fn floor_but(
    level: &Level,
    is_left_out: impl Fn(Pos) -> bool,
    meter: Meter<'_>,
) -> Result<Vec<Pos>, Limit> {
    let mut cells = Vec::new();
    for (index, at) in level.size().positions().enumerate() {
        meter.check_at(index)?;
        if !is_left_out(at) && level.tile(at) != Tile::Void {
            cells.push(at);
            meter.allow(size_of_val(&cells[..]))?;
        }
    }
    Ok(cells)
}

pub(super) fn packed(
    level: &Level,
    rules: &mut CompiledRules,
    plan: Plan<'_>,
    meter: Meter<'_>,
) -> Result<Findings, Halt> {
    let (mut winnable, mut tally, mut steps) =
        (Winnable::find(rules, plan)?, Tally::new(level, &rules.level), Vec::new());
    winnable.cover(rules, |rules, state| tally.cover(&rules.level, state))?;
    winnable.turning_points(rules, |winnable, rules, state| {
        steps.clear();
        if !rules.is_won(state) {
            rules.steps(state, false, |step| steps.push(step));
        }
        for &step in &steps {
            let is_winnable = winnable.is_winnable(rules, step.to);
            tally.judge(&rules.level, state, step, is_winnable);
        }
    })?;
    Ok(tally.finish(&rules.level, winnable.counts(), meter)?)
}
