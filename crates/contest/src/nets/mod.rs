//! The two problems of pipes with no loose end.

mod boards;

use quarterturn::format::Format;
use quarterturn::grid::{Pos, Size};
use quarterturn::net::{self, Board};
use quarterturn::{Puzzle, Solution};

use self::boards::{closed, is_straight};
use super::problem::{Case, Extreme, Grading, Mistake, Problem, Verdict, untimed};
use super::template::source;

const BACKTRACKING: &str = source!("p4003/backtracking.cpp");
const SWAP: &[(&str, &str)] = &[("std::cin >> rows >> cols", "std::cin >> cols >> rows")];

/// The problem's own limit is on the number of tiles, whatever the board's shape.
pub(super) fn p4003(size: Option<Size>) -> Problem {
    let (limit, largest) = (size.unwrap_or(Size::new(2000, 2000)), size.unwrap_or(Size::new(50, 40)));
    let mistakes = vec![
        Mistake::new(
            "straights-turn",
            "lets a straight tile turn",
            &[("mask % 5 == 0 ? 1", "mask % 15 == 0 ? 1 : mask % 5 == 0 ? 2")],
            |case| {
                board(case)
                    .and_then(|board| closed(board.size(), board.tiles().into()))
                    .is_some_and(|free| fewest(&free) != cost(case))
            },
        )
        .on(BACKTRACKING),
        Mistake::new(
            "half-turn-is-one",
            "counts half a turn of an end or a tee as one move",
            &[("isOpposite && !isElbow ? 2 : 1", "1")],
            |case| match case.solution() {
                Some(Solution::Net(net)) => net
                    .tiles
                    .iter()
                    .zip(&net.turns)
                    .any(|(tile, &turns)| turns == 2 && tile.count_ones() % 2 == 1),
                _ => false,
            },
        ),
        Mistake::new(
            "one-colour-checked",
            "is content once the pipes of the black tiles are joined",
            &[("flow == pipes[0] && ", "")],
            |case| case.is_unsolvable() && board(case).is_some_and(has_one_white_tile_too_many),
        ),
        Mistake::new("sizes-swapped", "reads the columns before the rows", SWAP, |case| {
            let swapped = board(case).and_then(with_sizes_swapped).and_then(boards::locked);
            swapped.is_some_and(|swapped| fewest(&swapped) != cost(case))
        }),
        Mistake::new(
            "always-solvable",
            "never prints -1",
            &[("isTight ? cost : -1", "isTight ? cost : 0")],
            Case::is_unsolvable,
        ),
        Mistake::new("exponential", "tries every way to turn the tiles", &[], |case| {
            let ends = |board: &Board| board.tiles().iter().filter(|tile| tile.count_ones() == 1).count();
            case.is_unsolvable()
                && case.size().width.min(case.size().height) >= 16
                && board(case).is_some_and(|board| ends(board) + 2 >= case.size().cells())
        })
        .on(BACKTRACKING)
        .at_scale(Verdict::TimeLimitExceeded, boards::dominoes),
    ];
    Problem {
        format: Format::P4003,
        origin: "Luogu P4003",
        validity: source!("p4003/valid.cpp"),
        grading: Grading::Compared(source!("p4003/grade.cpp")),
        solutions: [source!("p4003/solution.cpp"), source!("p4003/loose_ends.py")],
        sample: Size::new(5, 4),
        limit,
        most_cells: largest.cells(),
        largest,
        seconds: 5,
        boards: 1,
        draft: boards::of_any_tiles,
        extremes: vec![
            Extreme::new("largest", [largest.width, largest.height], true),
            Extreme::new("smallest", [1, 1], true),
            Extreme::new("one-row", [limit.width, 1], true),
            Extreme::new("one-column", [1, limit.height], true),
            Extreme::new("smallest", [1, 1], false),
        ],
        mistakes,
    }
}

pub(super) fn pipe_rotation(limit: Size) -> Problem {
    let mistakes = vec![
        Mistake::new(
            "right-edge-unchecked",
            "lets a pipe point off the right edge",
            &[(
                "(col + 1 == cols && right) || (row + 1 == rows && down[col])",
                "row + 1 == rows && down[col]",
            )],
            |case| leaks(case) == Some([true, false]),
        ),
        Mistake::new(
            "bottom-edge-unchecked",
            "lets a pipe point off the bottom edge",
            &[("(col + 1 == cols && right) || (row + 1 == rows && down[col])", "col + 1 == cols && right")],
            |case| leaks(case) == Some([false, true]),
        ),
        Mistake::new(
            "cross-unchecked",
            "does not check what arrives at a cross",
            &[("            if (tile == 'D' && arriving != 2) return false;\n", "")],
            |case| {
                case.is_unsolvable() && board(case).and_then(|board| sweep(board, false)) == Some([false; 2])
            },
        ),
        Mistake::new(
            "elbow-needs-a-pipe",
            "lets no elbow begin a loop, with both ends open",
            &[(
                "            if (tile == 'D' &&",
                "            if (tile == 'C' && arriving == 0) return false;\n            if (tile == 'D' &&",
            )],
            |case| {
                case.is_solvable()
                    && board(case).is_some_and(|board| board.tiles().iter().any(|&tile| tile != 0))
            },
        ),
        Mistake::new("sizes-swapped", "reads the columns before the rows", SWAP, |case| {
            let swapped = board(case).and_then(with_sizes_swapped);
            swapped.is_some_and(|swapped| (sweep(&swapped, true) == Some([false; 2])) != case.is_solvable())
        }),
        Mistake::new(
            "always-solvable",
            "always says Possible",
            &[("\"Impossible\"", "\"Possible\"")],
            Case::is_unsolvable,
        ),
    ];
    Problem {
        format: Format::PipeRotation,
        origin: "Pipe Rotation, on Kattis",
        validity: source!("piperotation/valid.cpp"),
        grading: Grading::Compared(source!("piperotation/grade.cpp")),
        solutions: [source!("piperotation/solution.cpp"), source!("piperotation/circuits.py")],
        sample: Size::new(5, 4),
        limit,
        most_cells: limit.cells(),
        largest: limit,
        seconds: 5,
        boards: 1,
        draft: boards::of_even_tiles,
        extremes: vec![
            Extreme::new("largest", [limit.width, limit.height], true),
            Extreme::new("smallest", [1, 1], true),
            Extreme::new("one-row", [limit.width, 1], true),
            Extreme::new("one-column", [1, limit.height], false),
            Extreme::new("smallest", [1, 1], false),
        ],
        mistakes,
    }
}

fn board(case: &Case) -> Option<&Board> {
    if let Puzzle::Net(board) = &case.entry.puzzle { Some(board) } else { None }
}

fn cost(case: &Case) -> Option<usize> {
    case.answer.turns.map(|turns| turns.cost)
}

fn fewest(board: &Board) -> Option<usize> {
    net::fewest_turns(board, &untimed()).solved().map(|fewest| fewest.turns.cost)
}

fn with_sizes_swapped(board: &Board) -> Option<Board> {
    closed(Size::new(board.size().height, board.size().width), board.tiles().into())
}

/// Only the last row is tried, which is where the drafts often put a stray tile.
fn has_one_white_tile_too_many(board: &Board) -> bool {
    let size = board.size();
    let is_white = |at: Pos| (at.row + at.col) % 2 == 1;
    let ends = |white| {
        size.positions()
            .filter(|&at| is_white(at) == white)
            .map(|at| board.tile(at).count_ones())
            .sum::<u32>()
    };
    let spare = ends(true).saturating_sub(ends(false));
    let is_stray =
        |&at: &Pos| at.row + 1 == size.height && is_white(at) && board.tile(at).count_ones() == spare;
    size.positions().filter(is_stray).any(|stray| {
        let tiles = size.positions().map(|at| if at == stray { 0 } else { board.tile(at) });
        board.with_tiles(tiles.collect()).is_ok_and(|rest| net::solve(&rest, &untimed()).solved().is_some())
    })
}

fn leaks(case: &Case) -> Option<[bool; 2]> {
    sweep(board(case)?, true)
}

/// The accepted sweep: whether pipes leave by the right edge and by the bottom, or `None` if a tile does not fit.
fn sweep(board: &Board, checks_crosses: bool) -> Option<[bool; 2]> {
    let (mut below, mut leaks_right) = (vec![false; board.size().width], false);
    for row in board.tiles().chunks(board.size().width) {
        let mut right = false;
        for (&tile, down) in row.iter().zip(&mut below) {
            (right, *down) = match tile {
                0 => (!right && !*down).then_some((false, false))?,
                15 => (right && *down || !checks_crosses).then_some((true, true))?,
                _ if is_straight(tile) => (right != *down).then_some((right, *down))?,
                _ => (!right, !*down),
            };
        }
        leaks_right |= right;
    }
    Some([leaks_right, below.contains(&true)])
}
