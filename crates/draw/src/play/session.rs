//! A game with all that its history has left behind, so that it can go on without that history.

use serde::{Deserialize, Serialize};

use super::game::{Action, Game, Refusal, Turn};
use crate::Puzzle;
use crate::grid::{Pos, Size};
use crate::roll::{Position, Saved};

/// This many steps bring a tile of any shape back to where it was.
const FULL_CIRCLE: i8 = 24;
const UNTOUCHED: u8 = b'.';

/// A position, which a page only hands back. Its size does not grow with the length of the game.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "object"))]
pub struct Snapshot {
    roll: Option<Saved>,
    turned: String,
    pins: Vec<Pos>,
}

#[derive(Clone)]
pub struct Session<'a> {
    pub game: Game<'a>,
    /// The tiles that the player has marked as settled, the latest last. A tile that is turned loses its pin.
    pub pins: Vec<Pos>,
    /// For each cell of a pipe puzzle that has been turned, its clockwise steps as a letter from `a` on.
    turned: Vec<u8>,
    size: Size,
}

impl<'a> Session<'a> {
    /// After `history`, which is played from a snapshot or else from the start.
    pub fn new(puzzle: &'a Puzzle, from: Option<&Snapshot>, history: &[Action]) -> Result<Self, Refusal> {
        let (game, size) = (Game::start(puzzle), puzzle.size());
        let cells = if matches!(game, Game::Roll(_)) { 0 } else { size.cells() };
        let mut session = Self { game, pins: Vec::new(), turned: vec![UNTOUCHED; cells], size };
        match (from, puzzle) {
            (None, _) => {}
            (Some(from), Puzzle::Roll(level)) => {
                let position = from.roll.as_ref().and_then(|saved| Position::resume(level, saved));
                session.game = Game::Roll(position.ok_or(Refusal::OtherLevel)?);
            }
            (Some(from), _) if from.turned.len() != cells || from.pins.len() > cells => {
                return Err(Refusal::OtherLevel);
            }
            (Some(from), _) => {
                let turned =
                    size.positions().zip(from.turned.bytes()).filter(|&(_, letter)| letter != UNTOUCHED);
                let turns = turned.map(|(at, letter)| Turn { at, steps: letter.wrapping_sub(b'a') as i8 });
                session.play(&Action::Turns(turns.collect()))?;
                from.pins.iter().try_for_each(|&pin| session.game.play(&Action::Pin { pin }))?;
                session.pins.clone_from(&from.pins);
            }
        }
        history.iter().try_for_each(|action| session.play(action)).map(|()| session)
    }

    pub fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        self.game.play(action)?;
        match *action {
            Action::Pin { pin } if self.pins.contains(&pin) => self.pins.retain(|&at| at != pin),
            Action::Pin { pin } => self.pins.push(pin),
            _ => self.pins.retain(|&at| action.turns().iter().all(|turn| turn.at != at)),
        }
        for turn in action.turns() {
            let letter = &mut self.turned[self.size.index(turn.at)];
            let steps = letter.saturating_sub(b'a') as i8 + turn.steps % FULL_CIRCLE;
            *letter = b'a' + steps.rem_euclid(FULL_CIRCLE) as u8;
        }
        Ok(())
    }

    pub fn has_turned(&self, at: Pos) -> bool {
        self.turned.get(self.size.index(at)).is_some_and(|&letter| letter != UNTOUCHED)
    }

    pub fn snapshot(&self) -> Snapshot {
        let roll =
            if let Game::Roll(position) = &self.game { Some(Saved::of(position.state())) } else { None };
        Snapshot {
            roll,
            turned: self.turned.iter().copied().map(char::from).collect(),
            pins: self.pins.clone(),
        }
    }
}
