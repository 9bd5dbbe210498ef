use proptest::prelude::*;
use quarterturn::grid::Size;
use quarterturn::roll::{self, Cuboid, Level, Request, Tile};
use quarterturn::{Budget, GenerateError, Seed};

use crate::{reference, seeded};

fn generate(
    size: (usize, usize),
    seed: u64,
    change: impl FnOnce(&mut Request),
) -> Result<Level, GenerateError> {
    let mut request = Request::new(Size::new(size.0, size.1));
    change(&mut request);
    roll::generate(&request, Seed::new(seed, 0), &Budget::unlimited())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_promise_is_kept(size in (9..14_usize, 7..10_usize), min_length in 0..22_usize, wishes: [bool; 4], seed: u64) {
        let [unique, fragile, switches, splits] = wishes;
        let level = generate(size, seed, |request| {
            (request.min_length, request.unique) = (min_length, unique);
            (request.fragile, request.switches, request.splits) = (fragile, switches, splits);
        }).unwrap();
        let graph = reference::explore(&level);
        prop_assert!(graph.shortest().unwrap() >= min_length);
        prop_assert!(!unique || graph.shortest_solutions() == 1);
        let has = |tiles: &[Tile]| level.size().positions().any(|at| tiles.contains(&level.tile(at)));
        let found = [has(&[Tile::Fragile]), has(&[Tile::SoftSwitch, Tile::HeavySwitch]), has(&[Tile::Splitter])];
        prop_assert_eq!(found, [fragile, switches, splits]);
        let analysis = roll::analyze(&level, &Budget::unlimited());
        prop_assert_eq!((analysis.needless.unwrap(), analysis.census.unwrap().unused_floor), (vec![], vec![]));
    }

    #[test]
    fn any_box_gets_a_level(sides in [1..4_usize, 1..4, 1..4], switches: bool, seed: u64) {
        let cuboid = Cuboid::new(sides).unwrap();
        let level = generate((14, 12), seed, |request| (request.cuboid, request.switches, request.min_length) = (cuboid, switches, 4)).unwrap();
        prop_assert_eq!((level.cuboid(), level.switches().is_empty()), (cuboid, !switches));
        prop_assert!(reference::explore(&level).shortest().unwrap() >= 4);
    }
}

#[test]
fn a_level_can_be_longer_than_any_of_the_original_game() {
    let level = generate((15, 10), 1, |request| request.min_length = 130).unwrap();
    assert!(reference::explore(&level).shortest().unwrap() >= 130);
}

#[test]
fn the_smallest_boards_get_levels() {
    for size in [(3, 1), (1, 4), (2, 2), (3, 3), (7, 1)] {
        assert!(reference::explore(&generate(size, 0, |_| ()).unwrap()).shortest().is_some(), "{size:?}");
    }
}

#[test]
fn a_request_that_cannot_be_met_ends() {
    assert!(matches!(
        generate((4, 4), 0, |request| request.min_length = 500),
        Err(GenerateError::Impossible(_))
    ));
    assert!(matches!(generate((2, 1), 0, |_| ()), Err(GenerateError::Impossible(_))));
    assert!(matches!(
        generate((3, 3), 0, |request| request.min_length = 20),
        Err(GenerateError::NotFound(_))
    ));
    assert!(matches!(generate((2, 2), 0, |request| request.splits = true), Err(GenerateError::NotFound(_))));
    assert!(matches!(generate((0, 3), 0, |_| ()), Err(GenerateError::Size(_))));
}

#[test]
fn a_seed_gives_the_same_level_in_every_release() {
    let level = generate((9, 5), 1, |request| request.switches = true).unwrap();
    assert_eq!(
        level.rows().collect::<Vec<_>>(),
        ["..S.###o.", "..#######", "..#######", ".......##", "G######--"]
    );
}

#[test]
fn a_most_length_that_does_not_bind_changes_no_long_level() {
    let within =
        |most| generate((45, 45), 1, |request| (request.min_length, request.max_length) = (320, most));
    let free = within(None).unwrap();
    assert_eq!(within(Some(100_000)).unwrap(), free);
    let tight = within(Some(320)).unwrap();
    assert_eq!(roll::solve(&tight, &Budget::unlimited()).solved().unwrap().length(), 320);
}
