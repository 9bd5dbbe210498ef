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

/// How the player comes to a state: on a shortest route, or on a false trail.
const AHEAD: u8 = 1;
const ASTRAY: u8 = 2;

impl StateGraph<'_> {
    /// For a level that can be won. Every move leads to a later layer, so one pass from the last gives the average.
    pub fn rating(&self) -> Rating {
        let count = self.to_goal.len();
        // What is still to be wasted from each state: on this false trail, and on the way to the goal.
        let (mut astray, mut ahead) = (vec![0.0; count], vec![0.0; count]);
        for (number, depth) in self.visited().into_iter().rev() {
            let distance = self.to_goal[number];
            let (mut right, mut wrong, mut onward, mut wasted) = (0.0, 0.0, 0.0, 0.0);
            for (to, is_right) in self.choices(number, depth) {
                if is_right {
                    (right, onward) = (right + 1.0, onward + ahead[to]);
                } else {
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
        Rating::of_effort(ahead[0])
    }

    /// The new ground that the player may go to from a state at this depth, and whether each is nearer the goal.
    fn choices(&self, number: usize, depth: usize) -> impl Iterator<Item = (usize, bool)> {
        let (states, next_layer) = (self.queue.store.states(), self.queue.layer(depth).end);
        let onward = self.edges.of(number).iter().map(|&to| to as usize).filter(move |&to| to >= next_layer);
        onward
            .map(move |to| (to, self.to_goal[to] < self.to_goal[number]))
            .filter(move |&(to, is_right)| is_right || !states[number].is_a_walk_to(states[to]))
    }

    /// The states that the player can come to, in order and with their depths. Most of those of two cubes are not.
    fn visited(&self) -> Vec<(usize, usize)> {
        let (mut ways, mut visited) = (vec![0; self.to_goal.len()], Vec::with_capacity(256));
        ways[0] = AHEAD;
        for depth in 0..self.queue.depth() {
            for number in self.queue.layer(depth) {
                if ways[number] != 0 {
                    visited.push((number, depth));
                    for (to, is_right) in self.choices(number, depth) {
                        ways[to] |= if is_right { ways[number] & AHEAD } else { ASTRAY };
                    }
                }
            }
        }
        visited
    }
}
