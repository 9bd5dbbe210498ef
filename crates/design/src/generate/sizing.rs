//! The size of a board when only its grade is given.

use super::options::{Feature, Options, left_out};
use crate::grid::Size;
use crate::{Difficulty, GenerateError, Kind, Puzzle};

/// How often a board grows before the search gives up.
const GROWTHS: usize = 4;

impl Options {
    /// With a size, if that was left out: one at which nearly every seed reaches the grade, grown so many times.
    #[doc(hidden)]
    pub fn sized(&self, growths: usize) -> Self {
        let mut sized = self.clone();
        let Some(grade) = self.promises.difficulty.filter(|_| self.size == left_out()) else { return sized };
        let by_grade = match self.kind {
            Kind::Roll => [[8, 6], [12, 8], [15, 10], [15, 10]],
            Kind::Plumber => [[6, 6], [7, 7], [9, 9], [12, 12]],
            Kind::Net => [[5, 5], [6, 6], [7, 7], [9, 9]],
        };
        let [width, height] = by_grade[grade as usize];
        sized.size = Size::new(width + 2 * growths, height + 2 * growths);
        // Plain floor has too few false trails for the top grade at any size that is pleasant to read.
        let promises = &mut sized.promises;
        if self.kind == Kind::Roll
            && grade == Difficulty::Expert
            && promises.with.is_empty()
            && promises.switches.is_none()
        {
            promises.with.push(Feature::Switches);
        }
        sized
    }

    /// A board that proves too small, for this seed or for the other promises, grows.
    pub(super) fn at_any_size(
        &self,
        make: impl Fn(&Self) -> Result<Puzzle, GenerateError>,
    ) -> Result<Puzzle, GenerateError> {
        for growths in 0..GROWTHS {
            match make(&self.sized(growths)) {
                Err(GenerateError::NotFound(_) | GenerateError::Impossible(_)) => {}
                ending => return ending,
            }
        }
        make(&self.sized(GROWTHS))
    }
}
