//! From puzzles to the bytes of their picture.

use std::fmt::Display;

use quarterturn::draw::{self, DrawError, Style};
use quarterturn::format::Entry;
use quarterturn::{Budget, Claim, Limit, Outcome, Puzzle, Solution};

use super::{gif, raster};
use crate::exit::{Failure, advice, note};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Medium {
    Svg,
    Png,
    Gif,
}

/// The picture, or the limit that left its solution undecided.
pub(super) type Drawn = Result<Result<Vec<u8>, Limit>, Failure>;

pub(super) struct Job {
    /// Each with its label.
    pub entries: Vec<(String, Entry)>,
    pub label: String,
    pub style: Style,
    pub medium: Medium,
    pub shows_solution: bool,
    /// An answer to draw in place of a solution.
    pub claim: Option<Claim>,
}

impl Job {
    pub fn draw(&self, budget: &Budget) -> Drawn {
        let Self { entries, label, style, medium, .. } = self;
        let [(_, Entry { puzzle, .. })] = &entries[..] else { return self.contact_sheet(budget) };
        let refusal = |error: DrawError| Failure::new(format_args!("{label}: {error}"));
        let not_animated =
            |error: DrawError| Failure::new(format_args!("{label}: {error}; an .svg or .png can show it"));
        if let Some(claim) = &self.claim {
            return self.encoded(draw::attempt(puzzle, claim, style).map_err(refusal)?.svg).map(Ok);
        }
        // A board that cannot be drawn is refused before a long search, not after it.
        let unsolved = draw::picture(puzzle, None, style).map_err(refusal)?;
        if unsolved.is_overview && self.shows_solution && *medium == Medium::Gif {
            return Err(not_animated(DrawError::TooLarge(puzzle.size())));
        }
        let solution = match self.solution(puzzle, label, budget) {
            Ok(solution) => solution,
            Err(limit) => return Ok(Err(limit)),
        };
        if unsolved.is_overview {
            note(format_args!(
                "{label}: a {} board is too large to draw tile by tile, so this is an overview",
                puzzle.size()
            ));
        }
        let svg = match (&solution, medium) {
            (Some(solution), Medium::Gif) => {
                let mut bytes = Vec::new();
                let frames = draw::animation(puzzle, solution, style).map_err(not_animated)?;
                return gif::write_animation(&mut bytes, frames).map(|()| Ok(bytes));
            }
            (Some(solution), _) => draw::picture(puzzle, Some(solution), style).map_err(refusal)?.svg,
            (None, _) => unsolved.svg,
        };
        self.encoded(svg).map(Ok)
    }

    fn contact_sheet(&self, budget: &Budget) -> Drawn {
        let refusal = |why: &dyn Display| {
            Failure::new(format_args!("{}: {why}; --level N picks one puzzle", self.label))
        };
        if self.shows_solution && self.medium == Medium::Gif {
            return Err(refusal(&"a contact sheet cannot be animated"));
        }
        let solutions = self.entries.iter().map(|(label, entry)| self.solution(&entry.puzzle, label, budget));
        let solutions: Vec<_> = match solutions.collect() {
            Ok(solutions) => solutions,
            Err(limit) => return Ok(Err(limit)),
        };
        let exhibits = self.entries.iter().zip(&solutions);
        let exhibits =
            exhibits.map(|((_, entry), solution)| (&entry.puzzle, solution.as_ref(), entry.name.as_deref()));
        let sheet =
            draw::contact_sheet(&Vec::from_iter(exhibits), &self.style).map_err(|error| refusal(&error))?;
        self.encoded(sheet.svg).map(Ok)
    }

    /// The one to show, if any.
    fn solution(&self, puzzle: &Puzzle, label: &str, budget: &Budget) -> Result<Option<Solution>, Limit> {
        let solution = match self.shows_solution.then(|| puzzle.solve(budget)) {
            None => None,
            Some(Outcome::Solved(solution)) => Some(solution),
            Some(Outcome::Unsolvable) => {
                note(format_args!("{label}: there is no solution, so the puzzle is drawn as it starts"));
                None
            }
            Some(Outcome::Undecided(limit)) => return Err(limit),
        };
        if let Some(Solution::Plumber(path)) = &solution
            && let Some(limit) = path.limit
        {
            note(format_args!("{label}: this path may not be the shortest: {}", advice(limit)));
        }
        Ok(solution)
    }

    fn encoded(&self, svg: String) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        match self.medium {
            Medium::Svg => bytes = svg.into_bytes(),
            Medium::Png => bytes = raster::png(&svg)?,
            Medium::Gif => gif::write_still(&mut bytes, &raster::pixels(&svg)?)?,
        }
        Ok(bytes)
    }
}
