use std::time::Duration;

use proptest::prelude::*;
use quarterturn::grid::{Pos, Size};
use quarterturn::roll::{self, Level, Position, Switch};
use quarterturn::{Budget, Limit, Outcome};

use crate::{levels, reference, seeded};

/// The length of the solver's answer, once the rules have accepted it.
fn replayed(level: &Level) -> Option<usize> {
    roll::solve(level, &Budget::unlimited())
        .solved()
        .map(|solution| roll::check(level, &solution.moves).unwrap())
}

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![2..=9_usize, 15..=17_usize, 31..=33_usize, 63..=65_usize]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn plain_boards_match_a_queue_in_every_mirror(width in side(), height in side(), holes in 0..350_u32, fragile in 0..200_u32, seed: u64) {
        let mut rows = levels::plain(Size::new(width, height), holes, fragile * (holes % 2), seed);
        let shortest = reference::queue_search(&rows);
        for _ in 0..2 {
            prop_assert_eq!(replayed(&levels::from_bytes(&rows)), shortest);
            rows.reverse();
            prop_assert_eq!(replayed(&levels::from_bytes(&rows)), shortest);
            rows = (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col]).collect()).collect();
        }
    }

    #[test]
    fn wired_levels_match_the_rules(level in levels::wired()) {
        prop_assert_eq!(replayed(&level), reference::explore(&level).shortest());
    }

    #[test]
    fn each_move_of_a_solution_leaves_one_fewer(level in levels::winnable()) {
        let solution = roll::solve(&level, &Budget::unlimited()).solved().unwrap();
        let (mut position, mut left) = (Position::start(&level), solution.length());
        for step in solution.moves {
            position.play(step).unwrap();
            left -= usize::from(step != roll::Move::Swap);
            prop_assert_eq!(roll::solve_from(&position, &Budget::unlimited()).solved().map(|rest| rest.length()), Some(left));
        }
    }
}

/// Only boards this large are probed before they are flooded.
#[test]
fn large_boards_match_a_queue() {
    for seed in 0..60 {
        let rows = levels::plain(
            Size::new(250 + seed, 270),
            [0, 20, 60, 100, 250, 330][seed % 6],
            seed as u32 % 5 * 10,
            seed as u64,
        );
        assert_eq!(replayed(&levels::from_bytes(&rows)), reference::queue_search(&rows), "seed {seed}");
    }
}

/// A lane of `count` switches, each with a bridge of its own, and then a lane over all the bridges.
fn switchboard(count: usize, is_open_ended: bool) -> Level {
    let rows = [
        format!("S{}##", "o".repeat(count)),
        format!("{}.#", ".".repeat(count + 1)),
        format!("G{}{}#", "-".repeat(count), if is_open_ended { '#' } else { '=' }),
    ];
    let builder = Level::builder(rows).cuboid(roll::Cuboid::new([1, 1, 1]).unwrap());
    let wire = |col| {
        if is_open_ended {
            Switch::at(Pos::new(0, col)).opens([Pos::new(2, col)])
        } else {
            // The first and last bridges are never present together, which only trying every setting shows.
            let last = (col == 1).then_some(Pos::new(2, count + 1));
            Switch::at(Pos::new(0, col)).toggles(last.into_iter().chain([Pos::new(2, col)]))
        }
    };
    (1..=count).map(wire).fold(builder, |builder, switch| builder.switch(switch)).build().unwrap()
}

#[test]
fn there_is_no_small_cap_on_switches_or_bridges() {
    assert_eq!(replayed(&switchboard(300, true)), Some(302 + 2 + 302));
}

#[test]
fn a_limit_leaves_a_level_undecided() {
    let level = switchboard(60, false);
    let solve = |budget: Budget| roll::solve(&level, &budget);
    assert_eq!(solve(Budget::unlimited().with_memory(1 << 20)), Outcome::Undecided(Limit::Memory));
    assert_eq!(
        solve(Budget::unlimited().with_time(Duration::from_millis(1))),
        Outcome::Undecided(Limit::Time)
    );
    assert_eq!(solve(Budget::unlimited().with_stop(|| true)), Outcome::Undecided(Limit::Cancelled));
    assert_eq!(roll::solve(&switchboard(8, false), &Budget::unlimited()), Outcome::Unsolvable);
}

#[test]
fn the_bitboard_search_honours_the_memory_limit() {
    let level = levels::from_bytes(&levels::plain(Size::new(600, 600), 250, 0, 1));
    assert!(replayed(&level).is_some());
    assert_eq!(
        roll::solve(&level, &Budget::unlimited().with_memory(30_000)),
        Outcome::Undecided(Limit::Memory)
    );
}
