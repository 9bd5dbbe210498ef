//! The successors of a position by the core's `step`. It is slow, and right for any level and any rule.

use indexmap::IndexSet;

use super::encoding::{CompactState, Encoding, Transition};
use crate::Limit;
use crate::grid::Direction;
use crate::roll::{self, Level, Move, Piece, Position};

pub(crate) struct PlainRules {
    level: Level,
    pub(super) encoding: Encoding,
    /// What play has changed beside the piece, each stored once, with the piece put back on the start.
    settings: IndexSet<roll::State, foldhash::fast::FixedState>,
    pub(super) bytes: usize,
}

impl PlainRules {
    /// The rules, and the position's own state.
    pub(super) fn new(position: &Position<'_>) -> Result<(Self, CompactState), Limit> {
        let (level, encoding) = (position.level().clone(), Encoding::new(position.level())?);
        let mut rules = Self { level, encoding, settings: IndexSet::default(), bytes: 0 };
        let start = rules.encode(position.state().clone());
        Ok((rules, start))
    }

    fn encode(&mut self, state: roll::State) -> CompactState {
        let (piece, bytes) = (self.encoding.state(state.piece()), state.bytes());
        let (setting, is_new) = self.settings.insert_full(state.with_piece(Piece::Whole(self.level.start())));
        self.bytes += if is_new { bytes + 2 * size_of::<usize>() } else { 0 };
        CompactState { setting: setting as u32, ..piece }
    }

    fn decode(&self, state: CompactState) -> roll::State {
        self.settings[state.setting as usize].clone().with_piece(self.encoding.piece(state))
    }

    pub(super) fn is_won(&self, state: CompactState) -> bool {
        self.decode(state).is_won(&self.level)
    }

    /// Each roll that does not fall, those of the leading cube first.
    pub(super) fn steps(&mut self, state: CompactState, second_leads: bool) -> Vec<Transition> {
        let first = self.decode(state);
        let second = roll::step(&self.level, &first, Move::Swap).ok().map(|(swapped, _)| swapped);
        let movers = if second_leads { [second, Some(first)] } else { [Some(first), second] };
        let mut steps = Vec::new();
        for mover in movers.into_iter().flatten() {
            for direction in Direction::ALL {
                let Ok((next, events)) = roll::step(&self.level, &mover, Move::Roll(direction)) else {
                    continue;
                };
                let [from, chosen] =
                    [&mover, &next].map(|state| self.encoding.cell(state.piece().footprint().corner));
                let splitter = events.split.map(|split| self.encoding.cell(split.at));
                steps.push(Transition { direction, from, chosen, to: self.encode(next), splitter });
            }
        }
        steps
    }
}
