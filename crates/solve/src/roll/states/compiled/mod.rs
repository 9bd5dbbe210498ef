//! The rules compiled to tables of small numbers, for the levels that `ground.rs` understands.

pub(super) mod ground;
pub(super) mod landings;
pub(super) mod prepared;
pub(super) mod wiring;

use self::landings::Landings;
use self::prepared::PreparedLevel;
use self::wiring::{Contacts, Wiring};
use super::encoding::{CompactState, Transition};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::Direction;
use crate::roll::{Piece, Position};

pub(crate) struct CompiledRules {
    pub(crate) level: PreparedLevel,
    pub(crate) wiring: Wiring,
    pub(crate) landings: Landings,
    contacts: Contacts,
    pub(crate) start: CompactState,
    pub(crate) goal: u32,
    /// A bit for each pose that wins there. A die has several.
    goal_poses: u32,
}

impl CompiledRules {
    pub(crate) fn new(position: &Position<'_>, meter: Meter<'_>) -> Result<Self, Limit> {
        let (level, wiring) = PreparedLevel::new(position, meter)?;
        let start = CompactState { setting: wiring.start, ..level.state(position.piece()) };
        let (goal, top) = (position.level().goal(), position.level().die().and_then(|die| die.goal_top));
        let wins = |&pose: &usize| {
            level.poses[pose].face == goal.size && top.is_none_or(|top| top == level.shapes[pose].top)
        };
        Ok(Self {
            goal: level.state(Piece::Whole(goal)).cell,
            goal_poses: (0..level.poses.len()).filter(wins).map(|pose| 1 << pose).sum(),
            landings: Landings::new(&level, &wiring),
            contacts: Contacts::default(),
            level,
            wiring,
            start,
        })
    }

    #[inline]
    pub(crate) fn is_won(&self, state: CompactState) -> bool {
        state.cell == self.goal && !state.is_split() && self.goal_poses >> state.rest & 1 == 1
    }

    /// The placements that win, in setting 0.
    pub(crate) fn wins(&self) -> impl Iterator<Item = CompactState> {
        let poses = 0..self.level.poses.len() as u32;
        poses
            .map(|rest| CompactState { cell: self.goal, rest, setting: 0 })
            .filter(|&state| self.is_won(state))
    }

    /// Cuts the wires to all other groups.
    pub(crate) fn keep_only(&mut self, is_kept: &[bool]) {
        if is_kept[..self.wiring.groups()].contains(&false) {
            self.wiring.keep_only(|group| is_kept[group as usize]);
            self.landings = Landings::new(&self.level, &self.wiring);
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.level.codes.len() + self.wiring.bytes()
    }

    /// Calls `visit` with each roll that does not fall, those of the leading cube first.
    #[inline(always)]
    pub(crate) fn steps(
        &mut self,
        state: CompactState,
        second_leads: bool,
        mut visit: impl FnMut(Transition),
    ) {
        if state.is_split() {
            for (from, other) in state.cubes_in_turn(second_leads) {
                for direction in Direction::ALL {
                    let chosen = self.level.beside(from, direction);
                    if let Some(setting) = self.drop_cube(chosen, state.setting) {
                        visit(Transition {
                            direction,
                            from,
                            chosen,
                            to: self.level.cubes(chosen, other, setting),
                            via: None,
                        });
                    }
                }
            }
        } else {
            for direction in Direction::ALL {
                if let Some(step) = self.tip(state, direction) {
                    visit(step);
                }
            }
        }
    }

    /// One roll of the whole box.
    #[inline(always)]
    pub(crate) fn tip(&mut self, state: CompactState, direction: Direction) -> Option<Transition> {
        let (shift, pose) = self.level.poses[state.rest as usize].rolls[direction as usize];
        let cell = state.cell.wrapping_add(shift as u32);
        let landing = self.landings.of_box(&self.level, cell, pose);
        if landing.is_irregular() {
            return self.tip_irregularly(state, direction);
        }
        let to = CompactState { cell, rest: pose as u32, setting: landing.after(state.setting)? };
        Some(Transition { direction, from: state.cell, chosen: cell, to, via: None })
    }

    #[inline(never)]
    fn tip_irregularly(&mut self, state: CompactState, direction: Direction) -> Option<Transition> {
        let step = self.level.tip(state, direction, &mut self.contacts)?;
        let setting = self.wiring.land(state.setting, &self.contacts)?;
        Some(Transition { to: CompactState { setting, ..step.to }, ..step })
    }

    /// The setting after a cube has moved onto a cell.
    #[inline(always)]
    pub(crate) fn drop_cube(&mut self, cell: u32, setting: u32) -> Option<u32> {
        let landing = self.landings.of_cube(&self.level, cell);
        if landing.is_irregular() {
            self.drop_cube_irregularly(cell, setting)
        } else {
            landing.after(setting)
        }
    }

    #[inline(never)]
    fn drop_cube_irregularly(&mut self, cell: u32, setting: u32) -> Option<u32> {
        self.level.takes_cube(cell, &mut self.contacts).then(|| self.wiring.land(setting, &self.contacts))?
    }
}
