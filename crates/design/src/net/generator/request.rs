//! What is asked of a new board, and the requests that no board can meet.

use crate::grid::{Lattice, Size};
use crate::net::Rule;
use crate::{Difficulty, GenerateError};

/// What kind of board to generate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The extent, as [`Lattice::cells_for`] takes it.
    pub size: Size,
    /// The shape of the cells.
    pub lattice: Lattice,
    /// Whether the board wraps.
    pub wrap: bool,
    /// Whether the board must have exactly one solution.
    pub unique: bool,
    /// The exact grade. Only boards with one solution have a grade, so this implies `unique`.
    pub difficulty: Option<Difficulty>,
    /// The exact number of barriers. Only a square board can have any.
    pub barriers: usize,
    /// What wins.
    pub rule: Rule,
    /// The tiles to use.
    pub stock: Stock,
}

/// The tiles that a format has. All but `Any` are for flat square boards under the rule `closed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stock {
    /// Every shape, and none is locked.
    #[default]
    Any,
    /// Every shape, and the straights are locked.
    LockedStraights,
    /// Only straights, elbows and crosses.
    Even,
}

impl Request {
    /// A square board that does not wrap, and may have several solutions.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            lattice: Lattice::Square,
            wrap: false,
            unique: false,
            difficulty: None,
            barriers: 0,
            rule: Rule::Tree,
            stock: Stock::Any,
        }
    }

    pub(super) fn wants_one_solution(&self) -> bool {
        self.unique || self.difficulty.is_some()
    }

    /// Why no board fits, in the cases that have a short proof.
    pub(super) fn obstacle(&self) -> Option<String> {
        let Size { width, height } = self.size;
        let square = self.lattice == Lattice::Square;
        let is_plain = square && !self.wrap && self.barriers == 0 && self.rule == Rule::Closed;
        let needless = match (self.stock, self.rule, self.difficulty) {
            (Stock::Even, _, Some(grade)) if grade > Difficulty::Easy => Some(grade),
            (_, Rule::Closed, Some(grade @ Difficulty::Hard)) => Some(grade),
            (_, Rule::Closed | Rule::Connected, Some(grade @ Difficulty::Medium)) => Some(grade),
            _ => None,
        };
        if self.stock != Stock::Any && !is_plain {
            return Some(
                "this format holds only flat square boards with no barriers, under the rule `closed`".into(),
            );
        } else if let Some(grade) = needless {
            return Some(format!(
                "no such net is {grade} under the rule `{}`: none needs that grade's reasoning",
                self.rule
            ));
        } else if self.stock != Stock::Any || !self.lattice.is_uniform() && self.barriers == 0 {
            return None;
        } else if self.size.cells() == 1 {
            return Some("a 1x1 net has no solution: it needs at least two tiles".to_owned());
        }
        let joints = |along: usize, across: usize| (along - usize::from(!self.wrap || along == 1)) * across;
        let room = joints(width, height) + joints(height, width) + 1 - self.size.cells();
        if self.barriers > 0 && !square {
            return Some(format!("a {} net can have no barriers", self.lattice));
        } else if self.barriers > room {
            return Some(format!(
                "no {} net has {} barriers: its pipes leave room for {room}",
                self.size, self.barriers
            ));
        }
        // With such a side, neighbours touch twice. Moving every pipe to the other crossing mirrors each
        // tile, and for the shapes that fit here, a mirror image is a turn.
        let doubling_side = if square { 2 } else { 1 };
        if self.wants_one_solution()
            && self.wrap
            && self.rule == Rule::Tree
            && self.barriers == 0
            && (width == doubling_side || height == doubling_side)
        {
            return Some(format!(
                "no wrapping {} {} net has just one solution: with a side of {doubling_side}, mirroring \
                 every tile gives another",
                self.lattice, self.size
            ));
        }
        let is_line = width.min(height) == 1;
        let is_block = square && !self.wrap && self.size == Size::new(2, 2);
        let grade = self.difficulty.filter(|&grade| grade > Difficulty::Easy && (is_line || is_block))?;
        Some(format!("no {} net is {grade}: every one is easy", self.size))
    }

    /// For a size in which not one repeating unit of the grid fits.
    pub(super) fn too_small(&self) -> GenerateError {
        let Self { size, lattice, wrap, .. } = *self;
        let grown = (2..10).map(|side| Size::new(size.width.max(side), size.height.max(side)));
        let help = grown
            .filter(|&size| lattice.cells_for(size, wrap).cells() > 0)
            .map(|size| format!(": try {size}"));
        GenerateError::Impossible(format!(
            "{size} is too small for the {lattice} grid{}",
            String::from_iter(help.take(1))
        ))
    }

    pub(super) fn not_found(&self, trees: u32) -> GenerateError {
        let help = if self.barriers > 0 { "fewer barriers" } else { "a wider or taller board" };
        let wrapping = if self.wrap { "wrapping " } else { "" };
        let quality =
            self.difficulty.map_or("has just one solution".to_owned(), |grade| format!("is {grade}"));
        GenerateError::NotFound(format!(
            "found no {wrapping}{} {} net that {quality} in {trees} tries: {help} may help",
            self.lattice, self.size
        ))
    }
}
