//! The shortest routes, found by going back from the wins.
//!
//! Some moves cannot be undone, so a state whose depth is right modulo 3 may be deeper than it seems. That does no
//! harm. All that is kept for depth `d` can win in the moves that are then left, every state of a shortest route is
//! kept, and a walk forward from the start meets no others.

use foldhash::HashMap;
use num_bigint::BigUint;

use super::flood::{Flood, label};
use super::frontier::{Filter, Marks};
use super::graph::Graph;
use super::lanes::{self, EMPTY};
use super::{Halt, Plan};
use crate::Limit;
use crate::grid::bits::ones;
use crate::machine::vector::{Plane, ROWS, Vector};
use crate::roll::states::{CompactState, CompiledRules, Encoding};

pub(crate) struct Routes<'a> {
    flood: Flood<'a>,
    /// Rows of nodes, and the lanes kept in them. They are sorted within each layer.
    rows: Vec<(u32, u32)>,
    /// Where each layer begins, from the wins back to the start, and where the last ends.
    layers: Vec<usize>,
}

struct AtDepth<'a> {
    depth: u32,
    rows: &'a mut Vec<(u32, u32)>,
}

impl Filter for AtDepth<'_> {
    #[inline(always)]
    fn keep(
        &mut self,
        v: impl Vector,
        graph: &Graph,
        node: usize,
        arrived: &mut Plane,
        marks: &mut Marks,
    ) -> Plane {
        let mut kept = std::mem::replace(arrived, EMPTY);
        if graph.nodes[node].born > self.depth + 1 {
            return EMPTY;
        }
        for (&mark, is_set) in marks.iter().zip(label(self.depth)) {
            kept = if is_set { v.and(kept, mark) } else { v.without(kept, mark) };
        }
        *marks = [v.without(marks[0], kept), v.without(marks[1], kept)];
        for row in ones(v.rows_within(kept, u32::MAX).into()) {
            self.rows.push(((node * ROWS + row) as u32, kept.0[row]));
        }
        kept
    }
}

impl<'a> Routes<'a> {
    /// `None` if there is no win.
    pub(crate) fn find(rules: &mut CompiledRules, plan: Plan<'a>) -> Result<Option<Self>, Halt> {
        let mut flood = Flood::new(rules, plan, true);
        while !flood.advance(rules)? {
            if flood.frontier.is_empty() {
                return Ok(None);
            }
        }
        flood.turn_back(rules, true)?;
        let (mut rows, mut layers) = (Vec::new(), vec![0]);
        for depth in (0..flood.depth).rev() {
            let first = rows.len();
            flood.pass(&mut AtDepth { depth, rows: &mut rows })?;
            flood.meter.allow(flood.bytes(rules) + size_of_val(&rows[..]))?;
            rows[first..].sort_unstable_by_key(|&(row, _)| row);
            layers.push(rows.len());
        }
        Ok(Some(Self { flood, rows, layers }))
    }

    fn length(&self) -> usize {
        self.layers.len() - 2
    }

    fn is_kept(&self, rules: &mut CompiledRules, state: CompactState, depth: usize) -> bool {
        let rows = &self.rows[self.layers[self.length() - depth]..self.layers[self.length() - depth + 1]];
        self.flood.places(rules, state).any(|(node, lane)| {
            let (row, col) = lanes::row_and_column(lane);
            let found = rows.binary_search_by_key(&((node * ROWS + row) as u32), |&(row, _)| row);
            found.is_ok_and(|index| rows[index].1 >> col & 1 == 1)
        })
    }

    /// The states at `depth` of shortest routes that follow one, each once and in the order of the moves.
    fn onward(
        &self,
        rules: &mut CompiledRules,
        state: CompactState,
        second_leads: bool,
        depth: usize,
        found: &mut Vec<CompactState>,
    ) {
        found.clear();
        rules.steps(state, second_leads, |step| {
            // Two splitters with the same targets make two rolls one change of position.
            if !found.contains(&step.to) {
                found.push(step.to);
            }
        });
        found.retain(|&next| self.is_kept(rules, next, depth));
    }

    pub(in crate::roll::states) fn first(
        &self,
        rules: &mut CompiledRules,
        chosen: u32,
    ) -> Result<Vec<CompactState>, Limit> {
        let (mut route, mut onward) = (vec![rules.start], Vec::new());
        for depth in 1..=self.length() {
            self.flood.meter.check_at(depth)?;
            let (before, state) = (depth.checked_sub(2).map(|before| route[before]), route[depth - 1]);
            self.onward(rules, state, state.second_leads(before, chosen), depth, &mut onward);
            debug_assert!(!onward.is_empty(), "the planes and the rules disagree");
            route.push(onward.first().copied().unwrap_or(state));
        }
        Ok(route)
    }

    /// `visit` is called with each state of a shortest route, and its depth.
    pub(crate) fn count(
        &self,
        rules: &mut CompiledRules,
        visit: &mut impl FnMut(&Encoding, CompactState, usize),
    ) -> Result<BigUint, Limit> {
        let (mut ways, mut onward, mut work) = (HashMap::default(), Vec::new(), 0);
        ways.insert(rules.start, BigUint::from(1_u8));
        for depth in 1..=self.length() {
            for (state, count) in std::mem::take(&mut ways) {
                work += 1;
                visit(&rules.level, state, depth - 1);
                self.flood.meter.check_at(work)?;
                self.onward(rules, state, false, depth, &mut onward);
                onward.iter().for_each(|&next| *ways.entry(next).or_default() += &count);
            }
        }
        ways.keys().for_each(|&state| visit(&rules.level, state, self.length()));
        Ok(ways.into_values().sum())
    }
}
