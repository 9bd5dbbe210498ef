//! `check`, and the views of a board as it stands.

use proptest::prelude::*;
use quarterturn::grid::{Direction, Pos};
use quarterturn::net::{self, Board, Fault};

use crate::exhaustive::{self, across, joints, points};
use crate::samples::{self, Pieces, Recipe, config, pos, square, wrapping};

fn pieces_of(board: &Board, joints: impl IntoIterator<Item = (usize, usize)>) -> Pieces {
    let mut pieces = Pieces::new(board.tiles().len());
    for (a, b) in joints {
        pieces.join(a, b);
    }
    pieces
}

fn plain_loose_ends(board: &Board) -> Vec<(Pos, u8)> {
    let (lattice, tiles) = (board.lattice(), board.tiles());
    let is_met = |cell, side| {
        across(board, cell, side).is_some_and(|other: usize| points(tiles[other], lattice.opposite(side)))
    };
    let sides = (0..tiles.len()).flat_map(|cell| (0..lattice.sides()).map(move |side| (cell, side)));
    let loose = sides.filter(|&(cell, side)| points(tiles[cell], side) && !is_met(cell, side));
    loose.map(|(cell, side)| (pos(board, cell), side)).collect()
}

/// A joint is on a loop if its two tiles stay connected without it.
fn plain_loops(board: &Board) -> Vec<bool> {
    let joints = joints(board, board.tiles());
    let mut looped = vec![false; board.tiles().len()];
    for (place, &(a, b)) in joints.iter().enumerate() {
        let rest = pieces_of(board, joints[..place].iter().chain(&joints[place + 1..]).copied());
        if rest.root(a) == rest.root(b) {
            (looped[a], looped[b]) = (true, true);
        }
    }
    looped
}

fn plain_connection(board: &Board, source: usize) -> Vec<bool> {
    let pieces = pieces_of(board, joints(board, board.tiles()));
    let is_reached = |cell| board.tiles()[source] != 0 && pieces.root(cell) == pieces.root(source);
    (0..board.tiles().len()).map(is_reached).collect()
}

fn plain_fault(board: &Board) -> Option<Fault> {
    let tiles = board.tiles();
    if let Some(&(at, side)) = plain_loose_ends(board).first() {
        return Some(Fault::LooseEnd { at, side, lattice: board.lattice() });
    }
    if let Some(cell) = plain_loops(board).iter().position(|&looped| looped) {
        return Some(Fault::Loop { at: pos(board, cell) });
    }
    let first = tiles.iter().position(|&mask| mask != 0)?;
    let reached = plain_connection(board, first);
    let cell = (0..tiles.len()).find(|&cell| tiles[cell] != 0 && !reached[cell])?;
    Some(Fault::CutOff { at: pos(board, cell), from: pos(board, first) })
}

/// Solved boards with a few joints laid or taken out, which makes loops and cuts but seldom loose ends.
fn rewired() -> impl Strategy<Value = Board> {
    let changes = prop::collection::vec((any::<prop::sample::Index>(), 0..6_u8), 0..5);
    (samples::recipes(6), changes).prop_filter_map("only holes", |(recipe, changes): (Recipe, _)| {
        let board = recipe.solved()?;
        let mut tiles = board.tiles().to_vec();
        for (cell, side) in changes {
            let (cell, side) = (cell.index(tiles.len()), side % board.lattice().sides());
            if let Some(other) = across(&board, cell, side) {
                tiles[cell] ^= 1 << side;
                tiles[other] ^= 1 << board.lattice().opposite(side);
            }
        }
        board.with_tiles(tiles).ok()
    })
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn faults_and_views_follow_the_plain_rules(
        board in prop_oneof![3 => rewired(), 1 => samples::boards(6)],
        source: prop::sample::Index,
    ) {
        let source = source.index(board.tiles().len());
        prop_assert_eq!(net::check(&board, board.tiles()).err(), plain_fault(&board));
        prop_assert_eq!(Vec::from_iter(net::loose_ends(&board)), plain_loose_ends(&board));
        prop_assert_eq!(net::on_loops(&board), plain_loops(&board));
        prop_assert_eq!(net::connected_to(&board, pos(&board, source)), plain_connection(&board, source));
    }

    #[test]
    fn every_solution_is_accepted(board in samples::solvable(4)) {
        for tiles in exhaustive::solutions(&board) {
            prop_assert_eq!(net::check(&board, &tiles), Ok(()));
        }
    }
}

#[test]
fn faults_read_as_sentences() {
    let fault = |board: &Board, tiles: &[u8]| net::check(board, tiles).unwrap_err().to_string();
    let pair = square(&["14"]);
    assert_eq!(fault(&pair, &[1]), "expected 2 tiles, found 1");
    assert_eq!(fault(&pair, &[1, 5]), "the tile at [1, 2] is not a turn of the puzzle's tile");
    assert_eq!(fault(&pair, &[1, 0x14]), "the tile at [1, 2] is not a turn of the puzzle's tile");
    assert_eq!(fault(&pair, &[2, 4]), "the tile at [1, 1] has a loose end pointing up");
    let barred = pair.with_barriers([(Pos::new(0, 0), Direction::Right)]).unwrap();
    assert_eq!(fault(&barred, &[1, 4]), "the tile at [1, 1] has a loose end pointing right");
    let as_it_stands = |board: Board| fault(&board, board.tiles());
    assert_eq!(as_it_stands(square(&["1dc", "036"])), "the tile at [1, 2] lies on a loop");
    assert_eq!(as_it_stands(wrapping(&square(&["55"]))), "the tile at [1, 1] lies on a loop");
    assert_eq!(as_it_stands(square(&["01414"])), "the tile at [1, 4] is cut off from the tile at [1, 2]");
}

#[test]
fn nothing_is_connected_to_a_place_off_the_board() {
    assert_eq!(net::connected_to(&square(&["14"]), Pos::new(3, usize::MAX)), [false, false]);
}
