//! The successors of a position by the core's `step`. It is slow, and right for any level and any rule.

use indexmap::IndexSet;

use super::encoding::{CompactState, Encoding, Transition};
use crate::Limit;
use crate::grid::Direction;
use crate::roll::{self, Level, Move, Piece, State};

pub(crate) struct PlainRules {
    level: Level,
    pub(super) encoding: Encoding,
    /// What play has changed beside the piece, each stored once, with the piece put back on the start.
    settings: IndexSet<State, foldhash::fast::FixedState>,
    /// What is kept of each state.
    keep: fn(State) -> State,
    pub(super) bytes: usize,
}

impl PlainRules {
    /// The rules, and the number of the first state.
    pub(super) fn new(
        level: Level,
        first: &State,
        keep: fn(State) -> State,
    ) -> Result<(Self, CompactState), Limit> {
        let (encoding, bytes) = (Encoding::new(&level)?, level.terrain().bytes());
        let mut rules = Self { level, encoding, settings: IndexSet::default(), keep, bytes };
        let start = rules.encode(first.clone());
        Ok((rules, start))
    }

    fn encode(&mut self, state: State) -> CompactState {
        let piece = self.encoding.state(state.piece());
        let setting = (self.keep)(state).with_piece(Piece::Whole(self.level.start()));
        let bytes = setting.bytes() + 2 * size_of::<usize>();
        let (setting, is_new) = self.settings.insert_full(setting);
        self.bytes += if is_new { bytes } else { 0 };
        CompactState { setting: setting as u32, ..piece }
    }

    fn decode(&self, state: CompactState) -> State {
        self.settings[state.setting as usize].clone().with_piece(self.encoding.piece(state))
    }

    pub(super) fn is_won(&self, state: CompactState) -> bool {
        self.settings[state.setting as usize].is_won()
    }

    pub(super) fn is_on_goal(&self, state: CompactState) -> bool {
        self.encoding.piece(state).footprint() == self.level.goal()
            && self.decode(state).is_on_goal(&self.level)
    }

    /// Calls `visit` with each roll that does not fall, those of the leading cube first.
    #[inline(never)]
    pub(super) fn steps(
        &mut self,
        state: CompactState,
        second_leads: bool,
        mut visit: impl FnMut(Transition),
    ) {
        let first = self.decode(state);
        let swapped = state.is_split().then(|| roll::step(&self.level, &first, Move::Swap).ok()).flatten();
        let second = swapped.as_ref().map(|(swapped, _)| swapped);
        let movers = if second_leads { [second, Some(&first)] } else { [Some(&first), second] };
        for mover in movers.into_iter().flatten() {
            for direction in Direction::ALL {
                let Ok((next, events)) = roll::step(&self.level, mover, Move::Roll(direction)) else {
                    continue;
                };
                let [from, chosen] =
                    [mover, &next].map(|state| self.encoding.cell(state.piece().footprint().corner));
                let via =
                    events.split.map(|split| split.at).or(events.teleported.map(|teleport| teleport.at));
                let via = via.map(|at| self.encoding.cell(at));
                visit(Transition { direction, from, chosen, to: self.encode(next), via });
            }
        }
    }
}
