//! A roll level as a table of every moment, filled in once by the library's rules, so that a step is a look-up.

use std::collections::VecDeque;

use foldhash::HashMap;
use quarterturn::Budget;
use quarterturn::api::Problem;
use quarterturn::draw::{self, DrawError, Picture, Style};
use quarterturn::grid::{Direction, Pos};
use quarterturn::roll::{self, Level, Move, Piece, Position, Tile};

use crate::world::{Advice, Frame, World, solved};

const ACTIONS: [Move; 5] = {
    use Direction::*;
    [Move::Roll(Up), Move::Roll(Right), Move::Roll(Down), Move::Roll(Left), Move::Swap]
};
const SWAP: usize = 4;
/// A tile's number in an observation is its place here. Trained agents rely on it, so later tiles are refused.
const TILES: &str = ".#G!=-ox@";
const MOST_MOMENTS: usize = 1 << 20;

pub(crate) struct Table {
    level: Level,
    /// The planes with no piece, and the bridges as they start.
    ground: Vec<u8>,
    moments: Vec<Moment>,
    /// Each moment's changes to those planes: where, and to what.
    changes: Vec<(u32, u8)>,
}

#[derive(Clone, Copy)]
struct Moment {
    /// An action that is ruled out leads to the moment itself.
    next: [u32; 5],
    mask: [i8; 5],
    changes: [u32; 2],
    advice: Advice,
    /// The moment and the action by which it was first reached.
    origin: (u32, u8),
}

fn number_of(tile: Tile) -> u8 {
    TILES.find(if tile == Tile::Start { '#' } else { tile.symbol() }).unwrap_or(0) as u8
}

/// The cells under the piece, each with its number in an observation.
fn marks(piece: Piece) -> Vec<(Pos, u8)> {
    match piece {
        Piece::Whole(rect) => rect.cells().map(|at| (at, 1)).collect(),
        Piece::Cubes([chosen, other]) => vec![(chosen, 2), (other, 3)],
    }
}

fn ground(level: &Level, frame: Frame) -> Vec<u8> {
    let mut planes = vec![0; frame.len()];
    level.size().positions().for_each(|at| planes[frame.index(0, at)] = number_of(level.tile(at)));
    let switches = level.switches().iter().map(|switch| Vec::from_iter(switch.bridges().chain([switch.at])));
    let splits = level.splits().iter().map(|split| vec![split.at, split.to[0], split.to[1]]);
    for (number, cells) in switches.chain(splits).enumerate() {
        cells.into_iter().for_each(|at| planes[frame.index(2, at)] |= 1 << (number % 8));
    }
    planes
}

impl Table {
    /// Back from the wins. A swap is free, so it goes to the front of the queue.
    fn advise(&mut self, wins: Vec<u32>) {
        let mut earlier = vec![Vec::new(); self.moments.len()];
        for (moment, from) in self.moments.iter().zip(0_u32..) {
            (0..ACTIONS.len()).for_each(|action| earlier[moment.next[action] as usize].push((from, action)));
        }
        let mut queue =
            VecDeque::from_iter(wins.into_iter().map(|win| (win, Advice { moves_left: 0, best_action: -1 })));
        while let Some((number, advice)) = queue.pop_front() {
            if self.moments[number as usize].advice.moves_left < 0 {
                self.moments[number as usize].advice = advice;
                for &(from, action) in &earlier[number as usize] {
                    let advice = Advice {
                        moves_left: advice.moves_left + i32::from(action != SWAP),
                        best_action: action as i32,
                    };
                    if action == SWAP {
                        queue.push_front((from, advice))
                    } else {
                        queue.push_back((from, advice))
                    }
                }
            }
        }
    }

    fn position(&self, moment: u32) -> Position<'_> {
        let origins = std::iter::successors(Some((moment, 0)), |&(at, _)| {
            (at > 0).then(|| self.moments[at as usize].origin)
        });
        let mut position = Position::start(&self.level);
        Vec::from_iter(origins.skip(1))
            .into_iter()
            .rev()
            .for_each(|(_, action)| _ = position.play(ACTIONS[usize::from(action)]));
        position
    }
}

impl World for Table {
    type Board = Level;
    type Moment = u32;

    fn new(level: Level, frame: Frame, budget: &Budget) -> Result<Self, Problem> {
        if let Some((_, tile)) = level.devices().find(|(_, tile)| !TILES.contains(tile.symbol())) {
            return Err(format!("this environment's observations have no number for a {tile}").into());
        }
        solved(roll::solve(&level, budget))?;
        let changes_of = |position: &Position<'_>| {
            let bridges = level.devices().filter(|&(at, tile)| position.tile(at) != tile);
            let bridges = bridges.map(|(at, _)| (frame.index(0, at) as u32, number_of(position.tile(at))));
            Vec::from_iter(
                marks(position.piece())
                    .into_iter()
                    .map(|(at, mark)| (frame.index(1, at) as u32, mark))
                    .chain(bridges),
            )
        };
        let mut queue = VecDeque::from([(Position::start(&level), (0, 0))]);
        let mut numbers = HashMap::from_iter([(changes_of(&queue[0].0), 0)]);
        let (mut moments, mut changes, mut wins) = (Vec::new(), Vec::new(), Vec::new());
        while let Some((position, origin)) = queue.pop_front() {
            let (number, first) = (moments.len() as u32, changes.len() as u32);
            let next = [0, 1, 2, 3, 4].map(|action: u8| {
                let (mut after, fresh) = (position.clone(), numbers.len() as u32);
                if after.play(ACTIONS[usize::from(action)]).is_err() {
                    return number;
                }
                *numbers.entry(changes_of(&after)).or_insert_with(|| {
                    queue.push_back((after, (number, action)));
                    fresh
                })
            });
            changes.extend(changes_of(&position));
            // Standing or lying, the box then makes as many changes, and the processor guesses the loop's end.
            changes.extend(changes.last().copied().filter(|_| changes.len() == first as usize + 1));
            wins.extend(position.is_won().then_some(number));
            let advice = Advice { moves_left: -1, best_action: -1 };
            moments.push(Moment {
                next,
                mask: next.map(|next| i8::from(next != number)),
                changes: [first, changes.len() as u32],
                advice,
                origin,
            });
            if numbers.len() > MOST_MOMENTS {
                return Err(format!("it is past an environment's limit of {MOST_MOMENTS} positions").into());
            }
        }
        let mut table = Self { ground: ground(&level, frame), level, moments, changes };
        table.advise(wins);
        Ok(table)
    }

    fn actions(_: Frame) -> usize {
        ACTIONS.len()
    }

    fn begin(&self, moment: &mut u32) {
        *moment = 0;
    }

    fn act(&self, moment: &mut u32, action: usize) {
        *moment = self.moments[*moment as usize].next[action];
    }

    #[inline]
    fn observe(&self, &number: &u32, planes: &mut Vec<u8>, masks: &mut Vec<i8>) -> Advice {
        let (Moment { mask, changes: [first, end], advice, .. }, start) =
            (self.moments[number as usize], planes.len());
        planes.extend_from_slice(&self.ground);
        self.changes[first as usize..end as usize]
            .iter()
            .for_each(|&(index, value)| planes[start + index as usize] = value);
        masks.extend_from_slice(&mask);
        advice
    }

    fn text(&self, &moment: &u32) -> String {
        let position = self.position(moment);
        let (marks, width) = (marks(position.piece()), self.level.size().width);
        let symbol = |at: Pos| match marks.iter().find(|&&(cell, _)| cell == at) {
            Some(&(_, mark)) => ['B', 'C', 'c'][usize::from(mark - 1)],
            None => char::from(TILES.as_bytes()[usize::from(number_of(position.tile(at)))]),
        };
        self.level
            .size()
            .positions()
            .flat_map(|at| [Some(symbol(at)), (at.col + 1 == width).then_some('\n')])
            .flatten()
            .collect()
    }

    fn picture(&self, &moment: &u32, style: &Style) -> Result<Picture, DrawError> {
        draw::moment(&self.position(moment), style)
    }
}
