//! Islands settle nearly every small board, so here the later stages are made to do all the work.

use super::*;
use crate::Seed;
use crate::grid::{Lattice, Size};
use crate::net::{Request, generate};

fn find_without_islands(links: &Links, tiles: &[u8], pace: &mut Pace) -> Result<Found, Stop> {
    let state = State::new(links, tiles, pace)?;
    let unsettled = Vec::from_iter((0..links.cells()).filter(|&at| state.tile(at).undecided != 0));
    search_parts(state, &unsettled, Vec::new(), pace)
}

/// The ambiguous cells, or `None` if there is no solution.
fn verdict(board: &Board, find: fn(&Links, &[u8], &mut Pace) -> Result<Found, Stop>) -> Option<Vec<u32>> {
    let budget = Budget::unlimited();
    let mut pace = Pace::new(budget.start());
    let mut found = find(&Links::of(board), board.tiles(), &mut pace).ok()?;
    assert_eq!(check(board, &found.tiles), Ok(()));
    Some(found.ambiguous_cells(&mut pace).unwrap())
}

#[test]
fn learning_alone_agrees_with_settling_islands_first() {
    let (mut unsolvable, mut ambiguous) = (0, 0);
    for lattice in [Lattice::Square, Lattice::Hexagonal] {
        for (side, boards) in [(3, 300), (4, 300), (6, 200), (12, 50), (40, 10)] {
            let request = Request { lattice, wrap: true, ..Request::new(Size::new(side, side)) };
            for number in 0..boards {
                let board = generate(&request, Seed::new(0, number), &Budget::unlimited()).unwrap();
                let mut tiles = board.tiles().to_vec();
                tiles.swap(0, side + 1);
                for board in [board.with_tiles(tiles).unwrap(), board] {
                    let expected = verdict(&board, find_or_stop);
                    assert_eq!(verdict(&board, find_without_islands), expected, "{board:?}");
                    unsolvable += usize::from(expected.is_none());
                    ambiguous += usize::from(expected.is_some_and(|cells| !cells.is_empty()));
                }
            }
        }
    }
    assert!(unsolvable > 100 && ambiguous > 100);
}
