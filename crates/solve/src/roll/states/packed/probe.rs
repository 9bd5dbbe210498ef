//! When the packed search should take over from the queue, and with which layout.

use foldhash::HashSet;

use super::lanes::NUMBER_BITS;
use super::{Packing, Plan};
use crate::budget::Meter;
use crate::machine::vector::Instructions;
use crate::roll::states::{CompactState, CompiledRules, Queue};

/// The states that the queue has at the first look; and in a census, which must find them all.
const FIRST_LOOK: usize = 1 << 12;
const FIRST_LOOK_IN_CENSUS: usize = 1 << 10;
const SAMPLE: usize = 1 << 16;
/// The states that a node must have, on average: of the frontier, or else of the last layers together.
const FEWEST_LANES: usize = 4;
const FEWEST_LANES_IN_TIME: usize = 16;
/// With fewer groups, settings fill little of a plane.
const FEWEST_GROUPS: usize = 6;
/// With at most so many cells to each of many switches, the settings of a place are reached at about one time.
const CELLS_A_SWITCH: usize = 200;
/// See [`Plan::credit`]. The lanes of such a crowded room fill late.
const CREDIT: usize = 1 << 15;
const CROWDED_CREDIT: usize = 1 << 16;

/// Looks at a queue each time it has doubled, to see whether its frontier would fill planes.
pub(crate) struct FrontierProbe {
    /// How many the queue must have for the next look.
    states: usize,
    has_failed: bool,
    is_census: bool,
}

impl Default for FrontierProbe {
    fn default() -> Self {
        Self { states: FIRST_LOOK, has_failed: false, is_census: false }
    }
}

impl FrontierProbe {
    /// One that offers no plan.
    #[cfg(test)]
    pub(crate) const OFF: Self = Self { states: usize::MAX, has_failed: true, is_census: false };

    pub(crate) fn expect_census(&mut self) {
        self.is_census = true;
        self.states = if self.has_failed { self.states } else { self.states.min(FIRST_LOOK_IN_CENSUS) };
    }

    /// After a plan has failed, the queue must get well past the states that it reached, so that retries cost little.
    pub(crate) fn put_off(&mut self, reached: usize) {
        (self.states, self.has_failed) = (self.states.max(reached).saturating_mul(4), true);
    }

    pub(crate) fn is_due(&self, states: usize) -> bool {
        states >= self.states
    }

    /// `held` is the memory in use beside the rules and the queue.
    pub(crate) fn plan<'a>(
        &mut self,
        rules: &mut CompiledRules,
        queue: &Queue,
        held: usize,
        meter: Meter<'a>,
    ) -> Option<Plan<'a>> {
        let (states, sample) = (queue.store.len(), &queue.frontier()[..queue.frontier().len().min(SAMPLE)]);
        (self.is_due(states) && !sample.is_empty()).then_some(())?;
        self.states = 2 * states;
        Packing::suits(rules).then_some(())?;
        let foreseen = self.foresee(rules, sample).filter(|_| !self.has_failed);
        let (packing, credit) = foreseen
            .or_else(|| Some((densest(rules, sample)?, CREDIT)))
            .or_else(|| fills_blocks(rules, queue.store.states()).then_some((Packing::Cells, CREDIT)))?;
        let (instructions, held) = (Instructions::best(), held + queue.bytes());
        Some(Plan { packing, instructions, held, credit: credit + states, meter })
    }

    /// A packing whose lanes will fill however thin the first layers are, and its credit.
    fn foresee(&self, rules: &CompiledRules, sample: &[CompactState]) -> Option<(Packing, usize)> {
        let (level, switches) = (&rules.level, rules.wiring.switches());
        let choices = rules.wiring.groups().min(switches);
        if choices >= NUMBER_BITS && level.size.cells() <= CELLS_A_SWITCH * switches && !level.can_split {
            return Some((by_settings(rules, sample), CROWDED_CREDIT));
        }
        let counts_pairs = self.is_census && sample.iter().any(|state| state.is_split());
        (counts_pairs && choices < FEWEST_GROUPS).then_some((Packing::Cells, CREDIT))
    }
}

/// The packing that puts these states in the fewest nodes, if those are few enough.
fn densest(rules: &mut CompiledRules, sample: &[CompactState]) -> Option<Packing> {
    let by_settings = (rules.wiring.groups() >= FEWEST_GROUPS).then(|| by_settings(rules, sample));
    let counted = by_settings
        .into_iter()
        .chain([Packing::Cells])
        .map(|packing| (nodes(rules, packing.clone(), sample), packing));
    let (nodes, packing) = counted.min_by_key(|&(nodes, _)| nodes)?;
    (nodes * FEWEST_LANES <= sample.len()).then_some(packing)
}

/// In a maze the frontier is thin, but it stays in a block for many layers, and a visit costs less than a look-up.
fn fills_blocks(rules: &mut CompiledRules, states: &[CompactState]) -> bool {
    let latest = &states[states.len().saturating_sub(FIRST_LOOK)..];
    !rules.level.can_split && nodes(rules, Packing::Cells, latest) * FEWEST_LANES_IN_TIME <= latest.len()
}

fn nodes(rules: &mut CompiledRules, packing: Packing, states: &[CompactState]) -> usize {
    let layout = packing.layout(rules, false);
    HashSet::<_>::from_iter(states.iter().map(|&state| layout.places(rules, state)[0].0)).len()
}

/// By the groups that are most evenly present and absent in a sample.
fn by_settings(rules: &CompiledRules, sample: &[CompactState]) -> Packing {
    let mut groups = Vec::from_iter(0..rules.wiring.groups() as u32);
    let few = sample.iter().step_by(sample.len().div_ceil(256));
    groups.sort_by_cached_key(|&group| {
        let vote =
            |state: &CompactState| if rules.wiring.is_present(state.setting, group) { 1 } else { -1_i32 };
        few.clone().map(vote).sum::<i32>().abs()
    });
    groups.truncate(NUMBER_BITS);
    Packing::Settings(groups)
}
