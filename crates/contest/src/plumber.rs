//! The plumber game.

use std::collections::VecDeque;

use quarterturn::format::Format;
use quarterturn::grid::{Direction, Pos, Size};
use quarterturn::plumber::{self, Board, Pipe};
use quarterturn::{Kind, Options, Puzzle, Seed, Solution};
use rand::RngExt;

use super::problem::{
    Case, Extreme, Grading, Mistake, Problem, Random, Verdict, below, chance, generated, index, source,
    untimed,
};

const BACKTRACKING: &str = source!("plumber/backtracking.cpp");
/// So many steps take any program far past any time limit.
const HOPELESS: u64 = 100_000_000_000;

pub(super) fn problem() -> Problem {
    let mistakes = vec![
        Mistake {
            draft: Some(trap),
            ..Mistake::new("cell-used-twice", "lets the water pass a cell twice", &[], |case| {
                board(case).and_then(shortest_walk) != shortest_path(case)
            })
            .on(source!("plumber/walks.cpp"))
        },
        Mistake::new(
            "outlet-unchecked",
            "is content to reach the last cell, whichever way its pipe can point",
            &[("(code >= 5) == (up == down)", "(cell == last || (code >= 5) == (up == down))")],
            |case| {
                case.is_unsolvable() && board(case).and_then(with_other_last_pipe).is_some_and(is_solvable)
            },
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
            |case| {
                case.is_solvable()
                    && board(case).is_some_and(|board| board.size().width != board.size().height)
            },
        )
        .on(source!("plumber/solution.cpp")),
        Mistake::new(
            "always-solvable",
            "prints the first cell for a garden with no path",
            &[("\"impossible\\n\"", "\"(1,1)\\n\"")],
            |case| case.is_unsolvable(),
        ),
        Mistake::new("exponential", "tries every path", &[], |case| {
            case.is_unsolvable() && board(case).is_some_and(has_hopelessly_many_paths)
        })
        .on(BACKTRACKING)
        .ending_in(Verdict::TimeLimitExceeded, |size, random| scattered(size, 5, 15, random)),
    ];
    Problem {
        format: Format::Plumber,
        origin: "the plumber game of the book Aha! Algorithms",
        statement: source!("plumber/statement.tex"),
        validity: source!("plumber/valid.cpp"),
        grading: Grading::Replayed(source!("plumber/grade.cpp")),
        solutions: [source!("plumber/solution.cpp"), source!("plumber/plumbing.py")],
        sample: Size::new(5, 4),
        largest: Size::new(12, 30),
        boards: 1,
        draft,
        extremes: vec![
            Extreme::new("largest", [12, 30], true),
            Extreme::new("smallest", [1, 1], true),
            Extreme::new("one-row", [12, 1], true),
            Extreme::new("one-column", [1, 30], true),
            Extreme::new("smallest", [1, 1], false),
            Extreme::new("one-row", [12, 1], false),
        ],
        mistakes,
    }
}

fn draft(size: Size, random: &mut Random) -> Option<Puzzle> {
    if chance(60, random) {
        return generated(Options::new(Kind::Plumber, size), random);
    }
    let (trees, straights) = (5 * below(4, random), 20 + 10 * below(4, random));
    // A garden that is blocked at once would test nothing.
    scattered(size, trees, straights, random).filter(|puzzle| match puzzle {
        Puzzle::Plumber(board) => {
            size.cells() == 1 || with_other_last_pipe(board).as_ref().and_then(shortest_walk).is_some()
        }
        _ => false,
    })
}

fn trap(size: Size, random: &mut Random) -> Option<Puzzle> {
    let mut options = Options::new(Kind::Plumber, size);
    options.promises.trap = true;
    options.generate(Seed::new(random.random(), 0), &untimed()).ok()
}

/// With so many trees, and straights, in a hundred.
fn scattered(size: Size, trees: usize, straights: usize, random: &mut Random) -> Option<Puzzle> {
    let cells = size.positions().map(|_| {
        let pipe = if chance(straights, random) { Pipe::Horizontal } else { Pipe::UpRight };
        (!chance(trees, random)).then(|| pipe.turned(random.random_range(0..4)))
    });
    Board::new(size, cells).ok().map(Puzzle::Plumber)
}

fn board(case: &Case) -> Option<&Board> {
    if let Puzzle::Plumber(board) = &case.entry.puzzle { Some(board) } else { None }
}

fn shortest_path(case: &Case) -> Option<usize> {
    if let Solution::Plumber(path) = case.solution()? { Some(path.length()) } else { None }
}

fn is_solvable(board: Board) -> bool {
    plumber::solve(&board, &untimed()).solved().is_some()
}

fn with_other_last_pipe(board: &Board) -> Option<Board> {
    let last = board.outlet().at;
    let other = if board.fitting(last)?.is_straight() { Pipe::UpRight } else { Pipe::Horizontal };
    let cells =
        board.size().positions().map(|at| if at == last { Some(other.into()) } else { board.fitting(at) });
    Board::of_fittings(board.size(), cells).ok()
}

type Head = (Pos, Direction);

fn first_head(board: &Board) -> Head {
    (board.inlet().at, Direction::Right)
}

/// Where the water can go on to, in the order in which the wrong programs try it. `None` is the outlet.
fn onward(board: &Board, (at, heading): Head) -> impl Iterator<Item = Option<Head>> {
    let fits = move |&next: &Direction| {
        next != heading.opposite()
            && board.fitting(at).is_some_and(|pipe| pipe.is_straight() == (next == heading))
    };
    let ways = [Direction::Right, Direction::Down, Direction::Left, Direction::Up].into_iter().filter(fits);
    ways.filter_map(move |next| match board.size().step(at, next) {
        Some(to) => Some(Some((to, next))),
        None => (at == board.outlet().at && next == Direction::Right).then_some(None),
    })
}

/// Its cells, if it may pass one twice.
fn shortest_walk(board: &Board) -> Option<usize> {
    let mut seen = vec![[false; 4]; board.size().cells()];
    let mut queue = VecDeque::from([(first_head(board), 1)]);
    while let Some((head, length)) = queue.pop_front() {
        for next in onward(board, head) {
            let Some((at, heading)) = next else { return Some(length) };
            if !std::mem::replace(&mut seen[index(board.size(), at)][heading as usize], true) {
                queue.push_back(((at, heading), length + 1));
            }
        }
    }
    None
}

fn arrives_without_unmarking(board: &Board) -> bool {
    fn lay(board: &Board, head: Head, used: &mut [bool]) -> bool {
        !std::mem::replace(&mut used[index(board.size(), head.0)], true)
            && onward(board, head).any(|next| next.is_none_or(|next| lay(board, next, used)))
    }
    lay(board, first_head(board), &mut vec![false; board.size().cells()])
}

/// An estimate: paths are grown together, and whenever there are too many, every second one stands for two.
fn has_hopelessly_many_paths(board: &Board) -> bool {
    let (mut paths, mut weight) = (vec![(first_head(board), vec![false; board.size().cells()])], 1);
    while !paths.is_empty() && weight * (paths.len() as u64) < HOPELESS {
        let mut longer = Vec::new();
        for (head, mut used) in paths {
            used[index(board.size(), head.0)] = true;
            let free = onward(board, head).flatten().filter(|&(at, _)| !used[index(board.size(), at)]);
            longer.extend(free.map(|next| (next, used.clone())));
        }
        let stride = if longer.len() > 1000 { 2 } else { 1 };
        // Neighbours in the list are the two ways out of one elbow, so each side gets its turn.
        let kept = longer.into_iter().enumerate().filter(|(index, _)| index.count_ones() % stride == 0);
        (paths, weight) = (kept.map(|(_, path)| path).collect(), weight * u64::from(stride));
    }
    !paths.is_empty()
}
