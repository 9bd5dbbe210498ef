//! Deductions and grades, against a player who rereads the whole board after every step.

use proptest::prelude::*;
use quarterturn::grid::{Direction, Pos, Size};
use quarterturn::net::{self, Board, Deduction, Difficulty, Reason, Request};
use quarterturn::{Budget, Seed};

use crate::exhaustive::{self, across, joints, points, turns};
use crate::samples::{self, Pieces, config, index, square, wrapping};

struct Player<'a> {
    board: &'a Board,
    options: Vec<Vec<u8>>,
}

impl<'a> Player<'a> {
    fn new(board: &'a Board) -> Self {
        Self { board, options: (0..board.tiles().len()).map(|cell| turns(board, cell)).collect() }
    }

    fn network_size(&self) -> usize {
        self.board.tiles().iter().filter(|&&mask| mask != 0).count()
    }

    fn is_done(&self) -> bool {
        self.options.iter().all(|masks| masks.len() == 1)
    }

    fn clashes_with_a_neighbour(&self, cell: usize, mask: u8) -> bool {
        let lattice = self.board.lattice();
        let is_end = |cell: usize| self.board.tiles()[cell].count_ones() == 1;
        (0..lattice.sides()).any(|side| {
            let pipe = points(mask, side);
            let Some(other) = across(self.board, cell, side).filter(|&other| other != cell) else {
                return pipe;
            };
            self.options[other].iter().all(|&theirs| points(theirs, lattice.opposite(side)) != pipe)
                || pipe && is_end(cell) && is_end(other) && self.network_size() > 2
        })
    }

    /// The joints that are certain, once a tile is given these pipes too.
    fn joints_with(&self, cell: usize, sides: u8) -> Vec<(usize, usize)> {
        let lattice = self.board.lattice();
        let always = |masks: &Vec<u8>| masks.iter().fold(lattice.all_sides(), |all, mask| all & mask);
        let mut certain = Vec::from_iter(self.options.iter().map(always));
        certain[cell] |= sides;
        let mut both_ends = certain.clone();
        for (cell, side) in (0..certain.len()).flat_map(|cell| (0..lattice.sides()).map(move |s| (cell, s))) {
            if let Some(other) = across(self.board, cell, side).filter(|_| points(certain[cell], side)) {
                both_ends[other] |= 1 << lattice.opposite(side);
            }
        }
        joints(self.board, &both_ends)
    }

    fn closes_a_loop(&self, cell: usize, sides: u8) -> bool {
        let mut pieces = Pieces::new(self.options.len());
        !self.joints_with(cell, sides).into_iter().all(|(a, b)| pieces.join(a, b))
    }

    /// The size of the tile's group, if it would be a tree with no pipe left and is not the whole network.
    fn cuts_off(&self, cell: usize, sides: u8) -> Option<usize> {
        let mut pieces = Pieces::new(self.options.len());
        for (a, b) in self.joints_with(cell, sides) {
            pieces.join(a, b);
        }
        let group = (0..self.options.len()).filter(|&other| pieces.root(other) == pieces.root(cell));
        let pipes: u32 = group.map(|member| self.board.tiles()[member].count_ones()).sum();
        Some(pieces.size(cell)).filter(|&size| pipes as usize == 2 * size - 2 && size < self.network_size())
    }

    fn exhaust(&mut self, grade: Difficulty) {
        loop {
            let before = self.options.clone();
            for cell in (0..before.len()).filter(|&cell| before[cell].len() > 1) {
                let fails = |&mask: &u8| {
                    self.clashes_with_a_neighbour(cell, mask)
                        || grade >= Difficulty::Medium && self.closes_a_loop(cell, mask)
                        || grade >= Difficulty::Hard && self.cuts_off(cell, mask).is_some()
                };
                self.options[cell] = before[cell].iter().copied().filter(|mask| !fails(mask)).collect();
            }
            if self.options == before {
                return;
            }
        }
    }

    /// Reasons as far as it can, and gives the grade that this took.
    fn grade(&mut self) -> Difficulty {
        let finishes = |&grade: &Difficulty| {
            self.exhaust(grade);
            self.is_done()
        };
        Difficulty::ALL.iter().copied().find(finishes).unwrap_or(Difficulty::Expert)
    }

    /// Whether a step's reason is true, given only the steps before it.
    fn believes(&self, step: &Deduction) -> bool {
        let (board, cell, side) = (self.board, index(self.board, step.at), step.sides.trailing_zeros() as u8);
        let beyond = board.neighbour(step.at, side);
        let always = |other: Pos, pipe: bool| {
            let back = board.lattice().opposite(side);
            beyond == Some(other)
                && self.options[index(board, other)].iter().all(|&mask| points(mask, back) == pipe)
        };
        match step.reason {
            Reason::Border => beyond.is_none(),
            Reason::Barrier => beyond.is_some() && across(board, cell, side).is_none(),
            Reason::Hole(other) => beyond == Some(other) && board.tile(other) == 0,
            Reason::Itself => beyond == Some(step.at),
            Reason::NeighbourAvoids(other) => always(other, false),
            Reason::NeighbourPoints(other) => always(other, true),
            Reason::TwoEnds(other) => {
                beyond == Some(other) && [step.at, other].iter().all(|&at| board.tile(at).count_ones() == 1)
            }
            Reason::Loop => self.closes_a_loop(cell, step.sides),
            Reason::CutsOff(tiles) => self.cuts_off(cell, step.sides) == Some(tiles),
            other => panic!("{other:?} is not tested"),
        }
    }
}

fn deductions(board: &Board) -> Vec<Deduction> {
    net::deductions(board, &Budget::unlimited()).unwrap()
}

/// Checks each step in turn, and then that the steps and the grade are all that plain reasoning gives.
fn replay(board: &Board) {
    let mut follower = Player::new(board);
    let steps = deductions(board);
    for step in &steps {
        assert!(follower.believes(step), "{step} on {board:?}");
        let masks = &mut follower.options[index(board, step.at)];
        assert!(masks.iter().any(|&mask| step.rules_out(mask)), "{step} is idle on {board:?}");
        masks.retain(|&mask| !step.rules_out(mask));
    }
    let mut thinker = Player::new(board);
    let grade = thinker.grade();
    assert_eq!(follower.options, thinker.options, "{board:?}");
    let analysis = net::analyze(board, &Budget::unlimited());
    assert_eq!(analysis.difficulty, analysis.unique.unwrap().then_some(grade), "{board:?}");
    if !grade.needs_search() {
        assert_eq!(steps.iter().map(|step| step.reason.difficulty()).max(), Some(grade), "{board:?}");
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn no_deduction_rules_out_a_solution(board in samples::boards(5)) {
        let steps = deductions(&board);
        for tiles in exhaustive::solutions(&board) {
            prop_assert!(steps.iter().all(|step| !step.rules_out(tiles[index(&board, step.at)])));
        }
    }

    #[test]
    fn deductions_and_grades_match_plain_reasoning(board in samples::solvable(8)) {
        replay(&board);
    }
}

#[test]
fn boards_of_every_grade_match_plain_reasoning() {
    for (grade, number) in Difficulty::ALL.iter().copied().flat_map(|grade| (0..8).map(move |n| (grade, n))) {
        let mut request = Request::new(Size::new(9, 8));
        (request.wrap, request.difficulty) = (number % 2 == 1, Some(grade));
        replay(&net::generate(&request, Seed::new(3, number), &Budget::unlimited()).unwrap());
    }
}

#[test]
fn deductions_read_as_sentences() {
    let says = |board: &Board, sentence: &str| {
        let sentences = Vec::from_iter(deductions(board).iter().map(Deduction::to_string));
        assert!(sentences.iter().any(|said| said.ends_with(sentence)), "{sentences:#?}");
    };
    says(&square(&["011"]), "the tile at [1, 2] cannot point left: [1, 1] is a hole");
    says(&wrapping(&square(&["11"])), "[1, 1] cannot point up: the board wraps round to the same tile");
    says(
        &wrapping(&square(&["151"])),
        "[1, 1] cannot point left: it and the tile at [1, 3] are both dead ends",
    );
    says(&wrapping(&square(&["51", "15"])), "cannot point both right and left: it would close a loop");
    let barred = square(&["33", "11"]).with_barriers([(Pos::new(0, 0), Direction::Right)]).unwrap();
    says(&barred, "the tile at [1, 1] cannot point right: there is a barrier");
}

#[test]
fn grades_are_read_as_they_are_written() {
    for &grade in Difficulty::ALL {
        assert_eq!(grade.to_string().to_uppercase().parse(), Ok(grade));
    }
    let error = "tough".parse::<Difficulty>().unwrap_err();
    assert_eq!(error.to_string(), "unknown difficulty `tough`: expected easy, medium, hard or expert");
}
