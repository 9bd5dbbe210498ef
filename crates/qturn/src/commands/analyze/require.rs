//! `--require` and `--par`.

use quarterturn::format::Entry;
use quarterturn::roll::Role;
use quarterturn::{Analysis, Outcome, Puzzle, Solution};

use super::describe;
use crate::exit::counted;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Requirement {
    /// It can be won
    Solvable,
    /// It has one shortest solution (roll), one path (plumber), or one solution (net)
    Unique,
    /// It can be won, and every win presses every switch, splitter and teleporter
    AllMechanisms,
    /// It can be won, and each of those is needed, a shortcut or a trap
    NoIdle,
    /// It states a par, which is its fewest moves (roll), cells (plumber) or turns (net)
    Par,
}

pub(super) enum Standing {
    Met,
    Failed(String),
    Undecided,
}

const UNSOLVABLE: &str = "the puzzle has no solution";

impl Requirement {
    pub(super) fn name(self) -> &'static str {
        ["solvable", "unique", "all-mechanisms", "no-idle", "par"][self as usize]
    }

    pub(super) fn standing(
        self,
        entry: &Entry,
        analysis: &Analysis,
        outcome: &Outcome<Solution>,
    ) -> Standing {
        match (self, analysis, outcome) {
            (_, _, Outcome::Unsolvable) => Standing::Failed(UNSOLVABLE.into()),
            (Self::Par, ..) => match (entry.par(), analysis.best(&entry.puzzle), analysis) {
                (None, best, _) => {
                    let best = best.map(|best| format!("; its best is {best}")).unwrap_or_default();
                    Standing::Failed(format!("it states none{best}"))
                }
                (Some(stated), Some(best), _) if stated == best => Standing::Met,
                (Some(stated), Some(best), Analysis::Net(_)) => {
                    Standing::Failed(format!("the solution takes {}, not {stated}", counted(best, "turn")))
                }
                (_, None, Analysis::Net(_)) => Standing::Undecided,
                (Some(stated), ..) => par(stated, outcome),
            },
            (Self::AllMechanisms, Analysis::Roll(analysis), _) => match analysis.needless.as_deref() {
                None => Standing::Undecided,
                Some([]) => Standing::Met,
                Some(devices) => {
                    Standing::Failed(devices.iter().map(describe::needless).collect::<Vec<_>>().join("; "))
                }
            },
            (Self::NoIdle, Analysis::Roll(analysis), _) => {
                let (Some(mechanisms), Puzzle::Roll(level)) = (&analysis.mechanisms, &entry.puzzle) else {
                    return Standing::Undecided;
                };
                let idle = mechanisms.iter().filter(|mechanism| mechanism.role == Role::Idle);
                let why =
                    Vec::from_iter(idle.map(|mechanism| describe::mechanism(level, mechanism))).join("; ");
                if why.is_empty() { Standing::Met } else { Standing::Failed(why) }
            }
            (Self::AllMechanisms | Self::NoIdle, _, Outcome::Undecided(_)) => Standing::Undecided,
            (Self::AllMechanisms | Self::NoIdle, ..) | (Self::Solvable, _, Outcome::Solved(_)) => {
                Standing::Met
            }
            _ => match analysis.unique() {
                None => Standing::Undecided,
                Some(true) => Standing::Met,
                Some(false) => Standing::Failed(describe::rivals(analysis)),
            },
        }
    }
}

pub(super) fn par(par: usize, outcome: &Outcome<Solution>) -> Standing {
    let differs = |length, unit| {
        Standing::Failed(format!("the shortest solution has {}, not {par}", counted(length, unit)))
    };
    match outcome {
        Outcome::Undecided(_) => Standing::Undecided,
        Outcome::Unsolvable => Standing::Failed(UNSOLVABLE.into()),
        Outcome::Solved(Solution::Plumber(path)) if !path.is_optimal() => {
            let (least, most) = (path.lower_bound, path.length());
            match (least..=most).contains(&par) {
                true => Standing::Undecided,
                false => {
                    Standing::Failed(format!("the shortest path has from {least} to {most} cells, not {par}"))
                }
            }
        }
        Outcome::Solved(solution) => match solution.length() {
            Some(length) if length == par => Standing::Met,
            Some(length) => {
                differs(length, if matches!(solution, Solution::Roll(_)) { "move" } else { "cell" })
            }
            None => Standing::Failed("a net's solution has no length".into()),
        },
    }
}
