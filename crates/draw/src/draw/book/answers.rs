//! The answers at the back.

use super::block::{Block, Frame, cell_within};
use super::item::Item;
use super::setter::{Align, Font, Setter};
use crate::draw::DrawError;
use crate::draw::pencil::{self, Purpose};
use crate::draw::svg::Point;
use crate::format::{Format, counted};
use crate::{Outcome, Solution};

/// Cells, in points. An answer is only read, so it can be small.
const LARGEST: f64 = 19.0;
const LEGIBLE: f64 = 7.0;

pub(super) fn pages(items: &[Item<'_>], frame: Frame, setter: &Setter<'_>) -> Result<Vec<Block>, DrawError> {
    let room = |columns| Point(frame.slot(columns, 1).0, 0.8 * frame.room.1);
    let is_legible =
        |&columns: &usize| items.iter().all(|item| cell_within(&item.drawing, room(columns)) >= LEGIBLE);
    let columns = (2..=(frame.room.0 / 150.0) as usize).rev().find(is_legible).unwrap_or(1);
    let answers =
        items.iter().zip(1..).map(|(item, number)| answer(item, number, room(columns), frame.text, setter));
    Ok(frame.pour(answers.collect::<Result<_, _>>()?, columns))
}

fn answer(
    item: &Item<'_>,
    number: usize,
    room: Point,
    em: f64,
    setter: &Setter<'_>,
) -> Result<Vec<Block>, DrawError> {
    let (puzzle, small) = (&item.entry.puzzle, Font::plain(0.8 * em));
    let mut blocks =
        vec![setter.line(&format!("Answer {number}"), Font::bold(0.95 * em), room.0, Align::Left)];
    let mut remarks = Vec::new();
    match item.analysis.outcome() {
        Outcome::Unsolvable => remarks.push("It has no solution.".into()),
        Outcome::Undecided(_) => remarks.push("No answer was found in time.".into()),
        Outcome::Solved(solution) => {
            let drawing = pencil::drawing(puzzle, Some(&solution), Purpose::Book)?;
            let cell = cell_within(&drawing, room).min(LARGEST);
            let width = drawing.0.extent().0 * cell / crate::draw::svg::CELL;
            blocks.extend([Block::picture(&drawing, cell, width), Block::space(0.2 * em)]);
            let length = solution.length().zip(item.unit()).map(|(length, unit)| counted(length, unit));
            remarks.extend(length.map(|length| length + &spelled(&solution, item.entry.format)));
            if item.analysis.unique() == Some(false) {
                remarks.push("There are other answers too.".into());
            }
        }
    }
    blocks.extend(setter.paragraph(&remarks.join("\n"), small, room.0, Align::Left));
    Ok(blocks)
}

/// Moves in fives, so that a reader does not lose the place.
fn spelled(solution: &Solution, format: Format) -> String {
    let Solution::Roll(solution) = solution else { return String::new() };
    let fives =
        solution.moves.chunks(5).map(|five| String::from_iter(five.iter().map(|&step| format.letter(step))));
    format!(": {}", Vec::from_iter(fives).join(" "))
}
