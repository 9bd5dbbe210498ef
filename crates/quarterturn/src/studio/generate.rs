//! New levels, from the fields of the page's form.

use serde::Deserialize;

use super::{Answer, check_size, draft};
use crate::grid::{Lattice, Size};
use crate::net::Difficulty;
use crate::roll::Cuboid;
use crate::{Budget, Kind, Puzzle, Seed, net, plumber, roll};

/// They mean what the options of `qturn generate` mean, and give the same puzzles.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Wishes {
    kind: Kind,
    width: usize,
    height: usize,
    seed: u64,
    #[serde(flatten)]
    promises: Promises,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Promises {
    unique: bool,
    min_length: usize,
    fragile: bool,
    switches: bool,
    splits: bool,
    sides: Option<[usize; 3]>,
    trap: bool,
    grid: Lattice,
    wrap: bool,
    difficulty: Option<Difficulty>,
}

impl Wishes {
    pub fn grant(self, budget: &Budget) -> Answer {
        let (size, seed) = (Size::new(self.width, self.height), Seed::new(self.seed, 0));
        let Promises { unique, min_length, fragile, switches, splits, sides, trap, grid, wrap, difficulty } =
            self.promises;
        check_size(size)?;
        let puzzle: Puzzle = match self.kind {
            Kind::Roll => {
                let cuboid = sides.map(Cuboid::new).transpose()?.unwrap_or_default();
                let request = roll::Request { size, cuboid, min_length, unique, fragile, switches, splits };
                roll::generate(&request, seed, budget)?.into()
            }
            Kind::Plumber => plumber::generate(
                &plumber::Request { size, min_length, unique, trap, trees: true },
                seed,
                budget,
            )?
            .into(),
            Kind::Net => {
                net::generate(&net::Request { size, lattice: grid, wrap, unique, difficulty }, seed, budget)?
                    .into()
            }
        };
        draft::level(&puzzle, Some(&format!("Seed {}", self.seed)))
    }
}
