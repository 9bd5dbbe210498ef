//! `qturn render`.

mod gif;
mod raster;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::ValueEnum;
use quarterturn::draw::{self, DrawError, Style};
use quarterturn::format::Entry;
use quarterturn::{Outcome, Solution};

use crate::exit::{Ending, Exit, Failure, advice, counted, note};
use crate::input::Input;
use crate::options::{Limits, Reading};
use crate::output::Output;

/// Draw a puzzle as SVG or PNG, or animate its solution as a GIF
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn render level.toml -o level.svg
  qturn render level.toml --solution -o level.gif
  qturn render pack.json --puzzle 3 --theme dark -o third.png")]
pub(crate) struct Arguments {
    /// The puzzle [default: standard input]
    file: Option<PathBuf>,

    /// The picture to write; its extension gives the type [default: SVG on standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// Draw the route or the solved board; in a GIF, animate it
    #[arg(long)]
    solution: bool,

    /// The type of picture, whatever the extension
    #[arg(long, value_name = "TYPE", ignore_case = true)]
    to: Option<Medium>,

    /// Which puzzle of a file of several, counted from 1 [default: the first]
    #[arg(long, value_name = "N")]
    puzzle: Option<NonZeroUsize>,

    /// The colours
    #[arg(long, default_value = "light")]
    theme: Theme,

    /// The width of a cell; a large board gets less
    #[arg(long, value_name = "PIXELS", default_value_t = 64, value_parser = clap::value_parser!(u32).range(4..=1024))]
    cell: u32,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Medium {
    Svg,
    Png,
    Gif,
}

#[derive(Clone, Copy, ValueEnum)]
enum Theme {
    Light,
    Dark,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let (medium, input) = (self.medium()?, Input::new(self.file.as_deref()));
        let entry = self.entry(&input)?;
        let mut output = Output::open(self.output.as_deref(), &[&input])?;
        if medium != Medium::Svg && output.is_terminal() {
            return Err(Failure::new("a terminal cannot show this type of picture: name a file with -o"));
        }
        let (label, style) = (input.label(&entry), self.style(&entry));
        let refusal = |error: DrawError| Failure::new(format_args!("{label}: {error}"));
        // A board that cannot be drawn is refused before a long search, not after it.
        let unsolved = draw::picture(&entry.puzzle, None, &style).map_err(refusal)?;
        let not_animated =
            |error: DrawError| Failure::new(format_args!("{label}: {error}; an .svg or .png can show it"));
        if unsolved.is_overview && self.solution && medium == Medium::Gif {
            return Err(not_animated(DrawError::TooLarge(entry.puzzle.size())));
        }
        let solution = match self.solution.then(|| entry.puzzle.solve(&self.limits.budget())) {
            None => None,
            Some(Outcome::Solved(solution)) => Some(solution),
            Some(Outcome::Unsolvable) => {
                note(format_args!("{label}: there is no solution, so the puzzle is drawn as it starts"));
                None
            }
            Some(Outcome::Undecided(limit)) => {
                note(format_args!("{label}: undecided, so nothing is drawn: {}", advice(limit)));
                return Ok(Exit::Undecided);
            }
        };
        if let Some(Solution::Plumber(path)) = &solution
            && let Some(limit) = path.limit
        {
            note(format_args!("{label}: this path may not be the shortest: {}", advice(limit)));
        }
        if unsolved.is_overview {
            note(format_args!(
                "{label}: a {} board is too large to draw tile by tile, so this is an overview",
                entry.puzzle.size()
            ));
        }
        match (&solution, medium) {
            (Some(solution), Medium::Gif) => {
                let frames = draw::animation(&entry.puzzle, solution, &style).map_err(not_animated)?;
                gif::write_animation(&mut output, frames)?;
            }
            (Some(solution), _) => {
                let solved = draw::picture(&entry.puzzle, Some(solution), &style).map_err(refusal)?;
                write_still(&mut output, &solved.svg, medium)?;
            }
            (None, _) => write_still(&mut output, &unsolved.svg, medium)?,
        }
        output.commit().map(|()| Exit::Answered)
    }

    fn medium(&self) -> Result<Medium, Failure> {
        let path = self.output.as_ref().filter(|path| path.as_os_str() != "-");
        let (None, Some(path)) = (self.to, path) else { return Ok(self.to.unwrap_or(Medium::Svg)) };
        Medium::from_str(&path.extension().unwrap_or_default().to_string_lossy(), true).map_err(|_| {
            Failure::new(format_args!(
                "{}: expected a name that ends in .svg, .png or .gif, or else --to",
                path.display()
            ))
        })
    }

    fn entry(&self, input: &Input) -> Result<Entry, Failure> {
        let (mut entries, mut count) = (input.puzzles(&self.reading)?, 0);
        let wanted = self.puzzle.map_or(1, NonZeroUsize::get);
        while let Some(entry) = entries.next().transpose()? {
            count += 1;
            if count == wanted {
                if self.puzzle.is_none() && entries.next().transpose()?.is_some() {
                    note(format_args!(
                        "{}: drawing the first of several puzzles; --puzzle N picks another",
                        input.name()
                    ));
                }
                return Ok(entry);
            }
        }
        Err(Failure::new(format_args!(
            "{}: there is no puzzle {wanted}: the file holds {}",
            input.name(),
            counted(count, "puzzle")
        )))
    }

    fn style(&self, entry: &Entry) -> Style {
        let mut style = Style::default();
        style.theme = match self.theme {
            Theme::Light => draw::Theme::Light,
            Theme::Dark => draw::Theme::Dark,
        };
        style.cell = self.cell;
        style.title = entry
            .name
            .clone()
            .or_else(|| Some(format!("A {} {} puzzle", entry.puzzle.size(), entry.puzzle.kind())));
        style
    }
}

fn write_still(output: &mut Output, svg: &str, medium: Medium) -> Result<(), Failure> {
    match medium {
        Medium::Svg => Ok(output.write_all(svg.as_bytes())?),
        Medium::Png => {
            Ok(output.write_all(&raster::pixels(svg)?.encode_png().map_err(raster::cannot_draw)?)?)
        }
        Medium::Gif => gif::write_still(output, &raster::pixels(svg)?),
    }
}
