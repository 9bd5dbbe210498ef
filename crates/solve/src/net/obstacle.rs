//! Why a board that has no solution has none, in words for the person who drew it.

use std::fmt;

use super::deduction::{Deduction, deductions, without_needless};
use super::links::Links;
use super::work::WorkMeter;
use super::{Board, Fault, Rule, check, loose_ends, search};
use crate::Budget;
use crate::grid::Pos;

/// The steps that trying another rule may take, for each cell and beside that.
const TRIAL: [u64; 2] = [64, 1 << 20];

/// Why a board has no solution. It prints as words for the person who drew it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// The tile to look at first.
    pub at: Option<Pos>,
    /// The cause.
    pub words: String,
    /// The strictest other rule under which a solution was found.
    pub solvable_under: Option<Rule>,
}

impl Obstacle {
    fn new(at: Option<Pos>, words: String) -> Self {
        Self { at, words, solvable_under: None }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)?;
        self.solvable_under.map_or(Ok(()), |rule| write!(f, "; it can be solved under the rule `{rule}`"))
    }
}

/// The plainest cause that can be found. The board must be proved unsolvable.
pub fn obstacle(board: &Board, budget: &Budget) -> Obstacle {
    let budget = &budget.started();
    let is_solvable = |&rule: &Rule| {
        let work =
            &mut WorkMeter::new(budget.start()).aside(TRIAL[0] * board.tiles().len() as u64 + TRIAL[1]);
        let Ok(board) = board.clone().with_rule(rule) else { return false };
        let found = search::links_within_budget(&board, work)
            .and_then(|links| search::find(&links, board.tiles(), work));
        matches!(found, Ok(Some(_)))
    };
    let cause = cause(board, budget);
    let looser = Rule::ALL.iter().copied().skip_while(|&rule| rule != board.rule());
    Obstacle { solvable_under: looser.skip(1).find(is_solvable), ..cause }
}

fn cause(board: &Board, budget: &Budget) -> Obstacle {
    let count = wrong_count(board);
    // With no loose end the board is as its maker meant it, so its own fault is the one to mend.
    if let Err(fault @ (Fault::Loop { .. } | Fault::CutOff { .. })) = check(board, board.tiles()) {
        return Obstacle::new(
            fault.at(),
            count.map_or_else(|| fault.to_string(), |count| format!("{fault}; {count}")),
        );
    }
    walled_off(board).or_else(|| fits_no_way(board, &deductions(board, budget).ok()?)).unwrap_or_else(|| {
        let faults = match (board.rule().allows_loops(), board.rule().asks_one_network()) {
            (false, _) => "a loose end, a loop or a part cut off",
            (true, true) => "a loose end or a part cut off",
            (true, false) => "a loose end",
        };
        let words = count.unwrap_or(format!("every way of turning the tiles leaves {faults}"));
        let at = loose_ends(board).next().map(|(at, _)| at);
        Obstacle::new(at, at.map_or(words.clone(), |at| format!("{words}; the first loose end is at {at}")))
    })
}

fn wrong_count(board: &Board) -> Option<String> {
    let tiles = board.tiles().iter().filter(|&&mask| mask != 0).count();
    let ends: usize = board.tiles().iter().map(|mask| mask.count_ones() as usize).sum();
    let needed = 2 * tiles.saturating_sub(1);
    let against = match board.rule() {
        rule if rule.has_right_count(ends, tiles) => return None,
        Rule::Tree => format!("one network of these tiles has {needed}"),
        _ if ends % 2 == 1 => "an odd number cannot meet in pairs".into(),
        _ => format!("one network of these tiles has at least {needed}"),
    };
    Some(format!("the pipes have {ends} ends, and {against}"))
}

fn walled_off(board: &Board) -> Option<Obstacle> {
    let (links, tiles) = (Links::of(board), board.tiles());
    let first = tiles.iter().position(|&mask| mask != 0).filter(|_| board.rule().asks_one_network())?;
    let (mut reached, mut stack) = (vec![false; tiles.len()], vec![first as u32]);
    while let Some(cell) = stack.pop() {
        if !std::mem::replace(&mut reached[cell as usize], true) {
            stack.extend(links.neighbours(cell, links.passable(cell)));
        }
    }
    let apart = (0..tiles.len()).find(|&cell| tiles[cell] != 0 && !reached[cell])?;
    let [at, from] = [apart, first].map(|cell| board.size().pos(cell));
    Some(Obstacle::new(Some(at), format!("holes or barriers part the tile at {at} from the tile at {from}")))
}

/// The deductions end at such a tile, if they find one.
fn fits_no_way(board: &Board, steps: &[Deduction]) -> Option<Obstacle> {
    let at = steps.last()?.at;
    let own = without_needless(
        steps.iter().copied().filter(|step| step.at == at).collect(),
        board,
        board.size().index(at),
    );
    let is_ruled_out = |mask| own.iter().any(|step| step.rules_out(mask));
    let subject = format!("the tile at {at}");
    let reasons =
        Vec::from_iter(own.iter().map(|step| step.to_string().replacen(&subject, "It", 1))).join(". ");
    let verdict = if board.is_locked(at) { "is locked, and does not fit" } else { "fits no way" };
    board
        .ways(at)
        .all(is_ruled_out)
        .then(|| Obstacle::new(Some(at), format!("{subject} {verdict}. {reasons}")))
}
