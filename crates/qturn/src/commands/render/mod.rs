//! `qturn render`.

mod book;
mod fonts;
mod gif;
mod job;
mod look;
mod pdf;
mod raster;
pub(crate) mod tileset;

pub(crate) use self::raster::png;

use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clap::ValueEnum;
use job::{Drawn, Job};
pub use look::render;
use look::{FileType, Look, Product};
use quarterturn::api::{Limits, Reading};
use quarterturn::format::{AnswerReader, Entry};
use quarterturn::{Budget, Claim, Demand, Limit, Verdict, verify};
pub use raster::rgb;

use crate::exit::{Ending, Exit, Failure, advice, note};
use crate::input::{Input, puzzles_of};
use crate::output::Output;

const ONE_ANSWER: &str = "--answer draws one puzzle, as SVG or PNG; --level N picks one of a pack";

/// Draw a puzzle as SVG or PNG, animate its solution as a GIF, or print a book or a worksheet as PDF
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn render level.toml -o level.svg
  qturn render level.toml --solution -o level.gif
  qturn render board.txt --answer mine.txt -o fault.png
  qturn render game.toml -o sheet.png
  qturn render game.toml --level 3 --theme dark -o third.png
  qturn render game.toml --solution --paper a5 -o book.pdf
  qturn render six.json --sheet --language hu -o sheet.pdf")]
pub(crate) struct Arguments {
    /// The puzzle; a pack or several files make a contact sheet, or a book [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The picture to write; its extension gives the type [default: SVG on standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// Draw the answer in this file as far as it is right, and mark its fault; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "solution")]
    answer: Option<PathBuf>,

    #[command(flatten)]
    look: Look,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    limits: Limits,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let (file_type, inputs) = (self.file_type()?, Input::all(&self.files));
        let (product, budget) = (self.look.product(file_type)?, self.limits.budget());
        let answer = self.answer.as_deref().map(|path| Input::new(Some(path)));
        if answer.as_ref().is_some_and(Input::is_standard) && inputs.iter().any(Input::is_standard) {
            return Err(Failure::new("the puzzle and the answer cannot both come from standard input"));
        }
        let mut output =
            Output::open(self.output.as_deref(), &Vec::from_iter(inputs.iter().chain(&answer).cloned()))?;
        if file_type != FileType::Svg && output.is_terminal() {
            return Err(Failure::new("a terminal cannot show this type of picture: name a file with -o"));
        }
        let drawn = match product {
            Product::Book(_) if answer.is_some() => return Err(Failure::new(ONE_ANSWER)),
            Product::Book(design) => {
                let puzzles = puzzles_of(&inputs, &self.reading, self.limits.budget().time());
                let labelled = puzzles.map(|job| job.map(|(input, entry)| (input.label(&entry), entry)));
                book::print(labelled, design, &self.look, &budget)?
            }
            Product::Picture(medium) => {
                let entries = self.entries(&inputs)?;
                let label = if let [(label, _)] = &entries[..] { label.clone() } else { inputs[0].name() };
                let claim = answer.map(|answer| claim(&answer, &entries, &budget)).transpose()?;
                let job = Job { claim, ..self.look.job(entries, label.clone(), medium) };
                within(&budget, move |budget| job.draw(budget))?.map_err(|limit| (label, limit))
            }
        };
        match drawn {
            Ok(bytes) => output.write_all(&bytes)?,
            Err((label, limit)) => {
                note(format_args!("{label}: undecided, so nothing is drawn: {}", advice(limit)));
                return Ok(Exit::Undecided);
            }
        }
        output.commit().map(|()| Exit::Answered)
    }

    fn file_type(&self) -> Result<FileType, Failure> {
        let path = self.output.as_ref().filter(|path| path.as_os_str() != "-");
        let (None, Some(path)) = (self.look.to, path) else {
            return Ok(self.look.to.unwrap_or(FileType::Svg));
        };
        FileType::from_str(&path.extension().unwrap_or_default().to_string_lossy(), true).map_err(|_| {
            Failure::new(format_args!(
                "{}: expected a name that ends in .svg, .png or .gif, or for a book .pdf, or else --to",
                path.display()
            ))
        })
    }

    /// Each with its label. Of one file that is no pack, only the first.
    fn entries(&self, inputs: &[Input]) -> Result<Vec<(String, Entry)>, Failure> {
        let mut entries: Vec<(String, Entry)> = Vec::new();
        for job in puzzles_of(inputs, &self.reading, self.limits.budget().time()) {
            let (input, entry) = job?;
            if inputs.len() == 1 && entries.first().is_some_and(|(_, first)| first.pack.is_none()) {
                note(format_args!(
                    "{}: drawing the first of several puzzles; --level N picks another",
                    input.name()
                ));
                break;
            }
            entries.push((input.label(&entry), entry));
        }
        Ok(entries)
    }
}

/// Reads the answer to draw, and says what is wrong with it.
fn claim(answer: &Input, entries: &[(String, Entry)], budget: &Budget) -> Result<Claim, Failure> {
    let [(_, entry)] = entries else { return Err(Failure::new(ONE_ANSWER)) };
    let claim = AnswerReader::new(answer.open()?).read_within(entry, true, &mut budget.clone());
    let claim = claim.map_err(|error| answer.failure(&error))?;
    let claim =
        claim.ok_or_else(|| Failure::new(format_args!("{}: there is no answer in it", answer.name())))?;
    if let Verdict::Wrong(mistake) = verify(&entry.puzzle, &claim, Demand::Shortest, budget) {
        note(format_args!("{}: wrong: {mistake}", answer.name()));
    }
    if !quarterturn::draw::can_show(&claim) {
        note(format_args!("{}: the answer has no route, so the puzzle is drawn as it starts", answer.name()));
    }
    Ok(claim)
}

/// The rasteriser cannot be told to stop, so the work gets a thread, which is left behind when time is up.
fn within(budget: &Budget, work: impl FnOnce(&Budget) -> Drawn + Send + 'static) -> Drawn {
    /// Lets the best path so far be drawn, when its search has used all the time.
    const GRACE: Duration = Duration::from_millis(600);
    let ((sender, receiver), started) = (mpsc::channel(), budget.started());
    std::thread::Builder::new().spawn(move || sender.send(work(&started))).map_err(raster::cannot_draw)?;
    match receiver.recv_timeout(budget.time().map_or(Duration::MAX, |time| time.saturating_add(GRACE))) {
        Ok(drawn) => drawn,
        Err(RecvTimeoutError::Timeout) => Ok(Err(Limit::Time)),
        Err(error) => Err(raster::cannot_draw(error)),
    }
}
