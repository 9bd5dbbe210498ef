//! The two problems of the rolling box.

mod boards;
mod contestant;

use quarterturn::format::Format;
use quarterturn::grid::Size;

use self::contestant::{Slip, fails, queue_length};
use super::problem::{Case, Extreme, Grading, Mistake, Problem, Verdict, within};
use super::template::source;

pub(super) fn s33(limit: Size) -> Problem {
    let room = limit.cells() / 4;
    let own = [
        Mistake::new(
            "sizes-swapped",
            "reads the height before the width",
            &[("std::cin >> width >> height", "std::cin >> height >> width")],
            |case| fails(case, Slip::SizesSwapped),
        ),
        Mistake::new(
            "l-for-left",
            "takes L for left, and so B for down",
            &[("\"JBFL\"", "\"JLFB\"")],
            |case| fails(case, Slip::LettersSwapped),
        ),
        Mistake::new(
            "always-solvable",
            "prints a move for a board that cannot be won",
            &[("\"Nem megoldhato\\n\"", "\"J\\n\"")],
            Case::is_unsolvable,
        ),
        Mistake::new(
            "short-route",
            "has room for a route of one move for every four cells",
            &[("route(states, ' ')", &format!("route({room}, ' ')"))],
            move |case| contestant::shortest(case) > Some(room),
        )
        .at_scale(Verdict::RunTimeError, boards::snake),
        small_queue(limit),
    ];
    Problem {
        format: Format::S33,
        origin: "KöMaL S.33",
        validity: source!("s33/valid.cpp"),
        grading: Grading::Replayed(source!("s33/grade.cpp")),
        solutions: [source!("s33/solution.cpp"), source!("s33/rolling.py")],
        sample: Size::new(7, 4),
        limit,
        most_cells: limit.cells(),
        largest: limit,
        seconds: 5 + limit.cells() / 25_000,
        boards: 1,
        draft: |size, random| boards::draft(size, false, random),
        extremes: extremes(limit),
        mistakes: searching_mistakes().into_iter().chain(own).chain(floor_mistakes('2', '3')).collect(),
    }
}

pub(super) fn poj(limit: Size) -> Problem {
    let own = [
        Mistake::new(
            "sizes-swapped",
            "reads the columns before the rows",
            &[("std::cin >> height >> width", "std::cin >> width >> height")],
            |case| fails(case, Slip::SizesSwapped),
        ),
        Mistake::new(
            "always-solvable",
            "prints 0 for a board that cannot be won",
            &[("\"Impossible\"", "std::to_string(moves[goal])")],
            Case::is_unsolvable,
        ),
        Mistake::new(
            "stands-on-fragile",
            "lets the box stand on fragile floor",
            &[("            if (step.pose == STANDING && cells[row * width + col] == 'E') continue;\n", "")],
            |case| fails(case, Slip::FragileHolds),
        ),
        Mistake::new(
            "avoids-fragile",
            "takes fragile floor for a hole",
            &[("!= '#';", "!= '#' && cells[row * width + col] != 'E';")],
            |case| fails(case, Slip::FragileIsVoid),
        ),
        Mistake::new(
            "starts-standing",
            "assumes that the box starts upright",
            &[
                (" + (last == first ? STANDING : last == first + width ? ALONG : ACROSS)", ""),
                (", last = int(cells.rfind('X'))", ""),
            ],
            |case| fails(case, Slip::StartsStanding),
        ),
        small_queue(limit),
    ];
    Problem {
        format: Format::Poj,
        origin: "POJ 3322",
        validity: source!("poj/valid.cpp"),
        grading: Grading::Compared(source!("poj/grade.cpp")),
        solutions: [source!("poj/solution.cpp"), source!("poj/thin_ice.py")],
        sample: Size::new(7, 4),
        limit,
        most_cells: limit.cells().max(250_000),
        largest: limit,
        seconds: 5.max(limit.cells() / 50_000),
        boards: 5,
        draft: |size, random| boards::draft(size, true, random),
        extremes: extremes(limit)
            .into_iter()
            .chain([Extreme::most_boards(20, within(Size::new(125, 100), limit))])
            .collect(),
        mistakes: searching_mistakes().into_iter().chain(own).chain(floor_mistakes('X', 'O')).collect(),
    }
}

fn extremes(Size { width, height }: Size) -> Vec<Extreme> {
    vec![
        Extreme::new("largest", [width, height], true),
        Extreme::new("smallest", [2, 1], false),
        Extreme::new("one-row", [width, 1], true),
        Extreme::new("one-column", [1, height], true),
        Extreme::new("largest", [width, height], false),
        Extreme::new("one-row", [width, 1], false),
    ]
}

fn small_queue(limit: Size) -> Mistake {
    Mistake::new(
        "small-queue",
        "has a place in its queue for each cell, not for each state",
        &[("queue(states)", &format!("queue({} * {})", limit.width, limit.height))],
        move |case| queue_length(case) > limit.cells(),
    )
    .at_scale(Verdict::RunTimeError, |size, random| boards::scattered(size, 95, false, random))
}

/// The two problems' solutions share the lines that these change.
fn searching_mistakes() -> [Mistake; 4] {
    [
        Mistake::new(
            "wins-lying",
            "lets the box win while it lies on the goal",
            &[(
                "if (state == goal)",
                "int otherEnd = state / 3 + (state % 3 == ALONG ? width : state % 3);\n        \
                 if (state / 3 == goal / 3 || otherEnd == goal / 3)",
            )],
            |case| fails(case, Slip::WinsLying),
        ),
        Mistake::new(
            "no-border",
            "lets the box roll off the side of the board, into the next row",
            &[(
                "row < 0 || row >= height || col < 0 || col >= width",
                "row * width + col < 0 || row * width + col >= width * height",
            )],
            |case| fails(case, Slip::NoBorder),
        ),
        Mistake::new(
            "depth-first",
            "searches depth first, and keeps the first route that it finds",
            &[("queue[head++]", "queue[--tail]")],
            |case| fails(case, Slip::DepthFirst),
        ),
        Mistake::new(
            "no-pose",
            "marks a cell as seen, whatever the pose of the box",
            &[("seen[start]", "seen[start / 3]"), ("seen[next]", "seen[next / 3]")],
            |case| fails(case, Slip::NoPose),
        ),
    ]
}

/// Each is wrong about which cells hold the box. The problem gives the marks of its start and its goal.
fn floor_mistakes(start: char, goal: char) -> [Mistake; 6] {
    const BOUNDS: &str = "row < 0 || row >= height || col < 0 || col >= width";
    const LANDING: &str = "            int next =";
    const BOTH_ENDS: &str =
        "!isFloor(row, col) || !isFloor(row + (step.pose == ALONG), col + (step.pose == ACROSS))";
    let is_lain_on = format!(
        "            int first = row * width + col, second = first + (step.pose == ALONG ? width : step.pose);\n            \
         if (first != second && (cells[first] == '{goal}' || cells[second] == '{goal}')) continue;\n{LANDING}"
    );
    let slip = |name, fault, old, new: &str, slip| {
        Mistake::new(name, fault, &[(old, new)], move |case| fails(case, slip)).optional()
    };
    [
        slip(
            "start-not-floor",
            "does not count the start as floor",
            BOUNDS,
            &format!("{BOUNDS} || cells[row * width + col] == '{start}'"),
            Slip::StartIsVoid,
        ),
        slip(
            "goal-not-floor",
            "does not let the box lie across the goal",
            LANDING,
            &is_lain_on,
            Slip::GoalBlocks,
        ),
        slip(
            "one-end-checked",
            "looks only under the top or left half of a lying box",
            BOTH_ENDS,
            "!isFloor(row, col) || row + (step.pose == ALONG) >= height || col + (step.pose == ACROSS) >= width",
            Slip::OneEnd,
        ),
        slip("no-first-row", "keeps the box out of the first row", "row < 0", "row <= 0", Slip::NoFirstRow),
        slip(
            "no-last-column",
            "keeps the box out of the last column",
            "col >= width",
            "col >= width - 1",
            Slip::NoLastColumn,
        ),
        Mistake::new(
            "one-lying-pose",
            "marks a lying box as seen, whichever way it lies",
            &[("seen[start]", "seen[start - start % 3 / 2]"), ("seen[next]", "seen[next - next % 3 / 2]")],
            |case| fails(case, Slip::OneLyingPose),
        )
        .optional(),
    ]
}
