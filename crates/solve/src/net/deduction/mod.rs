//! Solving as a player would: by steps that can each be put in one sentence.

mod agenda;
mod effort;
mod explanation;
mod hint;
mod reasoner;

use std::fmt;

pub(super) use self::effort::rating;
pub use self::explanation::explain;
pub(super) use self::hint::without_needless;
pub use self::hint::{Basis, Hint, hint};
use self::reasoner::{Step, Why};
pub use self::reasoner::{grade, unsettled_within};
use super::Board;
use super::search::links_within_budget;
use super::tile::sides_in;
use super::work::WorkMeter;
use crate::grid::{Lattice, Pos};
use crate::{Budget, Difficulty, Limit};

/// One step of reasoning, which rules out some turns of one tile. It prints as a sentence for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The tile's place.
    pub at: Pos,
    /// A mask of sides that the tile cannot point to all at once.
    ///
    /// For [`Reason::NeighbourPoints`] alone, it is the side that the tile must point to.
    pub sides: u8,
    /// Why.
    pub reason: Reason,
    lattice: Lattice,
}

/// The ground for a [`Deduction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The board ends on that side.
    Border,
    /// There is a barrier on that side.
    Barrier,
    /// This neighbour is a hole.
    Hole(Pos),
    /// The board wraps and is so narrow that the tile is its own neighbour.
    Itself,
    /// None of this neighbour's remaining turns points at the tile.
    NeighbourAvoids(Pos),
    /// All of this neighbour's remaining turns point at the tile.
    NeighbourPoints(Pos),
    /// The tile and this neighbour have one pipe each, so together they could join nothing else.
    TwoEnds(Pos),
    /// The pipes would form a loop.
    Loop,
    /// This many tiles would have no pipe left to reach the rest.
    CutsOff(usize),
}

impl Reason {
    /// The easiest grade of board that may need it.
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Loop => Difficulty::Medium,
            Self::CutsOff(_) => Difficulty::Hard,
            _ => Difficulty::Easy,
        }
    }
}

impl Deduction {
    /// Whether this shows that the tile cannot take `mask`.
    pub fn rules_out(&self, mask: u8) -> bool {
        (mask & self.sides == self.sides) != matches!(self.reason, Reason::NeighbourPoints(_))
    }

    fn of(step: Step, board: &Board) -> Self {
        let (at, side) = (board.size().pos(step.at as usize), step.sides.trailing_zeros() as u8);
        let reason = match (step.why, board.neighbour(at, side)) {
            (Why::Loop, _) => Reason::Loop,
            (Why::CutsOff(tiles), _) => Reason::CutsOff(tiles as usize),
            (_, None) => Reason::Border,
            (Why::Blocked, _) if board.barred_sides(step.at as usize) & step.sides != 0 => Reason::Barrier,
            (Why::Blocked, Some(beyond)) if beyond == at => Reason::Itself,
            (Why::Blocked, Some(beyond)) => Reason::Hole(beyond),
            (Why::NeighbourAvoids, Some(beyond)) => Reason::NeighbourAvoids(beyond),
            (Why::NeighbourPoints, Some(beyond)) => Reason::NeighbourPoints(beyond),
            (Why::TwoEnds, Some(beyond)) => Reason::TwoEnds(beyond),
        };
        Self { at, sides: step.sides, reason, lattice: board.lattice() }
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if matches!(self.reason, Reason::NeighbourPoints(_)) { "must" } else { "cannot" };
        write!(f, "the tile at {} {verb} point ", self.at)?;
        let names = Vec::from_iter(sides_in(self.sides).map(|side| self.lattice.side_name_at(self.at, side)));
        match &names[..] {
            [first, second] => write!(f, "both {first} and {second}")?,
            [others @ .., last] if !others.is_empty() => {
                write!(f, "{} and {last} at once", others.join(", "))?
            }
            _ => f.write_str(&names.concat())?,
        }
        match self.reason {
            Reason::Border => write!(f, ": the board ends there"),
            Reason::Barrier => write!(f, ": there is a barrier"),
            Reason::Hole(at) => write!(f, ": {at} is a hole"),
            Reason::Itself => write!(f, ": the board wraps round to the same tile"),
            Reason::NeighbourAvoids(at) => write!(f, ": the tile at {at} cannot point back"),
            Reason::NeighbourPoints(at) => write!(f, ": the tile at {at} has to point at it"),
            Reason::TwoEnds(at) => write!(f, ": it and the tile at {at} are both dead ends"),
            Reason::Loop => write!(f, ": it would close a loop"),
            Reason::CutsOff(tiles) => write!(f, ": it would cut off {tiles} tiles from the rest"),
        }
    }
}

/// Every deduction that a board allows, each resting only on those before it.
///
/// A harder kind is used only once the easier kinds have run dry. How the tiles are turned makes no
/// difference. On a board with no solution the list may end at a tile with no turn left.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::grid::{Lattice, Size};
/// use quarterturn::{Budget, net};
///
/// let board = net::Board::new(Lattice::Square, Size::new(2, 1), false, vec![2, 2]).unwrap();
/// let steps = net::deductions(&board, &Budget::default())?;
/// assert_eq!(steps[0].to_string(), "the tile at [1, 1] cannot point up: the board ends there");
/// # Ok::<(), quarterturn::Limit>(())
/// ```
pub fn deductions(board: &Board, budget: &Budget) -> Result<Vec<Deduction>, Limit> {
    let mut work = WorkMeter::new(budget.start());
    let links = links_within_budget(board, &mut work)?;
    // Each deduction rules out at least one turn, and a tile has one for each side.
    let most = board.tiles().len() * usize::from(board.lattice().sides());
    work.allow(most.saturating_mul(size_of::<Deduction>()))?;
    let mut found = Vec::new();
    reasoner::explain(&links, board.tiles(), &mut work, |step| found.push(Deduction::of(step, board)))?;
    Ok(found)
}
