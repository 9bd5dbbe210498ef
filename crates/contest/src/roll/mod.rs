//! The two problems of the rolling box.

mod boards;
mod contestant;

use quarterturn::format::Format;
use quarterturn::grid::Size;

use self::contestant::{Slip, fails, queue_length};
use super::problem::{Case, Extreme, Grading, Mistake, Problem, Verdict, source};

const S33_SIDE: usize = 100;
const POJ_SIDE: usize = 500;

pub(super) fn s33() -> Problem {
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
            "has room for a route of only 2000 moves",
            &[("route(states, ' ')", "route(2000, ' ')")],
            |case| contestant::shortest(case) > Some(2000),
        )
        .ending_in(Verdict::RunTimeError, boards::snake),
        small_queue(&[("queue(states)", "queue(100 * 100)")]),
    ];
    Problem {
        format: Format::S33,
        origin: "KöMaL S.33",
        statement: source!("s33/statement.tex"),
        validity: source!("s33/valid.cpp"),
        grading: Grading::Replayed(source!("s33/grade.cpp")),
        solutions: [source!("s33/solution.cpp"), source!("s33/rolling.py")],
        sample: Size::new(7, 4),
        largest: Size::new(S33_SIDE, S33_SIDE),
        boards: 1,
        draft: |size, random| boards::draft(size, false, random),
        extremes: extremes(S33_SIDE),
        mistakes: searching_mistakes().into_iter().chain(own).collect(),
    }
}

pub(super) fn poj() -> Problem {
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
        small_queue(&[("queue(states)", "queue(500 * 500)")]),
    ];
    Problem {
        format: Format::Poj,
        origin: "POJ 3322",
        statement: source!("poj/statement.tex"),
        validity: source!("poj/valid.cpp"),
        grading: Grading::Compared(source!("poj/grade.cpp")),
        solutions: [source!("poj/solution.cpp"), source!("poj/thin_ice.py")],
        sample: Size::new(7, 4),
        largest: Size::new(POJ_SIDE, POJ_SIDE),
        boards: 5,
        draft: |size, random| boards::draft(size, true, random),
        extremes: extremes(POJ_SIDE)
            .into_iter()
            .chain([Extreme::most_boards(20, Size::new(125, 100))])
            .collect(),
        mistakes: searching_mistakes().into_iter().chain(own).collect(),
    }
}

fn extremes(side: usize) -> Vec<Extreme> {
    vec![
        Extreme::new("largest", [side, side], true),
        Extreme::new("smallest", [2, 1], false),
        Extreme::new("one-row", [side, 1], true),
        Extreme::new("one-column", [1, side], true),
        Extreme::new("largest", [side, side], false),
        Extreme::new("one-row", [side, 1], false),
    ]
}

fn small_queue(changes: &'static [(&'static str, &'static str)]) -> Mistake {
    let overflows = |case: &Case| {
        let side = if case.entry.format == Format::S33 { S33_SIDE } else { POJ_SIDE };
        queue_length(case) > side * side
    };
    Mistake::new(
        "small-queue",
        "has a place in its queue for each cell, not for each state",
        changes,
        overflows,
    )
    .ending_in(Verdict::RunTimeError, |size, random| boards::scattered(size, 95, false, random))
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
