//! No public function panics on an index, or on the answer to another puzzle.

use std::panic::{AssertUnwindSafe, catch_unwind};

use quarterturn::draw::{self, Style};
use quarterturn::grid::{Direction, Grid, Lattice, Pos, Rect, Size};
use quarterturn::{Budget, Campaign, Kind, Options, Puzzle, net, plumber, roll};

const FAR: [Pos; 4] =
    [Pos::new(0, 9), Pos::new(9, 0), Pos::new(usize::MAX, 0), Pos::new(usize::MAX, usize::MAX)];

/// Makes each call, and names those that panic.
macro_rules! try_all {
    ($panics:ident: $($call:expr;)*) => {
        $(if catch_unwind(AssertUnwindSafe(|| _ = $call)).is_err() {
            $panics.insert(stringify!($call));
        })*
    };
}

#[test]
fn a_campaign_ends_where_it_was_planned_to() {
    let (campaign, budget) =
        (Campaign::new(Options::new(Kind::Net, Size::new(4, 4)), 1, 2).unwrap(), Budget::default());
    for index in [2, 3, usize::MAX] {
        assert!(campaign.stage(index, &budget).unwrap_err().to_string().contains("has no stage"));
    }
    let stage = campaign.stage(1, &budget).unwrap();
    assert!(campaign.join(vec![stage; 9], &budget).unwrap_err().to_string().contains("cannot join 9"));
}

#[test]
fn a_cell_or_a_side_may_be_off_the_board() {
    let mut panics = std::collections::BTreeSet::new();
    let puzzles = ["4 1\n2113", "2 2\n5 1\n0 1", "3x1:2a8"].map(|text| text.parse().unwrap());
    let [Puzzle::Roll(level), Puzzle::Plumber(pipes), Puzzle::Net(board)] = &puzzles else { panic!() };
    for (at, side) in FAR.into_iter().flat_map(|at| [0, 7, 8, 255].map(|side| (at, side))) {
        try_all! { panics:
            (level.tile(at), roll::Position::start(level).tile(at));
            (pipes.fitting(at), pipes.is_locked(at), pipes.clone().turn(at, side));
            plumber::check(pipes, &[Pos::new(0, 0), at]);
            plumber::check(pipes, &[at]);
            pipes.clone().with_locks([at]);
            (board.tile(at), board.is_locked(at), board.neighbour(at, side), board.has_barrier(at, Direction::Up));
            board.clone().with_barriers([(at, Direction::Right)]);
            board.clone().with_locks([at]);
            net::connected_to(board, at);
            net::check(board, &[side]);
            Direction::ALL.map(|direction| (board.size().step(at, direction), direction.turned(side)));
            Rect::around([at, Pos::new(0, 0)]).map(|rect| rect.contains(at));
            at.to_string();
        }
        for &lattice in Lattice::ALL {
            let grid = Grid::new(lattice, lattice.cells_for(Size::new(2, 2), false), false).unwrap();
            try_all! { panics:
                (lattice.opposite(side), lattice.side_name(side), lattice.side_name_at(at, side));
                (lattice.clockwise(side, side), lattice.steps_between(side, side));
                (grid.shape(at), grid.neighbour(at, side), grid.is_seam(at, side), grid.corners(at).count());
                grid.is_margin(at);
                grid.centre(at);
                grid.middle(at, side);
            }
        }
    }
    assert!(panics.is_empty(), "{panics:#?}");
}

#[test]
fn a_solution_may_be_another_puzzles() {
    let mut panics = std::collections::BTreeSet::new();
    let texts =
        ["4 1\n2113", "1 7\n2\n1\n1\n1\n1\n1\n3", "1 1\n5", "2 2\n5 1\n0 1", "2x1:22", "3x3:c38a7e821"];
    let puzzles: [Puzzle; 6] = texts.map(|text| text.parse().unwrap());
    let (style, budget) = (Style::default(), Budget::default());
    let mut pencil = style.clone();
    pencil.manner = draw::Manner::Pencil;
    for (puzzle, other) in puzzles.iter().flat_map(|puzzle| puzzles.iter().map(move |other| (puzzle, other)))
    {
        let solution = other.solve(&budget).solved().unwrap();
        try_all! { panics:
            draw::text(puzzle, Some(&solution), false);
            draw::picture(puzzle, Some(&solution), &style);
            draw::picture(puzzle, Some(&solution), &pencil);
            draw::animation(puzzle, &solution, &style).map(|frames| frames.take(3).count());
            other.analyze(&budget).best(puzzle);
        }
    }
    assert!(panics.is_empty(), "{panics:#?}");
}
