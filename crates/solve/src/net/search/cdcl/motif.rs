//! Phase saving for a board that repeats a pattern: edges a whole number of periods apart share one phase.
//!
//! The solution of such a board mostly repeats too. If the period is right, what suited one spot is the best guess at
//! the next, and the search has only the irregular spots to work out.

use rand::{Rng, RngExt};

use super::trail::Trail;
use crate::net::search::parts::Part;
use crate::net::tile::sides_in;

const LONGEST_PERIOD: u32 = 6;
const MOST_SIDES: u32 = 8;

pub(super) struct Motif {
    /// For each edge, its place in the motif.
    places: Vec<u16>,
    /// For each place, the value that one of its edges was given last.
    phases: Vec<Option<bool>>,
    /// How much of the trail has been read.
    read: usize,
}

impl Motif {
    /// With periods that are guessed.
    pub fn at_random(part: &Part, random: &mut impl Rng) -> Self {
        let [rows, columns] = [(); 2].map(|()| random.random_range(1..=LONGEST_PERIOD));
        let (mut places, count) = (vec![u16::MAX; part.edges.len()], rows * columns);
        for tile in &part.tiles {
            let spot = tile.cell / part.width % rows * columns + tile.cell % part.width % columns;
            for side in sides_in(tile.undecided) {
                // Of an edge's two ends, that with the lower side counts.
                let place = &mut places[tile.edges[usize::from(side)] as usize];
                *place = (*place).min((u32::from(side) * count + spot) as u16);
            }
        }
        Self { places, phases: vec![None; (MOST_SIDES * count) as usize], read: 0 }
    }

    pub fn phase(&mut self, edge: u32, trail: &Trail) -> Option<bool> {
        for literal in &trail.literals[std::mem::replace(&mut self.read, trail.literals.len())..] {
            self.phases[usize::from(self.places[literal.edge()])] = Some(literal.is_pipe());
        }
        self.phases[usize::from(self.places[edge as usize])]
    }

    /// All but the start of the trail has been undone.
    pub fn rewind(&mut self, kept: usize) {
        self.read = self.read.min(kept);
    }
}
