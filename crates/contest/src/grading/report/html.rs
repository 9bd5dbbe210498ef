//! The report as one page: the class's table, and a sheet for each pupil.

use quarterturn::draw::{self, Manner, Style};
use quarterturn::{Kind, Language, message};

use super::visible;
use crate::error::Error;
use crate::grading::failure::{Failure, Why};
use crate::grading::{Exam, Marks, Verdict};
use crate::template::{source, unix};

/// A picture of more cells would be a megabyte that nobody can read.
const MOST_DRAWN: usize = 1000;
/// A longer text is folded away, and a longer one still is cut short.
const MOST_OPEN: usize = 600;
const MOST_SHOWN: usize = 100_000;

/// One file, with no script, which asks for nothing else.
pub fn html(exam: &Exam, class: &[Marks]) -> Result<String, Error> {
    let language = &exam.language;
    let word = |id| escaped(&language.text(id));
    let title = escaped(&message!(language, "report-title", problem = exam.name()));
    let right = class.iter().filter(|marks| marks.verdict == Verdict::Right).count();
    let summary = escaped(&message!(
        language,
        "report-summary",
        right = right,
        programs = class.len(),
        tests = exam.tests()
    ));
    let is_scored = class.iter().any(|marks| marks.score.is_some());
    let heads = ["report-program", "report-verdict", "report-passed", "report-score", "report-fault"];
    let heads = heads
        .into_iter()
        .filter(|&id| is_scored || id != "report-score")
        .map(|id| format!("<th>{}", word(id)));
    let (mut rows, mut sheets) = (String::new(), String::new());
    for (marks, number) in class.iter().zip(1..) {
        let Marks { program, passed, tests, score, .. } = marks;
        let (name, verdict) = (escaped(program), badge(marks.verdict, language));
        let fault = marks.example.as_ref().map(|example| &example.reason).or(marks.reason.as_ref());
        let fault = fault
            .filter(|_| marks.verdict != Verdict::NotCompiled)
            .map_or(String::new(), |fault| escaped(fault));
        let score = String::from_iter(score.map(|score| format!("<td class=count>{score}")));
        rows += &format!(
            "<tr><th><a href=\"#p{number}\">{name}</a><td>{verdict}<td class=count>{passed} / {tests}{score}<td>{fault}\n"
        );
        sheets += &format!(
            "<section id=\"p{number}\">\n<h2>{name} {verdict}</h2>\n{}</section>\n",
            sheet(marks, language)?
        );
    }
    let translator = String::from_iter(
        (language.code() != "en").then(|| format!("<footer>{}</footer>", word("report-translator"))),
    );
    Ok(format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n<h1>{title}</h1>\n<p>{summary}</p>\n\
         <table>\n<thead><tr>{}</thead>\n{rows}</table>\n{translator}\n{sheets}</html>\n",
        language.tag(),
        unix(source!("report.css")),
        String::from_iter(heads),
    ))
}

fn badge(verdict: Verdict, language: &Language) -> String {
    let class = if verdict == Verdict::Right { "right" } else { "failed" };
    format!("<span class=\"verdict {class}\">{}</span>", escaped(&verdict.word(language)))
}

fn sheet(marks: &Marks, language: &Language) -> Result<String, Error> {
    let mut facts = vec![message!(language, "report-count", passed = marks.passed, tests = marks.tests)];
    facts.extend(marks.score.map(|score| message!(language, "report-points", score = score)));
    facts.extend(marks.test.as_ref().map(|test| message!(language, "report-first", test = test)));
    facts.extend(marks.untried.map(|count| message!(language, "report-untried", count = count)));
    let mut sheet = format!("<p>{}</p>\n", escaped(&facts.join(" ")));
    let Some(failure) = &marks.failure else {
        sheet.extend(marks.reason.as_ref().map(|complaint| listing("report-compiler", complaint, language)));
        return Ok(sheet);
    };
    let (example, size) = (failure.example(language)?, failure.cases[failure.board].size());
    let id = if marks.example.is_some() { "report-example" } else { "report-test" };
    let lead = message!(language, id, rows = size.height, columns = size.width);
    sheet += &format!("<p>{}</p>\n<p class=fault>{}</p>\n", escaped(&lead), escaped(&example.reason));
    if size.cells() <= MOST_DRAWN && size.width.max(size.height) <= 100 {
        sheet += &format!("<div class=pair>{}</div>\n", pictures(failure, language)?);
    }
    let texts = [
        ("report-input", &example.input),
        ("report-output", &example.output),
        ("report-expected", &example.expected),
    ];
    sheet +=
        &format!("<div class=texts>{}</div>\n", texts.map(|(id, text)| listing(id, text, language)).concat());
    let errors = &failure.run.errors;
    sheet.extend((!errors.trim().is_empty()).then(|| listing("report-errors", errors, language)));
    Ok(sheet)
}

/// The pupil's route up to its fault, or the bare board if there is none to draw, and then a right one.
fn pictures(failure: &Failure, language: &Language) -> Result<String, Error> {
    let (case, mut style) = (&failure.cases[failure.board], Style::default());
    style.language = language.clone();
    // From above, with its rows and columns numbered, a floor looks as it does in the input.
    if case.entry.puzzle.kind() == Kind::Roll {
        style.manner = Manner::Pencil;
    }
    let mut figure = |id, draw: &dyn Fn(&Style) -> Result<draw::Picture, draw::DrawError>| {
        let caption = language.text(id);
        (style.title, style.cell) = (Some(caption.clone()), 72);
        draw(&style).map(|picture| {
            format!("<figure>{}<figcaption>{}</figcaption></figure>", picture.svg, escaped(&caption))
        })
    };
    let puzzle = &case.entry.puzzle;
    let mut figures = match &failure.why {
        Why::Mistaken(claim, _) if draw::can_show(claim) => {
            figure("report-yours", &|style| draw::attempt(puzzle, claim, style))?
        }
        _ if case.is_solvable() => figure("report-board", &|style| draw::picture(puzzle, None, style))?,
        _ => figure("report-unsolvable", &|style| draw::picture(puzzle, None, style))?,
    };
    if let Some(solution) = case.solution() {
        figures += &figure("report-right", &|style| draw::picture(puzzle, Some(solution), style))?;
    }
    Ok(figures)
}

fn listing(id: &str, text: &str, language: &Language) -> String {
    let shown = match &text[..text.char_indices().nth(MOST_SHOWN).map_or(text.len(), |(end, _)| end)] {
        shown if shown.trim().is_empty() => format!("<i>{}</i>", escaped(&language.text("report-nothing"))),
        shown => escaped(shown) + if shown.len() < text.len() { "…" } else { "" },
    };
    let open = if text.len() <= MOST_OPEN || matches!(id, "report-compiler" | "report-errors") {
        " open"
    } else {
        ""
    };
    format!(
        "<details{open}><summary>{}</summary><pre>\n{shown}</pre></details>\n",
        escaped(&language.text(id))
    )
}

fn escaped(text: &str) -> String {
    visible(text).fold(String::new(), |mut html, symbol| {
        match symbol {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '>' => html += "&gt;",
            '"' => html += "&quot;",
            _ => html.push(symbol),
        }
        html
    })
}
