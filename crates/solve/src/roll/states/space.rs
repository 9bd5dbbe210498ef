//! The states of a level and the moves between them. The search and the analysis know a level only through this.

use super::compiled::{CompiledRules, DEVICES};
use super::encoding::{CompactState, Encoding, Transition};
use super::plain::PlainRules;
use crate::Limit;
use crate::budget::Meter;
use crate::roll::{Move, Position};

pub(crate) struct StateSpace {
    rules: Rules,
    pub(super) start: CompactState,
    /// The cell of the cube that is chosen at the start, or else the box's.
    pub(super) chosen: u32,
}

/// Both give the same successors in the same order, so no answer depends on which it is.
#[expect(clippy::large_enum_variant, reason = "a search has just one, and reads it for every state")]
enum Rules {
    Plain(Box<PlainRules>),
    Compiled(CompiledRules),
}

impl StateSpace {
    pub(crate) fn new(position: &Position<'_>, meter: Meter<'_>) -> Result<Self, Limit> {
        if !position.level().has_only(&DEVICES) {
            return Self::plain(position);
        }
        let rules = CompiledRules::new(position, meter)?;
        let chosen = rules.level.cell(position.piece().footprint().corner);
        Ok(Self { start: rules.start, chosen, rules: Rules::Compiled(rules) })
    }

    pub(crate) fn plain(position: &Position<'_>) -> Result<Self, Limit> {
        let (rules, start) = PlainRules::new(position)?;
        let chosen = rules.encoding.cell(position.piece().footprint().corner);
        Ok(Self { start, chosen, rules: Rules::Plain(Box::new(rules)) })
    }

    /// What the lower bound and the packed search work on. Without it, they decline.
    pub(crate) fn compiled(&mut self) -> Option<&mut CompiledRules> {
        if let Rules::Compiled(rules) = &mut self.rules { Some(rules) } else { None }
    }

    pub(crate) fn encoding(&self) -> &Encoding {
        match &self.rules {
            Rules::Plain(rules) => &rules.encoding,
            Rules::Compiled(rules) => &rules.level,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        match &self.rules {
            Rules::Plain(rules) => rules.bytes,
            Rules::Compiled(rules) => rules.bytes(),
        }
    }

    #[inline]
    pub(crate) fn is_won(&self, state: CompactState) -> bool {
        match &self.rules {
            Rules::Plain(rules) => rules.is_won(state),
            Rules::Compiled(rules) => rules.is_won(state),
        }
    }

    /// Calls `visit` with each roll that does not fall, those of the leading cube first.
    #[inline]
    pub(crate) fn steps(&mut self, state: CompactState, second_leads: bool, visit: impl FnMut(Transition)) {
        match &mut self.rules {
            Rules::Plain(rules) => rules.steps(state, second_leads).into_iter().for_each(visit),
            Rules::Compiled(rules) => rules.steps(state, second_leads, visit),
        }
    }

    /// Spells a route from the start out as moves, with a swap wherever the cube that moves is not the chosen one.
    pub(crate) fn moves_along(&mut self, route: &[CompactState]) -> Vec<Move> {
        let (mut moves, mut chosen) = (Vec::with_capacity(route.len()), self.chosen);
        for pair in route.windows(2) {
            let mut taken = None;
            self.steps(pair[0], false, |step| taken = taken.or(Some(step).filter(|step| step.to == pair[1])));
            let Some(step) = taken else { continue };
            moves.extend((pair[0].is_split() && chosen != step.from).then_some(Move::Swap));
            moves.push(Move::Roll(step.direction));
            chosen = step.chosen;
        }
        moves
    }
}
