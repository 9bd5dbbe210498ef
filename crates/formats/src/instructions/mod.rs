//! The rules in words, for books, prompts and games. Each of those adds only how it shows things.

mod prompt;

pub use prompt::prompt;

use crate::format::Format;
use crate::grid::{Direction, Lattice};
use crate::roll::{Holds, Move, Tile, Trigger};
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

/// Something that only some puzzles have, and that brings a rule of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Tile(Tile),
    Tree,
    Lock,
    Hole,
    Barrier,
    OtherGrid,
    Wrap,
}

/// The rule of each subject that has one, in the order in which they are told.
pub fn rules() -> impl Iterator<Item = (Subject, String)> {
    let tiles = Tile::ALL.iter().filter_map(|&tile| Some((Subject::Tile(tile), tile_rule(tile)?)));
    tiles.chain(PIPE_RULES.map(|(subject, rule)| (subject, rule.into())))
}

/// What its row of the table says, in words. Plain floor and void need none.
pub fn tile_rule(tile: Tile) -> Option<String> {
    let rule = match (tile, tile.row().holds, tile.row().trigger) {
        (Tile::PresentBridge, ..) => "that is there at the start is floor until a switch removes it.",
        (Tile::AbsentBridge, ..) => "that is missing at the start is no floor until a switch brings it.",
        (Tile::Splitter, ..) => {
            "turns a box that lands on it standing into two cubes on its targets, where they press nothing. The \
             cube on the first target moves, a tile at a time; S chooses the other, and is not counted. Cubes press \
             only soft switches, are safe on fragile tiles, and join into the box when a move leaves them side by \
             side. Only the box can use a splitter or win."
        }
        (.., Some(Trigger::Anything)) => "is pressed whenever anything lands on it.",
        (.., Some(Trigger::StandingBox)) => "is pressed only by a box that lands on it standing.",
        (_, Holds::Flat, _) => "breaks under a box that stands. One that lies is safe.",
        (_, Holds::Standing, _) => "holds only a box that stands.",
        (_, Holds::Nothing | Holds::Anything, None) => return None,
    };
    Some(format!("A {tile} {rule}"))
}

const PIPE_RULES: [(Subject, &str); 6] = [
    (Subject::Tree, "A tree. No water passes."),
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

impl Subject {
    pub fn is_in(self, puzzle: &Puzzle) -> bool {
        let has_tree = |board: &plumber::Board| board.size().positions().any(|at| board.pipe(at).is_none());
        let has_hole = |board: &net::Board| {
            board.size().positions().any(|at| board.tile(at) == 0 && !board.grid().is_margin(at))
        };
        match (self, puzzle) {
            (Self::Tile(tile), Puzzle::Roll(level)) => {
                level.size().positions().any(|at| level.tile(at) == tile)
            }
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
