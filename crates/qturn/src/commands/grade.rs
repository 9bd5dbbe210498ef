//! `qturn grade`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use anstyle::AnsiColor;
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use quarterturn::format::printable;
use quarterturn::{Language, message};
use quarterturn_contest::{Error, Exam, Marks, Package, Preset, Setting, Verdict, report};
use rayon::iter::{ParallelBridge, ParallelIterator};
use walkdir::WalkDir;

use super::check::verdict_stands;
use super::solve::write_report;
use crate::exit::{Ending, Exit, Failure, note, say};
use crate::input::Input;
use crate::output::Output;
use crate::programs::{self, Running};
use crate::signals;

/// A larger example would scroll the other marks off the screen.
const MOST_PRINTED: usize = 400;

/// Run programs on a problem's tests, and show each fault on a small board
///
/// It builds C, C++, Python, Java, C#, Pascal and Rust with this machine's tools, and limits each run's time,
/// memory and output. It is not a sandbox: a program can do all that you can, unless you give --sandbox.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn grade s33 homework/ --files -o marks.html
  qturn grade rolling/ anna.py bence.cpp --json")]
pub(crate) struct Arguments {
    /// The folder of a package, or a format of `qturn contest`, for its package of seed 1
    problem: PathBuf,

    /// A source file, an executable, or a folder of them
    #[arg(value_name = "PROGRAM", required = true)]
    programs: Vec<PathBuf>,

    /// A report to write: .html, with a page for each program, or .csv
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print a line of JSON for each program
    #[arg(long)]
    json: bool,

    /// Of the reasons and the report: en, hu, zh, or a file of messages
    #[arg(long, value_parser = crate::language::named, default_value = "en")]
    language: Language,

    /// Go on with a program that has run out of time on three tests in a row
    #[arg(long)]
    all_tests: bool,

    #[command(flatten)]
    running: Running,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let programs = programs::find(&self.programs)?;
        let report = self.output.as_deref().map(|path| open_report(path, &programs)).transpose()?;
        let mut exam = Exam::of(&package(&self.problem)?)
            .map_err(|error| Failure::new(format_args!("{}: {error}", programs::name(&self.problem))))?;
        (exam.patience, exam.runs_all_tests) = (self.running.search_time, self.all_tests);
        exam.language = self.language.clone();

        // Ctrl-C waits until the programs are ended and their folders are gone.
        let class = signals::deferred(|| self.mark_all(&exam, &programs))?;
        if class.iter().any(Marks::is_silent) {
            note(match self.running.files {
                true => "a program wrote no file; if it uses the standard streams, leave out --files",
                false => "a program printed nothing; if it takes its two files as arguments, add --files",
            });
        }
        if let Some((mut output, is_html)) = report {
            let bytes =
                if is_html { report::html(&exam, &class).map(Vec::from) } else { report::csv(&class) };
            output.write_all(&bytes.map_err(Failure::new)?)?;
            output.commit()?;
            self.output.iter().for_each(|path| say("wrote", AnsiColor::Green, programs::name(path)));
        }
        Ok(if class.iter().all(|marks| marks.verdict == Verdict::Right) {
            Exit::Answered
        } else {
            Exit::Failed
        })
    }

    /// One program on each core. Their marks are printed in order, as soon as they can be.
    fn mark_all(&self, exam: &Exam, programs: &[PathBuf]) -> Result<Vec<Marks>, Failure> {
        let bar = &ProgressBar::new((programs.len() * exam.tests()) as u64);
        ProgressStyle::with_template("{bar:30} {pos}/{len} tests  {wide_msg}")
            .into_iter()
            .for_each(|style| bar.set_style(style));
        let mark = &|path: &Path| -> Result<Marks, Error> {
            let name = programs::name(path);
            bar.set_message(name.clone());
            match self.running.build(path, exam.time_limit())? {
                Ok(mut program) => exam.mark(name, &mut program, &|| bar.inc(1)),
                Err(complaint) => {
                    bar.inc(exam.tests() as u64);
                    Ok(exam.not_compiled(name, complaint))
                }
            }
        };
        let (senders, receivers): (Vec<_>, Vec<_>) = programs.iter().map(|_| mpsc::channel()).unzip();
        let class = std::thread::scope(|scope| {
            let jobs = programs.iter().zip(senders).par_bridge();
            scope.spawn(move || jobs.try_for_each(|(path, sender)| sender.send(mark(path)).ok()));
            let printed = receivers.into_iter().flatten().map(|marks| {
                let marks = marks.map_err(Failure::new)?;
                verdict_stands(bar.suspend(|| self.print(&marks))).map(|()| marks)
            });
            printed.collect()
        });
        bar.finish_and_clear();
        class
    }

    fn print(&self, marks: &Marks) -> std::io::Result<()> {
        let (mut out, language) = (std::io::stdout().lock(), &self.language);
        if self.json {
            return write_report(&mut out, marks);
        }
        let Marks { program, verdict, passed, tests, .. } = marks;
        let score = String::from_iter(
            marks.score.map(|score| format!(", {}", message!(language, "count-points", count = score))),
        );
        writeln!(out, "{program}: {}, {passed}/{tests}{score}", verdict.word(language))?;
        let mut lines = Vec::new();
        match &marks.example {
            Some(example) if example.input.len() + example.output.len() <= MOST_PRINTED => {
                lines.push(example.reason.clone());
                let texts = [
                    ("report-input", &example.input),
                    ("report-output", &example.output),
                    ("report-expected", &example.expected),
                ];
                for (id, text) in texts.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
                    lines.push(format!("{}:", language.text(id)));
                    lines.extend(text.lines().map(|line| format!("  {line}")));
                }
            }
            Some(example) => {
                lines.extend([example.reason.clone(), language.text("report-too-large")]);
            }
            None => {
                lines.extend(marks.reason.iter().flat_map(|reason| reason.lines().take(6).map(String::from)));
                lines.extend(marks.test.iter().map(|test| message!(language, "report-first", test = test)));
            }
        }
        lines.extend(marks.untried.map(|count| message!(language, "report-untried", count = count)));
        lines.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))
    }
}

/// The file, and whether it is HTML.
fn open_report(path: &Path, programs: &[PathBuf]) -> Result<(Output, bool), Failure> {
    let is_html = match &path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()[..] {
        "html" | "htm" => true,
        "csv" => false,
        _ => {
            return Err(Failure::new(format_args!(
                "{}: expected a name that ends in .html or .csv",
                programs::name(path)
            )));
        }
    };
    Ok((Output::open(Some(path), &Input::all(programs))?, is_html))
}

/// Its files. A folder that is named after a format is taken for a package only if it looks like one.
fn package(problem: &Path) -> Result<Vec<(String, Vec<u8>)>, Failure> {
    let name = programs::name(problem);
    if !problem.join("data").is_dir() {
        let preset = Preset::from_str(&name, true).map_err(|_| {
            Failure::new(format_args!(
                "{name}: expected the folder of a package, with its tests in data/, or one of s33, poj, plumber, \
                 cf-pipes, p4003 and piperotation"
            ))
        })?;
        let mut setting = Setting::default();
        setting.seed = 1;
        return Package::new(preset, setting).and_then(|package| package.files()).map_err(Failure::new);
    }
    let (mut files, cannot_read) =
        (Vec::new(), |error| Failure::new(format_args!("{name}: cannot read: {error}")));
    let entries = WalkDir::new(problem).min_depth(1).follow_links(true).into_iter();
    for entry in entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let entry = entry.map_err(|error| cannot_read(std::io::Error::from(error)))?;
        let parts =
            entry.path().strip_prefix(problem).into_iter().flatten().map(|part| part.to_string_lossy());
        let path = Vec::from_iter(parts).join("/");
        if Exam::reads(&path) {
            files.push((path, std::fs::read(entry.path()).map_err(cannot_read)?));
        }
    }
    Ok(files)
}
