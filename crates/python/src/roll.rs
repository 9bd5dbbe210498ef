//! A roll level as a table of every moment, filled in once by the library's rules, so that a step is a look-up.

use std::collections::VecDeque;

use foldhash::HashMap;
use quarterturn::Budget;
use quarterturn::api::Problem;
use quarterturn::draw::{self, DrawError, Picture, Style};
use quarterturn::grid::{Direction, Pos};
use quarterturn::roll::{self, Level, Move, Position, Tile};

use crate::observation::{self, FIRST_DEVICES, ground, marks};
use crate::world::{Advice, Frame, World, solved};

const ACTIONS: [Move; 5] = {
    use Direction::*;
    [Move::Roll(Up), Move::Roll(Right), Move::Roll(Down), Move::Roll(Left), Move::Swap]
};
const SWAP: usize = 4;
const MOST_MOMENTS: usize = 1 << 20;

pub(crate) struct Table {
    level: Level,
    /// The planes with no piece and no gem, and the tiles as they start.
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
        if frame.1.is_none() && !level.has_only(&FIRST_DEVICES) {
            return Err("Roll-v0 cannot show all that it has: use Quarterturn/Roll-v1".into());
        }
        solved(roll::solve(&level, budget))?;
        let mut queue = VecDeque::from([(Position::start(&level), (0, 0))]);
        let mut numbers = HashMap::from_iter([(queue[0].0.state().clone(), 0)]);
        let (mut moments, mut changes, mut wins) = (Vec::new(), Vec::new(), Vec::new());
        while let Some((position, origin)) = queue.pop_front() {
            let (number, first) = (moments.len() as u32, changes.len() as u32);
            let next = [0, 1, 2, 3, 4].map(|action: u8| {
                let (mut after, fresh) = (position.clone(), numbers.len() as u32);
                if after.play(ACTIONS[usize::from(action)]).is_err() {
                    return number;
                }
                *numbers.entry(after.state().clone()).or_insert_with(|| {
                    queue.push_back((after, (number, action)));
                    fresh
                })
            });
            changes.extend(observation::changes(&position, frame));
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
            if numbers.len() > MOST_MOMENTS || changes.len() > 64 * MOST_MOMENTS {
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
            None if position.state().gems(&self.level).any(|gem| gem == at) => '*',
            None if self.level.goal().contains(at) => 'G',
            None if position.tile(at) == Tile::Start => '#',
            None => position.state().symbol(&self.level, at),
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
