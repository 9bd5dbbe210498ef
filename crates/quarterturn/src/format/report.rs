//! Results as JSON.

use serde::Serialize;

use crate::grid::Pos;
use crate::net::Difficulty;
use crate::{Analysis, Kind, Limit, Outcome, Solution};

/// What `solve --json` or `analyze --json` prints for one puzzle. Serialise it with serde.
///
/// ```
/// use quarterturn::Puzzle;
/// use quarterturn::format::Report;
///
/// let puzzle: Puzzle = "4 1\n2113\n".parse()?;
/// let outcome = puzzle.solve(&Default::default());
/// let json = serde_json::to_string(&Report::of_outcome(puzzle.kind(), &outcome))?;
/// assert_eq!(json, r#"{"kind":"roll","status":"solved","length":2,"moves":"RR"}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Serialize)]
pub struct Report<'a> {
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Limit>,
    #[serde(flatten)]
    solution: Option<Solved<'a>>,
    #[serde(flatten)]
    findings: Option<Findings<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Solved<'a> {
    Roll { length: usize, moves: String },
    Plumber { length: usize, path: &'a [Pos], turns: &'a [u8], optimal: bool, lower_bound: usize },
    Net { tiles: &'a [u8], turns: &'a [u8] },
}

impl<'a> Solved<'a> {
    fn roll(solution: &crate::roll::Solution) -> Self {
        Self::Roll { length: solution.length(), moves: solution.to_string() }
    }

    fn plumber(solution: &'a crate::plumber::Solution) -> Self {
        let (length, optimal, lower_bound) = (solution.length(), solution.is_optimal(), solution.lower_bound);
        Self::Plumber { length, path: &solution.path, turns: &solution.turns, optimal, lower_bound }
    }

    fn net(solution: &'a crate::net::Solution) -> Self {
        Self::Net { tiles: &solution.tiles, turns: &solution.turns }
    }
}

/// What is undecided is null.
#[derive(Serialize)]
#[serde(untagged)]
enum Findings<'a> {
    Roll {
        unique: Option<bool>,
        shortest_solutions: Option<String>,
        reachable_positions: Option<usize>,
        lost_positions: Option<usize>,
        unused_floor: Option<&'a [Pos]>,
        needless: Option<Vec<Needless>>,
    },
    Plumber {
        unique: Option<bool>,
        second_path: Option<&'a [Pos]>,
    },
    Net {
        unique: Option<bool>,
        ambiguous_cells: Option<&'a [Pos]>,
        difficulty: Option<Difficulty>,
    },
}

#[derive(Serialize)]
struct Needless {
    at: Pos,
    tile: char,
    length: usize,
    moves: String,
}

impl<'a> Report<'a> {
    fn new<T>(kind: Kind, outcome: &'a Outcome<T>, solved: impl FnOnce(&'a T) -> Solved<'a>) -> Self {
        let limit = if let Outcome::Undecided(limit) = outcome { Some(*limit) } else { None };
        let solution = outcome.as_ref().solved().map(solved);
        Self { kind, name: None, status: outcome.status(), limit, solution, findings: None }
    }

    /// The report of a search.
    pub fn of_outcome(kind: Kind, outcome: &'a Outcome<Solution>) -> Self {
        let report = Self::new(kind, outcome, |solution| match solution {
            Solution::Roll(solution) => Solved::roll(solution),
            Solution::Plumber(solution) => Solved::plumber(solution),
            Solution::Net(solution) => Solved::net(solution),
        });
        match outcome {
            Outcome::Solved(Solution::Plumber(solution)) => Self { limit: solution.limit, ..report },
            _ => report,
        }
    }

    /// The report of an analysis, which holds that of its search.
    pub fn of_analysis(analysis: &'a Analysis) -> Self {
        let unique = analysis.unique();
        let (report, findings) = match analysis {
            Analysis::Roll(analysis) => {
                let needless = |device: &crate::roll::Needless| {
                    let (length, moves) = (device.solution.length(), device.solution.to_string());
                    Needless { at: device.at, tile: device.tile.symbol(), length, moves }
                };
                let census = analysis.census.as_ref();
                let findings = Findings::Roll {
                    unique,
                    shortest_solutions: analysis.shortest_solutions.as_ref().map(ToString::to_string),
                    reachable_positions: census.map(|census| census.reachable),
                    lost_positions: census.map(|census| census.lost),
                    unused_floor: census.map(|census| &census.unused_floor[..]),
                    needless: analysis
                        .needless
                        .as_ref()
                        .map(|devices| devices.iter().map(needless).collect()),
                };
                (Self::new(Kind::Roll, &analysis.outcome, Solved::roll), findings)
            }
            Analysis::Plumber(analysis) => {
                let findings = Findings::Plumber { unique, second_path: analysis.second_path.as_deref() };
                (Self::new(Kind::Plumber, &analysis.outcome, Solved::plumber), findings)
            }
            Analysis::Net(analysis) => {
                let (ambiguous_cells, difficulty) =
                    (analysis.ambiguous_cells.as_deref(), analysis.difficulty);
                (
                    Self::new(Kind::Net, &analysis.outcome, Solved::net),
                    Findings::Net { unique, ambiguous_cells, difficulty },
                )
            }
        };
        Self { limit: analysis.limit(), findings: Some(findings), ..report }
    }

    /// Adds the puzzle's name, if it has one.
    #[must_use]
    pub fn named(self, name: Option<&'a str>) -> Self {
        Self { name, ..self }
    }
}
