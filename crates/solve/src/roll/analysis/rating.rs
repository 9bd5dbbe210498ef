//! A level's rating: the moves that a modelled player wastes, on average.
//!
//! The player sees a fall coming, and goes only to new ground: one move farther from the start. At a fork it
//! picks at random, with a pull toward the goal that grows as the goal nears. It follows a false trail until that
//! ends or turns for the goal, and walks back. If the trail has lost the game, it plays the level again so far.
//! A cube walks cell by cell, which misleads nobody, so only its moves that work a switch or join it can be wrong.

use super::graph::{LOST, StateGraph};
use crate::Rating;
use crate::difficulty::Bands;

pub const BANDS: Bands = Bands([15.0, 50.0, 150.0]);
/// With `d` moves to go, a wrong move weighs `d` and a right one `d` plus this. The figure is from Jarušek and
/// Pelánek's study of people playing Sokoban.
const PULL: f64 = 25.0;

impl StateGraph<'_> {
    /// For a level that can be won. Every move leads to a later layer, so one pass from the last gives the average.
    pub fn rating(&self) -> Rating {
        let (count, states) = (self.to_goal.len(), self.queue.store.states());
        // What is still to be wasted from each state: on this false trail, and on the way to the goal.
        let (mut astray, mut ahead) = (vec![0.0; count], vec![0.0; count]);
        for depth in (0..self.queue.depth()).rev() {
            let layer = self.queue.layer(depth);
            for number in layer.clone() {
                let distance = self.to_goal[number];
                let (mut right, mut wrong, mut onward, mut wasted) = (0.0, 0.0, 0.0, 0.0);
                for to in self.edges.of(number).iter().map(|&to| to as usize).filter(|&to| to >= layer.end) {
                    if self.to_goal[to] < distance {
                        (right, onward) = (right + 1.0, onward + ahead[to]);
                    } else if !states[number].is_a_walk_to(states[to]) {
                        let replay = if self.to_goal[to] == LOST && distance != LOST { depth } else { 0 };
                        (wrong, wasted) = (wrong + 1.0, wasted + 2.0 + astray[to] + replay as f64);
                    }
                }
                let lure = f64::from(distance);
                let pull = right * (lure + PULL);
                if wrong > 0.0 {
                    astray[number] = wasted * lure / (wrong * lure + pull);
                }
                if right > 0.0 {
                    // Each false trail is tried if it is drawn before every right move.
                    ahead[number] = wasted * lure / (lure + pull) + onward / right;
                }
            }
        }
        Rating::of_effort(ahead[0])
    }
}
