//! The rules compiled to tables of small numbers, for the levels that have only the tiles listed here.

use super::encoding::{CompactState, Transition};
use super::prepared::PreparedLevel;
use super::wiring::{Contacts, Wiring};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::Direction;
use crate::roll::{Piece, Position, Tile};

/// What the compiled rules understand beside floor, fragile tiles and the two ends.
pub(super) const DEVICES: [Tile; 5] =
    [Tile::PresentBridge, Tile::AbsentBridge, Tile::SoftSwitch, Tile::HeavySwitch, Tile::Splitter];

pub(crate) struct CompiledRules {
    pub(crate) level: PreparedLevel,
    pub(super) wiring: Wiring,
    contacts: Contacts,
    pub(super) start: CompactState,
    pub(super) goal: CompactState,
}

impl CompiledRules {
    pub(crate) fn new(position: &Position<'_>, meter: Meter<'_>) -> Result<Self, Limit> {
        let (level, wiring) = PreparedLevel::new(position, meter)?;
        let [start, goal] =
            [position.piece(), Piece::Whole(position.level().goal())].map(|piece| level.state(piece));
        Ok(Self { level, wiring, contacts: Contacts::default(), start, goal })
    }

    #[inline]
    pub(crate) fn is_won(&self, state: CompactState) -> bool {
        (state.cell, state.rest) == (self.goal.cell, self.goal.rest)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.level.ground.len() + self.wiring.bytes()
    }

    /// Calls `visit` with each roll that does not fall, those of the leading cube first.
    #[inline]
    pub(crate) fn steps(
        &mut self,
        state: CompactState,
        second_leads: bool,
        mut visit: impl FnMut(Transition),
    ) {
        self.level.rolls(state, second_leads, &mut self.contacts, |step, contacts| {
            if let Some(setting) = self.wiring.land(state.setting, contacts) {
                visit(Transition { to: CompactState { setting, ..step.to }, ..step });
            }
        });
    }

    /// Where one roll of the whole box leads.
    pub(super) fn tip(&mut self, state: CompactState, direction: Direction) -> Option<CompactState> {
        let step = self.level.tip(state, direction, &mut self.contacts)?;
        Some(CompactState { setting: self.wiring.land(state.setting, &self.contacts)?, ..step.to })
    }

    /// The setting after a cube has moved onto a cell.
    pub(super) fn drop_cube(&mut self, cell: u32, setting: u32) -> Option<u32> {
        self.level.takes_cube(cell, &mut self.contacts).then(|| self.wiring.land(setting, &self.contacts))?
    }
}
