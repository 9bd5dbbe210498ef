//! The part of the rules that does not depend on which bridges are present: where a roll lands, and on what.

use std::ops::Deref;

use bytemuck::NoUninit;
use foldhash::HashMap;

use super::encoding::{CompactState, Encoding, Transition};
use super::wiring::{Bridge, Contacts, Wiring};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::bits::read_bits;
use crate::grid::{Direction, Pos};
use crate::roll::{Level, Position, Tile};

/// A tile as the search sees it. Bridges that never change and switches with no wiring are void or floor.
#[derive(Clone, Copy, PartialEq, Eq, NoUninit)]
#[repr(u8)]
pub(super) enum Ground {
    Void,
    Floor,
    Fragile,
    Bridge,
    SoftSwitch,
    HeavySwitch,
    Splitter,
}

pub(crate) struct PreparedLevel {
    encoding: Encoding,
    /// By the numbers of the cells. The margin is void.
    pub(super) ground: Vec<Ground>,
    /// The group of a bridge, the number of a switch, or the number of a splitter.
    devices: HashMap<u32, u32>,
    /// Each splitter's cell and targets.
    pub(super) splitters: Vec<(u32, [u32; 2])>,
}

impl Deref for PreparedLevel {
    type Target = Encoding;

    #[inline]
    fn deref(&self) -> &Encoding {
        &self.encoding
    }
}

impl PreparedLevel {
    pub(super) fn new(position: &Position<'_>, meter: Meter<'_>) -> Result<(Self, Wiring), Limit> {
        let level = position.level();
        let encoding = Encoding::new(level)?;
        meter.allow(encoding.cells)?;
        let mut prepared = Self {
            ground: vec![Ground::Void; encoding.cells],
            encoding,
            devices: HashMap::with_capacity_and_hasher(level.devices().count(), Default::default()),
            splitters: Vec::new(),
        };
        prepared.lay_floor(level);
        let wiring = prepared.lay_devices(position);
        Ok((prepared, wiring))
    }

    fn lay_floor(&mut self, level: &Level) {
        let (solid, fragile) =
            (level.terrain().solid().words(), level.terrain().fragile().map(|bits| bits.words()));
        let size = self.size;
        for row in 0..size.height {
            let first = self.cell(Pos::new(row, 0)) as usize;
            for (number, cells) in self.ground[first..][..size.width].chunks_mut(32).enumerate() {
                let index = size.index(Pos::new(row, 32 * number));
                let solid = read_bits(solid, index) as u32;
                let fragile = fragile.map_or(0, |words| read_bits(words, index) as u32);
                for (col, ground) in cells.iter_mut().enumerate() {
                    let floor = if solid & 1 << col != 0 { Ground::Floor } else { Ground::Void };
                    *ground = if fragile & 1 << col != 0 { Ground::Fragile } else { floor };
                }
            }
        }
    }

    fn lay_devices(&mut self, position: &Position<'_>) -> Wiring {
        let level = position.level();
        let wiring = Wiring::new(position, |at, bridge| match bridge {
            Bridge::InGroup(group) => self.lay(at, Ground::Bridge, group),
            Bridge::Fixed(is_present) => {
                self.lay(at, if is_present { Ground::Floor } else { Ground::Void }, 0)
            }
        });
        for (switch, number) in level.switches().iter().zip(0..) {
            let is_soft = level.tile(switch.at) == Tile::SoftSwitch;
            self.lay(switch.at, if is_soft { Ground::SoftSwitch } else { Ground::HeavySwitch }, number);
        }
        for (split, number) in level.splits().iter().zip(0..) {
            self.lay(split.at, Ground::Splitter, number);
            self.splitters.push((self.cell(split.at), split.to.map(|at| self.cell(at))));
        }
        // A piece can find itself over nothing without having moved there. With a bridge that never appears
        // in such a place, no piece is ever over void.
        for at in position.piece().cells().chain(level.splits().iter().flat_map(|split| split.to)) {
            if self.ground[self.cell(at) as usize] == Ground::Void {
                self.lay(at, Ground::Bridge, wiring.never());
            }
        }
        wiring
    }

    fn lay(&mut self, at: Pos, ground: Ground, number: u32) {
        let cell = self.cell(at);
        self.ground[cell as usize] = ground;
        self.devices.insert(cell, number);
    }

    #[inline]
    pub(super) fn device(&self, cell: u32) -> u32 {
        self.devices.get(&cell).copied().unwrap_or_default()
    }

    /// Each bridge's cell and group, in no order.
    pub(super) fn bridges(&self) -> impl Iterator<Item = (u32, u32)> {
        let devices = self.devices.iter().map(|(&cell, &number)| (cell, number));
        devices.filter(|&(cell, _)| self.ground[cell as usize] == Ground::Bridge)
    }

    /// Calls `visit` with each roll that lands if its bridges are present, those of the leading cube first.
    /// The setting is left as it was.
    #[inline]
    pub(super) fn rolls(
        &self,
        state: CompactState,
        second_leads: bool,
        contacts: &mut Contacts,
        mut visit: impl FnMut(Transition, &Contacts),
    ) {
        if !state.is_split() {
            for direction in Direction::ALL {
                self.tip(state, direction, contacts).into_iter().for_each(|step| visit(step, contacts));
            }
            return;
        }
        let (lead, rear) = if second_leads { (state.rest, state.cell) } else { (state.cell, state.rest) };
        for (from, other) in [(lead, rear), (rear, lead)] {
            for direction in Direction::ALL {
                let cell = self.beside(from, direction);
                if self.takes_cube(cell, contacts) {
                    visit(
                        Transition {
                            direction,
                            from,
                            chosen: cell,
                            to: self.cubes(cell, other, state.setting),
                            via: None,
                        },
                        contacts,
                    );
                }
            }
        }
    }

    #[inline]
    pub(super) fn takes_cube(&self, cell: u32, contacts: &mut Contacts) -> bool {
        contacts.groups.clear();
        contacts.switches.clear();
        match self.ground[cell as usize] {
            Ground::Void => return false,
            Ground::Bridge => contacts.groups.push(self.device(cell)),
            Ground::SoftSwitch => contacts.switches.push(self.device(cell)),
            Ground::Floor | Ground::Fragile | Ground::HeavySwitch | Ground::Splitter => {}
        }
        true
    }

    #[inline]
    pub(super) fn tip(
        &self,
        state: CompactState,
        direction: Direction,
        contacts: &mut Contacts,
    ) -> Option<Transition> {
        let (shift, rest) = self.poses[state.rest as usize].rolls[direction as usize];
        let (first, pose) = (state.cell.wrapping_add(shift as u32), &self.poses[rest]);
        let mut splitter = None;
        contacts.groups.clear();
        contacts.switches.clear();
        for cell in pose.cells.iter().map(|&offset| first + offset as u32) {
            match self.ground[cell as usize] {
                Ground::Floor => {}
                Ground::Void => return None,
                Ground::Fragile if pose.stands => return None,
                Ground::Bridge => contacts.groups.push(self.device(cell)),
                Ground::SoftSwitch => contacts.switches.push(self.device(cell)),
                Ground::HeavySwitch if pose.stands => contacts.switches.push(self.device(cell)),
                Ground::Splitter if pose.stands => splitter = Some(cell),
                Ground::Fragile | Ground::HeavySwitch | Ground::Splitter => {}
            }
        }
        let (to, chosen) = match splitter.map(|cell| self.targets(cell)) {
            Some([a, b]) => (self.cubes(a, b, state.setting), a),
            None => (CompactState { cell: first, rest: rest as u32, ..state }, first),
        };
        Some(Transition { direction, from: state.cell, chosen, to, via: splitter })
    }

    pub(super) fn targets(&self, splitter: u32) -> [u32; 2] {
        self.splitters[self.device(splitter) as usize].1
    }
}
