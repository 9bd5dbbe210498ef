//! An analysis in words.

use std::collections::BTreeMap;
use std::fmt::Display;

use quarterturn::format::{Entry, Format};
use quarterturn::grid::Pos;
use quarterturn::limits::CENSUS_POSITIONS;
use quarterturn::{Analysis, Outcome, Puzzle, plumber, roll};

use crate::exit::counted;

/// Longer lists are cut short; `--json` has them whole.
const MOST_CELLS: usize = 24;
const MOST_CHARACTERS: usize = 400;
const UNDECIDED: &str = "undecided";

type Lines = Vec<(&'static str, String)>;

/// Each topic with its text.
pub(super) fn lines(entry: &Entry, analysis: &Analysis) -> Lines {
    let outcome = analysis.outcome();
    let mut lines = vec![("status", outcome.status().to_owned())];
    match (&entry.puzzle, analysis) {
        (Puzzle::Roll(level), Analysis::Roll(analysis)) => {
            roll_lines(level, entry.format, analysis, &mut lines)
        }
        (_, Analysis::Plumber(analysis)) => plumber_lines(analysis, &mut lines),
        (_, Analysis::Net(analysis)) => {
            lines.extend(analysis.obstacle.iter().map(|why| ("reason", why.to_string())))
        }
        _ => {}
    }
    if matches!(outcome, Outcome::Solved(_)) {
        let unique = analysis
            .unique()
            .map(|is_unique| if is_unique { "yes".into() } else { format!("no: {}", rivals(analysis)) });
        lines.insert(lines.len().min(2), ("unique", unique.unwrap_or(UNDECIDED.into())));
        if analysis.difficulty().is_some() || analysis.unique() == Some(true) {
            lines.push((
                "difficulty",
                analysis.difficulty().map_or(UNDECIDED.into(), |grade| grade.to_string()),
            ));
        }
        lines.push(("rating", analysis.rating().map_or(UNDECIDED.into(), |rating| rating.to_string())));
    }
    lines
}

fn roll_lines(level: &roll::Level, format: Format, analysis: &roll::Analysis, lines: &mut Lines) {
    if let Outcome::Solved(solution) = &analysis.outcome {
        let letters = String::from_iter(solution.moves.iter().map(|&step| format.letter(step)));
        lines.push(("shortest", format!("{}: {}", counted(solution.length(), "move"), shortened(letters))));
    }
    match &analysis.census {
        None if analysis.limit.is_none() => {
            lines.push(("positions", format!("over {CENSUS_POSITIONS}, which are not counted")))
        }
        None => lines.push(("positions", UNDECIDED.into())),
        Some(census) => {
            lines
                .push(("positions", format!("{} reachable, {} of them lost", census.reachable, census.lost)));
            lines.push(("unused floor", cells(&census.unused_floor)));
        }
    }
    lines.extend(analysis.off_route.iter().map(|floor| ("off route", cells(floor))));
    match analysis.mechanisms.as_deref() {
        None if analysis.outcome == Outcome::Unsolvable => {}
        None => lines.push(("mechanisms", UNDECIDED.into())),
        Some(all) => lines.extend(all.iter().map(|one| ("mechanism", mechanism(level, one)))),
    }
    match analysis.needless.as_deref() {
        None => lines.push(("needless", UNDECIDED.into())),
        Some([]) => lines.push(("needless", "none".into())),
        Some(devices) => lines.extend(devices.iter().map(|device| ("needless", needless(device)))),
    }
    match &analysis.what_if {
        None => {}
        Some(Err(_)) => lines.push(("what if", UNDECIDED.into())),
        Some(Ok(tried)) if analysis.outcome == Outcome::Unsolvable => mending_lines(level, tried, lines),
        Some(Ok(tried)) => what_if_lines(level, tried, lines),
    }
}

fn mending_lines(level: &roll::Level, tried: &roll::WhatIf, lines: &mut Lines) {
    let (goal, reached) = (level.goal().corner, tried.reached.as_deref().unwrap_or_default());
    if let Some(nearest) =
        reached.iter().min_by_key(|at| at.row.abs_diff(goal.row) + at.col.abs_diff(goal.col))
    {
        let missed = Vec::from_iter(
            level.gems().iter().filter(|gem| reached.binary_search(gem).is_err()).map(Pos::to_string),
        );
        let how_near = match &missed[..] {
            [] if *nearest == goal => "it covers the goal, but never in a way that wins".into(),
            [] => format!("the nearest to the goal is {nearest}"),
            _ => format!("it misses the gem at {}", missed.join(" and ")),
        };
        lines.push(("the box gets", format!("to {}; {how_near}", counted(reached.len(), "cell"))));
    }
    let mends = tried
        .flips
        .iter()
        .filter_map(|flip| Some(format!("{} ({})", flip.at, counted(flip.length?, "move"))));
    let mends = Vec::from_iter(mends.take(MOST_CELLS)).join(", ");
    lines.push((
        "mended by",
        if mends.is_empty() { "no single tile".into() } else { format!("floor at {mends}") },
    ));
}

/// A line for each new length, the longest first.
fn what_if_lines(level: &roll::Level, tried: &roll::WhatIf, lines: &mut Lines) {
    let mut by_length = BTreeMap::<_, Vec<_>>::new();
    tried.flips.iter().for_each(|flip| by_length.entry(flip.length).or_default().push(flip.at));
    lines.extend(by_length.is_empty().then(|| ("what if", "no single tile changes the best length".into())));
    lines.extend(by_length.into_iter().rev().map(|(length, places)| {
        let change = if level.tile(places[0]) == roll::Tile::Void { "floor" } else { "void" };
        let places = Vec::from_iter(places.iter().map(Pos::to_string)).join(" ");
        (
            "what if",
            format!(
                "{} with {change} at {}",
                length.map_or("unsolvable".into(), |moves| counted(moves, "move")),
                shortened(places)
            ),
        )
    }));
}

fn plumber_lines(analysis: &plumber::Analysis, lines: &mut Lines) {
    if let Outcome::Solved(solution) = &analysis.outcome {
        let topic = if solution.is_optimal() { "shortest" } else { "best found" };
        lines.push((topic, format!("{}: {}", counted(solution.length(), "cell"), shortened(solution))));
    }
}

/// What shows that a solution is not the only one.
pub(super) fn rivals(analysis: &Analysis) -> String {
    let text = match analysis {
        Analysis::Roll(analysis) => analysis.shortest_solutions.as_ref().map(|count| {
            match analysis.distinct_solutions.as_ref().filter(|&classes| classes != count) {
                None => format!("there are {} shortest solutions", shortened(count)),
                Some(classes) => format!(
                    "there are {} shortest solutions, or {} if the order of the cubes' moves is ignored",
                    shortened(count),
                    shortened(classes)
                ),
            }
        }),
        Analysis::Plumber(analysis) => analysis.second_path.as_ref().map(|path| {
            let cells: Vec<_> = path.iter().map(|at| format!("({},{})", at.row + 1, at.col + 1)).collect();
            format!("a second path is {}", shortened(cells.join(" ")))
        }),
        Analysis::Net(analysis) => {
            analysis.ambiguous_cells.as_ref().map(|list| format!("solutions differ at {}", cells(list)))
        }
    };
    text.unwrap_or("there is another solution".into())
}

pub(super) fn mechanism(level: &roll::Level, &roll::Mechanism { at, role, .. }: &roll::Mechanism) -> String {
    // Such a switch shortens nothing: the short way only runs over it.
    let only_closes =
        level.switch_at(at).is_some_and(|switch| switch.toggle.is_empty() && switch.open.is_empty());
    if role == roll::Role::Shortcut && only_closes {
        return format!("the {} at {at} only closes, and lies on every shortest route", level.tile(at));
    }
    let article = if matches!(role, roll::Role::Trap | roll::Role::Shortcut) { "a " } else { "" };
    format!("the {} at {at} is {article}{role}", level.tile(at))
}

pub(super) fn needless(device: &roll::Needless) -> String {
    format!("the {} at {} can be skipped: {}", device.tile, device.at, shortened(&device.solution))
}

fn cells(list: &[Pos]) -> String {
    let shown: Vec<_> = list.iter().take(MOST_CELLS).map(Pos::to_string).collect();
    match list.len() {
        0 => "none".into(),
        count => format!(
            "{}: {}{}",
            counted(count, "cell"),
            shown.join(" "),
            if count > MOST_CELLS { " …" } else { "" }
        ),
    }
}

/// The texts are ASCII.
fn shortened(item: impl Display) -> String {
    let text = item.to_string();
    match text.get(..MOST_CHARACTERS).filter(|start| start.len() < text.len()) {
        Some(start) => format!("{start}… ({} characters)", text.len()),
        None => text,
    }
}
