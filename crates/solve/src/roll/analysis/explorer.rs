//! The graph of a level's positions, explored layer by layer as far as a question needs.
//!
//! Once the layers are dense enough, each question goes to the packed search instead.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use num_bigint::BigUint;

use super::adjacency::Adjacency;
use super::census::{self, Findings, Tally};
use super::graph::StateGraph;
use crate::Limit;
use crate::budget::Meter;
use crate::grid::bits::Bits;
use crate::grid::{Pos, Rect};
use crate::roll::bitboard::is_static;
use crate::roll::states::{
    self, Batch, CompactState, CompiledRules, Cutoff, Encoding, FrontierProbe, Halt, LowerBound, Plan, Queue,
    Routes, StateSpace, Store, Visitor, count_classes,
};
use crate::roll::{Level, Move, Piece, Position};

pub struct Explorer<'a> {
    space: StateSpace,
    queue: Queue,
    steps: Edges,
    probe: FrontierProbe,
    plan: Option<Plan<'a>>,
    meter: Meter<'a>,
}

struct Edges {
    /// Each expanded state's successors, each once.
    edges: Adjacency,
    /// The states from which the box rolls onto a splitter or a teleporter.
    by_flights: Vec<u32>,
    /// The only states to go to, if not all; and whether each that has been found is one.
    within: Option<(Store, Vec<bool>)>,
    cutoff: Option<Cutoff<LowerBound>>,
}

impl Visitor for Edges {
    #[inline(always)]
    fn expands(&mut self, number: usize, state: CompactState) -> bool {
        self.within.as_ref().is_none_or(|(_, is_inside)| is_inside[number])
            && self.cutoff.as_mut().is_none_or(|cutoff| cutoff.admits(state))
    }

    fn visit(&mut self, batch: &Batch, states: &[CompactState]) -> Result<(), Limit> {
        let Adjacency { starts, items } = &mut self.edges;
        u32::try_from(items.len() + batch.numbers.len()).map_err(|_| Limit::Memory)?;
        let (first, before) = (starts.len() - 1, items.len() as u32);
        items.extend(&batch.numbers);
        starts.extend(batch.ends.iter().map(|end| before + end));
        if let Some((within, is_inside)) = &mut self.within {
            is_inside.extend(states[is_inside.len()..].iter().map(|&state| within.find(state).is_some()));
            self.edges.retain_from(first, |_, to| is_inside[to as usize]);
        }
        // A flight can end where another move does, and the two are then one change of position.
        let has_twins = |&from: &u32| {
            let edges = self.edges.of(from as usize);
            (1..edges.len()).any(|index| edges[..index].contains(&edges[index]))
        };
        if batch.by_flights.iter().any(has_twins) {
            self.edges.retain_from(first, |earlier, to| !earlier.contains(&to));
        }
        self.by_flights.extend(&batch.by_flights);
        Ok(())
    }

    fn bytes(&self) -> usize {
        self.edges.bytes()
            + self.cutoff.as_ref().map_or(0, |cutoff| cutoff.bound.bytes())
            + size_of_val(&self.by_flights[..])
            + self.within.as_ref().map_or(0, |(store, _)| store.bytes())
    }
}

impl<'a> Explorer<'a> {
    pub fn new(level: &Level, meter: Meter<'a>) -> Result<Self, Limit> {
        Self::of(StateSpace::new(&Position::start(level), meter)?, meter)
    }

    /// Whether gems or changing tiles multiply the positions.
    pub(super) fn is_product(&mut self) -> bool {
        self.space.product().is_some()
    }

    /// Whether the positions on the way to the shortest wins are likely to be few among all.
    pub(super) fn is_worth_narrowing(&mut self) -> bool {
        self.is_product() || self.space.compiled().is_some_and(|rules| rules.level.can_split)
    }

    /// Good only for counting the wins of this length, where there is none shorter.
    pub(super) fn narrowed(mut self, length: usize) -> Result<Self, Limit> {
        let Some(rules) = self.space.compiled() else {
            return Self::of(states::narrowed(self.space, length, self.meter)?, self.meter);
        };
        self.steps.cutoff =
            LowerBound::if_it_pays(rules, self.meter)?.map(|bound| Cutoff::new(bound, length as u32));
        Ok(self)
    }

    fn of(mut space: StateSpace, meter: Meter<'a>) -> Result<Self, Limit> {
        let mut edges = Adjacency { starts: Vec::with_capacity(1 << 10), items: Vec::with_capacity(1 << 12) };
        edges.starts.push(0);
        let (queue, steps) = (
            Queue::new(&mut space, meter)?,
            Edges { edges, by_flights: Vec::new(), within: None, cutoff: None },
        );
        Ok(Self { queue, space, steps, probe: FrontierProbe::default(), plan: None, meter })
    }

    /// The graph of a route and the positions that are fewest moves off it: whole layers, until they hold `count`.
    pub(super) fn around(
        level: &Level,
        moves: &[Move],
        count: usize,
        meter: Meter<'a>,
    ) -> Result<Self, Limit> {
        let mut explorer = Self::new(level, meter)?;
        let mut nearby = Queue::along(&mut explorer.space, level, moves, meter)?;
        while nearby.store.len() < nearby.layer(0).len() + count && !nearby.frontier().is_empty() {
            nearby.deepen(&mut explorer.space, &mut (), meter)?;
        }
        explorer.steps.within = Some((nearby.store, vec![true]));
        Ok(explorer)
    }

    /// Finds every position, a state at a time. Says whether it could, without finding more than `most`.
    pub fn fill(&mut self, most: usize) -> Result<bool, Limit> {
        while !self.queue.frontier().is_empty() && self.queue.store.len() <= most {
            self.queue.deepen(&mut self.space, &mut self.steps, self.meter)?;
        }
        Ok(self.queue.frontier().is_empty())
    }

    pub fn positions(&self) -> usize {
        self.queue.store.len()
    }

    /// The cells under the positions that have been found, row by row.
    pub fn reached(&self) -> Vec<Pos> {
        let cells =
            self.queue.store.states().iter().flat_map(|&state| self.space.encoding().piece(state).cells());
        BTreeSet::from_iter(HashSet::<_>::from_iter(cells)).into_iter().collect()
    }

    /// For a graph that has been filled.
    pub fn graph(&self) -> Result<StateGraph<'_>, Limit> {
        let edges = &self.steps.edges;
        self.meter.allow(self.space.bytes() + self.queue.bytes() + self.steps.bytes() + 3 * edges.bytes())?;
        StateGraph::new(&self.space, &self.queue, edges, self.meter)
    }

    /// Of the places that `fits` lets be the goal, the one that the box takes longest to reach, and how long.
    pub fn farthest(&self, fits: impl Fn(Rect) -> bool) -> Option<(Rect, usize)> {
        let (mut seen, mut found) = (HashSet::default(), None);
        for depth in 0..self.queue.depth() {
            for &state in
                self.queue.store.states()[self.queue.layer(depth)].iter().filter(|state| !state.is_split())
            {
                if let Piece::Whole(rect) = self.space.encoding().piece(state)
                    && fits(rect)
                    && seen.insert(rect.corner)
                {
                    found = Some((rect, depth));
                }
            }
        }
        found
    }

    /// Spells out a route that is given by the numbers of its states.
    pub fn moves_along(&mut self, route: &[usize]) -> Vec<Move> {
        let states = self.queue.store.states();
        self.space.moves_along(&Vec::from_iter(route.iter().map(|&number| states[number])))
    }

    /// Adds layers down to `depth` or the last, unless `packed` gives the answer first.
    fn explore<T>(
        &mut self,
        depth: usize,
        mut packed: impl FnMut(&mut CompiledRules, Plan<'a>) -> Result<T, Halt>,
    ) -> Result<Option<T>, Limit> {
        while self.queue.depth() < depth && !self.queue.frontier().is_empty() {
            let Some((plan, rules)) = self.plan.clone().zip(self.space.compiled()) else {
                self.steps.cutoff.iter_mut().for_each(|cutoff| cutoff.depth = self.queue.depth() as u32);
                self.queue.deepen(&mut self.space, &mut self.steps, self.meter)?;
                let plan_for = |rules| self.probe.plan(rules, &self.queue, self.steps.bytes(), self.meter);
                self.plan = self.space.compiled().and_then(plan_for);
                continue;
            };
            match packed(rules, plan) {
                Ok(answer) => return Ok(Some(answer)),
                Err(Halt::Sparse(reached)) => {
                    self.plan = None;
                    self.probe.put_off(reached);
                }
                Err(Halt::Limit(limit)) => return Err(limit),
            }
        }
        Ok(None)
    }

    fn is_won(&self, number: usize) -> bool {
        self.space.is_won(self.queue.store.states()[number])
    }

    /// The wins of `length` moves, where there is none of fewer: how many, how many apart from the order of the cubes'
    /// moves, and the cells that they cover.
    pub(super) fn trace_wins(&mut self, level: &Level, length: usize) -> Result<([BigUint; 2], Bits), Limit> {
        let (size, flies) = (level.size(), level.setup().flights().next().is_some());
        let (mut covered, mut depths, mut passed) =
            (Bits::zeroed(size.cells()), HashMap::default(), Vec::new());
        let count = self.count_wins(length, |encoding, state, depth| {
            encoding.piece(state).cells().for_each(|at| covered.set(size.index(at), true));
            depths.extend(flies.then_some((state, depth)));
        })?;
        if !flies {
            return Ok(([count.clone(), count], covered));
        }
        self.meter.allow(self.queue.bytes() + 64 * depths.len())?;
        let classes =
            count_classes(&mut self.space, &depths, length, |step| passed.extend(step.via), self.meter)?;
        passed.into_iter().for_each(|cell| covered.set(size.index(self.space.encoding().pos(cell)), true));
        Ok(([count, classes], covered))
    }

    /// The ways to win in `length` moves, where there is no way in fewer. `visit` gets each state of one, and its depth.
    pub(super) fn count_wins(
        &mut self,
        length: usize,
        mut visit: impl FnMut(&Encoding, CompactState, usize),
    ) -> Result<BigUint, Limit> {
        let count = |rules: &mut CompiledRules, plan| {
            Ok(Routes::find(rules, plan)?
                .map_or(Ok(BigUint::ZERO), |routes| routes.count(rules, &mut visit))?)
        };
        if let Some(count) = self.explore(length, count)? {
            return Ok(count);
        }
        // Counting back from the goal leaves zeros, which cost nothing, everywhere off the shortest routes.
        let mut ways: Vec<_> =
            self.queue.layer(length).map(|number| BigUint::from(u8::from(self.is_won(number)))).collect();
        let mut visit_layer = |depth, ways: &[BigUint]| {
            let states = self.queue.store.states()[self.queue.layer(depth)].iter().zip(ways);
            states
                .filter(|(_, ways)| **ways != BigUint::ZERO)
                .for_each(|(&state, _)| visit(self.space.encoding(), state, depth));
        };
        for depth in (0..length).rev() {
            visit_layer(depth + 1, &ways);
            if depth % 64 == 0 || ways.len() > 64 {
                self.meter.check()?;
            }
            let layer = self.queue.layer(depth);
            let onward = |&to: &u32| ways.get((to as usize).checked_sub(layer.end)?);
            ways = layer
                .clone()
                .map(|number| self.steps.edges.of(number).iter().filter_map(onward).sum())
                .collect();
        }
        visit_layer(0, &ways);
        Ok(ways.pop().unwrap_or_default())
    }

    pub(super) fn census(&mut self, level: &Level) -> Result<Findings, Limit> {
        let meter = self.meter;
        self.probe.expect_census();
        if let Some(findings) =
            self.explore(usize::MAX, |rules, plan| census::packed(level, rules, plan, meter))?
        {
            return Ok(findings);
        }
        self.tally(level, &self.winnable(level)?)
    }

    /// The census of a graph that has been filled.
    pub fn tally(&mut self, level: &Level, winnable: &[bool]) -> Result<Findings, Limit> {
        let (store, mut tally, mut steps) =
            (&self.queue.store, Tally::new(level, self.space.encoding()), Vec::new());
        let mut by_flights = self.steps.by_flights.iter().peekable();
        for (number, &state) in store.states().iter().enumerate() {
            self.meter.check_at(number)?;
            let has_flight = by_flights.next_if_eq(&&(number as u32)).is_some();
            if !winnable[number] {
                continue;
            }
            tally.cover(self.space.encoding(), state);
            if has_flight
                || !self.steps.edges.of(number).iter().fold(true, |all, &to| all & winnable[to as usize])
            {
                steps.clear();
                self.space.steps(state, false, |step| steps.push(step));
                for &step in &steps {
                    let is_winnable = store.find(step.to).is_some_and(|next| winnable[next]);
                    tally.judge(self.space.encoding(), state, step, is_winnable);
                }
            }
        }
        let lost = winnable.iter().filter(|&&is_winnable| !is_winnable).count();
        tally.finish(self.space.encoding(), [lost, store.len() - lost], self.meter)
    }

    fn winnable(&self, level: &Level) -> Result<Vec<bool>, Limit> {
        // With no wiring every roll can be undone, so each position is as good as the first.
        if is_static(level) {
            return Ok(vec![(0..self.positions()).any(|number| self.is_won(number)); self.positions()]);
        }
        Ok(self.graph()?.winnable())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;
    use crate::roll::solve;
    use crate::roll::states::tests::{levels, plans};

    fn traced(explorer: &mut Explorer<'_>, level: &Level, length: usize) -> ([BigUint; 2], Vec<u64>) {
        explorer
            .trace_wins(level, length)
            .map(|(counts, covered)| (counts, covered.words().to_vec()))
            .unwrap()
    }

    /// `tests/roll/analysis.rs` holds the analysis to a reference of its own.
    #[test]
    fn the_compiled_rules_and_the_packed_search_find_what_the_plain_rules_do() {
        let budget = Budget::unlimited();
        let meter = budget.start();
        for level in levels(400) {
            let length = solve(&level, &budget).solved().map(|solution| solution.length());
            let findings = |mut explorer: Explorer<'_>| {
                (length.map(|length| traced(&mut explorer, &level, length)), explorer.census(&level))
            };
            let start = Position::start(&level);
            let expected =
                findings(Explorer::of(StateSpace::plain(&start, |state| state).unwrap(), meter).unwrap());
            if let Some(length) = length {
                let mut narrowed = Explorer::new(&level, meter).unwrap().narrowed(length).unwrap();
                assert_eq!(Some(traced(&mut narrowed, &level, length)), expected.0, "{level:?}");
            }
            for plan in
                plans(&CompiledRules::new(&start, meter).unwrap(), meter).into_iter().map(Some).chain([None])
            {
                let explorer =
                    Explorer { plan, probe: FrontierProbe::OFF, ..Explorer::new(&level, meter).unwrap() };
                assert_eq!(findings(explorer), expected, "{level:?}");
            }
        }
    }

    #[test]
    fn the_product_counts_what_the_plain_rules_do() {
        let budget = Budget::unlimited();
        let meter = budget.start();
        for level in states::product::tests::levels(200) {
            let mut plain =
                Explorer::of(StateSpace::plain(&Position::start(&level), |state| state).unwrap(), meter)
                    .unwrap();
            let product = || Explorer::new(&level, meter).unwrap();
            if let Some(length) = solve(&level, &budget).solved().map(|solution| solution.length()) {
                assert_eq!(
                    traced(&mut product().narrowed(length).unwrap(), &level, length),
                    traced(&mut plain, &level, length),
                    "{level:?}"
                );
            }
            assert_eq!(product().census(&level), plain.census(&level), "{level:?}");
        }
    }
}
