//! Checking a list of moves.

use super::{Level, Mishap, Move, Piece, Position};
use crate::grid::Pos;

/// Why a list of moves does not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A step cannot be played.
    #[error("step {} ({}) {mishap}", index + 1, name(*step))]
    Step {
        /// Its place in the list, counted from 0, swaps included.
        index: usize,
        /// The step.
        step: Move,
        /// What goes wrong.
        mishap: Mishap,
    },
    /// The moves run out with the piece here, short of the goal.
    #[error("the moves end with {}, not on the goal", describe(*.0))]
    Unfinished(Piece),
    /// The moves end on the goal, but the gem at this cell is still there.
    #[error("the moves end on the goal, but the gem at {0} is not collected")]
    GemLeft(Pos),
    /// The moves end on the goal with this face of the die up, which does not win.
    #[error("the moves end on the goal, but with the {0} up")]
    WrongTop(u8),
    /// The box starts on the goal, and never leaves it.
    #[error("there are no moves, and a level takes at least one")]
    NoMoves,
}

/// A word, since the letter `L` means down on an S.33 board.
fn name(step: Move) -> String {
    match step {
        Move::Roll(direction) => direction.to_string(),
        Move::Swap => "swap".into(),
    }
}

fn describe(piece: Piece) -> String {
    match piece {
        Piece::Whole(rect) => match rect.cells().last() {
            Some(last) if last != rect.corner => format!("the box on {} to {last}", rect.corner),
            _ => format!("the box on {}", rect.corner),
        },
        Piece::Cubes([a, b]) => format!("the cubes on {a} and {b}"),
    }
}

/// Replays moves from the start, and returns how many there are, swaps aside, if they win.
///
/// It does not ask whether they are the fewest: `verify` does.
pub fn check(level: &Level, moves: &[Move]) -> Result<usize, Fault> {
    let mut replay = Replay::new(level);
    replay.follow(moves.iter().copied())?;
    replay.finish()
}

/// A list of moves that is checked a stretch at a time.
pub struct Replay<'a> {
    position: Position<'a>,
    /// With the swaps, and without.
    steps: usize,
    rolls: usize,
}

impl<'a> Replay<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { position: Position::start(level), steps: 0, rolls: 0 }
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn follow(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), Fault> {
        for step in moves {
            self.position.play(step).map_err(|mishap| Fault::Step { index: self.steps, step, mishap })?;
            self.steps += 1;
            self.rolls += usize::from(step != Move::Swap);
        }
        Ok(())
    }

    /// The number of moves, if they have won.
    pub fn finish(&self) -> Result<usize, Fault> {
        let (level, state) = (self.position.level(), self.position.state());
        Err(match (state.gems(level).next(), state.faces()) {
            _ if state.is_won() => return Ok(self.rolls),
            _ if state.piece() != Piece::Whole(level.goal()) => Fault::Unfinished(state.piece()),
            _ if self.rolls == 0 => Fault::NoMoves,
            (None, Some(faces)) => Fault::WrongTop(faces.top()),
            (gem, _) => Fault::GemLeft(gem.unwrap_or_default()),
        })
    }
}
