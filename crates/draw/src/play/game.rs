//! A puzzle of any kind in the middle of play. The rules stay with each kind.

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
use crate::roll::{Mishap, Move, Position};
use crate::{Budget, Outcome, Puzzle, Solution, net, plumber, roll};

/// One step of play.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged, expecting = "expected a move's letter, a list of turns, or a pin")]
pub enum Action {
    /// A [`Move`] by its letter.
    Move(char),
    /// Tiles that turn at the same time.
    Turns(Vec<Turn>),
    /// Marks a tile of a net as settled, or takes the mark off. It changes nothing on the board.
    Pin { pin: Pos },
}

impl Action {
    /// In moves or single turns. Choosing the other cube is free.
    pub fn cost(&self) -> usize {
        match self {
            Self::Move(letter) => usize::from(*letter != Move::Swap.letter()),
            Self::Turns(turns) => turns.iter().map(|turn| usize::from(turn.steps.unsigned_abs())).sum(),
            Self::Pin { .. } => 0,
        }
    }

    pub fn turns(&self) -> &[Turn] {
        if let Self::Turns(turns) = self { turns } else { &[] }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Turn {
    pub at: Pos,
    /// Clockwise if positive.
    pub steps: i8,
}

impl Turn {
    /// The shorter way to the look that `clockwise` steps give a tile whose look repeats after `period`.
    pub fn shortest(at: Pos, clockwise: u8, period: u8) -> Self {
        let (steps, period) = ((clockwise % period) as i8, period as i8);
        Self { at, steps: if 2 * steps > period { steps - period } else { steps } }
    }

    fn clockwise(self, sides: u8) -> u8 {
        self.steps.rem_euclid(sides as i8) as u8
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("that move {0}")]
    Mishap(#[from] Mishap),
    #[error("the pipe at {0} is locked")]
    Locked(Pos),
    #[error("there is no pipe at {0}")]
    NoPipe(Pos),
    #[error("that is not a move of this kind of puzzle")]
    Foreign,
    #[error("that is not a position of this level")]
    OtherLevel,
}

#[derive(Clone)]
pub enum Game<'a> {
    Roll(Position<'a>),
    Plumber(plumber::Board),
    Net(net::Board),
}

impl<'a> Game<'a> {
    pub fn start(puzzle: &'a Puzzle) -> Self {
        match puzzle {
            Puzzle::Roll(level) => Self::Roll(Position::start(level)),
            Puzzle::Plumber(board) => Self::Plumber(board.clone()),
            Puzzle::Net(board) => Self::Net(board.clone()),
        }
    }

    pub fn after(puzzle: &'a Puzzle, history: &[Action]) -> Result<Self, Refusal> {
        let mut game = Self::start(puzzle);
        history.iter().try_for_each(|action| game.play(action)).map(|()| game)
    }

    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        match self {
            Self::Roll(position) => roll::solve_from(position, budget).map(Solution::Roll),
            Self::Plumber(board) => plumber::solve(board, budget).map(Solution::Plumber),
            Self::Net(board) => net::solve(board, budget).map(Solution::Net),
        }
    }

    pub fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        match (self, action) {
            (Self::Roll(position), &Action::Move(letter)) => {
                position.play(Move::from_letter(letter).ok_or(Refusal::Foreign)?)?;
            }
            (Self::Plumber(board), Action::Turns(turns)) => {
                for turn in turns {
                    board.fitting(turn.at).ok_or(Refusal::NoPipe(turn.at))?;
                    board.turn(turn.at, turn.clockwise(4)).then_some(()).ok_or(Refusal::Locked(turn.at))?;
                }
            }
            (Self::Net(board), Action::Turns(turns)) => {
                let mut tiles = board.tiles().to_vec();
                for turn in turns {
                    check_free(board, turn.at)?;
                    let (tile, shape) =
                        (&mut tiles[board.size().index(turn.at)], board.grid().shape(turn.at));
                    *tile = shape.clockwise(*tile, turn.clockwise(shape.count()));
                }
                *board = board.with_tiles(tiles).map_err(|_| Refusal::Foreign)?;
            }
            (Self::Net(board), &Action::Pin { pin }) => check_free(board, pin)?,
            _ => return Err(Refusal::Foreign),
        }
        Ok(())
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Roll(position) => position.is_won(),
            Self::Plumber(board) => plumber::flow(board).arrives,
            Self::Net(board) => net::check(board, board.tiles()).is_ok(),
        }
    }
}

fn check_free(board: &net::Board, at: Pos) -> Result<(), Refusal> {
    match board.tile(at) {
        0 => Err(Refusal::NoPipe(at)),
        _ if board.is_locked(at) => Err(Refusal::Locked(at)),
        _ => Ok(()),
    }
}
