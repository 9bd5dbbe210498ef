//! A whole solution in words.

use super::{Deduction, reasoner};
use crate::net::Board;
use crate::net::search::links_within_budget;
use crate::net::work::WorkMeter;
use crate::words::counted;
use crate::{Budget, Limit};

/// A line for each deduction, and one for each tile that they settle, rounded up.
const BYTES_A_SIDE: usize = 200;

/// A board's [`deductions`](super::deductions) as sentences, with what to do whenever they settle a tile.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::grid::{Lattice, Size};
/// use quarterturn::net::{self, Board};
///
/// let board = Board::new(Lattice::Square, Size::new(2, 1), false, vec![2, 4]).unwrap();
/// let lines = net::explain(&board, &Default::default())?;
/// assert_eq!(lines[3], "  so turn the tile at [1, 1] clockwise by 1 step");
/// # Ok::<(), quarterturn::Limit>(())
/// ```
pub fn explain(board: &Board, budget: &Budget) -> Result<Vec<String>, Limit> {
    let mut work = WorkMeter::new(budget.start());
    let links = links_within_budget(board, &mut work)?;
    work.allow(board.tiles().len().saturating_mul(usize::from(board.lattice().sides()) * BYTES_A_SIDE))?;
    let mut open =
        Vec::from_iter(board.tiles().iter().zip(0..).map(|(&mask, at)| links.options(at, mask).has_choice()));
    let (mut lines, mut is_stuck) = (Vec::new(), false);
    reasoner::explain(&links, board.tiles(), &mut work, |step| {
        let deduction @ Deduction { at, .. } = Deduction::of(step, board);
        lines.push(deduction.to_string());
        if step.left.is_empty() {
            lines.push(format!("  so the tile at {at} fits no way"));
            is_stuck = true;
        } else if !step.left.has_choice() {
            open[step.at as usize] = false;
            lines.push(match board.grid().shape(at).steps_between(board.tile(at), step.left.first()) {
                Some(steps @ 1..) => {
                    format!("  so turn the tile at {at} clockwise by {}", counted(steps.into(), "step"))
                }
                _ => format!("  so leave the tile at {at} as it lies"),
            });
        }
    })?;
    if let Some(first) = open.iter().position(|&is_open| is_open).filter(|_| !is_stuck) {
        let (count, at) =
            (counted(open.iter().filter(|&&is_open| is_open).count(), "tile"), board.size().pos(first));
        lines.push(format!(
            "no simple deduction is left: for {count}, the first at {at}, the turns must be tried"
        ));
    }
    Ok(lines)
}
