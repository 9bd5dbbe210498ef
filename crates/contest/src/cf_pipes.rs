//! The plumber game on two rows.

use quarterturn::Puzzle;
use quarterturn::format::{self, Format};
use quarterturn::grid::Size;
use quarterturn::plumber::{Board, Pipe};
use rand::RngExt;

use super::problem::{Case, Extreme, Grading, Mistake, Problem, Random, Verdict, below, chance, within};
use super::template::source;

/// Deeper than any Python lets calls go.
const DEEP: usize = 20_000;
const PYTHON: &str = source!("cf-pipes/two_rows.py");

pub(super) fn problem(limit: Size) -> Problem {
    let mistakes = vec![
        Mistake::new(
            "outlet-unchecked",
            "lets the water leave by either row",
            &[("return row == 1;", "return true;")],
            |case| case.is_unsolvable() && last_row(case, b'3', true).is_some(),
        ),
        Mistake::new(
            "second-elbow-unchecked",
            "changes rows at an elbow, whatever is in the other row",
            &[("        if (!isElbow(rows[row][col])) return false;\n", "")],
            |case| (last_row(case, b'3', false) == Some(1)) != case.is_solvable(),
        ),
        Mistake::new("two-is-elbow", "takes 2 for an elbow", &[(">= '3'", ">= '2'")], |case| {
            (last_row(case, b'2', true) == Some(1)) != case.is_solvable()
        }),
        Mistake::new("three-is-straight", "takes 3 for a straight pipe", &[(">= '3'", "> '3'")], |case| {
            (last_row(case, b'4', true) == Some(1)) != case.is_solvable()
        }),
        Mistake::new("always-solvable", "always says YES", &[("\"NO\"", "\"YES\"")], Case::is_unsolvable),
        Mistake {
            base: Some((PYTHON, "py")),
            ..Mistake::new(
                "recursion",
                "goes one call deeper for each column",
                &[("while col <", "if col <"), ("col += 1", "return flows(rows, row, col + 1)")],
                |case| case.is_solvable() && case.size().width > DEEP,
            )
            .at_scale(Verdict::RunTimeError, draft)
        },
    ];
    Problem {
        format: Format::CfPipes,
        origin: "Codeforces 1234C",
        validity: source!("cf-pipes/valid.cpp"),
        grading: Grading::Compared(source!("cf-pipes/grade.cpp")),
        solutions: [source!("cf-pipes/solution.cpp"), PYTHON],
        sample: Size::new(7, 2),
        limit,
        most_cells: limit.cells().max(400_000),
        largest: limit,
        seconds: 5,
        boards: 5,
        draft,
        extremes: vec![
            Extreme::new("largest", [limit.width, 2], false),
            Extreme::new("smallest", [1, 2], true),
            Extreme::new("smallest", [1, 2], false),
            Extreme::most_boards(10_000, within(Size::new(20, 2), limit)),
        ],
        mistakes,
    }
}

/// Water that runs to the end in one row or the other. A third of the time, one cell then changes its shape.
fn draft(size: Size, random: &mut Random) -> Option<Puzzle> {
    let (mut is_elbow, mut row) = (vec![false; size.cells()], 0);
    for col in 0..size.width {
        let changes_row = chance(40, random);
        is_elbow[row * size.width + col] = changes_row;
        is_elbow[(1 - row) * size.width + col] = changes_row || random.random();
        row ^= usize::from(changes_row);
    }
    is_elbow[below(size.cells(), random)] ^= chance(33, random);
    let pipes = is_elbow.into_iter().map(|is_elbow| {
        Some(if is_elbow { Pipe::UpRight } else { Pipe::Horizontal }.turned(random.random_range(0..4)))
    });
    Board::new(size, pipes).ok().map(Puzzle::Plumber)
}

/// Where a program's water ends, if it takes the digits from `elbow` up for elbows.
fn last_row(case: &Case, elbow: u8, checks_second: bool) -> Option<usize> {
    let text = format::to_string(&case.entry.puzzle, Format::CfPipes).ok()?;
    let mut lines = text.lines().skip(2).map(str::as_bytes);
    lines.next()?.iter().zip(lines.next()?).try_fold(0, |row, (&top, &bottom)| {
        let is_elbow = [top >= elbow, bottom >= elbow];
        if is_elbow[row] { (is_elbow[1 - row] || !checks_second).then_some(1 - row) } else { Some(row) }
    })
}
