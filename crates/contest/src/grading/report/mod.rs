//! A class's marks as a file. Names and output are other people's text, and stay text.

mod html;

pub use self::html::html;
use super::Marks;
use crate::error::Error;

/// The characters of an example that go in a cell. Excel's limit is 32,767.
const MOST_IN_CELL: usize = 30_000;

/// A row for each program, under the keys of the JSON.
pub fn csv(class: &[Marks]) -> Result<Vec<u8>, Error> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let head =
        ["program", "verdict", "passed", "tests", "score", "test", "reason", "input", "output", "expected"];
    table.write_record(head).map_err(std::io::Error::from)?;
    for marks in class {
        let Marks { program, verdict, passed, tests, score, test, reason, example, .. } = marks;
        let example = example.as_ref().map(|it| [&it.reason, &it.input, &it.output, &it.expected]);
        let [reason, input, output, expected] = match example {
            Some(texts) => texts.map(|text| inert(text)),
            None => [reason.as_deref().unwrap_or_default(), "", "", ""].map(inert),
        };
        let row = (
            inert(program),
            verdict,
            passed,
            tests,
            score,
            test.as_deref().map(inert),
            reason,
            input,
            output,
            expected,
        );
        table.serialize(row).map_err(std::io::Error::from)?;
    }
    let table = table.into_inner().map_err(|error| error.into_error())?;
    // Without the mark, Excel reads UTF-8 in the system's old code page.
    let mark = if table.is_ascii() { "" } else { "\u{feff}" };
    Ok([mark.as_bytes(), &table].concat())
}

/// A spreadsheet would work out a cell that begins as a formula does.
fn inert(text: &str) -> String {
    let guard = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    guard.then_some('\'').into_iter().chain(visible(text.trim_end()).take(MOST_IN_CELL)).collect()
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    let is_layout = |symbol| matches!(symbol, '\n' | '\r' | '\t');
    text.chars()
        .map(move |symbol| if symbol.is_control() && !is_layout(symbol) { '\u{fffd}' } else { symbol })
}
