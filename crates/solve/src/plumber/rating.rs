//! A board's rating: the pipes that a player lays along false trails, and takes up again.
//!
//! At each elbow, tee or cross the player draws lots. A trail ends when it is stuck, or has been followed for long enough to
//! be doubted. One that gets back onto the path was no false trail.

use foldhash::HashMap;

use super::Board;
use super::rules::exits;
use crate::budget::Meter;
use crate::difficulty::Bands;
use crate::grid::{Direction, Pos};
use crate::{Limit, Rating};

pub const BANDS: Bands = Bands([15.0, 40.0, 100.0]);
/// The most cells of one trail, and the longest odds against one that is still followed.
const PATIENCE: usize = 12;
const LONGEST_ODDS: usize = 1 << PATIENCE;

pub fn rating(board: &Board, path: &[Pos], meter: Meter<'_>) -> Result<Rating, Limit> {
    meter.allow(path.len() * 2 * size_of::<(Pos, usize)>())?;
    let places = path.iter().copied().zip(0..).collect();
    let mut player = Player { board, path, places, laid: 0, trail: Vec::new() };
    let (mut effort, mut entry) = (0.0, board.inlet().side);
    for (index, &at) in path.iter().enumerate() {
        if index % 64 == 63 {
            meter.check()?;
        }
        let right = player.exit_of(index);
        player.laid = index;
        // Half the time the wrong way comes first, and then each of its pipes is laid and taken up.
        let wrong = player.exits(at, entry).filter(|&exit| exit != right);
        effort += wrong.map(|exit| player.wasted(at, exit, 1)).sum::<f64>();
        entry = right.opposite();
    }
    Ok(Rating::of_effort(effort))
}

struct Player<'a> {
    board: &'a Board,
    path: &'a [Pos],
    places: HashMap<Pos, usize>,
    /// The last cell of the path that has been laid.
    laid: usize,
    trail: Vec<Pos>,
}

impl Player<'_> {
    fn exit_of(&self, index: usize) -> Direction {
        let next = self.path.get(index + 1).and_then(|&next| self.path[index].direction_to(next));
        next.unwrap_or(self.board.outlet().side)
    }

    /// Each once.
    fn exits(&self, at: Pos, entry: Direction) -> impl Iterator<Item = Direction> + Clone + use<> {
        let ways =
            self.board.fitting(at).into_iter().flat_map(|pipe| exits(pipe, self.board.is_locked(at), entry));
        let sides = ways.fold(0, |sides, side| sides | 1 << side as u8);
        Direction::ALL.into_iter().filter(move |&side| sides >> side as u8 & 1 == 1)
    }

    /// The cells that are laid in vain, on average, after leaving a cell by one side.
    fn wasted(&mut self, from: Pos, exit: Direction, odds: usize) -> f64 {
        let Some(at) = self.board.size().step(from, exit) else { return self.trail.len() as f64 };
        let (place, mut ways) = (self.places.get(&at).copied(), self.exits(at, exit.opposite()));
        let count = ways.clone().count();
        let is_taken = place.is_some_and(|place| place <= self.laid) || self.trail.contains(&at);
        if is_taken || count == 0 || self.trail.len() == PATIENCE || odds >= LONGEST_ODDS {
            return self.trail.len() as f64;
        }
        if place.is_some_and(|place| ways.any(|way| way == self.exit_of(place))) {
            return 0.0;
        }
        self.trail.push(at);
        let total: f64 = self.exits(at, exit.opposite()).map(|way| self.wasted(at, way, odds * count)).sum();
        self.trail.pop();
        total / count as f64
    }
}
