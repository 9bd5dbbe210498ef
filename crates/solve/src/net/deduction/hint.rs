//! One move toward a win, and the reason for it.

use std::fmt;

use super::{Deduction, reasoner};
use crate::grid::Pos;
use crate::net::links::Links;
use crate::net::search::{self, Found};
use crate::net::work::WorkMeter;
use crate::net::{Board, check, loose_ends, on_loops};
use crate::outcome::Search;
use crate::{Budget, Limit, Outcome};

/// A tile to turn. It prints as the move and its reasons, one on each line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The tile's place.
    pub at: Pos,
    /// The mask that it should have.
    pub mask: u8,
    /// The fewest clockwise steps that give it that mask; never 0.
    pub turns: u8,
    /// How this is known.
    pub basis: Basis,
}

/// How a [`Hint`] is known. It prints as sentences for a player, one on each line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// Together, these rule out every other turn of the tile.
    Deduced(Vec<Deduction>),
    /// Every solution has the tile this way, but no deduction shows it.
    Searched,
    /// Solutions differ at this tile. The hint follows one of them, always the same one.
    Chosen,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = if self.turns == 1 { "step" } else { "steps" };
        write!(f, "turn the tile at {} clockwise by {} {steps}\n{}", self.at, self.turns, self.basis)
    }
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deduced(steps) => {
                f.write_str(&Vec::from_iter(steps.iter().map(Deduction::to_string)).join("\n"))
            }
            Self::Searched => {
                f.write_str("no simple deduction shows it, but every other turn fails when tried")
            }
            Self::Chosen => {
                f.write_str("the board has several solutions that differ here: this is one of them")
            }
        }
    }
}

/// Names a tile that the player should turn; `Solved(None)` if the board is already won.
///
/// It is the first wrong tile that deduction settles, if there is one. Following the hints always wins,
/// and turns no tile twice.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::grid::{Lattice, Pos, Size};
/// use quarterturn::{Budget, net};
///
/// let board = net::Board::new(Lattice::Square, Size::new(2, 1), false, vec![1, 8])?;
/// let hint = net::hint(&board, &Budget::default()).solved().flatten().unwrap();
/// assert_eq!((hint.at, hint.turns), (Pos::new(0, 1), 1));
/// assert_eq!(hint.basis.to_string(), "the tile at [1, 2] must point left: the tile at [1, 1] has to point at it");
/// # Ok::<(), net::BoardError>(())
/// ```
pub fn hint(board: &Board, budget: &Budget) -> Outcome<Option<Hint>> {
    Outcome::of(find_hint(board, &mut WorkMeter::new(budget.start())))
}

fn find_hint(board: &Board, work: &mut WorkMeter) -> Search<Option<Hint>> {
    let links = search::links_within_budget(board, work)?;
    if check(board, board.tiles()).is_ok() {
        return Ok(Some(None));
    }
    let Some(mut found) = search::find(&links, board.tiles(), work)? else { return Ok(None) };
    let target = match deduced(board, &links, work)? {
        None => searched(board, &mut found, work)?,
        deduced => deduced,
    };
    Ok(Some(target.map(|(index, basis)| {
        let (at, mask) = (board.size().pos(index), found.tiles[index]);
        let turns = board.grid().shape(at).steps_between(board.tiles()[index], mask).unwrap_or(0);
        Hint { at, mask, turns, basis }
    })))
}

/// Reasons twice, to find the tile and then to collect its steps, so as not to store those of every tile.
fn deduced(board: &Board, links: &Links, work: &mut WorkMeter) -> Result<Option<(usize, Basis)>, Limit> {
    let mut wrong = None;
    reasoner::explain(links, board.tiles(), work, |step| {
        if !step.left.has_choice() && step.left.first() != board.tiles()[step.at as usize] {
            wrong.get_or_insert(step.at);
        }
    })?;
    let Some(wrong) = wrong else { return Ok(None) };
    let mut steps = Vec::new();
    reasoner::explain(links, board.tiles(), work, |step| {
        if step.at == wrong {
            steps.push(Deduction::of(step, board));
        }
    })?;
    Ok(Some((wrong as usize, Basis::Deduced(without_needless(steps, board, wrong as usize)))))
}

/// Drops each step whose work the others do, so that the player has less to read.
pub(in crate::net) fn without_needless(
    mut steps: Vec<Deduction>,
    board: &Board,
    index: usize,
) -> Vec<Deduction> {
    let turns = board.ways(board.size().pos(index));
    for place in (0..steps.len()).rev() {
        let is_alone = |mask| steps.iter().filter(|step| step.rules_out(mask)).count() == 1;
        if !turns.clone().any(|mask| steps[place].rules_out(mask) && is_alone(mask)) {
            steps.remove(place);
        }
    }
    steps
}

fn searched(board: &Board, found: &mut Found, work: &mut WorkMeter) -> Result<Option<(usize, Basis)>, Limit> {
    let ambiguous = found.ambiguous_cells(work)?;
    let differing = (0..found.tiles.len()).filter(|&index| found.tiles[index] != board.tiles()[index]);
    if let Some(index) = differing.clone().find(|&index| ambiguous.binary_search(&(index as u32)).is_err()) {
        return Ok(Some((index, Basis::Searched)));
    }
    // Start where something is visibly wrong: elsewhere the player may have made another good choice.
    let mut troubled =
        if board.rule().allows_loops() { vec![false; found.tiles.len()] } else { on_loops(board) };
    loose_ends(board).for_each(|(at, _)| troubled[board.size().index(at)] = true);
    Ok(differing.min_by_key(|&index| !troubled[index]).map(|index| (index, Basis::Chosen)))
}
