//! What single changes would do, the floor that is off the route, refining, and campaigns of lessons.

use std::collections::BTreeSet;

use proptest::prelude::*;
use quarterturn::grid::{Pos, Size};
use quarterturn::roll::{self, Level, Move, Piece, Position, Role, Tile};
use quarterturn::{
    Analysis, Budget, Difficulty, Feature, Kind, Options, Promises, Puzzle, Refined, Refining,
};
use quarterturn_core::roll::Sketch;

use crate::{levels, reference, seeded};

fn best(level: &Level) -> Option<usize> {
    roll::solve(level, &Budget::default()).solved().map(|solution| solution.length())
}

/// Each cell that may be flipped, with the level's best length then.
fn every_flip(level: &Level) -> Vec<(Pos, Option<usize>)> {
    let targets = level.setup().flights().map(|[_, to]| to);
    let taken = BTreeSet::from_iter(
        level.start().cells().chain(level.goal().cells()).chain(level.gems().to_vec()).chain(targets),
    );
    let flip = |at| {
        let mut sketch = Sketch::of(level);
        sketch.set(at, [('#', '.'), ('.', '#')].iter().find(|flip| flip.0 == level.symbol(at))?.1);
        Some((at, best(&sketch.build().unwrap())))
    };
    level.size().positions().filter(|at| !taken.contains(at)).filter_map(flip).collect()
}

fn refined(text: &str, edit: impl FnOnce(&mut Refining, &mut Promises)) -> Vec<Refined> {
    let (mut refining, mut promises) = Default::default();
    edit(&mut refining, &mut promises);
    refining.refine(&text.parse().unwrap(), &promises, &Budget::default()).unwrap()
}

fn level_of(puzzle: &Puzzle) -> &Level {
    let Puzzle::Roll(level) = puzzle else { unreachable!() };
    level
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn what_if_lists_just_the_flips_that_change_the_length(level in levels::wired()) {
        let found = roll::what_if(&level, &Budget::default()).unwrap().flips;
        let (mut expected, length) = (every_flip(&level), best(&level));
        expected.retain(|flip| flip.1 != length);
        prop_assert_eq!(Vec::from_iter(found.iter().map(|flip| (flip.at, flip.length))), expected);
    }

    #[test]
    fn the_floor_off_the_route_is_what_no_shortest_win_touches(level in levels::winnable()) {
        let graph = reference::explore(&level);
        let (to_goal, length) = (graph.distances(), graph.shortest());
        let on_route = graph.rolls.iter().filter(|(from, to, _)| to_goal[*to].map(|left| graph.depths[*from] + 1 + left) == length);
        let covered = BTreeSet::from_iter(on_route.flat_map(|roll| roll.2.clone()));
        let expected = level.size().positions().filter(|at| level.tile(*at) != Tile::Void && !covered.contains(at));
        prop_assert_eq!(roll::analyze(&level, &Budget::default()).off_route, Some(expected.collect()));
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn the_longest_single_change_is_never_beaten_by_a_flip(level in levels::winnable()) {
        let mut refining = Refining::default();
        (refining.longest, refining.changes) = (true, 1);
        let found = refining.refine(&level.clone().into(), &Promises::default(), &Budget::default()).unwrap().remove(0);
        let longest = every_flip(&level).into_iter().map(|flip| flip.1).max().flatten().max(best(&level));
        prop_assert!(best(level_of(&found.puzzle)) >= longest && found.changed.len() <= 1);
    }
}

#[test]
fn cubes_that_only_take_turns_in_another_order_make_one_solution() {
    let counts = |rows: &[&str], to| {
        let level = Level::builder(rows).split(Pos::new(0, 3), to).build().unwrap();
        let analysis = roll::analyze(&level, &Budget::default());
        [analysis.shortest_solutions, analysis.distinct_solutions]
            .map(|count| count.unwrap().to_u64().unwrap())
    };
    // Each cube walks three cells along its lane, which makes 20 orders.
    let lanes = ["S##@....", "........", "###GG###"];
    assert_eq!(counts(&lanes, [Pos::new(2, 0), Pos::new(2, 7)]), [20, 1]);
    // The first has three ways through its room, and four moves to shuffle among the other's three.
    let room = ["S##@....", "........", "###.....", "###GG###"];
    assert_eq!(counts(&room, [Pos::new(2, 0), Pos::new(3, 7)]), [3 * 35, 3]);
}

const ROOM: &str = ".######.\nS#######\n########\n########\n#######G\n.######.\n";

#[test]
fn a_refined_level_keeps_its_promises_its_outline_and_what_was_kept() {
    let before: Puzzle = ROOM.parse().unwrap();
    let results = refined(ROOM, |refining, promises| {
        (refining.outline, refining.count, refining.keep) = (true, 3, vec!["3,2:3,3".parse().unwrap()]);
        (promises.min_length, promises.unique) = (Some(10), true);
    });
    assert_eq!(BTreeSet::from_iter(results.iter().map(|result| &result.changed)).len(), 3);
    for Refined { puzzle, changed, analysis, .. } in &results {
        let differing =
            before.size().positions().filter(|&at| level_of(puzzle).tile(at) != level_of(&before).tile(at));
        assert_eq!(&Vec::from_iter(differing), changed);
        assert!(
            changed.len() <= 6
                && changed.iter().all(|at| (1..5).contains(&at.row) && (1..7).contains(&at.col))
        );
        assert!(!changed.contains(&Pos::new(2, 1)) && !changed.contains(&Pos::new(2, 2)));
        assert!(
            best(level_of(puzzle)) >= Some(10)
                && analysis.unique() == Some(true)
                && !level_of(puzzle).has_fragile_tiles()
        );
    }
}

#[test]
fn a_level_is_changed_no_more_than_it_must_be() {
    assert_eq!(refined(ROOM, |_, promises| promises.min_length = Some(2))[0].changed, []);
    assert_eq!(refined("S#.G\n", |_, promises| promises.max_length = Some(2))[0].changed, [Pos::new(0, 2)]);
    let mended = &refined("S..G\n", |_, promises| promises.unique = true)[0];
    assert_eq!((mended.changed.len(), best(level_of(&mended.puzzle))), (2, Some(2)));
}

#[test]
fn what_with_names_is_added_and_is_not_idle() {
    for (feature, tile) in [
        (Feature::Heavy, Tile::HeavySwitch),
        (Feature::Teleporters, Tile::Teleporter),
        (Feature::Posts, Tile::Post),
    ] {
        let result = refined(ROOM, |_, promises| promises.with = vec![feature]).remove(0);
        let Analysis::Roll(analysis) = result.analysis else { unreachable!() };
        assert!(level_of(&result.puzzle).devices().any(|device| device.1 == tile), "{feature:?}");
        assert!(analysis.mechanisms.unwrap().iter().all(|one| one.role != Role::Idle), "{feature:?}");
    }
}

#[test]
fn pipe_puzzles_lose_their_second_solutions_and_change_their_grades() {
    for (kind, size) in [(Kind::Plumber, Size::new(7, 7)), (Kind::Net, Size::new(9, 9))] {
        let mut options = Options::new(kind, size);
        (options.seed, options.count) = (Some(3), 12);
        let ambiguous = options.puzzles(&Budget::default()).unwrap().into_iter().map(|entry| entry.puzzle);
        let ambiguous = Vec::from_iter(
            ambiguous.filter(|puzzle| puzzle.analyze(&Budget::default()).unique() == Some(false)).take(2),
        );
        assert_eq!(ambiguous.len(), 2, "{kind}");
        for (puzzle, grade) in ambiguous.iter().zip([None, Some(Difficulty::Medium)]) {
            let mut promises = Promises::default();
            (promises.unique, promises.difficulty) = (true, grade);
            let result = Refining::default().refine(puzzle, &promises, &Budget::default()).unwrap().remove(0);
            let analysis = result.puzzle.analyze(&Budget::default());
            assert!(
                analysis.unique() == Some(true)
                    && grade.is_none_or(|grade| analysis.difficulty() == Some(grade)),
                "{kind}"
            );
            assert!((1..=6).contains(&result.changed.len()), "{kind}");
        }
    }
}

#[test]
fn lessons_bring_in_one_thing_at_a_time_and_keep_the_cubes_in_bounds() {
    let mut options = Options::new(Kind::Roll, Size::new(7, 5));
    (options.campaign, options.lessons, options.count, options.seed) = (true, Some(2), 5, Some(1));
    options.promises.with = vec![Feature::Splits, Feature::Posts];
    assert!(options.puzzles(&Budget::default()).unwrap_err().to_string().contains("at least 6"));
    options.count = 8;
    for (index, entry) in options.puzzles(&Budget::default()).unwrap().iter().enumerate() {
        let level = level_of(&entry.puzzle);
        let [splits, has_posts] =
            [Tile::Splitter, Tile::Post].map(|tile| level.devices().any(|device| device.1 == tile));
        assert!(index >= 6 || (splits, has_posts) == (index / 2 == 1, index / 2 == 2), "{index}");
        let (mut position, solution) =
            (Position::start(level), roll::solve(level, &Budget::default()).solved().unwrap());
        let walks = solution.moves.iter().filter(|&&by| {
            matches!(position.piece(), Piece::Cubes(_)) & position.play(by).is_ok() & (by != Move::Swap)
        });
        assert!(index / 2 == 1 || 3 * walks.count() <= solution.length(), "{index}");
    }
}
