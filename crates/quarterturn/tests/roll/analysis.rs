use std::collections::HashSet;

use proptest::prelude::*;
use quarterturn::grid::Pos;
use quarterturn::roll::{self, Level, Tile};
use quarterturn::{Budget, Limit};

use crate::{levels, reference, seeded};

fn without(level: &Level, at: Pos) -> Level {
    let mut rows: Vec<_> = level.rows().collect();
    rows[at.row].replace_range(at.col..=at.col, "#");
    let builder = Level::builder(rows).cuboid(level.cuboid());
    let builder = level
        .switches()
        .iter()
        .filter(|switch| switch.at != at)
        .fold(builder, |all, switch| all.switch(switch.clone()));
    level
        .splits()
        .iter()
        .filter(|split| split.at != at)
        .fold(builder, |all, split| all.split(split.at, split.to))
        .build()
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn counts_and_the_census_match_the_rules(level in levels::wired()) {
        let (analysis, graph) = (roll::analyze(&level, &Budget::unlimited()), reference::explore(&level));
        prop_assert_eq!(analysis.shortest_solutions.unwrap().to_string(), graph.shortest_solutions().to_string());
        prop_assert_eq!(analysis.unique, Some(graph.shortest_solutions() == 1));

        let (census, winnable) = (analysis.census.unwrap(), graph.winnable());
        prop_assert_eq!((census.reachable, census.lost), (graph.depths.len(), graph.depths.len() - winnable.len()));
        let touched: HashSet<_> = graph.rolls.iter().filter(|roll| winnable.contains(&roll.1)).flat_map(|roll| &roll.2).collect();
        let unused: Vec<_> = level.size().positions().filter(|at| level.tile(*at) != Tile::Void && !touched.contains(at)).collect();
        prop_assert_eq!(census.unused_floor, unused);
    }

    #[test]
    fn a_device_is_needless_when_the_level_can_be_won_without_it(level in levels::wired()) {
        let needless = roll::analyze(&level, &Budget::unlimited()).needless.unwrap();
        for (at, _) in level.devices().filter(|(_, tile)| !tile.is_bridge()) {
            let disabled = without(&level, at);
            let shown = needless.iter().find(|device| device.at == at).map(|device| roll::check(&disabled, &device.solution.moves).unwrap());
            prop_assert_eq!(shown, roll::solve(&disabled, &Budget::unlimited()).solved().map(|solution| solution.length()));
        }
    }
}

fn open_square(side: usize) -> Level {
    let rows = (0..side).map(|row| {
        format!(
            "{}{}{}",
            if row == 0 { 'S' } else { '#' },
            "#".repeat(side - 2),
            if row == side - 1 { 'G' } else { '#' }
        )
    });
    Level::from_rows(rows).unwrap()
}

/// Each shortest solution is an order of 40 strides right and 40 down.
#[test]
fn counts_go_past_sixty_four_bits() {
    let count = roll::analyze(&open_square(121), &Budget::unlimited()).shortest_solutions.unwrap();
    assert_eq!((count.to_string().as_str(), count.to_u64()), ("107507208733336176461620", None));
}

#[test]
fn a_limit_leaves_only_the_rest_undecided() {
    let analysis = roll::analyze(&open_square(121), &Budget::unlimited().with_memory(200_000));
    assert_eq!(analysis.outcome.solved().unwrap().length(), 160);
    assert_eq!((analysis.unique, analysis.census, analysis.limit), (None, None, Some(Limit::Memory)));
}
