//! From puzzles to the bytes of their book.

use anstyle::AnsiColor;
use quarterturn::draw::book::{self, Design};
use quarterturn::format::Entry;
use quarterturn::{Analysis, Budget, Limit, Outcome, Solution, Workers};

use super::fonts::{FontFile, Fonts};
use super::look::Look;
use super::pdf;
use crate::batches::AllCores;
use crate::exit::{Failure, advice, note, say};

/// The PDF, or the label of a puzzle whose answer is undecided and the limit that left it so.
pub(super) type Printed = Result<Result<Vec<u8>, (String, Limit)>, Failure>;

/// Each puzzle comes with its label, and gets the whole budget.
pub(super) fn print(
    puzzles: impl Iterator<Item = Result<(String, Entry), Failure>>,
    mut design: Design,
    look: &Look,
    budget: &Budget,
) -> Printed {
    let (mut entries, mut cells) = (Vec::new(), 0);
    for puzzle in puzzles {
        let (label, entry) = puzzle?;
        book::admit(&entry, entries.len(), cells)
            .map_err(|error| Failure::new(format_args!("{label}: {error}")))?;
        cells += entry.puzzle.size().cells();
        entries.push((label, entry));
    }
    design.language = look.language(&entries);
    let (design, extra) = (&design, FontFile::needed(look.font.as_deref(), &design.language)?);
    let mut analyses = Vec::new();
    let analyze = |(_, entry): &&(String, Entry), budget: &Budget| entry.puzzle.analyze(budget);
    let analysed = AllCores::default().for_each(entries.iter(), budget, analyze, |(label, _), analysis| {
        if let (true, Outcome::Undecided(limit)) = (design.has_answers, analysis.outcome()) {
            return Err((label.clone(), limit));
        }
        shortcomings(&analysis, design).for_each(|shortcoming| note(format_args!("{label}: {shortcoming}")));
        analyses.push(analysis);
        Ok(())
    });
    if let Err(undecided) = analysed {
        return Ok(Err(undecided));
    }
    let (fonts, pairs) =
        (Fonts::load(extra.as_ref())?, Vec::from_iter(entries.iter().map(|(_, entry)| entry).zip(&analyses)));
    let book = book::compose(&pairs, design, &fonts).map_err(Failure::new)?;
    for warning in &book.warnings {
        let label = warning.puzzle.map_or("the title page", |index| &entries[index].0);
        say("warning", AnsiColor::Yellow, format_args!("{label}: {}", warning.message));
    }
    if extra.is_none() && book.warnings.iter().any(|warning| warning.message.contains("fonts lack")) {
        note("--font FILE adds a font, and --language zh looks for a Chinese one");
    }
    pdf::write(&book, design.paper, &fonts).map(Ok)
}

/// What a puzzle is printed without.
fn shortcomings(analysis: &Analysis, design: &Design) -> impl Iterator<Item = String> {
    let outcome = analysis.outcome();
    let ungraded = match (&outcome, analysis.limit()) {
        _ if analysis.difficulty().is_some() => None,
        (Outcome::Unsolvable, _) => Some("there is no solution, so it has no grade".into()),
        (_, Some(limit)) => Some(format!("it has no grade: {}", advice(limit))),
        (_, None) => Some("it has more than one solution, so it has no grade".into()),
    };
    let unproved = match outcome {
        Outcome::Solved(Solution::Plumber(path)) if design.has_answers => path.limit,
        _ => None,
    };
    ungraded
        .into_iter()
        .chain(unproved.map(|limit| format!("its path may not be the shortest: {}", advice(limit))))
}
