//! The three ways in which a search ends.

use crate::Limit;

/// What a search proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome<T> {
    /// Here is a solution.
    Solved(T),
    /// There is no solution.
    Unsolvable,
    /// A limit was reached first: there may or may not be a solution.
    Undecided(Limit),
}

impl<T> Outcome<T> {
    /// The solution, if one was found.
    pub fn solved(self) -> Option<T> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Unsolvable | Self::Undecided(_) => None,
        }
    }

    /// Borrows the solution.
    pub fn as_ref(&self) -> Outcome<&T> {
        match self {
            Self::Solved(solution) => Outcome::Solved(solution),
            Self::Unsolvable => Outcome::Unsolvable,
            Self::Undecided(limit) => Outcome::Undecided(*limit),
        }
    }

    /// Changes the solution and keeps the verdict.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Solved(solution) => Outcome::Solved(change(solution)),
            Self::Unsolvable => Outcome::Unsolvable,
            Self::Undecided(limit) => Outcome::Undecided(limit),
        }
    }

    /// `solved`, `unsolvable` or `undecided`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Solved(_) => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Undecided(_) => "undecided",
        }
    }
}

/// A search's ending in the shape that `?` works on. `Ok(None)` is a proof that there is no solution.
pub type Search<T> = Result<Option<T>, Limit>;

impl<T> Outcome<T> {
    #[doc(hidden)]
    pub fn of(search: Search<T>) -> Self {
        match search {
            Ok(Some(solution)) => Self::Solved(solution),
            Ok(None) => Self::Unsolvable,
            Err(limit) => Self::Undecided(limit),
        }
    }
}

/// A solution that was sought for having the fewest turns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fewest<T> {
    /// The best that was found.
    pub solution: T,
    /// What it takes, and what is proved about that.
    pub turns: Turns,
}

/// Single steps, with each tile going the shorter way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turns {
    /// Those of the solution.
    pub cost: usize,
    /// No solution takes fewer.
    pub lower_bound: usize,
    /// What stopped the search before the two met, if anything did.
    pub limit: Option<Limit>,
}

impl Turns {
    /// Whether it is proved that no solution takes fewer.
    pub fn is_optimal(self) -> bool {
        self.cost == self.lower_bound
    }
}

impl<T> Fewest<T> {
    #[doc(hidden)]
    pub fn new(solution: T, cost: usize, lower_bound: usize, limit: Option<Limit>) -> Self {
        Self { solution, turns: Turns { cost, lower_bound, limit: limit.filter(|_| lower_bound < cost) } }
    }

    #[doc(hidden)]
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Fewest<U> {
        Fewest { solution: change(self.solution), turns: self.turns }
    }
}
