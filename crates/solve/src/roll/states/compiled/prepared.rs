//! The part of the rules that does not depend on which bridges are present: where a roll lands, and on what.

use std::ops::Deref;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::ground::{Contact, FLOOR, FRAGILE, Ground, Shape, VOID};
use super::wiring::{Bridge, Contacts, Wiring};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::bits::read_bits;
use crate::grid::{Direction, Pos};
use crate::roll::states::encoding::{CompactState, Encoding, Transition};
use crate::roll::{Level, Piece, Position, Tile};

/// Once so many codes are taken, the devices of one sort share one.
const OWN_CODES: usize = 224;

pub(crate) struct PreparedLevel {
    encoding: Encoding,
    /// For each cell, the number of its kind. The margin is void.
    pub(crate) codes: Vec<u8>,
    /// Each kind of cell, and the device that all such cells have, if they do have the same.
    pub(crate) kinds: Vec<(Ground, Option<u32>)>,
    /// The group of a bridge, the number of a switch, or the number of a flight.
    devices: HashMap<u32, u32, FixedState>,
    /// Each splitter's and teleporter's cell, and where it sends the box.
    pub(crate) flights: Vec<(u32, Piece)>,
    /// One for each pose, and then one for a cube.
    pub(crate) shapes: Vec<Shape>,
    pub(crate) can_split: bool,
}

impl Deref for PreparedLevel {
    type Target = Encoding;

    #[inline]
    fn deref(&self) -> &Encoding {
        &self.encoding
    }
}

impl PreparedLevel {
    pub(crate) fn new(position: &Position<'_>, meter: Meter<'_>) -> Result<(Self, Wiring), Limit> {
        let level = position.level();
        let (mut encoding, mut shapes) = (Encoding::new(level)?, Vec::with_capacity(8));
        match level.die().zip(position.state().faces()) {
            Some((die, faces)) => {
                shapes.extend(encoding.orient(faces).into_iter().map(|faces| Shape::of_die(die, faces)));
            }
            None => shapes.extend(encoding.poses.iter().map(Shape::of_box)),
        }
        shapes.push(Shape::CUBE);
        meter.allow(encoding.cells)?;
        let mut prepared = Self {
            codes: vec![VOID; encoding.cells],
            kinds: Vec::with_capacity(32),
            encoding,
            devices: HashMap::with_capacity_and_hasher(16, Default::default()),
            flights: Vec::new(),
            shapes,
            can_split: !level.splits().is_empty(),
        };
        prepared.kinds.extend([Ground::Void, Ground::Floor, Ground::Fragile].map(|ground| (ground, None)));
        prepared.lay_floor(level);
        let wiring = prepared.lay_devices(position);
        Ok((prepared, wiring))
    }

    fn lay_floor(&mut self, level: &Level) {
        // A byte for each of eight bits. A fragile tile is solid too, so the two add up to its code.
        let spread = |bits: u64| {
            let apart = (bits & 0xff).wrapping_mul(0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
            (apart + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
        };
        const { assert!(VOID == 0 && FLOOR == 1 && FRAGILE == 2) };
        let (solid, fragile) =
            (level.terrain().solid().words(), level.terrain().fragile().map(|bits| bits.words()));
        let size = self.size;
        for row in 0..size.height {
            let first = self.cell(Pos::new(row, 0)) as usize;
            for col in (0..size.width).step_by(8) {
                let (index, inside) = (size.index(Pos::new(row, col)), (1 << (size.width - col).min(8)) - 1);
                let fragile = fragile.map_or(0, |words| read_bits(words, index));
                let codes = spread(read_bits(solid, index) & inside) + spread(fragile & inside);
                self.codes[first + col..][..8].copy_from_slice(&codes.to_le_bytes());
            }
        }
    }

    fn lay_devices(&mut self, position: &Position<'_>) -> Wiring {
        let level = position.level();
        for (at, _) in level.devices().filter(|(_, tile)| !tile.is_bridge() && !tile.is_mechanism()) {
            self.lay(at, Ground::of(&level.own_tiles().row(level.symbol(at))), None);
        }
        let wiring = Wiring::new(position, |at, bridge| match bridge {
            Bridge::InGroup(group) => self.lay(at, Ground::Bridge, Some(group)),
            Bridge::Fixed(true) => self.lay(at, Ground::Floor, None),
            Bridge::Fixed(false) => self.lay(at, Ground::Void, None),
        });
        for (switch, number) in level.switches().iter().zip(0..) {
            let is_soft = level.tile(switch.at) == Tile::SoftSwitch;
            self.lay(switch.at, if is_soft { Ground::SoftSwitch } else { Ground::HeavySwitch }, Some(number));
        }
        let splits = level.splits().iter().map(|split| (split.at, Ground::Splitter, Piece::Cubes(split.to)));
        let teleports = level.teleports().iter();
        let teleports = teleports.map(|port| (port.at, Ground::Teleporter, Piece::Whole(port.to.into())));
        for (at, ground, to) in splits.chain(teleports) {
            self.lay(at, ground, Some(self.flights.len() as u32));
            self.flights.push((self.cell(at), to));
        }
        // A piece can find itself over nothing without having moved there. With a bridge that never appears
        // in such a place, no piece is ever over void.
        for at in position.piece().cells().chain(level.setup().flights().map(|[_, to]| to)) {
            if self.codes[self.cell(at) as usize] == VOID {
                self.lay(at, Ground::Bridge, Some(wiring.never()));
            }
        }
        wiring
    }

    fn lay(&mut self, at: Pos, ground: Ground, device: Option<u32>) {
        let (cell, find) = (self.cell(at), |kind| self.kinds.iter().position(|&other| other == kind));
        let kind = (ground, device.filter(|_| self.kinds.len() < OWN_CODES));
        let code = find((ground, device)).or_else(|| find(kind)).unwrap_or(self.kinds.len());
        self.kinds.extend((code == self.kinds.len()).then_some(kind));
        self.codes[cell as usize] = code as u8;
        self.devices.extend(device.map(|device| (cell, device)));
    }

    pub(crate) fn has_own_codes(&self) -> bool {
        self.kinds.len() < OWN_CODES
    }

    #[inline]
    pub(crate) fn ground(&self, cell: u32) -> Ground {
        self.kinds[usize::from(self.codes[cell as usize])].0
    }

    #[inline]
    pub(crate) fn device(&self, cell: u32) -> u32 {
        let (_, device) = self.kinds[usize::from(self.codes[cell as usize])];
        device.or_else(|| self.devices.get(&cell).copied()).unwrap_or_default()
    }

    /// The cell and the device of everything of one sort.
    pub(crate) fn all(&self, ground: Ground) -> impl Iterator<Item = (u32, u32)> {
        let devices = self.devices.iter().map(|(&cell, &number)| (cell, number));
        devices.filter(move |&(cell, _)| self.ground(cell) == ground)
    }

    /// Whether the box could have rolled to where it is, if the bridges were present.
    pub(crate) fn holds(&self, state: CompactState) -> bool {
        let (pose, shape) = (&self.poses[state.rest as usize], self.shapes[state.rest as usize]);
        let contact = |&offset: &usize| self.ground(state.cell + offset as u32).contact(shape);
        pose.cells.iter().map(contact).all(|contact| contact != Contact::Falls)
    }

    /// Calls `visit` with each roll that lands if its bridges are present, those of the leading cube first.
    /// The setting is left as it was.
    #[inline]
    pub(crate) fn rolls(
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
        for (from, other) in state.cubes_in_turn(second_leads) {
            for direction in Direction::ALL {
                let cell = self.beside(from, direction);
                if self.takes_cube(cell, contacts) {
                    let to = self.cubes(cell, other, state.setting);
                    visit(Transition { direction, from, chosen: cell, to, via: None }, contacts);
                }
            }
        }
    }

    #[inline]
    pub(crate) fn takes_cube(&self, cell: u32, contacts: &mut Contacts) -> bool {
        contacts.clear();
        match self.ground(cell).contact(Shape::CUBE) {
            Contact::Falls => return false,
            Contact::Bridge => contacts.groups.push(self.device(cell)),
            Contact::Switch => contacts.switches.push(self.device(cell)),
            Contact::Rests | Contact::Flight | Contact::Number(_) => {}
        }
        true
    }

    #[inline]
    pub(crate) fn tip(
        &self,
        state: CompactState,
        direction: Direction,
        contacts: &mut Contacts,
    ) -> Option<Transition> {
        let (shift, rest) = self.poses[state.rest as usize].rolls[direction as usize];
        let (first, shape, mut via) = (state.cell.wrapping_add(shift as u32), self.shapes[rest], None);
        contacts.clear();
        for cell in self.poses[rest].cells.iter().map(|&offset| first + offset as u32) {
            match self.ground(cell).contact(shape) {
                Contact::Rests => {}
                Contact::Falls => return None,
                Contact::Bridge => contacts.groups.push(self.device(cell)),
                Contact::Switch => contacts.switches.push(self.device(cell)),
                Contact::Flight => via = Some(cell),
                Contact::Number(top) if self.shapes[state.rest as usize].top == top => {}
                Contact::Number(_) => return None,
            }
        }
        let landed = CompactState { cell: first, rest: rest as u32, ..state };
        let (to, chosen) = via.map_or((landed, first), |_| self.fly(landed));
        Some(Transition { direction, from: state.cell, chosen, to, via })
    }

    /// Where the box is sent from a splitter or a teleporter, and the cell of the piece that is then chosen.
    pub(crate) fn fly(&self, landed: CompactState) -> (CompactState, u32) {
        let (_, piece) = self.flights[self.device(landed.cell) as usize];
        let chosen = self.cell(piece.footprint().corner);
        match piece {
            Piece::Cubes([_, other]) => (self.cubes(chosen, self.cell(other), landed.setting), chosen),
            Piece::Whole(_) => (CompactState { cell: chosen, ..landed }, chosen),
        }
    }

    /// Each placement of the box that sends it elsewhere, in setting 0.
    pub(crate) fn takeoffs(&self) -> impl Iterator<Item = CompactState> {
        self.flights.iter().flat_map(move |&(cell, _)| {
            let poses = (0..self.poses.len())
                .filter(move |&pose| self.ground(cell).contact(self.shapes[pose]) == Contact::Flight);
            poses.map(move |pose| CompactState { cell, rest: pose as u32, setting: 0 })
        })
    }
}
