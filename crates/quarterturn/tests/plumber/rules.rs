use quarterturn::grid::{Direction, Pos};
use quarterturn::plumber::{self, Board, BoardError, Port};

fn verdict(board: &Board, path: &[(usize, usize)]) -> String {
    let path: Vec<_> = path.iter().map(|&(row, col)| Pos::new(row - 1, col - 1)).collect();
    plumber::check(board, &path).map_or_else(|fault| fault.to_string(), |turns| format!("{turns:?}"))
}

#[test]
fn check_names_the_first_wrong_step() {
    let board = Board::from_rows(["|L.", "-L|"]).unwrap();
    assert_eq!(verdict(&board, &[(1, 1), (1, 2), (2, 2), (2, 3)]), "[1, 2, 0, 1]");
    assert_eq!(verdict(&board, &[]), "step 1 must be the inlet's cell, [1, 1]");
    assert_eq!(verdict(&board, &[(1, 1), (2, 1)]), "step 1, [1, 1], turns in a straight pipe");
    assert_eq!(verdict(&board, &[(1, 1), (1, 2), (1, 3)]), "step 2, [1, 2], goes straight through an elbow");
    assert_eq!(verdict(&board, &[(1, 1), (2, 2)]), "step 2, [2, 2], is not next to the cell before it");
    assert_eq!(
        verdict(&board, &[(1, 1), (1, 2), (2, 2)]),
        "the path ends at [2, 2], not at the outlet's cell, [2, 3]"
    );
    let locked = board.with_locks([Pos::new(0, 1)]).unwrap();
    assert_eq!(
        verdict(&locked, &[(1, 1), (1, 2), (2, 2), (2, 3)]),
        "step 2, [1, 2], needs a locked pipe to turn"
    );
}

#[test]
fn a_path_may_not_cross_itself() {
    let board = Board::from_rows(["7.F7", "L--J", "..L-"]).unwrap();
    let crossing = [(1, 1), (2, 1), (2, 2), (2, 3), (2, 4), (1, 4), (1, 3), (2, 3), (3, 3), (3, 4)];
    assert_eq!(verdict(&board, &crossing), "step 8, [2, 3], uses that cell twice, but a cell holds one pipe");
    assert_eq!(plumber::solve(&board, &Default::default()), quarterturn::Outcome::Unsolvable);
}

#[test]
fn ports_lie_on_the_border_and_apart() {
    let board = Board::from_rows(["--"]).unwrap();
    let inner = Port { at: Pos::new(0, 0), side: Direction::Right };
    assert_eq!(board.clone().with_ports(inner, board.outlet()), Err(BoardError::InnerPort(inner)));
    assert_eq!(
        board.clone().with_ports(board.inlet(), board.inlet()),
        Err(BoardError::SamePort(board.inlet()))
    );
}
