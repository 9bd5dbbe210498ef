//! How hard a puzzle is: a rating, and four grades.

use std::fmt;
use std::str::FromStr;

/// A grade. For roll and plumber it is a band of the [`Rating`]. For a net with one solution it is the hardest
/// kind of reasoning that the board needs, as each variant says.
///
/// ```
/// # use quarterturn_core as quarterturn;
/// use quarterturn::Difficulty;
///
/// assert_eq!("hard".parse(), Ok(Difficulty::Hard));
/// assert!(Difficulty::Hard < Difficulty::Expert && Difficulty::Expert.needs_search());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// In a net, it is enough to look at one tile and its neighbours at a time.
    Easy,
    /// In a net, some turn must be ruled out because it would close a loop.
    Medium,
    /// In a net, some turn must be ruled out because it would cut off a group of tiles.
    Hard,
    /// No deduction finishes a net: some turn must be tried and followed until it fails.
    Expert,
}

impl Difficulty {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Whether deductions alone leave such a board unfinished.
    pub const fn needs_search(self) -> bool {
        matches!(self, Self::Expert)
    }

    const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A word that names no [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown difficulty `{0}`: expected easy, medium, hard or expert")]
pub struct UnknownDifficulty(String);

impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.iter().copied().find(|grade| grade.name().eq_ignore_ascii_case(word));
        named.ok_or_else(|| UnknownDifficulty(word.to_owned()))
    }
}

/// The effort of a modelled player, to a tenth. Higher is harder, within one kind of puzzle.
///
/// It is computed with nothing but the four operations of arithmetic, so every machine gives the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Rating(u64);

impl Rating {
    /// A puzzle that takes no effort rates 1.
    #[doc(hidden)]
    pub fn of_effort(effort: f64) -> Self {
        Self((10.0 * (1.0 + effort)).round() as u64)
    }

    /// The number.
    pub fn value(self) -> f64 {
        self.0 as f64 / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.1}", self.value()))
    }
}

impl serde::Serialize for Rating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}

/// The ratings at which medium, hard and expert begin.
#[derive(Clone, Copy)]
pub struct Bands(pub [f64; 3]);

impl Bands {
    pub fn grade(self, rating: Rating) -> Difficulty {
        Difficulty::ALL[self.0.iter().filter(|&&least| rating.value() >= least).count()]
    }

    /// `part`, from 0 to 1, is how far into the band to aim.
    pub fn aim(self, grade: Difficulty, part: f64) -> Aim {
        let [medium, hard, expert] = self.0;
        let ends = [medium / 3.0, medium, hard, expert, 2.0 * expert];
        let (low, high) = (ends[grade as usize], ends[grade as usize + 1]);
        Aim {
            least: if grade == Difficulty::Easy { 0.0 } else { low },
            best: low + (high - low) * (0.15 + 0.7 * part),
            below: if grade == Difficulty::Expert { f64::INFINITY } else { high },
        }
    }
}

/// The ratings that a generator may give, and the one that it tries for.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub least: f64,
    pub best: f64,
    pub below: f64,
}

impl Aim {
    pub fn near(best: f64) -> Self {
        Self { least: 0.0, best, below: f64::INFINITY }
    }

    pub fn admits(self, rating: Rating) -> bool {
        (self.least..self.below).contains(&rating.value())
    }

    /// From 0 for a hit to 1.
    pub fn miss(self, rating: Rating) -> f64 {
        (rating.value() - self.best).abs() / (rating.value() + self.best)
    }

    /// What is wrong with a rating that is not admitted, and what to loosen.
    pub fn complaint(self, rating: Rating) -> String {
        match rating.value() < self.least {
            true => format!(
                "rates {:.0} or more; the nearest rated {rating}. Try a larger board or an easier grade",
                self.least
            ),
            false => format!(
                "rates under {:.0}; the nearest rated {rating}. Try a harder grade, or ask for less",
                self.below
            ),
        }
    }
}
