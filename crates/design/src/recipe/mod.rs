//! New puzzles of any kind, from the options that every host offers.

mod campaign;
mod likeness;
mod names;
mod order;
mod unsolvable;

pub use campaign::{Campaign, Stage};
pub use order::{Order, Unfilled};
use serde::Deserialize;

use crate::grid::{Lattice, Size};
use crate::roll::{Cuboid, Place};
use crate::{Budget, Difficulty, GenerateError, Kind, Puzzle, Seed, net, plumber, roll};

/// What to generate.
///
/// ```
/// # use quarterturn_design as quarterturn;
/// use quarterturn::grid::Size;
/// use quarterturn::{Budget, Difficulty, Kind, Recipe, Seed};
///
/// let mut recipe = Recipe::new(Kind::Plumber, Size::new(8, 6));
/// recipe.promises.difficulty = Some(Difficulty::Medium);
/// let puzzle = recipe.generate(Seed::new(1, 0), &Budget::default())?;
/// assert_eq!(puzzle.analyze(&Budget::default()).difficulty(), Some(Difficulty::Medium));
/// # Ok::<(), quarterturn::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The kind of puzzle.
    pub kind: Kind,
    /// The extent.
    pub size: Size,
    /// What each puzzle must be like.
    pub promises: Promises,
    /// Whether a plumber board may have trees. The `cf-pipes` format has none.
    pub trees: bool,
    /// The tiles that a net may have.
    pub stock: net::Stock,
}

/// The promises of `qturn generate`, by the names of its options. Each says which kinds it is for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Promises"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Promises {
    /// One shortest solution (roll), one path (plumber), or one solution (net)
    #[cfg_attr(feature = "clap", arg(long))]
    pub unique: bool,

    /// The exact grade; implies --essential (roll) or --unique (net)
    #[cfg_attr(feature = "clap", arg(long))]
    pub difficulty: Option<Difficulty>,

    /// The least length of the shortest solution, in moves (roll) or cells (plumber)
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub min_length: Option<usize>,

    /// The most that it may be (roll, plumber)
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub max_length: Option<usize>,

    /// What the level must hold (roll)
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST", value_delimiter = ','))]
    pub with: Vec<Feature>,

    /// Design a level of rooms and bridges, in which nothing is decoration (roll)
    #[cfg_attr(feature = "clap", arg(long))]
    pub essential: bool,

    /// Exactly so many switches; implies --essential (roll)
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub switches: Option<usize>,

    /// The box, if not 1x1x2 (roll)
    #[cfg_attr(feature = "clap", arg(long = "box", value_name = "AxBxC"))]
    #[cfg_attr(feature = "typescript", ts(type = "[number, number, number] | string"))]
    #[serde(rename = "box")]
    pub cuboid: Option<Cuboid>,

    /// A search that may reuse cells gets it wrong; such a board may be unsolvable (plumber)
    #[cfg_attr(feature = "clap", arg(long))]
    pub trap: bool,

    /// The shape of the cells, if not square (net)
    #[cfg_attr(feature = "clap", arg(long))]
    pub grid: Option<Lattice>,

    /// Pipes may leave by one edge and return by the opposite one (net)
    #[cfg_attr(feature = "clap", arg(long))]
    pub wrap: bool,

    /// What wins, if not one network with no loop (net)
    #[cfg_attr(feature = "clap", arg(long))]
    pub rule: Option<net::Rule>,

    /// Exactly so many barriers (square net)
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub barriers: Option<usize>,

    /// No solution, and no dead start or walled-in goal that gives it away
    #[cfg_attr(feature = "clap", arg(long))]
    pub unsolvable: bool,
}

/// Something that a roll level can hold, in the order in which a campaign brings them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Feature {
    /// Fragile tiles
    Fragile,
    /// Switches and bridges
    Switches,
    /// A soft switch
    Soft,
    /// A heavy switch
    Heavy,
    /// A wire that closes a bridge
    Close,
    /// A switch that is a trap
    Traps,
    /// A splitter
    Splits,
}

impl Recipe {
    /// Any puzzle that can be solved.
    pub fn new(kind: Kind, size: Size) -> Self {
        Self { kind, size, promises: Promises::default(), trees: true, stock: net::Stock::Any }
    }

    /// Refuses an option that the kind would ignore, since that is a promise which nobody keeps.
    pub fn check(&self) -> Result<(), GenerateError> {
        use Kind::*;
        let promises = &self.promises;
        let options: [(_, _, &[Kind]); 11] = [
            ("--min-length", promises.min_length.is_some(), &[Roll, Plumber]),
            ("--max-length", promises.max_length.is_some(), &[Roll, Plumber]),
            ("--with", !promises.with.is_empty(), &[Roll]),
            ("--essential", promises.essential, &[Roll]),
            ("--switches", promises.switches.is_some(), &[Roll]),
            ("--box", promises.cuboid.is_some(), &[Roll]),
            ("--trap", promises.trap, &[Plumber]),
            ("--grid", promises.grid.is_some(), &[Net]),
            ("--rule", promises.rule.is_some(), &[Net]),
            ("--wrap", promises.wrap, &[Net]),
            ("--barriers", promises.barriers.is_some(), &[Net]),
        ];
        if let Some(option) = unsolvable::clash(promises) {
            return Err(unsolvable::refusal(option));
        }
        let stray = options.into_iter().find(|(_, is_set, kinds)| *is_set && !kinds.contains(&self.kind));
        stray.map_or(Ok(()), |(option, _, kinds)| {
            let kinds = Vec::from_iter(kinds.iter().map(Kind::to_string)).join(" and ");
            Err(GenerateError::Impossible(format!("{option} is only for {kinds} puzzles")))
        })
    }

    /// Makes a puzzle that keeps every promise. It depends on the recipe and the seed alone.
    pub fn generate(&self, seed: Seed, budget: &Budget) -> Result<Puzzle, GenerateError> {
        self.check()?;
        self.generate_for(Place::default(), seed, budget)
    }

    /// A format with a stock of its own has a rule of its own.
    fn rule(&self) -> net::Rule {
        self.promises.rule.unwrap_or(if self.stock == net::Stock::Any {
            net::Rule::Tree
        } else {
            net::Rule::Closed
        })
    }

    fn generate_for(&self, place: Place, seed: Seed, budget: &Budget) -> Result<Puzzle, GenerateError> {
        if self.promises.unsolvable {
            return unsolvable::generate(self, place, seed, budget);
        }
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
