//! How a picture should look, for the command line and for Python.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use quarterturn::api::{Call, Problem};
use quarterturn::draw::book::{Design, MOST_PER_PAGE, Paper};
use quarterturn::draw::{Manner, Style, Theme};
use quarterturn::format::Entry;
use quarterturn::{Budget, Language};

use super::book;
use super::job::{Job, Medium};
use crate::batches::AllCores;
use crate::exit::Failure;

const CELLS: std::ops::RangeInclusive<i64> = 4..=1024;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum FileType {
    Svg,
    Png,
    Gif,
    Pdf,
}

pub(super) enum Product {
    Picture(Medium),
    Book(Design),
}

#[derive(clap::Args, Default, serde::Deserialize)]
#[serde(default)]
pub(super) struct Look {
    /// Draw the route or the solved board; in a GIF, animate it; in a PDF, add the answers
    #[arg(long)]
    solution: bool,

    /// The type of picture, whatever the extension
    #[arg(long, value_name = "TYPE", ignore_case = true)]
    pub to: Option<FileType>,

    /// In colour, or black on white with nothing given away; a PDF is always in pencil [default: colour]
    #[arg(long, ignore_case = true)]
    style: Option<Manner>,

    /// The colours
    #[arg(long, default_value = "light")]
    theme: Theme,

    /// The width of a cell; a large board gets less [default: 64]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(CELLS))]
    cell: Option<u32>,

    /// The puzzles on each page of a PDF [default: as many as leave room for a pencil]
    #[arg(long, value_name = "N")]
    per_page: Option<NonZeroUsize>,

    /// The size of a PDF's pages [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,

    /// Make the PDF a worksheet: no cover, the rules in brief, and lines for a name and the answers
    #[arg(long)]
    sheet: bool,

    /// Of a PDF, or a pencil drawing: en, hu, zh, or a file of messages [default: the pack's, or en]
    #[arg(long, value_parser = crate::language::named)]
    #[serde(deserialize_with = "crate::language::deserialize")]
    language: Option<Language>,

    /// A font for what a PDF's own lacks, such as Chinese [default: one of the system's, if the language needs it]
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
}

impl Look {
    /// What to make, unless an option has no meaning for it.
    pub fn product(&self, file_type: FileType) -> Result<Product, Failure> {
        let medium = match file_type {
            FileType::Svg => Medium::Svg,
            FileType::Png => Medium::Png,
            FileType::Gif => Medium::Gif,
            FileType::Pdf => return self.design().map(Product::Book),
        };
        if self.per_page.is_some() || self.paper.is_some() {
            return Err(Failure::new("--per-page and --paper are for a book: name a file that ends in .pdf"));
        } else if self.sheet || self.font.is_some() {
            return Err(Failure::new("--sheet and --font are for a PDF: name a file that ends in .pdf"));
        }
        Ok(Product::Picture(medium))
    }

    fn design(&self) -> Result<Design, Failure> {
        if self.style == Some(Manner::Colour) || self.theme != Theme::default() || self.cell.is_some() {
            return Err(Failure::new(
                "a book is in pencil and fills its pages, so it takes no --style colour, --theme or --cell",
            ));
        } else if self.per_page.is_some_and(|count| count.get() > MOST_PER_PAGE) {
            return Err(Failure::new(format_args!("--per-page is past the limit of {MOST_PER_PAGE}")));
        }
        let mut design = Design::default();
        (design.paper, design.per_page) = (self.paper.unwrap_or_default(), self.per_page);
        (design.has_answers, design.is_sheet) = (self.solution, self.sheet);

        Ok(design)
    }

    pub fn language(&self, entries: &[(String, Entry)]) -> Language {
        let of_pack = || entries.iter().find_map(|(_, entry)| Some(entry.pack.as_ref()?.language.clone()?.0));
        self.language.clone().or_else(of_pack).unwrap_or_default()
    }

    pub fn job(&self, entries: Vec<(String, Entry)>, label: String, medium: Medium) -> Job {
        let mut style = Style::default();
        (style.theme, style.cell) = (self.theme, self.cell.unwrap_or(style.cell));
        (style.manner, style.language) = (self.style.unwrap_or_default(), self.language(&entries));
        style.title = match &entries[..] {
            [(_, Entry { name, puzzle, .. })] => {
                name.clone().or_else(|| Some(format!("A {} {} puzzle", puzzle.size(), puzzle.kind())))
            }
            _ => entries.first().and_then(|(_, entry)| entry.pack.as_ref()?.name()).map(str::to_owned),
        };
        Job { entries, label, style, medium, shows_solution: self.solution, claim: None }
    }
}

/// `qturn render` as a function.
pub fn render(call: &Call<'_>, budget: Budget) -> Result<Vec<u8>, Problem> {
    let (entries, look, budget) = call.prepare::<Look>(budget, &())?;
    if entries.is_empty() {
        return Err("there is no puzzle to draw".into());
    } else if look.cell.is_some_and(|cell| !CELLS.contains(&cell.into())) {
        return Err(format!("invalid value for `cell`: expected {} to {}", CELLS.start(), CELLS.end()).into());
    }
    let labelled = entries.into_iter().zip(1..).map(|(entry, number)| (format!("puzzle {number}"), entry));
    let medium = match look.product(look.to.unwrap_or(FileType::Svg))? {
        Product::Picture(medium) => medium,
        Product::Book(design) => {
            let printed = book::print(labelled.map(Ok), design, &look, &budget)?;
            return printed.map_err(|(label, limit)| {
                format!("{label}: undecided, so nothing is drawn: {limit}").into()
            });
        }
    };
    let (job, cores) = (look.job(labelled.collect(), "the picture".into(), medium), AllCores::default());
    let draw = || job.draw(&budget.started());
    let drawn = match (job.medium == Medium::Gif).then(|| cores.threads()).flatten() {
        Some(threads) => threads.install(draw),
        None => draw(),
    };
    drawn?.map_err(|limit| format!("undecided, so nothing is drawn: {limit}").into())
}
