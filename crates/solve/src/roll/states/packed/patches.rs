//! What a piece finds on each block of 32×16 cells.

use std::array::from_fn;
use std::ops::Range;

use foldhash::HashMap;

use super::graph::{ALL_LANES, Mask, Masks};
use super::lanes::{self, EMPTY, FULL, Lane};
use crate::grid::bits::ones;
use crate::grid::{Pos, Size};
use crate::limits::BOX_SIDE;
use crate::machine::vector::{COLS, Instructions, Kernel, Plane, Portable, ROWS, Vector};
use crate::roll::states::compiled::ground::{Contact, FLOOR, FRAGILE, Ground, Shape, VOID};
use crate::roll::states::compiled::prepared::PreparedLevel;
use crate::roll::states::compiled::wiring::Wiring;
use crate::roll::states::encoding::WINDOW;

/// A block, for one pose of the box or for a cube. A lane is the piece's first cell.
#[derive(Clone)]
pub(super) struct Patch {
    /// Where the piece can rest if all bridges are present.
    pub(super) rests: Mask,
    presses: Mask,
    gates: Range<u32>,
    triggers: Range<u32>,
}

#[derive(Default)]
pub(super) struct Patches {
    /// For the first cell of a block, its first patch. There is one for each pose, and then one for a cube.
    firsts: HashMap<u32, u32>,
    patches: Vec<Patch>,
    /// Groups, each with lanes that need it.
    gates: Vec<(u32, Mask)>,
    /// Lanes on which the piece presses something, each also as a mask.
    triggers: Vec<(Lane, Mask)>,
}

/// The cells that a piece on a block can cover, a row to a word.
struct Window {
    solid: [u64; ROWS + BOX_SIDE],
    fragile: [u64; ROWS + BOX_SIDE],
    devices: [u64; ROWS + BOX_SIDE],
}

struct Read<'a>(&'a PreparedLevel, Pos);

impl Kernel for Read<'_> {
    type Output = Window;

    #[inline(always)]
    fn run(self, v: impl Vector) -> Window {
        let Self(level, corner) = self;
        let reach = level.poses.iter().fold(0, |most, pose| most.max(pose.face.width - 1));
        let columns = (1 << (level.size.width - corner.col).min(COLS + reach)) - 1;
        let mut window = Window { solid: [0; _], fragile: [0; _], devices: [0; _] };
        for row in 0..(level.size.height - corner.row).min(ROWS + reach) {
            let first = level.cell(Pos::new(corner.row + row, corner.col)) as usize;
            let Some(cells) = level.codes[first..].first_chunk::<WINDOW>() else { break };
            window.solid[row] = !v.bytes_equal(cells, VOID) & columns;
            window.fragile[row] = v.bytes_equal(cells, FRAGILE);
            window.devices[row] = window.solid[row] & !window.fragile[row] & !v.bytes_equal(cells, FLOOR);
        }
        window
    }
}

impl Window {
    fn resting_places(&self, face: Size, stands: bool) -> Plane {
        let mut wide = [0; ROWS + BOX_SIDE];
        for (row, wide) in wide.iter_mut().enumerate().take(ROWS + face.height - 1) {
            let firm = self.solid[row] & !if stands { self.fragile[row] } else { 0 };
            *wide = (0..face.width).fold(firm, |all, col| all & firm >> col) as u32;
        }
        Plane(from_fn(|row| wide[row..row + face.height].iter().fold(u32::MAX, |all, row| all & row)))
    }

    fn devices(&self) -> impl Iterator<Item = (usize, usize)> {
        self.devices.iter().enumerate().flat_map(|(row, &word)| ones(word).map(move |col| (row, col)))
    }
}

/// The lanes from which a piece covers a cell of the window.
fn covering(face: Size, (row, col): (usize, usize)) -> Plane {
    let columns = (((1_u64 << face.width) - 1) << col >> (face.width - 1)) as u32;
    Plane(from_fn(|first| if (first..first + face.height).contains(&row) { columns } else { 0 }))
}

impl Patches {
    /// `shape` is a pose, or the number of poses for a cube.
    pub(super) fn get(
        &mut self,
        level: &PreparedLevel,
        masks: &mut Masks,
        corner: u32,
        shape: usize,
    ) -> Patch {
        let fresh = self.patches.len() as u32;
        let first = *self.firsts.entry(corner).or_insert(fresh);
        if first == fresh {
            let window = Instructions::best().run(Read(level, level.pos(corner)));
            let faces =
                level.poses.iter().map(|pose| pose.face).chain(level.can_split.then_some(Size::new(1, 1)));
            for shape in faces.zip(level.shapes.iter().copied()) {
                self.add(level, masks, &window, corner, shape);
            }
        }
        self.patches[first as usize + shape].clone()
    }

    fn add(
        &mut self,
        level: &PreparedLevel,
        masks: &mut Masks,
        window: &Window,
        corner: u32,
        (face, shape): (Size, Shape),
    ) {
        let is_allowed = Ground::Floor.contact(shape) == Contact::Rests;
        let mut rests = if is_allowed { window.resting_places(face, shape.stands) } else { EMPTY };
        let (mut gates, mut triggers) = (Vec::new(), EMPTY);
        for (row, col) in window.devices() {
            let cell = corner + row as u32 * level.stride + col as u32;
            let lanes = Portable.and(covering(face, (row, col)), rests);
            match level.ground(cell).contact(shape) {
                Contact::Rests => {}
                Contact::Falls => rests = Portable.without(rests, lanes),
                Contact::Bridge => gates.push((level.device(cell), lanes)),
                Contact::Switch | Contact::Flight | Contact::Number(_) => {
                    triggers = Portable.or(triggers, lanes)
                }
            }
        }
        gates.sort_unstable_by_key(|&(group, _)| group);
        let (first_gate, first_trigger) = (self.gates.len() as u32, self.triggers.len() as u32);
        for gate in gates.chunk_by(|a, b| a.0 == b.0) {
            let lanes = gate.iter().fold(EMPTY, |all, &(_, lanes)| Portable.or(all, lanes));
            self.gates.push((gate[0].0, masks.number(lanes)));
        }
        self.triggers
            .extend(lanes::lanes_of(triggers).map(|lane| (lane, masks.number(lanes::plane_of([lane])))));
        self.patches.push(Patch {
            rests: masks.number(rests),
            presses: masks.number(triggers),
            gates: first_gate..self.gates.len() as u32,
            triggers: first_trigger..self.triggers.len() as u32,
        });
    }

    pub(super) fn triggers(&self, patch: &Patch) -> &[(Lane, Mask)] {
        &self.triggers[patch.triggers.start as usize..patch.triggers.end as usize]
    }

    /// The lanes on which a piece needs no absent bridge and presses nothing.
    pub(super) fn quiet(&self, patch: &Patch, wiring: &Wiring, setting: u32, masks: &mut Masks) -> Mask {
        if patch.gates.is_empty() && patch.triggers.is_empty() {
            return ALL_LANES;
        }
        let gates = &self.gates[patch.gates.start as usize..patch.gates.end as usize];
        let absent = gates.iter().filter(|&&(group, _)| !wiring.is_present(setting, group));
        let barred =
            absent.fold(masks.get(patch.presses), |all, &(_, lanes)| Portable.or(all, masks.get(lanes)));
        masks.number(Portable.without(FULL, barred))
    }

    pub(super) fn bytes(&self) -> usize {
        let lists =
            size_of_val(&self.patches[..]) + size_of_val(&self.gates[..]) + size_of_val(&self.triggers[..]);
        lists + self.firsts.capacity() * size_of::<[u32; 2]>()
    }
}
