//! Bidirectional breadth-first search on bitboards, for levels where only the box moves: a wave from each end.

mod a_star;
mod block;
mod board;
mod open_floor;
mod shore;
mod strip;
mod wave;

use a_star::a_star;
use board::Placement;
pub(super) use board::{Bitboard, is_static};
use wave::Wave;

use super::Move;
use crate::budget::Meter;
use crate::grid::Direction;
use crate::machine::Partner;
use crate::machine::vector::Instructions;
use crate::outcome::Search;

/// Amounts of work, in visits to a block. No choice here depends on the machine, so no answer does.
#[derive(Clone, Copy)]
struct Schedule {
    /// How far each wave runs unwatched. Batches grow with the search, so that repeating one costs little.
    least_batch: usize,
    most_batch: usize,
    /// A shorter batch is not worth a thread.
    threaded_batch: usize,
}

const SCHEDULE: Schedule = Schedule { least_batch: 1 << 8, most_batch: 1 << 16, threaded_batch: 1 << 13 };

/// Flooding a board with fewer cells is as quick as probing it.
const SMALL_BOARD: usize = 1 << 16;

/// The widest board that a queue searches faster than the waves do.
const STRIP: usize = 2;

pub(super) fn search(board: &Bitboard<'_>, meter: Meter<'_>) -> Search<Vec<Move>> {
    meter.check()?;
    if board.size.cells() >= SMALL_BOARD {
        if board.size.width.min(board.size.height) <= STRIP {
            return Ok(strip::search(board, meter)?.map(|route| route.into_iter().map(Move::Roll).collect()));
        }
        // Trouble next to one end is quickly got round by the probe that begins there.
        let backward =
            || a_star(board, board.goal, board.start, meter.memory()).map(|route| reversed(route).collect());
        if let Some(route) = a_star(board, board.start, board.goal, meter.memory()).or_else(backward) {
            return Ok(Some(route.into_iter().map(Move::Roll).collect()));
        } else if shore::parts_the_ends(board) {
            return Ok(None);
        }
    }
    search_with(board, Instructions::best(), SCHEDULE, meter)
}

fn reversed(route: Vec<Direction>) -> impl Iterator<Item = Direction> {
    route.into_iter().rev().map(Direction::opposite)
}

fn search_with(
    board: &Bitboard<'_>,
    instructions: Instructions,
    schedule: Schedule,
    meter: Meter<'_>,
) -> Search<Vec<Move>> {
    let wave = |from| Wave::new(*board, from, instructions, meter.memory() / 2);
    let (mut forward, mut backward) = (wave(board.start)?, wave(board.goal)?);
    let partner = Partner::default();
    let (mut work, mut batch, mut has_overshot) = (0, 0, false);
    while forward.breadth() > 0 && backward.breadth() > 0 {
        if !has_overshot {
            batch = (work / 4).max(schedule.least_batch).min(schedule.most_batch);
        }
        if batch > 4 * (forward.breadth() + backward.breadth()) {
            meter.check()?;
            let (ahead, behind) = match batch >= schedule.threaded_batch {
                true => partner.join(|| forward.advance(batch), || backward.advance(batch)),
                false => (forward.advance(batch), backward.advance(batch)),
            };
            ahead.and(behind)?;
            meter.allow(forward.bytes() + backward.bytes())?;
            work += 2 * batch;
            // Waves that ran through each other no longer show where they first touched.
            if forward.meeting(&backward).or_else(|| backward.meeting(&forward)).is_some() {
                forward.rewind();
                backward.rewind();
                (batch, has_overshot) = (batch / 6, true);
            }
            continue;
        }
        if forward.depth().is_multiple_of(16) {
            meter.check()?;
            meter.allow(forward.bytes() + backward.bytes())?;
        }
        let (moved, waiting) = match forward.breadth() <= backward.breadth() {
            true => (&mut forward, &backward),
            false => (&mut backward, &forward),
        };
        work += moved.breadth();
        moved.advance(1)?;
        // They were apart one step ago, so any placement they share now lies on a shortest route.
        if let Some(placement) = moved.meeting(waiting) {
            return Ok(Some(route_through(placement, &forward, &backward, schedule, &partner)));
        }
    }
    Ok(None)
}

fn route_through(
    placement: Placement,
    forward: &Wave<'_>,
    backward: &Wave<'_>,
    schedule: Schedule,
    partner: &Partner,
) -> Vec<Move> {
    let (to_start, to_goal) = match forward.depth().min(backward.depth()) >= schedule.threaded_batch {
        true => partner.join(|| forward.walk_back(placement), || backward.walk_back(placement)),
        false => (forward.walk_back(placement), backward.walk_back(placement)),
    };
    reversed(to_start).chain(to_goal).map(Move::Roll).collect()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::roll::{Level, Position, Tile, check, states};
    use crate::{Budget, Seed};

    fn random_level(number: u64, side: u32, holes: u32) -> Level {
        let mut random = Seed::new(7, number).random();
        let (width, height) = (random.random_range(2..side), random.random_range(2..side * 7 / 10));
        let holes = random.random_range(0..holes);
        let mut cells: Vec<u8> =
            (0..width * height).map(|_| if random.random_ratio(holes, 100) { b'.' } else { b'#' }).collect();
        let start = random.random_range(0..width * height);
        cells[start as usize] = b'S';
        cells[((start + random.random_range(1..width * height)) % (width * height)) as usize] = b'G';
        Level::from_rows(cells.chunks(width as usize).map(String::from_utf8_lossy)).unwrap()
    }

    #[test]
    fn the_shore_parts_the_ends_just_where_a_flood_of_the_floor_does() {
        let mut parted = 0;
        for number in 0..600 {
            let level = random_level(number, 12, 55);
            let mut island = vec![level.start().corner];
            for done in 0.. {
                let Some(&at) = island.get(done) else { break };
                let around = Direction::ALL.into_iter().filter_map(|way| at.step(way));
                let fresh = around.filter(|&next| level.tile(next) != Tile::Void && !island.contains(&next));
                island.extend(Vec::from_iter(fresh));
            }
            let is_parted = !island.contains(&level.goal().corner);
            assert_eq!(
                shore::parts_the_ends(&Bitboard::of(&Position::start(&level)).unwrap()),
                is_parted,
                "{level:?}"
            );
            parted += usize::from(is_parted);
        }
        assert!((100..500).contains(&parted), "{parted}");
    }

    /// Other schedules make small boards take the paths that otherwise only huge ones do.
    #[test]
    fn every_schedule_is_shortest_and_every_instruction_set_gives_the_same_moves() {
        let budget = Budget::unlimited();
        for number in 0..150 {
            let level = random_level(number, 100, 30);
            let position = Position::start(&level);
            let board = Bitboard::of(&position).unwrap();
            let shortest = states::search(&position, budget.start()).unwrap().map(|moves| moves.len());
            let rolls = strip::search(&board, budget.start()).unwrap();
            let moves = rolls.map(|rolls| Vec::from_iter(rolls.into_iter().map(Move::Roll)));
            assert_eq!(moves.map(|moves| check(&level, &moves).unwrap()), shortest, "{level:?}");
            for schedule in [
                SCHEDULE,
                Schedule { least_batch: 0, most_batch: 0, threaded_batch: 0 },
                Schedule { least_batch: 9, most_batch: 70, threaded_batch: 0 },
                Schedule { least_batch: 9999, most_batch: 9999, threaded_batch: 99 },
            ] {
                let run = |instructions| search_with(&board, instructions, schedule, budget.start()).unwrap();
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
