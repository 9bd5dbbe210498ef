//! The options of `generate`. Each is declared here, and nowhere else, for every host.

use serde::Deserialize;

use super::declaration::{Control, Declaration, Value, declare_options};
use crate::Kind::{Net, Plumber, Roll};
use crate::grid::{Lattice, Size};
use crate::net::{Rule, Stock};
use crate::roll::{Cuboid, OwnTiles};
use crate::{Difficulty, GenerateError, Kind};

declare_options! {
    /// What to generate, by the names of the options of `qturn generate`.
    ///
    /// ```
    /// # use quarterturn_design as quarterturn;
    /// use quarterturn::grid::Size;
    /// use quarterturn::{Budget, Difficulty, Kind, Options};
    ///
    /// let mut options = Options::new(Kind::Plumber, Size::new(8, 6));
    /// (options.seed, options.promises.difficulty) = (Some(1), Some(Difficulty::Medium));
    /// let entries = options.puzzles(&Budget::default())?;
    /// assert_eq!(entries[0].puzzle.analyze(&Budget::default()).difficulty(), Some(Difficulty::Medium));
    /// # Ok::<(), quarterturn::Unfilled>(())
    /// ```
    pub struct Options {
        /// The kind of puzzle
        kind: Kind,

        /// Width and height; with --difficulty it may be left out, and is then chosen for the grade
        #[arg(long, value_name = "WxH", required_unless_present = "difficulty", default_value = "0x0", hide_default_value = true)]
        #[ts(type = "[number, number] | string")]
        #[serde(default = "left_out")]
        size: Size,

        /// The series; puzzle I depends only on it, the options and I. Without it, a random one is taken
        #[arg(long, value_name = "N")]
        seed: Option<u64>,

        /// How many puzzles
        #[arg(long, value_name = "N", default_value_t = one())]
        #[serde(default = "one")]
        count: u64,

        /// The number of the first puzzle
        #[arg(long, value_name = "I", default_value_t = 0)]
        #[serde(default)]
        start: u64,

        /// Make the puzzles one pack, which teaches one thing at a time and gets steadily harder
        #[arg(long)]
        #[serde(default)]
        campaign: bool,

        /// In a campaign: N plain levels, and then N for each thing of --with before the next comes in
        #[arg(long, value_name = "N")]
        #[serde(default)]
        lessons: Option<usize>,

        /// No two puzzles of one seed are alike, even turned or mirrored
        #[arg(long)]
        #[serde(default)]
        distinct: bool,
    }

    /// The part of the [`Options`] that says what each puzzle must be like.
    pub struct Promises {
        /// One shortest solution (roll), one path (plumber), or one solution (net)
        #[arg(long)]
        unique: bool = Declaration::new("One solution", &[Roll, Plumber, Net]).needing_solution(),

        /// The exact grade; implies --essential (roll) or --unique (net)
        #[arg(long)]
        difficulty: Option<Difficulty> = Declaration::new("Difficulty", &[Roll, Plumber, Net]).needing_solution(),

        /// The least length of the shortest solution, in moves (roll) or cells (plumber)
        #[arg(long, value_name = "N")]
        min_length: Option<usize> = Declaration::new("Least length", &[Roll, Plumber]).needing_solution(),

        /// The most that it may be (roll, plumber)
        #[arg(long, value_name = "N")]
        max_length: Option<usize> = Declaration::new("Most length", &[Roll, Plumber]).needing_solution(),

        /// What the level must hold (roll; tees for plumber)
        #[arg(long, value_name = "LIST", value_delimiter = ',')]
        with: Vec<Feature> = Declaration::new("With", &[Roll, Plumber]),

        /// Tiles of the level's own, as a level file defines them; each will matter (roll)
        #[arg(skip)]
        tiles: OwnTiles = Declaration::new("Own tiles", &[Roll]),

        /// Design a level of rooms and bridges, in which nothing is decoration (roll)
        #[arg(long)]
        essential: bool = Declaration::new("No decoration", &[Roll]).needing_solution(),

        /// Exactly so many switches; implies --essential (roll)
        #[arg(long, value_name = "N")]
        switches: Option<usize> = Declaration::new("Switches", &[Roll]).needing_solution(),

        /// The box, if not 1x1x2 (roll)
        #[arg(long = "box", value_name = "AxBxC")]
        #[ts(type = "[number, number, number] | string")]
        #[serde(rename = "box")]
        cuboid: Option<Cuboid> = Declaration::new("Box", &[Roll]).shaping_board(),

        /// A search that may reuse cells gets it wrong; such a board may be unsolvable (plumber)
        #[arg(long)]
        trap: bool = Declaration::new("A false trail", &[Plumber]),

        /// The shape of the cells, if not square (net)
        #[arg(long)]
        grid: Option<Lattice> = Declaration::new("Grid", &[Net]).shaping_board(),

        /// Pipes may leave by one edge and return by the opposite one (net)
        #[arg(long)]
        wrap: bool = Declaration::new("Edges wrap round", &[Net]).shaping_board(),

        /// What wins, if not one network with no loop (net)
        #[arg(long)]
        rule: Option<Rule> = Declaration::new("What wins", &[Net]).shaping_board(),

        /// Exactly so many barriers (square net)
        #[arg(long, value_name = "N")]
        barriers: Option<usize> = Declaration::new("Barriers", &[Net]),

        /// No solution, and no dead start or walled-in goal that gives it away
        #[arg(long)]
        unsolvable: bool = Declaration::new("No solution", &[Roll, Plumber, Net]),
    }
}

pub(super) fn left_out() -> Size {
    Size::new(0, 0)
}

fn one() -> u64 {
    1
}

/// Something that a level can hold. All but tees are for roll.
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
    /// Floor that falls away behind the box
    Crumbling,
    /// Floor that turns fragile once the box has stood on it
    Cracked,
    /// Tiles that hold only a standing box
    Posts,
    /// Gems to collect
    Gems,
    /// Teleporters
    Teleporters,
    /// A die in place of the box, and numbered tiles
    Die,
    /// Tees and crosses (plumber)
    Tees,
}

impl Feature {
    fn kind(self) -> Kind {
        if self == Self::Tees { Plumber } else { Roll }
    }
}

impl Value for OwnTiles {
    fn control() -> Control {
        Control::Tiles
    }
}

impl Value for Vec<Feature> {
    fn control() -> Control {
        let choices = [
            ("fragile", "Fragile tiles"),
            ("soft", "A soft switch"),
            ("heavy", "A heavy switch"),
            ("close", "A closing bridge"),
            ("traps", "A trap"),
            ("splits", "A splitter"),
            ("gems", "Gems"),
            ("posts", "Posts"),
            ("crumbling", "Crumbling floor"),
            ("cracked", "Cracked floor"),
            ("teleporters", "Teleporters"),
            ("die", "A die"),
        ];
        let choices =
            choices.into_iter().map(|(value, label)| (value, label, Roll)).chain([("tees", "Tees", Plumber)]);
        Control::AnyOf(choices.map(|(value, label, kind)| (value.into(), label.into(), kind)).collect())
    }
}

impl Value for bool {
    fn control() -> Control {
        Control::Checkbox
    }
}

impl Value for Option<usize> {
    fn control() -> Control {
        Control::Number
    }
}

impl Value for Option<Cuboid> {
    fn control() -> Control {
        Control::Sides
    }
}

impl Value for Option<Difficulty> {
    fn control() -> Control {
        let grades = Difficulty::ALL.iter().map(|grade| choice(grade, None));
        Control::OneOf([choice("", Some("Any"))].into_iter().chain(grades).collect())
    }
}

impl Value for Option<Lattice> {
    fn control() -> Control {
        let label = |lattice| match lattice {
            Lattice::Etrat => Some("Squares and triangles"),
            Lattice::Cube => Some("Cubes"),
            Lattice::SnubSquare => Some("Snub square"),
            _ => None,
        };
        Control::OneOf(Lattice::ALL.iter().map(|&lattice| choice(lattice, label(lattice))).collect())
    }
}

impl Value for Option<Rule> {
    fn control() -> Control {
        let label = |rule| match rule {
            Rule::Tree => Some("One network, no loop"),
            Rule::Connected => Some("One network"),
            Rule::Closed => Some("No loose end"),
            _ => None,
        };
        Control::OneOf(Rule::ALL.iter().map(|&rule| choice(rule, label(rule))).collect())
    }
}

/// With no label, its name serves.
fn choice(value: impl ToString, label: Option<&str>) -> (String, String) {
    (value.to_string(), label.map_or_else(|| value.to_string(), str::to_owned))
}

impl Options {
    /// One puzzle that can be solved.
    pub fn new(kind: Kind, size: Size) -> Self {
        let (promises, trees, stock) = (Promises::default(), true, Stock::Any);
        Self {
            kind,
            size,
            seed: None,
            count: 1,
            start: 0,
            campaign: false,
            lessons: None,
            distinct: false,
            promises,
            trees,
            stock,
            excluded: Default::default(),
        }
    }

    /// Refuses options that cannot go together, and one that the kind would ignore: nobody would keep that promise.
    pub fn check(&self) -> Result<(), GenerateError> {
        let promises = &self.promises;
        let traps = promises.with.contains(&Feature::Traps).then(|| "--with traps".into());
        let of_solution = promises.made().find(|made| made.needs_solution).map(|made| made.flag()).or(traps);
        let refusal = if let Some(option) = of_solution.filter(|_| promises.unsolvable) {
            return Err(needs_solution(&option));
        } else if let Some(feature) = promises.with.iter().find(|feature| feature.kind() != self.kind) {
            format!("--with {} is only for {} puzzles", format!("{feature:?}").to_lowercase(), feature.kind())
        } else if promises.with.contains(&Feature::Die)
            && promises.cuboid.is_some_and(|cuboid| cuboid != Cuboid::DIE && !cuboid.is_classic())
        {
            "a die is a 1x1x1 box: leave --box out".into()
        } else if let Some(stray) = promises.made().find(|made| !made.kinds.contains(&self.kind)) {
            let kinds = Vec::from_iter(stray.kinds.iter().map(Kind::to_string)).join(" and ");
            format!("{} is only for {kinds} puzzles", stray.flag())
        } else if self.start.checked_add(self.count.saturating_sub(1)).is_none() {
            format!("--start and --count run past the limit of {}", u64::MAX)
        } else if self.size == left_out() && promises.difficulty.is_none() {
            "the board is empty: give a --size, or a --difficulty to choose one for".into()
        } else if self.lessons.is_some_and(|levels| levels == 0 || !self.campaign) {
            "--lessons needs --campaign, and at least 1 level for each thing".into()
        } else if self.campaign && self.start > 0 {
            "a campaign is made whole: it takes no --start".into()
        } else {
            return Ok(());
        };
        Err(GenerateError::Impossible(refusal))
    }
}

pub(super) fn needs_solution(option: &str) -> GenerateError {
    GenerateError::Impossible(format!("--unsolvable cannot go with {option}, which needs a solution"))
}
