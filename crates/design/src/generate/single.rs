//! One puzzle, from the generator of its kind.

use super::options::{Feature, Options, Promises};
use super::unsolvable;
use crate::roll::Place;
use crate::{Budget, GenerateError, Kind, Puzzle, Seed, net, plumber, roll};

impl Options {
    /// One puzzle of a series, whatever `seed`, `start` and `count` say. [`puzzles`](Self::puzzles) follows them.
    #[doc(hidden)]
    pub fn generate(&self, seed: Seed, budget: &Budget) -> Result<Puzzle, GenerateError> {
        self.check()?;
        self.generate_for(Place::default(), seed, budget)
    }

    /// A format with a stock of its own has a rule of its own.
    pub(super) fn rule(&self) -> net::Rule {
        self.promises.rule.unwrap_or(if self.stock == net::Stock::Any {
            net::Rule::Tree
        } else {
            net::Rule::Closed
        })
    }

    pub(super) fn generate_for(
        &self,
        place: Place,
        seed: Seed,
        budget: &Budget,
    ) -> Result<Puzzle, GenerateError> {
        let solvable = |place, seed, budget: &Budget| self.solvable(place, seed, budget);
        match self.promises.unsolvable {
            true => unsolvable::generate(self, solvable, place, seed, budget),
            false => solvable(place, seed, budget),
        }
    }

    fn solvable(&self, place: Place, seed: Seed, budget: &Budget) -> Result<Puzzle, GenerateError> {
        let Self { size, trees, stock, ref promises, .. } = *self;
        let Promises { unique, difficulty, max_length, trap, wrap, .. } = *promises;
        let min_length = promises.min_length.unwrap_or(0);
        match self.kind {
            Kind::Roll => {
                let has = |feature| promises.with.contains(&feature);
                let request = roll::Request {
                    size,
                    cuboid: promises.cuboid.unwrap_or_default(),
                    min_length,
                    unique,
                    fragile: has(Feature::Fragile),
                    switches: has(Feature::Switches),
                    splits: has(Feature::Splits),
                    essential: promises.essential || place.aim.is_some(),
                    soft: has(Feature::Soft),
                    heavy: has(Feature::Heavy),
                    close: has(Feature::Close),
                    traps: has(Feature::Traps),
                    switch_count: promises.switches,
                    max_length,
                    difficulty,
                };
                roll::generate_for(&request, place, seed, budget).map(Puzzle::Roll)
            }
            Kind::Plumber => {
                let request =
                    plumber::Request { size, min_length, unique, trap, trees, max_length, difficulty };
                plumber::generate_for(&request, place.aim, seed, budget).map(Puzzle::Plumber)
            }
            Kind::Net => {
                let (lattice, barriers) = (promises.grid.unwrap_or_default(), promises.barriers.unwrap_or(0));
                let rule = self.rule();
                net::generate(
                    &net::Request { size, lattice, wrap, unique, difficulty, barriers, rule, stock },
                    seed,
                    budget,
                )
                .map(Puzzle::Net)
            }
        }
    }
}
