//! The order in which the searches for compiled rules get their turn. Each finds the same route.

use super::bound::{LOST, LowerBound};
use super::decoupled::Decoupled;
use super::deepening::Deepening;
use super::dominance::Dominance;
use super::tree::{Ending, Tree};
use super::{CompactState, CompiledRules, FrontierProbe, Halt, IS_SMALL, Routes, StateSpace, ida_star};
use crate::Limit;
use crate::budget::Meter;
use crate::outcome::Search;

/// The dead ends at which a depth-first search by the lower bound gives up.
const DEAD_ENDS: usize = 1 << 6;
/// The first limit on the length is so much over the bound.
const SLACK: u32 = 4;
/// A limit on the length pays while it leaves out one state in so many.
const STATES_A_CUT: usize = 8;
/// The queue goes on alone until it has a state for so many cells that the decoupled search would visit.
const CELLS_A_STATE: usize = 64;
/// With no more groups, packing saves more than dominance does.
const PACKED_GROUPS: usize = 20;

pub(super) fn first_route(space: &mut StateSpace, meter: Meter<'_>) -> Search<Vec<CompactState>> {
    let (chosen, mut bound, mut dominance) = (space.chosen, None, None);
    if let Some(rules) = space.compiled() {
        bound = bound_if_it_pays(rules, meter)?;
        if let Some(bound) = &bound
            && let Some(ending) =
                ida_star::first_route(rules, chosen, |_, state, _| Some(bound.of(state)), DEAD_ENDS, meter)?
        {
            return Ok(ending);
        }
        dominance = if IS_SMALL { None } else { Dominance::new(&rules.wiring) };
    }
    let least = bound.as_ref().filter(|_| dominance.is_none()).map_or(LOST, |bound| bound.of(space.start));
    let mut deepening = Deepening::new(least.saturating_add(SLACK), 2 * SLACK);
    let mut shortcuts = Shortcuts::default();
    loop {
        let mut tree = Tree::new(space, meter)?.pruned(bound.as_ref(), deepening.limit, dominance.take());
        let ending = loop {
            if let Some(ending) = tree.grow(space, meter)? {
                break ending;
            }
            if let Some(rules) = space.compiled()
                && let Some(ending) = shortcuts.offer(rules, &tree, chosen, meter)?
            {
                return Ok(ending);
            }
        };
        let ((cut, excess), states) = (tree.cut(), tree.queue.store.len());
        if ending.is_some() || cut == 0 {
            return Ok(ending);
        }
        shortcuts.spent += states;
        deepening.raise(states, if cut * STATES_A_CUT < states { LOST } else { excess });
    }
}

/// The searches that may take over from the queue.
#[derive(Default)]
struct Shortcuts {
    /// The states of the rounds before this one.
    spent: usize,
    probe: FrontierProbe,
    decoupled: Option<Decoupled>,
    /// Whether the cost of the decoupled search has been looked at.
    is_weighed: bool,
}

impl Shortcuts {
    fn offer(
        &mut self,
        rules: &mut CompiledRules,
        tree: &Tree<'_>,
        chosen: u32,
        meter: Meter<'_>,
    ) -> Result<Option<Ending>, Limit> {
        let states = tree.queue.store.len();
        if !IS_SMALL && self.probe.is_due(states) && !std::mem::replace(&mut self.is_weighed, true) {
            self.decoupled = Decoupled::if_it_pays(rules, meter);
        }
        if !IS_SMALL
            && let Some(decoupled) =
                self.decoupled.take_if(|decoupled| decoupled.cost() / CELLS_A_STATE <= self.spent + states)
        {
            return decoupled.first_route(rules, chosen, meter);
        }
        let prunes_more = tree.prunes_dominated() && rules.wiring.groups() > PACKED_GROUPS;
        if self.decoupled.is_some() || prunes_more {
            return Ok(None);
        }
        let Some(plan) = self.probe.plan(rules, &tree.queue, tree.bytes(), meter) else { return Ok(None) };
        match Routes::find(rules, plan) {
            Ok(routes) => routes.map(|routes| routes.first(rules, chosen)).transpose().map(Some),
            Err(Halt::Limit(limit)) => Err(limit),
            Err(Halt::Sparse(reached)) => {
                self.probe.put_off(reached);
                Ok(None)
            }
        }
    }
}

/// The wires to bridges that no win can touch are then cut.
fn bound_if_it_pays(rules: &mut CompiledRules, meter: Meter<'_>) -> Result<Option<LowerBound>, Limit> {
    let bound = LowerBound::if_it_pays(rules, meter)?;
    bound.iter().for_each(|bound| rules.keep_only(&bound.useful_groups(rules)));
    Ok(bound)
}
