//! A puzzle as a task for a language model: its rules, how it is written, and the answer that `check` reads.

use super::{Subject, basics, die_rule, rules};
use crate::format::{Entry, Format, glyphs};
use crate::grid::{Lattice, Pos, sides_in};
use crate::language::Language;
use crate::{Puzzle, net, plumber, roll};

const PLACES: &str = "A cell is written (row,column), counted from (1,1) at the top left.";

/// Fails for a grid whose layout a text cannot show.
pub fn prompt(entry: &Entry) -> Result<String, String> {
    let (puzzle, rows) = (&entry.puzzle, entry.level_file().rows);
    let english = &Language::default();
    let (notation, answer) = match puzzle {
        Puzzle::Roll(level) => {
            (roll(level, english), "the letters of the moves and nothing else, such as RRDL")
        }
        Puzzle::Plumber(board) => (
            plumber(board),
            "the cells of any such path, in order, and nothing else, such as (1,1) (1,2) (2,2)",
        ),
        Puzzle::Net(board) => {
            (net(board)?, "the rows of the solved grid, written in the same way, and nothing else")
        }
    };
    let rules = rules(&[puzzle], english).into_iter().map(|(subject, rule)| match subject {
        Subject::Tile(row, _) if row.number.is_some() => format!("The marks `1` to `6`: {rule}"),
        Subject::Tile(row, _) => format!("The mark `{}`: {rule}", row.symbol),
        Subject::Tree | Subject::Hole => format!("The mark `.`: {rule}"),
        _ => rule,
    });
    let mut lines = vec![basics(puzzle, Format::Json, english)];
    lines.extend(notation.marks.into_iter().chain(rules));
    if !notation.places.is_empty() {
        lines.extend([PLACES.into()].into_iter().chain(notation.places));
    }
    lines.push(format!("End your reply with your answer between <answer> and </answer> tags: {answer}. If there is no solution, \
 the answer is the word impossible.\n"));
    Ok(lines.into_iter().chain(rows).map(|line| line + "\n").collect())
}

struct Notation {
    /// What the characters of the rows mean.
    marks: Vec<String>,
    /// What the rows do not show, cell by cell.
    places: Vec<String>,
}

fn cells(cells: impl IntoIterator<Item = Pos>) -> String {
    Vec::from_iter(cells.into_iter().map(|at| format!("({},{})", at.row + 1, at.col + 1))).join(", ")
}

fn locks(locked: impl Iterator<Item = Pos>) -> Option<String> {
    Some(cells(locked)).filter(|list| !list.is_empty()).map(|list| format!("The pipes at {list} are locked."))
}

fn roll(level: &roll::Level, english: &Language) -> Notation {
    let [a, b, c] = level.cuboid().sides();
    let mut marks = vec![
        format!(
            "The box is {a}x{b}x{c}. A 1x1x2 box, for example, tips from standing onto the next two cells; lying, it \
             tips along its length to stand on the next cell, or sideways onto the two cells beside it."
        ),
        "The box starts on the cells marked S, and the goal is marked G. These and # are floor. Each . is void, and so \
         is everything past the edge."
            .into(),
    ];
    marks.extend((!level.switches().is_empty()).then(|| english.text("rule-switch-timing")));
    let switches = level.switches().iter().map(|switch| {
        let effects = [("toggles", &switch.toggle), ("brings", &switch.open), ("removes", &switch.close)];
        let effects = effects.into_iter().filter(|(_, bridges)| !bridges.is_empty());
        let effects =
            effects.map(|(verb, bridges)| format!("{verb} the bridges at {}", cells(bridges.clone())));
        format!("The switch at {} {}.", cells([switch.at]), Vec::from_iter(effects).join(", then "))
    });
    let splits = level.splits().iter();
    let splits = splits
        .map(|split| format!("The splitter at {} has the targets {}.", cells([split.at]), cells(split.to)));
    let teleports = level.teleports().iter();
    let teleports = teleports.map(|teleport| {
        format!("The teleporter at {} has the target {}.", cells([teleport.at]), cells([teleport.to]))
    });
    let roll::Setup { start, goal, gems, .. } = level.setup();
    let lists = [
        ("No cell is marked S: the box starts on", start),
        ("No cell is marked G: the goal is", goal),
        ("There is a gem on", gems),
    ];
    let lists = lists
        .into_iter()
        .filter(|(_, list)| !list.is_empty())
        .map(|(words, list)| format!("{words} {}.", cells(list.clone())));
    marks.extend(level.die().map(|die| die_rule(die, english)));
    Notation { marks, places: lists.chain(switches).chain(splits).chain(teleports).collect() }
}

fn plumber(board: &plumber::Board) -> Notation {
    let (inlet, outlet) = (board.inlet(), board.outlet());
    let ends = format!(
        "Water enters {} by its {} side, and must leave {} by its {} side.",
        cells([inlet.at]),
        inlet.side,
        cells([outlet.at]),
        outlet.side
    );
    let pipes = square_pipes(glyphs::LIGHT, |mask| {
        mask.count_ones() == 2 || mask.count_ones() > 2 && board.has_tees()
    });
    Notation { marks: vec![pipes], places: locks(board.locks()).into_iter().chain([ends]).collect() }
}

fn net(board: &net::Board) -> Result<Notation, String> {
    let pipes = match board.lattice() {
        Lattice::Square => square_pipes(glyphs::HEAVY, |_| true),
        Lattice::Hexagonal => {
            let side = |(side, key)| format!("{key} {}", Lattice::Hexagonal.side_name(side));
            format!(
                "The cells are hexagons, and the second, fourth, ... rows sit half a cell to the right. Each word \
                 names the sides that its tile opens to: {}.",
                Vec::from_iter(glyphs::keys(Lattice::Hexagonal, 0).map(side)).join(", ")
            )
        }
        other => {
            return Err(format!("there is no prompt for a {other} net: use a square or a hexagonal one"));
        }
    };
    let edge = (!board.wraps()).then(|| "No pipe may point past the edge.".into());
    let barriers = board
        .barriers()
        .map(|(at, side)| format!("There is a barrier on the {side} side of {}.", cells([at])));
    Ok(Notation {
        marks: [pipes].into_iter().chain(edge).collect(),
        places: barriers.chain(locks(board.locks())).collect(),
    })
}

fn square_pipes(glyphs: [char; 16], occurs: impl Fn(&u8) -> bool) -> String {
    let meaning = |mask: u8| {
        let sides = Vec::from_iter(sides_in(mask).map(|side| Lattice::Square.side_name(side)));
        format!("{} {}", glyphs[usize::from(mask)], sides.join(", "))
    };
    let key = Vec::from_iter((1..16).filter(occurs).map(meaning)).join("; ");
    format!("Each character shows the sides that its pipe opens to: {key}. A turn is a quarter turn.")
}
