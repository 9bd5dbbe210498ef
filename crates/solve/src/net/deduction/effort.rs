//! A net's rating: how long a player looks for each step.
//!
//! With `k` steps on offer among `n` open tiles, finding one takes `n / k` looks. So a round, in which every step
//! that is on offer is taken, costs `n` looks, and a board costs more the fewer steps it offers at a time.

use std::cell::Cell;

use super::reasoner::{Reasoner, Step};
use crate::net::links::Links;
use crate::net::work::WorkMeter;
use crate::{Difficulty, Limit, Rating};

/// The looks that a tile costs in a round of each grade. At `Expert` no step is on offer, and each is tried out.
const LOOKS: [f64; 4] = [1.0, 3.0, 6.0, 20.0];
const LOOKS_A_POINT: f64 = 10.0;

pub(in crate::net) fn rating(links: &Links, masks: &[u8], work: &mut WorkMeter) -> Result<Rating, Limit> {
    let (steps, settled) = (Cell::new(0_u64), Cell::new(0));
    let mut reasoner = Reasoner::fresh(links, masks, |step: Step| {
        steps.set(steps.get() + 1);
        settled.set(settled.get() + usize::from(!step.left.has_choice()));
    });
    let (choices, mut looks, mut kind) = (reasoner.tiles_with_a_choice(), 0.0, Difficulty::Easy);
    reasoner.glance_at_all(work)?;
    looks += choices as f64;
    while let open @ 1.. = choices - settled.get() {
        let (cost, before) = (open as f64 * LOOKS[kind as usize], steps.get());
        if kind.needs_search() {
            looks += cost;
            break;
        }
        let has_more = reasoner.round(kind, work)?;
        if steps.get() > before {
            (looks, kind) = (looks + cost, Difficulty::Easy);
        } else if !has_more {
            kind = Difficulty::ALL[kind as usize + 1];
        }
    }
    Ok(Rating::of_effort(looks / LOOKS_A_POINT))
}
