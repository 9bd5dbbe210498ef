//! The states of a level and the moves between them. The search and the analysis know a level only through this.

use super::compiled::CompiledRules;
use super::compiled::ground::is_understood;
use super::encoding::{CompactState, Encoding, Transition};
use super::plain::PlainRules;
use super::product::ProductRules;
use crate::Limit;
use crate::budget::Meter;
use crate::roll::{Move, Position, State};

pub(crate) struct StateSpace {
    rules: Rules,
    pub(super) start: CompactState,
    /// The cell of the cube that is chosen at the start, or else the box's.
    pub(super) chosen: u32,
}

/// All give the same successors in the same order, so no answer depends on which it is.
#[expect(clippy::large_enum_variant, reason = "a search has just one, and reads it for every state")]
enum Rules {
    Plain(Box<PlainRules>),
    Compiled(CompiledRules),
    Product(Box<ProductRules>),
}

impl StateSpace {
    pub(crate) fn new(position: &Position<'_>, meter: Meter<'_>) -> Result<Self, Limit> {
        // To the compiled rules, a box that starts on its goal would have won.
        if is_understood(position.level()) && !position.state().is_on_goal(position.level()) {
            return Self::compile(position, meter);
        }
        match ProductRules::new(position, meter)? {
            Some((rules, start)) => Ok(Self::of(start, Rules::Product(Box::new(rules)), position)),
            None => Self::plain(position, |state| state),
        }
    }

    /// For a level with no gem and no changing tile, in which play goes on past the goal.
    pub(super) fn endless(position: &Position<'_>, meter: Meter<'_>) -> Result<Self, Limit> {
        match is_understood(position.level()) {
            true => Self::compile(position, meter),
            false => Self::plain(position, State::relaxed),
        }
    }

    fn compile(position: &Position<'_>, meter: Meter<'_>) -> Result<Self, Limit> {
        CompiledRules::new(position, meter)
            .map(|rules| Self::of(rules.start, Rules::Compiled(rules), position))
    }

    /// `keep` gives what is kept of each state.
    pub(crate) fn plain(position: &Position<'_>, keep: fn(State) -> State) -> Result<Self, Limit> {
        let (rules, start) = PlainRules::new(position.level().clone(), position.state(), keep)?;
        Ok(Self::of(start, Rules::Plain(Box::new(rules)), position))
    }

    fn of(start: CompactState, rules: Rules, position: &Position<'_>) -> Self {
        let space = Self { start, rules, chosen: 0 };
        Self { chosen: space.encoding().cell(position.piece().footprint().corner), ..space }
    }

    /// What the lower bound and the packed search work on. Without it, they decline.
    pub(crate) fn compiled(&mut self) -> Option<&mut CompiledRules> {
        if let Rules::Compiled(rules) = &mut self.rules { Some(rules) } else { None }
    }

    /// What a search with gems or changing tiles prunes.
    pub(crate) fn product(&mut self) -> Option<&mut ProductRules> {
        if let Rules::Product(rules) = &mut self.rules { Some(rules) } else { None }
    }

    /// Tells the rules how many moves have been made to the states that they are about to be asked for.
    pub(super) fn enter_layer(&mut self, depth: usize) {
        self.product().into_iter().for_each(|rules| rules.depth = depth as u32 + 1);
    }

    pub(crate) fn encoding(&self) -> &Encoding {
        match &self.rules {
            Rules::Plain(rules) => &rules.encoding,
            Rules::Compiled(rules) => &rules.level,
            Rules::Product(rules) => rules.encoding(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        match &self.rules {
            Rules::Plain(rules) => rules.bytes,
            Rules::Compiled(rules) => rules.bytes(),
            Rules::Product(rules) => rules.bytes(),
        }
    }

    #[inline]
    pub(crate) fn is_won(&self, state: CompactState) -> bool {
        match &self.rules {
            Rules::Plain(rules) => rules.is_won(state),
            Rules::Compiled(rules) => rules.is_won(state),
            Rules::Product(rules) => rules.is_won(state),
        }
    }

    pub(super) fn first_win(&self, states: &[CompactState]) -> Option<usize> {
        match &self.rules {
            Rules::Compiled(rules) => states.iter().position(|&state| rules.is_won(state)),
            _ => states.iter().position(|&state| self.is_won(state)),
        }
    }

    /// In an [endless](Self::endless) space, whether a move to this state would win.
    #[inline]
    pub(super) fn is_on_goal(&self, state: CompactState) -> bool {
        if let Rules::Plain(rules) = &self.rules { rules.is_on_goal(state) } else { self.is_won(state) }
    }

    /// Calls `visit` with each roll that does not fall, those of the leading cube first.
    #[inline(always)]
    pub(crate) fn steps(&mut self, state: CompactState, second_leads: bool, visit: impl FnMut(Transition)) {
        match &mut self.rules {
            Rules::Plain(rules) => rules.steps(state, second_leads, visit),
            Rules::Product(rules) => rules.steps(state, second_leads, visit),
            Rules::Compiled(rules) => rules.steps(state, second_leads, visit),
        }
    }

    /// Spells a route from the start out as moves, with a swap wherever the cube that moves is not the chosen one.
    pub(crate) fn moves_along(&mut self, route: &[CompactState]) -> Vec<Move> {
        let (mut moves, mut chosen) = (Vec::with_capacity(route.len()), self.chosen);
        for (depth, pair) in route.windows(2).enumerate() {
            self.enter_layer(depth);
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
