//! Results as JSON.

use serde::Serialize;

use crate::grid::Pos;
use crate::{Analysis, Answer, Difficulty, Kind, Limit, Outcome, Rating, Solution, net, plumber, roll};

/// What `solve --json` or `analyze --json` prints for one puzzle. Serialise it with serde.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::Puzzle;
/// use quarterturn::format::Report;
///
/// let puzzle: Puzzle = "4 1\n2113\n".parse()?;
/// let outcome = puzzle.solve(&Default::default());
/// let json = serde_json::to_string(&Report::of_outcome(puzzle.kind(), &outcome))?;
/// assert_eq!(json, r#"{"kind":"roll","status":"solved","length":2,"moves":"RR"}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Report<'a> {
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Limit>,
    #[serde(flatten)]
    solution: Solved<'a>,
    #[serde(flatten)]
    findings: Findings<'a>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Solved,
    Unsolvable,
    #[default]
    Undecided,
}

impl Status {
    pub fn of<T>(outcome: &Outcome<T>) -> Self {
        match outcome {
            Outcome::Solved(_) => Self::Solved,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::Undecided(_) => Self::Undecided,
        }
    }
}

/// Declares fields that are left out unless they are set.
macro_rules! sparse {
    ($(#[$doc:meta])* struct $name:ident<$life:lifetime> { $($field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Default, Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
        pub(crate) struct $name<$life> {
            $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<$type>,)*
        }
    };
}

sparse! {
    struct Solved<'a> {
        length: usize,
        moves: String,
        path: &'a [Pos],
        tiles: &'a [u8],
        turns: &'a [u8],
        cost: usize,
        optimal: bool,
        lower_bound: usize,
        reason: String,
        explanation: &'a [String],
    }
}

sparse! {
    /// Each kind has some of these. What is undecided is null.
    struct Findings<'a> {
        unique: Option<bool>,
        shortest_solutions: Option<String>,
        distinct_solutions: Option<String>,
        reachable_positions: Option<usize>,
        lost_positions: Option<usize>,
        unused_floor: Option<&'a [Pos]>,
        off_route: Option<&'a [Pos]>,
        what_if: Option<&'a [roll::Flip]>,
        needless: Option<Vec<Needless>>,
        mechanisms: Option<&'a [roll::Mechanism]>,
        second_path: Option<&'a [Pos]>,
        ambiguous_cells: Option<&'a [Pos]>,
        difficulty: Option<Difficulty>,
        rating: Option<Rating>,
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Needless {
    at: Pos,
    tile: char,
    length: usize,
    moves: String,
}

impl<'a> Solved<'a> {
    fn roll(solution: &roll::Solution) -> Self {
        Self { length: Some(solution.length()), moves: Some(solution.to_string()), ..Self::default() }
    }

    fn plumber(solution: &'a plumber::Solution) -> Self {
        Self {
            length: Some(solution.length()),
            path: Some(&solution.path),
            turns: Some(&solution.turns),
            optimal: Some(solution.is_optimal()),
            lower_bound: Some(solution.lower_bound),
            ..Self::default()
        }
    }

    fn net(solution: &'a net::Solution) -> Self {
        Self { tiles: Some(&solution.tiles), turns: Some(&solution.turns), ..Self::default() }
    }
}

impl<'a> Findings<'a> {
    fn roll(analysis: &'a roll::Analysis) -> Self {
        let needless = |device: &roll::Needless| {
            let (length, moves) = (device.solution.length(), device.solution.to_string());
            Needless { at: device.at, tile: device.tile.symbol(), length, moves }
        };
        let census = analysis.census.as_ref();
        Self {
            shortest_solutions: Some(analysis.shortest_solutions.as_ref().map(ToString::to_string)),
            distinct_solutions: Some(analysis.distinct_solutions.as_ref().map(ToString::to_string)),
            off_route: Some(analysis.off_route.as_deref()),
            what_if: analysis.what_if.as_ref().map(|tried| tried.as_ref().ok().map(|tried| &tried.flips[..])),
            reachable_positions: Some(census.map(|census| census.reachable)),
            lost_positions: Some(census.map(|census| census.lost)),
            unused_floor: Some(census.map(|census| &census.unused_floor[..])),
            needless: Some(analysis.needless.as_ref().map(|devices| devices.iter().map(needless).collect())),
            mechanisms: Some(analysis.mechanisms.as_deref()),
            ..Self::default()
        }
    }
}

impl<'a> Report<'a> {
    fn new<T>(kind: Kind, outcome: &'a Outcome<T>, solved: impl FnOnce(&'a T) -> Solved<'a>) -> Self {
        let limit = if let Outcome::Undecided(limit) = outcome { Some(*limit) } else { None };
        let solution = outcome.as_ref().solved().map(solved).unwrap_or_default();
        Self { kind, status: Status::of(outcome), limit, solution, ..Self::default() }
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

    /// The same, with all that the options of `solve` add.
    pub fn of_answer(kind: Kind, answer: &'a Answer) -> Self {
        let mut report = Self::of_outcome(kind, &answer.outcome).hindered_by(answer.obstacle.as_ref());
        report.solution.explanation = answer.explanation.as_deref();
        if let Some(turns) = answer.turns {
            let (cost, optimal, lower_bound) =
                (Some(turns.cost), Some(turns.is_optimal()), Some(turns.lower_bound));
            (report.solution, report.limit) =
                (Solved { cost, optimal, lower_bound, ..report.solution }, turns.limit);
        }
        report
    }

    fn hindered_by(mut self, obstacle: Option<&net::Obstacle>) -> Self {
        self.solution.reason = obstacle.map(ToString::to_string);
        self
    }

    /// The report of an analysis, which holds that of its search.
    pub fn of_analysis(analysis: &'a Analysis) -> Self {
        let (report, findings) = match analysis {
            Analysis::Roll(analysis) => {
                (Self::new(Kind::Roll, &analysis.outcome, Solved::roll), Findings::roll(analysis))
            }
            Analysis::Plumber(analysis) => {
                let findings =
                    Findings { second_path: Some(analysis.second_path.as_deref()), ..Findings::default() };
                (Self::new(Kind::Plumber, &analysis.outcome, Solved::plumber), findings)
            }
            Analysis::Net(analysis) => {
                let ambiguous_cells = Some(analysis.ambiguous_cells.as_deref());
                let findings = Findings { ambiguous_cells, ..Findings::default() };
                (
                    Self::new(Kind::Net, &analysis.outcome, Solved::net)
                        .hindered_by(analysis.obstacle.as_ref()),
                    findings,
                )
            }
        };
        Self {
            limit: analysis.limit(),
            findings: Findings {
                unique: Some(analysis.unique()),
                difficulty: Some(analysis.difficulty()),
                rating: Some(analysis.rating()),
                ..findings
            },
            ..report
        }
    }

    /// Adds the puzzle's name, if it has one.
    #[must_use]
    pub fn named(self, name: Option<&'a str>) -> Self {
        Self { name, ..self }
    }
}
