//! `plain-search FILE` prints the fewest moves for a roll level in JSON, by a breadth-first search on the core's `step`.

use std::collections::{HashSet, VecDeque};
use std::error::Error;

use quarterturn_core::grid::{Direction, Pos};
use quarterturn_core::roll::{self, Die, Level, Move, State, Teleport};

/// The keys that the benchmark's levels have.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Keys {
    rows: Vec<String>,
    start: Vec<Pos>,
    goal: Vec<Pos>,
    gems: Vec<Pos>,
    teleports: Vec<Teleport>,
    die: Option<Die>,
}

fn fewest_moves(level: &Level) -> Option<usize> {
    let (mut seen, mut queue) =
        (HashSet::from([State::start(level)]), VecDeque::from([(State::start(level), 0)]));
    while let Some((state, moves)) = queue.pop_front() {
        for (next, _) in Direction::ALL.into_iter().flat_map(|way| roll::step(level, &state, Move::Roll(way)))
        {
            if next.is_won() {
                return Some(moves + 1);
            } else if seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: plain-search FILE")?;
    let Keys { rows, start, goal, gems, teleports, die } = serde_json::from_slice(&std::fs::read(path)?)?;
    let builder = Level::builder(rows).start(start).goal(goal).gems(gems);
    let builder = teleports.iter().fold(builder, |builder, port| builder.teleport(port.at, port.to));
    let level = die.into_iter().fold(builder, |builder, die| builder.die(die)).build()?;
    println!("{}", fewest_moves(&level).map_or("-1".into(), |moves| moves.to_string()));
    Ok(())
}
