//! A route cut where one picture of it would become hard to read.

use std::collections::BTreeMap;

use crate::grid::Pos;
use crate::roll::{Level, Move, Position};

/// A stretch of a route.
pub(super) struct Leg<'a> {
    pub from: Position<'a>,
    /// The number of its first roll.
    pub first: usize,
    pub moves: Vec<Move>,
    /// The last roll that lands on each cell.
    pub landings: BTreeMap<Pos, usize>,
}

impl Leg<'_> {
    /// The number of its last roll.
    pub fn last(&self) -> Option<usize> {
        self.landings.values().copied().max()
    }
}

/// Each lands on no cell twice and, before its last move, changes no bridge and sends the piece nowhere else.
pub(super) fn legs<'a>(level: &'a Level, moves: &[Move]) -> Vec<Leg<'a>> {
    let begin = |from: &Position<'a>, first| Leg {
        from: from.clone(),
        first,
        moves: Vec::new(),
        landings: BTreeMap::new(),
    };
    let mut position = Position::start(level);
    let (mut done, mut leg) = (Vec::new(), begin(&position, 1));
    let (mut number, mut has_fired) = (0, false);
    for &step in moves {
        let before = position.clone();
        let Ok(events) = position.step(step) else { break };
        let cells = Vec::from_iter(events.rolled.into_iter().flat_map(|[_, landing]| landing.cells()));
        if has_fired || cells.iter().any(|at| leg.landings.contains_key(at)) {
            done.push(std::mem::replace(&mut leg, begin(&before, number + 1)));
        }
        has_fired = events.targets().next().is_some() || !events.flipped.is_empty();
        number += usize::from(events.rolled.is_some());
        leg.landings.extend(cells.into_iter().map(|at| (at, number)));
        leg.moves.push(step);
    }
    done.push(leg);
    done
}
