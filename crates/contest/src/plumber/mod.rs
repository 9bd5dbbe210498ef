//! The plumber game.

mod boards;
mod contestant;

use quarterturn::format::Format;
use quarterturn::grid::{Direction, Pos, Size};
use quarterturn::plumber::{Board, Pipe};
use quarterturn::{Puzzle, Solution};

use self::boards::{Decoy, changed, is_solvable, other_shape, pipe, scattered};
use self::contestant::{
    HOPELESS, arrives_with_one_chance, arrives_without_unmarking, does_without, is_lost, shortest_walk,
};
use super::problem::{Case, Draft, Extreme, Grading, Mistake, Problem, Verdict};
use super::template::source;

const BACKTRACKING: &str = source!("plumber/backtracking.cpp");
const WALKS: &str = source!("plumber/walks.cpp");
/// The accepted solutions may take this many steps, which are a cell and a state each.
pub(super) const MOST_STEPS: usize = 8 << 20;

pub(super) fn steps(limit: Size) -> usize {
    limit.cells() << limit.width.min(24)
}

pub(super) fn problem(limit: Size) -> Problem {
    let Size { width, height } = limit;
    Problem {
        format: Format::Plumber,
        origin: "the plumber game of the book Aha! Algorithms",
        validity: source!("plumber/valid.cpp"),
        grading: Grading::Replayed(source!("plumber/grade.cpp")),
        solutions: [source!("plumber/solution.cpp"), source!("plumber/plumbing.py")],
        sample: Size::new(5, 4),
        limit,
        most_cells: limit.cells(),
        largest: limit,
        seconds: 5.max(steps(limit) / 300_000),
        boards: 1,
        draft: boards::draft,
        extremes: vec![
            Extreme::new("largest", [width, height], true),
            Extreme::new("smallest", [1, 1], true),
            Extreme::new("one-row", [width, 1], true),
            Extreme::new("one-column", [1, height], true),
            Extreme::new("smallest", [1, 1], false),
            Extreme::new("one-row", [width, 1], false),
        ],
        mistakes: usual_mistakes().into_iter().chain(slow_searches()).chain(rarer_mistakes()).collect(),
    }
}

fn usual_mistakes() -> [Mistake; 6] {
    [
        Mistake::new("cell-used-twice", "lets the water pass a cell twice", &[], |case| {
            board(case).and_then(shortest_walk) != shortest_path(case)
        })
        .on(WALKS)
        .drafted(boards::trap),
        Mistake::new(
            "outlet-unchecked",
            "is content to reach the last cell, whichever way its pipe can point",
            &[("(code >= 5) == (up == down)", "(cell == last || (code >= 5) == (up == down))")],
            |case| needs(case, |board, at| other_shape(board, at, board.outlet().at)),
        ),
        Mistake::new(
            "never-unmarks",
            "does not free a cell when it backs out of it",
            &[("    used[cell] = false;\n", "")],
            |case| case.is_solvable() && board(case).is_some_and(|board| !arrives_without_unmarking(board)),
        )
        .on(BACKTRACKING),
        Mistake::new(
            "sizes-swapped",
            "reads the columns before the rows",
            &[("std::cin >> rows >> cols", "std::cin >> cols >> rows")],
            |case| case.is_solvable() && case.size().width != case.size().height,
        ),
        Mistake::new(
            "always-solvable",
            "prints the first cell for a garden with no path",
            &[("\"impossible\\n\"", "\"(1,1)\\n\"")],
            Case::is_unsolvable,
        ),
        Mistake::new("exponential", "tries every path", &[], |case| {
            case.is_unsolvable() && board(case).is_some_and(|board| is_lost(board, false, HOPELESS))
        })
        .on(BACKTRACKING)
        .at_scale(Verdict::TimeLimitExceeded, |size, random| scattered(size, 5, 15, random)),
    ]
}

/// A depth-first search tries left before right or right before left, from the inlet or from the outlet. Each of
/// the four has its own board, on which it takes the wrong turn first.
fn slow_searches() -> impl Iterator<Item = Mistake> {
    const LIMIT: (&str, &str) = (
        "int heading) {\n",
        "int heading) {\n    static int steps = 0;\n    if (steps == 20000000) return false;\n    steps++;\n",
    );
    const LEFT_FIRST: (&str, &str) = ("int next = 0; next < 4; next++", "int next = 3; next >= 0; next--");
    const BACKWARD: [(&str, &str); 2] = [
        (
            "    if (!lay(0, 0, 0)) std::cout << \"impossible\";\n",
            "    codes = std::vector<int>(codes.rbegin(), codes.rend());\n    \
             if (!lay(0, 0, 0)) std::cout << \"impossible\";\n    \
             path = std::vector<int>(path.rbegin(), path.rend());\n",
        ),
        ("cell / cols + 1 << ',' << cell % cols + 1", "rows - cell / cols << ',' << cols - cell % cols"),
    ];
    let gives_up = |name, fault, decoy: Decoy, draft: Draft| {
        let mut changes = vec![LIMIT];
        changes.extend(decoy.is_left.then_some(LEFT_FIRST));
        changes.extend(BACKWARD.into_iter().filter(|_| decoy.is_backward));
        let is_led_astray = move |case: &Case| {
            case.is_solvable() && board(case).is_some_and(|board| contestant::is_led_astray(board, decoy))
        };
        Mistake::new(name, fault, &changes, is_led_astray)
            .on(BACKTRACKING)
            .at_scale(Verdict::WrongAnswer, draft)
    };
    const fn decoy(is_left: bool, is_backward: bool) -> Decoy {
        Decoy { is_left, is_backward }
    }
    [
        Mistake::new(
            "pruned",
            "drops the cells from which the outlet cannot be reached, and then tries every path",
            &[],
            |case| case.is_unsolvable() && board(case).is_some_and(|board| is_lost(board, true, HOPELESS)),
        )
        .on(source!("plumber/pruned.cpp"))
        .at_scale(Verdict::TimeLimitExceeded, |size, random| decoy(true, false).board(size, false, random)),
        gives_up(
            "gives-up",
            "prints impossible after 20 million steps",
            decoy(false, false),
            |size, random| decoy(false, false).board(size, true, random),
        ),
        gives_up(
            "gives-up-left",
            "tries left before right, and prints impossible after 20 million steps",
            decoy(true, false),
            |size, random| decoy(true, false).board(size, true, random),
        ),
        gives_up(
            "gives-up-backward",
            "searches from the outlet, and prints impossible after 20 million steps",
            decoy(false, true),
            |size, random| decoy(false, true).board(size, true, random),
        ),
        gives_up(
            "gives-up-backward-right",
            "searches from the outlet, right before left, and prints impossible after 20 million steps",
            decoy(true, true),
            |size, random| decoy(true, true).board(size, true, random),
        ),
    ]
    .into_iter()
    .map(Mistake::optional)
}

fn rarer_mistakes() -> impl Iterator<Item = Mistake> {
    const TREES: &str = "code != 0 && (code >= 5) == (up == down)";
    const NEXT: &str = "            if (codes[cell] >= 5 ?";
    let never = |name, fault, heading: u8, shunned| {
        let skip = format!("            if (next == {heading}) continue;\n{NEXT}");
        let is_needed = move |case: &Case| {
            case.is_solvable()
                && board(case).is_some_and(|board| !does_without(board, |_, after| after == shunned))
        };
        Mistake::new(name, fault, &[(NEXT, &skip)], is_needed).on(WALKS)
    };
    let tree_at = |end: fn(&Board) -> Pos| {
        move |case: &Case| {
            [Pipe::Horizontal, Pipe::UpRight]
                .into_iter()
                .any(|shape| needs(case, |board, at| pipe(board, at).or((at == end(board)).then_some(shape))))
        }
    };
    [
        Mistake::new(
            "dead-ends-remembered",
            "remembers that a cell and a heading led nowhere, when only its own path was in the way",
            &[
                ("used, path;", "used, path;\nbool isDead[1 << 16];"),
                ("    used[cell] = true;\n", "    if (isDead[4 * cell + heading]) return false;\n    used[cell] = true;\n"),
                ("    used[cell] = false;\n", "    used[cell] = false;\n    isDead[4 * cell + heading] = true;\n"),
            ],
            |case| case.is_solvable() && board(case).is_some_and(|board| !arrives_with_one_chance(board, true)),
        )
        .on(BACKTRACKING)
        .drafted(|size, random| boards::one_of(boards::FOR_DEPTH_FIRST, size, random)),
        Mistake::new(
            "first-route-only",
            "keeps only the first route to each cell and heading, and will not cross it",
            &[(
                "            route[after] = route[state] + \" (\" + std::to_string(row + 1) + ',' + std::to_string(col + 1) + ')';\n",
                "            std::string place = '(' + std::to_string(row + 1) + ',' + std::to_string(col + 1) + ')';\n            \
                 if (route[state].find(place) != std::string::npos) continue;\n            \
                 route[after] = route[state] + ' ' + place;\n",
            )],
            |case| case.is_solvable() && board(case).is_some_and(|board| !arrives_with_one_chance(board, false)),
        )
        .on(WALKS)
        .drafted(|size, random| boards::one_of(boards::FOR_BREADTH_FIRST, size, random)),
        // Its boards need every case of a table of turns, and so catch a slip in any.
        Mistake::new(
            "turn-missing",
            "does not let water that runs up turn left",
            &[("if (fits && lay(", "if (fits && !(heading == 3 && next == 2) && lay(")],
            |case| {
                let ways = Direction::ALL.into_iter().flat_map(|before| Direction::ALL.map(|after| (before, after)));
                let mut turns = ways.filter(|&(before, after)| after != before.opposite());
                case.is_solvable()
                    && board(case).is_some_and(|board| turns.all(|turn| !does_without(board, |a, b| (a, b) == turn)))
            },
        )
        .on(BACKTRACKING)
        .drafted(boards::winding),
        never("never-left", "never lets the water run left", 2, Direction::Left),
        never("never-up", "never lets the water run up", 3, Direction::Up),
        Mistake::new(
            "inlet-unchecked",
            "lets the water leave the first cell either way, whatever its pipe",
            &[("(code >= 5) == (up == down)", "(cell == 0 || (code >= 5) == (up == down))")],
            |case| needs(case, |board, at| other_shape(board, at, board.inlet().at)),
        ),
        Mistake::new(
            "tree-at-inlet",
            "does not look for a tree in the first cell",
            &[(TREES, &format!("code == 0 && cell == 0 ? true : {TREES}"))],
            tree_at(|board| board.inlet().at),
        )
        .drafted(|size, random| boards::with_tree(Pos::default(), size, random)),
        Mistake::new(
            "tree-at-outlet",
            "does not look for a tree in the last cell",
            &[(TREES, &format!("code == 0 && cell == last ? true : {TREES}"))],
            tree_at(|board| board.outlet().at),
        )
        .drafted(|size, random| boards::with_tree(Pos::new(size.height - 1, size.width - 1), size, random)),
        Mistake::new("tree-is-elbow", "takes a tree for an elbow", &[("code != 0 && ", "")], |case| {
            needs(case, |board, at| pipe(board, at).or(Some(Pipe::UpRight)))
        }),
    ]
    .into_iter()
    .map(Mistake::optional)
}

fn board(case: &Case) -> Option<&Board> {
    if let Puzzle::Plumber(board) = &case.entry.puzzle { Some(board) } else { None }
}

fn shortest_path(case: &Case) -> Option<usize> {
    if let Solution::Plumber(path) = case.solution()? { Some(path.length()) } else { None }
}

/// Whether the board has no path, but would with these pipes.
fn needs(case: &Case, pipes: impl Fn(&Board, Pos) -> Option<Pipe>) -> bool {
    case.is_unsolvable()
        && board(case).and_then(|board| changed(board, |at| pipes(board, at))).is_some_and(is_solvable)
}
