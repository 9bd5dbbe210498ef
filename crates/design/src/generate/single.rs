//! One puzzle, from the generator of its kind.

use super::options::{Feature, Options, Promises, left_out};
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
        if self.size == left_out() {
            return self.at_any_size(|sized| sized.generate_for(place, seed, budget));
        }
        let solvable = |place, seed, budget: &Budget| self.solvable(place, seed, budget);
        match self.promises.unsolvable {
            true => unsolvable::generate(self, solvable, place, seed, budget),
            false => solvable(place, seed, budget),
        }
    }

    fn solvable(&self, place: Place, seed: Seed, budget: &Budget) -> Result<Puzzle, GenerateError> {
        let Self { size, trees, stock, ref promises, .. } = *self;
        // With no `..`, a new promise cannot be forgotten here.
        let Promises {
            unique,
            difficulty,
            min_length,
            max_length,
            ref with,
            trap,
            grid,
            wrap,
            barriers,
            rule: _,
            unsolvable: _,
            tiles: _,
            essential: _,
            switches: _,
            cuboid: _,
        } = *promises;
        match self.kind {
            Kind::Roll => {
                let mut request = self.roll_request();
                request.essential |= place.aim.is_some();
                roll::generate_for(&request, place, seed, budget).map(Puzzle::Roll)
            }
            Kind::Plumber => {
                let (min_length, tees) = (min_length.unwrap_or(0), with.contains(&Feature::Tees));
                let request =
                    plumber::Request { size, min_length, unique, trap, trees, max_length, difficulty, tees };
                plumber::generate_for(&request, place.aim, seed, budget).map(Puzzle::Plumber)
            }
            Kind::Net => {
                let (lattice, barriers, rule) =
                    (grid.unwrap_or_default(), barriers.unwrap_or(0), self.rule());
                net::generate(
                    &net::Request { size, lattice, wrap, unique, difficulty, barriers, rule, stock },
                    seed,
                    budget,
                )
                .map(Puzzle::Net)
            }
        }
    }

    pub(super) fn roll_request(&self) -> roll::Request {
        let promises = &self.promises;
        let has = |feature| promises.with.contains(&feature);
        roll::Request {
            size: self.size,
            cuboid: promises.cuboid.unwrap_or_default(),
            min_length: promises.min_length.unwrap_or(0),
            unique: promises.unique,
            fragile: has(Feature::Fragile),
            switches: has(Feature::Switches),
            splits: has(Feature::Splits),
            essential: promises.essential,
            soft: has(Feature::Soft),
            heavy: has(Feature::Heavy),
            close: has(Feature::Close),
            traps: has(Feature::Traps),
            switch_count: promises.switches,
            max_length: promises.max_length,
            difficulty: promises.difficulty,
            crumbling: has(Feature::Crumbling),
            cracked: has(Feature::Cracked),
            posts: has(Feature::Posts),
            gems: has(Feature::Gems),
            teleporters: has(Feature::Teleporters),
            die: has(Feature::Die),
            tiles: promises.tiles.clone(),
        }
    }
}
