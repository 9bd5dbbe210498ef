//! The rules in words, for books, prompts and games. Each of those adds only how it shows things.

mod prompt;

pub use prompt::prompt;

use std::collections::BTreeSet;

use crate::format::Format;
use crate::grid::{Direction, Lattice};
use crate::roll::{Die, Level, Match, Move, OwnTiles, Stance, Tile, TileType, Trigger};
use crate::{Puzzle, net, plumber};

pub const ROLL_AIM: &str = "Tip the box until it covers exactly the goal.";
pub const PLUMBER_AIM: &str = "Turn the pipes until water runs from the inlet to the outlet.";

/// What wins.
fn aim(puzzle: &Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Roll(_) => ROLL_AIM,
        Puzzle::Plumber(_) => PLUMBER_AIM,
        Puzzle::Net(board) => board.rule().aim(),
    }
}

/// What wins and what a move is, in the letters of a format.
pub fn basics(puzzle: &Puzzle, format: Format) -> String {
    let moves = match puzzle {
        Puzzle::Roll(_) => {
            let [up, right, down, left] =
                Direction::ALL.map(|direction| format.letter(Move::Roll(direction)));
            &format!(
                "A move tips it over one of its bottom edges: up ({up}), down ({down}), left ({left}) or right \
                 ({right}). It stands when it is taller than both sides of the face that it rests on, and otherwise \
                 lies. No part of it may land off the floor. Use as few moves as you can."
            )
        }
        Puzzle::Plumber(_) => {
            "Water goes straight through a straight pipe, and must turn in an elbow. It passes a cell only once. Not \
             every pipe is needed."
        }
        Puzzle::Net(_) => "A tile keeps its shape: it only turns about its middle.",
    };
    format!("{} {moves}", aim(puzzle))
}

/// What wins a roll level, with its gems and its die.
pub fn roll_aim(level: &Level) -> String {
    let goal = match level.die().map(|die| die.goal_top) {
        None => "tip the box until it covers exactly the goal".into(),
        Some(None) => "roll the die onto the goal".into(),
        Some(Some(face)) => format!("roll the die onto the goal with its {face} up"),
    };
    capitalised(&format!("{}{goal}.", if level.gems().is_empty() { "" } else { "collect every gem, then " }))
}

/// Something that only some puzzles have, and that brings a rule of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject<'a> {
    Tile(TileType<'a>, &'a OwnTiles),
    Gem,
    Die,
    /// The box starts on its goal.
    RoundTrip,
    Tree,
    Tee,
    Lock,
    Hole,
    Barrier,
    OtherGrid,
    Wrap,
}

/// The rule of each subject that some of these puzzles have, each once, in the order in which they are told.
pub fn rules<'a>(puzzles: &[&'a Puzzle]) -> Vec<(Subject<'a>, String)> {
    let mut rules = Vec::new();
    for puzzle in puzzles {
        let Puzzle::Roll(level) = puzzle else { continue };
        let tiles = level.own_tiles();
        let laid = level.devices().map(|(at, _)| level.symbol(at));
        let laid =
            BTreeSet::from_iter(laid.chain(level.has_fragile_tiles().then_some(Tile::Fragile.symbol())));
        for row in laid.into_iter().flat_map(|symbol| tiles.future(symbol)) {
            let rule = tile_rule(row, tiles).filter(|rule| rules.iter().all(|(_, told)| told != rule));
            rules.extend(rule.map(|rule| (Subject::Tile(row, tiles), rule)));
        }
    }
    rules.sort_by_key(|(subject, _)| {
        if let Subject::Tile(row, _) = subject { (row.tile as u8, row.symbol) } else { (0, ' ') }
    });
    let others =
        OTHER_RULES.into_iter().filter(|(subject, _)| puzzles.iter().any(|puzzle| subject.is_in(puzzle)));
    rules.extend(others.map(|(subject, rule)| (subject, rule.into())));
    rules
}

/// What a row of the table says, in words. Plain floor and void need none.
pub fn tile_rule(row: TileType<'_>, tiles: &OwnTiles) -> Option<String> {
    let rule = match (row.tile, row.trigger) {
        (Tile::PresentBridge, _) => "that is there at the start is floor until a switch removes it.",
        (Tile::AbsentBridge, _) => "that is missing at the start is no floor until a switch brings it.",
        (Tile::Splitter, _) => {
            "turns a box that lands on it standing into two cubes on its targets, where they press nothing. The \
             cube on the first target moves, a tile at a time; S chooses the other, and is not counted. Cubes press \
             only soft switches, are safe on fragile tiles, and join into the box when a move leaves them side by \
             side. Only the box can use a splitter or win."
        }
        (_, Some(Trigger::OneCell)) => {
            "sends a whole box that lands on it alone to its target, where it sets nothing off."
        }
        (_, Some(Trigger::Anything)) => "is pressed whenever anything lands on it.",
        (_, Some(Trigger::StandingBox)) => "is pressed only by a box that lands on it standing.",
        _ if row.number.is_some() => {
            return Some("A numbered tile takes the die only with that number up.".into());
        }
        _ => &ground_rule(row, tiles)?,
    };
    Some(capitalised(&format!("{} {rule}", noun(row))))
}

fn ground_rule(row: TileType<'_>, tiles: &OwnTiles) -> Option<String> {
    let holds = match row.holds? {
        Stance::Flat => Some("breaks under a box that stands. One that lies is safe."),
        Stance::Standing => Some("holds only a box that stands."),
        _ => None,
    };
    let change = row.becomes.filter(|_| row.changes()).map(|symbol| {
        let outcome = match tiles.row(symbol) {
            next if next.tile == Tile::Void => "falls away".into(),
            next if next.tile == Tile::Floor => "turns into floor".into(),
            next => format!("turns into {}", noun(next)),
        };
        let cause = match row.under {
            Stance::Standing => "a box that stood on it rolls off",
            Stance::Flat => "a piece that lay on it rolls off",
            _ => "a piece rolls off it",
        };
        format!("{outcome} when {cause}.")
    });
    match (holds, change) {
        (Some(holds), Some(change)) => Some(format!("{holds} It {change}")),
        (None, None) => (row.tile == Tile::Own).then(|| "is as safe as floor.".into()),
        (holds, change) => change.or(holds.map(str::to_owned)),
    }
}

/// A name of the designer's takes no article, since it may be that of a material.
fn noun(row: TileType<'_>) -> String {
    format!("{}{row}", if row.tile == Tile::Own { "" } else { "a " })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// How one level's die starts, and what is asked of it.
pub fn die_rule(die: &Die) -> String {
    let mut rule = format!(
        "The die starts with {} on top, {} toward the top of the page and {} to the right.",
        die.top, die.north, die.east
    );
    if !die.never_top.is_empty() {
        rule += &format!(
            " No roll may bring {} up.",
            Vec::from_iter(die.never_top.iter().map(u8::to_string)).join(" or ")
        );
    }
    if die.matching == Match::Before {
        rule += " A tile's number must be up before the roll onto it, not after.";
    }
    rule.extend(die.goal_top.map(|face| format!(" It wins only with {face} up.")));
    rule
}

const OTHER_RULES: [(Subject<'_>, &str); 10] = [
    (
        Subject::Gem,
        "A piece collects each gem that it lands or arrives on. Until all are collected, the goal is plain floor.",
    ),
    (
        Subject::Die,
        "The box is a die, which rolls one tile at a time and never stands. Its opposite faces add up to 7.",
    ),
    (Subject::RoundTrip, "A box that starts on its goal must leave, and come back."),
    (Subject::Tree, "A tree. No water passes."),
    (
        Subject::Tee,
        "Water goes into a tee or a cross by one opening and out by another. The others do not matter.",
    ),
    (Subject::Lock, "A locked pipe cannot turn."),
    (Subject::Hole, "A hole. No pipe may point into it."),
    (Subject::Barrier, "No pipe may point at a barrier."),
    (
        Subject::OtherGrid,
        "A tile need not be square. Whatever its shape, a turn takes each of its pipes to the next side.",
    ),
    (
        Subject::Wrap,
        "The board wraps round: a pipe that leaves it comes back at the opposite edge, in the same row or column.",
    ),
];

/// When switches act. It matters only to a level that has some.
pub const SWITCH_TIMING: &str = "The floor must hold when a piece lands, before any switch acts; a bridge that \
    then goes from under it does not drop it. Two switches that are pressed at once act bottom row first, and then \
    from left to right.";

impl Subject<'_> {
    /// For any but a tile.
    fn is_in(self, puzzle: &Puzzle) -> bool {
        let has_tree =
            |board: &plumber::Board| board.size().positions().any(|at| board.fitting(at).is_none());
        let has_hole = |board: &net::Board| {
            board.size().positions().any(|at| board.tile(at) == 0 && !board.grid().is_margin(at))
        };
        match (self, puzzle) {
            (Self::Gem, Puzzle::Roll(level)) => !level.gems().is_empty(),
            (Self::Die, Puzzle::Roll(level)) => level.die().is_some(),
            (Self::RoundTrip, Puzzle::Roll(level)) => level.start() == level.goal(),
            (Self::Tee, Puzzle::Plumber(board)) => board.has_tees(),
            (Self::Tree, Puzzle::Plumber(board)) => has_tree(board),
            (Self::Lock, Puzzle::Plumber(board)) => board.locks().next().is_some(),
            (Self::Lock, Puzzle::Net(board)) => board.locks().next().is_some(),
            (Self::Hole, Puzzle::Net(board)) => has_hole(board),
            (Self::Barrier, Puzzle::Net(board)) => board.barriers().next().is_some(),
            (Self::OtherGrid, Puzzle::Net(board)) => board.lattice() != Lattice::Square,
            (Self::Wrap, Puzzle::Net(board)) => board.wraps(),
            _ => false,
        }
    }
}
