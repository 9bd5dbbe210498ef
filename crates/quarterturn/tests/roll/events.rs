//! What `step` tells of a move.

use std::collections::BTreeSet;

use proptest::prelude::*;
use quarterturn::grid::{Direction, Pos, Rect};
use quarterturn::roll::{self, Events, Level, Move, Piece, Split, State, Switch};

use crate::{levels, seeded};

fn events_of(level: &Level, letters: &str) -> Vec<Events> {
    let mut state = State::start(level);
    let play = |letter| {
        let (next, events) = roll::step(level, &state, Move::from_letter(letter).unwrap()).unwrap();
        state = next;
        events
    };
    letters.chars().map(play).collect()
}

#[test]
fn a_bridge_that_one_move_flips_twice_has_not_moved() {
    let [first, second, near, far] = [1, 2, 4, 5].map(|col| Pos::new(0, col));
    let level = Level::builder(["Soo#--G"])
        .switch(Switch::at(first).toggles([near, far]))
        .switch(Switch::at(second).toggles([near]));
    let events = &events_of(&level.build().unwrap(), "R")[0];
    assert_eq!((&events.pressed, &events.flipped), (&vec![first, second], &BTreeSet::from([far])));
}

#[test]
fn a_split_a_swap_a_join_and_a_win_are_told() {
    let split = Split::new(Pos::new(0, 3), [Pos::new(0, 5), Pos::new(0, 7)]);
    let level = Level::builder(["S##@.###G"]).split(split.at, split.to).build().unwrap();
    let [_, parting, swap, _, joining, winning] = &events_of(&level, "RRSSRR")[..] else { panic!() };
    assert_eq!((parting.split, &parting.pressed), (Some(split), &vec![split.at]));
    assert_eq!(swap, &Events::default());
    assert_eq!(joining.rolled, Some([5, 6].map(|col| Rect::from(Pos::new(0, col)))));
    assert_eq!([joining, winning].map(|events| (events.joined, events.won)), [(true, false), (false, true)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_events_account_for_all_that_changes(level in levels::winnable(), choices in prop::collection::vec(0..5_usize, 40)) {
        let mut state = State::start(&level);
        for choice in choices {
            let by = Direction::ALL.get(choice).map_or(Move::Swap, |&way| Move::Roll(way));
            let Ok((next, events)) = roll::step(&level, &state, by) else { continue };
            let changed = level.size().positions().filter(|&at| state.symbol(&level, at) != next.symbol(&level, at));
            let (flipped, changed): (Vec<_>, Vec<_>) = changed.partition(|&at| level.tile(at).is_bridge());
            prop_assert_eq!((events.flipped, events.changed), (BTreeSet::from_iter(flipped), changed));
            let collected = state.gems(&level).filter(|&gem| next.gems(&level).all(|other| other != gem));
            prop_assert_eq!(events.collected, Vec::from_iter(collected));
            let was_split = [&state, &next].map(|state| matches!(state.piece(), Piece::Cubes(_)));
            prop_assert_eq!((events.split.is_some(), events.joined), (was_split == [false, true], was_split == [true, false]));
            prop_assert_eq!(events.rolled.map(|[from, _]| from), (by != Move::Swap).then(|| state.piece().footprint()));
            prop_assert_eq!(events.won, next.is_won());
            state = next;
        }
    }
}
