use std::collections::HashSet;

use proptest::prelude::*;
use quarterturn::grid::Pos;
use quarterturn::roll::{self, Level, Move, Position, Role, Tile};
use quarterturn::{Budget, Limit, MemoryPool};

use crate::{levels, reference, seeded};

fn without(level: &Level, at: Pos) -> Level {
    let mut sketch = quarterturn_core::roll::Sketch::of(level);
    sketch.set(at, '#');
    sketch.setup.unwire(at);
    sketch.build().unwrap()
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
    fn the_moves_of_a_needless_mechanism_win_the_level_as_it_stands_without_pressing_it(level in levels::wired()) {
        let (needless, graph) = (roll::analyze(&level, &Budget::unlimited()).needless.unwrap(), reference::explore(&level));
        for (at, _) in level.devices().filter(|(_, tile)| tile.is_mechanism()) {
            let moves = needless.iter().find(|device| device.at == at).map(|device| &device.solution.moves);
            prop_assert_eq!(moves.map(|moves| roll::check(&level, moves).unwrap()), graph.shortest_avoiding(at));
            let mut position = Position::start(&level);
            for &step in moves.into_iter().flatten() {
                prop_assert!(!matches!(step, Move::Roll(way) if reference::presses(&position, way).contains(&at)));
                position.play(step).unwrap();
            }
        }
    }
}

#[test]
fn each_role_is_what_its_definition_says() {
    let seen = std::sync::Mutex::new(HashSet::new());
    proptest!(seeded(200), |(level in levels::wired())| {
        let (graph, found) = (reference::explore(&level), roll::analyze(&level, &Budget::unlimited()).mechanisms);
        let winnable = graph.winnable();
        let role = |at, best| {
            let loses = |(roll, pressed): (&(usize, usize, _), &Vec<Pos>)| pressed.contains(&at) && winnable.contains(&roll.0) && !winnable.contains(&roll.1);
            match graph.shortest_avoiding(at) {
                None => Role::Needed,
                Some(length) if length > best => Role::Shortcut,
                _ if graph.rolls.iter().zip(&graph.presses).any(loses) => Role::Trap,
                _ if reference::explore(&without(&level, at)).shortest() < Some(best) => Role::Trap,
                _ => Role::Idle,
            }
        };
        let places = level.devices().filter(|(_, tile)| tile.is_mechanism()).map(|(at, _)| at).collect::<Vec<_>>();
        let expected = graph.shortest().map(|best| places.iter().map(|&at| (at, role(at, best))).collect::<Vec<_>>());
        seen.lock().unwrap().extend(expected.iter().flatten().map(|&(_, role)| role));
        prop_assert_eq!(found.map(|all| all.iter().map(|one| (one.at, one.role)).collect()), expected);
    });
    assert_eq!(seen.into_inner().unwrap().len(), 4);
}

#[test]
fn jobs_that_share_a_pool_keep_to_one_memory_limit() {
    let (level, pool) = (open_square(121), MemoryPool::default());
    let limit = (1..)
        .map(|steps| Budget::unlimited().with_memory(steps * 30_000))
        .find(|budget| roll::analyze(&level, budget).limit.is_none())
        .unwrap();
    let (first, second) = (limit.sharing(&pool), limit.sharing(&pool));
    assert_eq!(
        [&first, &second].map(|share| (roll::analyze(&level, share).limit, share.was_crowded())),
        [(None, false), (Some(Limit::Memory), true)]
    );
    drop((first, second));
    assert_eq!(roll::analyze(&level, &limit.sharing(&pool)).limit, None);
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
    let analysis = roll::analyze(&open_square(451), &Budget::unlimited().with_memory(200_000));
    assert_eq!(analysis.outcome.solved().unwrap().length(), 600);
    assert_eq!((analysis.unique, analysis.census, analysis.limit), (None, None, Some(Limit::Memory)));
}
