//! The answers at the back.

use super::block::{Block, Frame, cell_within};
use super::item::Item;
use super::setter::{Align, Font, Setter};
use crate::draw::DrawError;
use crate::draw::pencil::{self, Drawing, Purpose};
use crate::draw::svg::{CELL, Point};
use crate::format::Format;
use crate::{Outcome, Puzzle, Solution, message};

/// Cells, in points: the largest, and the least at which pipes, or the numbers of a route, can be read.
const LARGEST: f64 = 60.0;
const LEGIBLE: f64 = 7.0;
const LEGIBLE_ROUTE: f64 = 18.0;

/// In as many columns as leave them legible, or in fewer if they would not fill their pages.
pub(super) fn pages(items: &[Item<'_>], frame: Frame, setter: &Setter<'_>) -> Result<Vec<Block>, DrawError> {
    let drawn = |item: &Item<'_>| {
        let solution = item.analysis.outcome().solved();
        solution
            .map(|solution| {
                pencil::drawing(&item.entry.puzzle, Some(&solution), Purpose::Book, setter.language)
            })
            .transpose()
    };
    let drawings = items.iter().map(drawn).collect::<Result<Vec<_>, _>>()?;
    let room = |columns, rows| Point(frame.slot(columns, 1).0, 0.8 * frame.slot(1, rows).1);
    let is_legible = |&(columns, rows): &(usize, usize)| {
        let least =
            |item: &Item<'_>| if let Puzzle::Roll(_) = item.entry.puzzle { LEGIBLE_ROUTE } else { LEGIBLE };
        (columns, rows) == (1, 1)
            || items.iter().all(|item| cell_within(&item.drawing, room(columns, rows)) >= least(item))
    };
    let most = (frame.room.0 / 150.0) as usize;
    let grids =
        (1..=most).rev().flat_map(|columns| [(columns, 3), (columns, 2), (columns, 1)]).filter(is_legible);
    Ok(frame.fullest(grids.map(|(columns, rows)| {
        let answers = items.iter().zip(&drawings).zip(1..);
        let answers = answers.map(|((item, drawing), number)| {
            answer(item, drawing.as_ref(), number, room(columns, rows), frame.text, setter)
        });
        frame.pour(answers.collect(), columns)
    })))
}

fn answer(
    item: &Item<'_>,
    drawing: Option<&Drawing>,
    number: usize,
    room: Point,
    em: f64,
    setter: &Setter<'_>,
) -> Vec<Block> {
    let (language, mut remarks) = (setter.language, Vec::new());
    let heading = message!(language, "book-answer", number = number);
    let mut blocks = vec![setter.line(&heading, Font::bold(0.95 * em), room.0, Align::Left)];
    if let Some(drawing) = drawing {
        let cell = cell_within(drawing, room).min(LARGEST);
        blocks.extend([
            Block::picture(drawing, cell, drawing.0.extent().0 * cell / CELL),
            Block::space(0.2 * em),
        ]);
    }
    match item.analysis.outcome() {
        Outcome::Unsolvable => remarks.push(language.text("book-unsolvable")),
        Outcome::Undecided(_) => remarks.push(language.text("book-undecided")),
        Outcome::Solved(solution) => {
            let length = solution.length().and_then(|length| item.counted(length, language));
            remarks.extend(length.map(|length| length + &spelled(&solution, item.entry.format)));
            remarks
                .extend((item.analysis.unique() == Some(false)).then(|| language.text("book-other-answers")));
        }
    }
    blocks.extend(setter.paragraph(&remarks.join("\n"), Font::plain(0.8 * em), room.0, Align::Left));
    blocks
}

/// A path's cells, or moves in fives, so that a reader does not lose the place.
fn spelled(solution: &Solution, format: Format) -> String {
    let solution = match solution {
        Solution::Roll(solution) => solution,
        Solution::Plumber(path) => return format!(": {path}"),
        _ => return String::new(),
    };
    let fives =
        solution.moves.chunks(5).map(|five| String::from_iter(five.iter().map(|&step| format.letter(step))));
    format!(": {}", Vec::from_iter(fives).join(" "))
}
