//! The search for plain boards: two bit-parallel waves, one from each end, that meet in the middle.

mod board;
mod wave;

pub(super) use board::PlainBoard;
use board::Spot;
use wave::Wave;

use super::Move;
use crate::budget::Meter;
use crate::machine::join;
use crate::machine::vector::Instructions;
use crate::outcome::Search;

/// Amounts of work, in visits to a tile. No choice here depends on the machine, so no answer does.
#[derive(Clone, Copy)]
struct Pace {
    /// A search shorter than this is not worth a thread.
    warm_up: usize,
    /// How far each wave runs unwatched: long enough to repay a thread, short enough to repeat once.
    leap: usize,
}

const PACE: Pace = Pace { warm_up: 1 << 13, leap: 1 << 15 };

pub(super) fn search(board: &PlainBoard<'_>, meter: Meter<'_>) -> Search<Vec<Move>> {
    search_with(board, Instructions::best(), PACE, meter)
}

fn search_with(
    board: &PlainBoard<'_>,
    instructions: Instructions,
    pace: Pace,
    meter: Meter<'_>,
) -> Search<Vec<Move>> {
    let wave = |from| Wave::new(*board, from, instructions, meter.memory() / 2);
    let (mut forward, mut backward) = (wave(board.start)?, wave(board.goal)?);
    let mut work = 0;
    let mut may_leap = true;
    meter.check()?;
    while forward.breadth() > 0 && backward.breadth() > 0 {
        if may_leap && work >= pace.warm_up {
            meter.check()?;
            let (ahead, behind) = join(|| forward.advance(pace.leap), || backward.advance(pace.leap));
            ahead.and(behind)?;
            // Waves that ran through each other no longer show where they first touched.
            if forward.meeting(&backward).or_else(|| backward.meeting(&forward)).is_some() {
                forward.rewind();
                backward.rewind();
                may_leap = false;
            }
            continue;
        }
        let (moved, waiting) = match forward.breadth() <= backward.breadth() {
            true => (&mut forward, &backward),
            false => (&mut backward, &forward),
        };
        work += moved.breadth();
        moved.advance(1)?;
        // They were apart one step ago, so any spot they share now lies on a shortest route.
        if let Some(spot) = moved.meeting(waiting) {
            return Ok(Some(route_through(spot, &forward, &backward, pace)));
        }
    }
    Ok(None)
}

fn route_through(spot: Spot, forward: &Wave<'_>, backward: &Wave<'_>, pace: Pace) -> Vec<Move> {
    let (to_start, to_goal) = match forward.depth().min(backward.depth()) >= pace.leap {
        true => join(|| forward.walk_back(spot), || backward.walk_back(spot)),
        false => (forward.walk_back(spot), backward.walk_back(spot)),
    };
    to_start.into_iter().rev().map(|direction| direction.opposite()).chain(to_goal).map(Move::Roll).collect()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::roll::{Level, Position, check, states};
    use crate::{Budget, Seed};

    fn random_level(number: u64) -> Level {
        let mut random = Seed::new(7, number).random();
        let (width, height) = (random.random_range(2..100_u32), random.random_range(2..70_u32));
        let holes = random.random_range(0..30);
        let mut cells: Vec<u8> =
            (0..width * height).map(|_| if random.random_ratio(holes, 100) { b'.' } else { b'#' }).collect();
        let start = random.random_range(0..width * height);
        cells[start as usize] = b'S';
        cells[((start + random.random_range(1..width * height)) % (width * height)) as usize] = b'G';
        Level::from_rows(cells.chunks(width as usize).map(String::from_utf8_lossy)).unwrap()
    }

    /// Tiny leaps make small boards take the paths that otherwise only huge ones do.
    #[test]
    fn every_pace_is_shortest_and_every_instruction_set_gives_the_same_moves() {
        let budget = Budget::unlimited();
        for number in 0..150 {
            let level = random_level(number);
            let position = Position::start(&level);
            let board = PlainBoard::of(&position).unwrap();
            let shortest = states::search(&position, budget.start()).unwrap().map(|moves| moves.len());
            for pace in [
                PACE,
                Pace { warm_up: 0, leap: 10 },
                Pace { warm_up: 9, leap: 70 },
                Pace { warm_up: 0, leap: 9999 },
            ] {
                let run = |instructions| search_with(&board, instructions, pace, budget.start()).unwrap();
                let portable = run(Instructions::Portable);
                assert_eq!(
                    portable.as_ref().map(|moves| check(&level, moves).unwrap()),
                    shortest,
                    "{level:?}"
                );
                assert!(
                    Instructions::available().all(|instructions| run(instructions) == portable),
                    "{level:?}"
                );
            }
        }
    }
}
