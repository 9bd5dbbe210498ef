//! What an environment needs of one level, whatever its kind.

use quarterturn::api::Problem;
use quarterturn::draw::{DrawError, Picture, Style};
use quarterturn::grid::{Pos, Size};
use quarterturn::{Budget, Outcome};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::observation::Layers;

/// The board that every level of an environment fits on, from its top left corner; and, for `Roll-v1`,
/// the planes that its levels need.
#[derive(Clone, Copy)]
pub(crate) struct Frame(pub Size, pub Option<Layers>);

impl Frame {
    pub fn index(self, plane: usize, at: Pos) -> usize {
        (plane * self.0.height + at.row) * self.0.width + at.col
    }

    pub fn planes(self) -> usize {
        self.1.map_or(3, Layers::planes)
    }

    pub fn len(self) -> usize {
        self.planes() * self.0.cells()
    }
}

/// What a solver knows of a moment.
#[derive(Clone, Copy)]
pub(crate) struct Advice {
    /// 0 if the game is won, and -1 if it is lost.
    pub moves_left: i32,
    /// -1 if the game is over.
    pub best_action: i32,
}

pub(crate) trait World: Send + Sync + Sized + 'static {
    type Board;
    type Moment: Clone + Default + Send + Sync + Serialize + DeserializeOwned;

    fn new(board: Self::Board, frame: Frame, budget: &Budget) -> Result<Self, Problem>;
    fn actions(frame: Frame) -> usize;
    fn begin(&self, moment: &mut Self::Moment);
    /// An action that the mask rules out changes nothing.
    fn act(&self, moment: &mut Self::Moment, action: usize);
    /// Appends to the planes and the masks.
    fn observe(&self, moment: &Self::Moment, planes: &mut Vec<u8>, masks: &mut Vec<i8>) -> Advice;
    fn text(&self, moment: &Self::Moment) -> String;
    fn picture(&self, moment: &Self::Moment, style: &Style) -> Result<Picture, DrawError>;
}

pub(crate) fn solved<T>(outcome: Outcome<T>) -> Result<T, Problem> {
    match outcome {
        Outcome::Solved(solution) => Ok(solution),
        Outcome::Unsolvable => Err("it cannot be won".into()),
        Outcome::Undecided(limit) => Err(limit.into()),
    }
}
