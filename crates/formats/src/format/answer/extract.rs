//! Finding the answer in prose, such as a language model's reply.

use super::read::read_whole;
use super::sheet::rows_of_answer;
use crate::format::{Entry, ReadError};
use crate::{Budget, Claim};

/// What LaTeX puts in and between the words of an answer.
const LATEX: [&str; 14] = [
    "\\texttt",
    "\\textbf",
    "\\text",
    "\\mathtt",
    "\\mathbf",
    "\\mathrm",
    "\\rightarrow",
    "\\to",
    "\\left",
    "\\right",
    "\\,",
    "\\;",
    "\\ ",
    "\\quad",
];

/// Takes the last `<answer>`, else the last `\boxed`, else the last fenced block, else the last line that reads as one.
pub fn extract(prose: &str, entry: &Entry, budget: &mut Budget) -> Result<Claim, ReadError> {
    if let Some(inside) = tagged(prose) {
        return read_whole(
            bare(&boxed(inside).or_else(|| fenced(inside)).unwrap_or(inside.into())),
            entry,
            budget,
        );
    }
    if let Some(marked) = boxed(prose).or_else(|| fenced(prose)) {
        return read_whole(bare(&marked), entry, budget);
    }
    let (lines, rows) =
        (Vec::from_iter(prose.lines().filter(|line| !line.trim().is_empty())), rows_of_answer(entry));
    *budget = budget.started();
    for (index, line) in lines.iter().enumerate().rev() {
        budget.start().check()?;
        let drawing =
            (index + 1).checked_sub(rows).filter(|_| rows > 1).map(|first| lines[first..=index].join("\n"));
        let labelled = line.split_once(':').map(|(_, answer)| answer);
        for text in [Some(*line), labelled, drawing.as_deref()].into_iter().flatten() {
            match read_whole(bare(text), entry, budget) {
                // A rule or a row of dots reads as no moves at all.
                Ok(Claim::Moves(moves)) if moves.is_empty() => {}
                Ok(Claim::Path(path)) if path.is_empty() => {}
                Err(error) if error.cut_short().is_none() => {}
                read => return read,
            }
        }
    }
    Err(ReadError::new("no answer was found in the text"))
}

fn tagged(prose: &str) -> Option<&str> {
    let lower = prose.to_ascii_lowercase();
    let end = lower.rfind("</answer>")?;
    Some(&prose[lower[..end].rfind("<answer>")? + "<answer>".len()..end])
}

fn boxed(prose: &str) -> Option<String> {
    let (mut depth, (_, rest)) = (1, prose.rsplit_once("\\boxed{")?);
    let end = rest.find(|symbol| {
        depth += i64::from(symbol == '{') - i64::from(symbol == '}');
        depth == 0
    })?;
    Some(
        LATEX
            .iter()
            .fold(rest[..end].to_owned(), |text, command| text.replace(command, " "))
            .replace(['{', '}'], ""),
    )
}

fn fenced(prose: &str) -> Option<String> {
    let pieces = Vec::from_iter(prose.split("```"));
    let block = *pieces[1..].chunks_exact(2).last()?.first()?;
    // What follows the opening on its line names a language.
    Some(block.split_once('\n').map_or(block, |(_, lines)| lines).into())
}

/// Without Markdown's emphasis. The spaces that begin a drawing are holes.
fn bare(text: &str) -> &str {
    match text.trim().contains('\n') {
        true => text,
        false => text.trim_matches(|symbol: char| symbol.is_whitespace() || "*`$_".contains(symbol)),
    }
}
