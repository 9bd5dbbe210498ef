//! Whether an answer is right. Answers are replayed by the rules; a solver only tells the optimum.

use std::sync::OnceLock;

use crate::grid::{Pos, Size};
use crate::roll::Move;
use crate::{Budget, Limit, Outcome, Puzzle, Solution, Turns, net, plumber, roll};

/// What an answer says about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// There is no solution.
    Unsolvable,
    /// There is a solution.
    Solvable,
    /// A shortest solution has this length.
    Length(usize),
    /// The fewest single turns that win a net or a plumber board are so many.
    Turns(usize),
    /// These moves win a roll level.
    Moves(Vec<Move>),
    /// Water can run through these cells.
    Path(Vec<Pos>),
    /// These tiles, on a board of this size, solve a net.
    Tiles(Size, Vec<u8>),
    /// This is the net, solved. It may leave out the puzzle's barriers and wrapping, but not add any.
    Net(net::Board),
}

/// How good an answer must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Demand {
    /// No roll may have fewer moves. Any plumber path is right.
    Shortest,
    /// They only have to win.
    AnyLength,
    /// As `Shortest`, and no plumber path may have fewer cells.
    ShortestPath,
}

/// What [`verify`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Verdict {
    /// The answer is right.
    Right,
    /// The answer is wrong.
    Wrong(Mistake),
    /// Only a solver could tell, and it reached a limit.
    Undecided(Limit),
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Mistake {
    #[error(transparent)]
    Roll(#[from] roll::Fault),
    #[error(transparent)]
    Plumber(#[from] plumber::Fault),
    #[error(transparent)]
    Net(#[from] net::Fault),
    #[error("the moves win, but there are {length} of them and the shortest solution has {shortest}")]
    NotShortest { length: usize, shortest: usize },
    #[error("the water gets across, but through {length} cells, and the shortest path has {shortest}")]
    LongerPath { length: usize, shortest: usize },
    #[error("the answer is {claimed}, but the shortest solution has length {shortest}")]
    WrongLength { claimed: usize, shortest: usize },
    #[error("the answer is {claimed}, but the fewest turns are {fewest}")]
    WrongTurns { claimed: usize, fewest: usize },
    #[error("the answer says that there is no solution, but there is one")]
    Solvable,
    #[error("the answer says that there is a solution, but there is none")]
    Unsolvable,
    #[error("the answer is a board of {found}, but the puzzle is {expected}")]
    WrongSize { found: Size, expected: Size },
    #[error("the answer wraps, or has a barrier, where the puzzle does not")]
    WrongGrid,
    #[error("the answer is to another kind of puzzle")]
    WrongKind,
}

/// Accepts every right answer, and names the first thing wrong with any other.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::{Budget, Claim, Demand, Mistake, Puzzle, Verdict, verify};
///
/// let puzzle: Puzzle = "4 1\n2113\n".parse()?;
/// let verdict = verify(&puzzle, &Claim::Unsolvable, Demand::Shortest, &Budget::default());
/// assert_eq!(verdict, Verdict::Wrong(Mistake::Solvable));
/// # Ok::<(), quarterturn::format::ReadError>(())
/// ```
pub fn verify(puzzle: &Puzzle, claim: &Claim, demand: Demand, budget: &Budget) -> Verdict {
    Referee::new(puzzle).verify(claim, demand, budget)
}

/// Judges several answers to one puzzle, and solves it at most once.
pub struct Referee<'a> {
    puzzle: &'a Puzzle,
    truth: OnceLock<Outcome<Solution>>,
    fewest: OnceLock<Option<Outcome<Turns>>>,
}

impl<'a> Referee<'a> {
    /// A referee that has solved nothing yet.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, truth: OnceLock::new(), fewest: OnceLock::new() }
    }

    /// As [`verify`]. What the first search found stands, even if its budget left the puzzle undecided.
    pub fn verify(&self, claim: &Claim, demand: Demand, budget: &Budget) -> Verdict {
        let budget = &budget.started();
        let truth = || self.truth.get_or_init(|| self.puzzle.solve(budget));
        let replayed = match (self.puzzle, claim) {
            (_, Claim::Unsolvable | Claim::Solvable | Claim::Length(_)) => return compare(claim, truth()),
            (_, &Claim::Turns(claimed)) => {
                let fewest = || Some(self.puzzle.fewest_turns(budget)?.map(|fewest| fewest.turns));
                match *self.fewest.get_or_init(fewest) {
                    None => Err(Mistake::WrongKind),
                    Some(Outcome::Unsolvable) => Err(Mistake::Unsolvable),
                    Some(Outcome::Undecided(limit) | Outcome::Solved(Turns { limit: Some(limit), .. })) => {
                        return Verdict::Undecided(limit);
                    }
                    Some(Outcome::Solved(Turns { cost, .. })) if cost == claimed => Ok(()),
                    Some(Outcome::Solved(Turns { cost, .. })) => {
                        Err(Mistake::WrongTurns { claimed, fewest: cost })
                    }
                }
            }
            (Puzzle::Roll(level), Claim::Moves(moves)) => match replay(level, moves, budget) {
                Err(limit) => return Verdict::Undecided(limit),
                Ok(Ok(length)) if demand != Demand::AnyLength => {
                    return is_shortest(length, truth(), |shortest| Mistake::NotShortest {
                        length,
                        shortest,
                    });
                }
                Ok(replayed) => replayed.map(drop).map_err(Mistake::from),
            },
            (Puzzle::Plumber(board), Claim::Path(path)) => match (plumber::check(board, path), path.len()) {
                (Ok(_), length) if demand == Demand::ShortestPath => {
                    return is_shortest(length, truth(), |shortest| Mistake::LongerPath { length, shortest });
                }
                (checked, _) => checked.map(drop).map_err(Mistake::from),
            },
            (Puzzle::Net(board), Claim::Tiles(size, tiles)) => check_net(board, *size, tiles),
            (Puzzle::Net(board), Claim::Net(answer)) => {
                let adds_barrier = answer.barriers().any(|(at, side)| !board.has_barrier(at, side));
                match answer.size() == board.size() && (adds_barrier || answer.wraps() && !board.wraps()) {
                    true => Err(Mistake::WrongGrid),
                    false => check_net(board, answer.size(), answer.tiles()),
                }
            }
            _ => Err(Mistake::WrongKind),
        };
        replayed.map_or_else(Verdict::Wrong, |()| Verdict::Right)
    }
}

fn is_shortest(length: usize, truth: &Outcome<Solution>, longer: impl FnOnce(usize) -> Mistake) -> Verdict {
    match compare(&Claim::Length(length), truth) {
        Verdict::Wrong(Mistake::WrongLength { shortest, .. }) => Verdict::Wrong(longer(shortest)),
        verdict => verdict,
    }
}

fn replay(level: &roll::Level, moves: &[Move], budget: &Budget) -> Result<Result<usize, roll::Fault>, Limit> {
    let (mut replay, meter) = (roll::Replay::new(level), budget.start());
    for (number, stretch) in moves.chunks(1 << 12).enumerate() {
        if number > 0 {
            meter.check()?;
        }
        if let Err(fault) = replay.follow(stretch.iter().copied()) {
            return Ok(Err(fault));
        }
    }
    Ok(replay.finish())
}

fn check_net(board: &net::Board, found: Size, tiles: &[u8]) -> Result<(), Mistake> {
    match found == board.size() {
        true => Ok(net::check(board, tiles)?),
        false => Err(Mistake::WrongSize { found, expected: board.size() }),
    }
}

/// Judges a claim that shows no solution to replay.
fn compare(claim: &Claim, truth: &Outcome<Solution>) -> Verdict {
    match (claim, truth.as_ref()) {
        (_, Outcome::Undecided(limit)) => Verdict::Undecided(limit),
        (Claim::Unsolvable, Outcome::Unsolvable) | (Claim::Solvable, Outcome::Solved(_)) => Verdict::Right,
        (_, Outcome::Unsolvable) => Verdict::Wrong(Mistake::Unsolvable),
        (
            Claim::Length(_),
            Outcome::Solved(&Solution::Plumber(plumber::Solution { limit: Some(limit), .. })),
        ) => Verdict::Undecided(limit),
        (&Claim::Length(claimed), Outcome::Solved(solution)) => match solution.length() {
            Some(shortest) if shortest == claimed => Verdict::Right,
            Some(shortest) => Verdict::Wrong(Mistake::WrongLength { claimed, shortest }),
            None => Verdict::Wrong(Mistake::WrongKind),
        },
        (_, Outcome::Solved(_)) => Verdict::Wrong(Mistake::Solvable),
    }
}
