use std::collections::BTreeSet;

use quarterturn::grid::{Pos, Size};
use quarterturn::roll::{self, Cuboid, Level, Request, Tile};
use quarterturn::{Budget, Campaign, Difficulty, Feature, GenerateError, Kind, Options, Puzzle, Seed};

use crate::reference;

pub fn design(
    size: (usize, usize),
    seed: u64,
    change: impl FnOnce(&mut Request),
) -> Result<Level, GenerateError> {
    let mut request = Request::new(Size::new(size.0, size.1));
    request.essential = true;
    change(&mut request);
    roll::generate(&request, Seed::new(seed, 0), &Budget::unlimited())
}

fn shortest_with_floor(level: &Level, is_replaced: impl Fn(Pos) -> bool) -> Option<usize> {
    let symbol = |at| if is_replaced(at) { '#' } else { level.tile(at).symbol() };
    let row = |row| String::from_iter((0..level.size().width).map(|col| symbol(Pos::new(row, col))));
    let builder = Level::builder((0..level.size().height).map(row)).cuboid(level.cuboid());
    let switches = level.switches().iter().filter(|switch| !is_replaced(switch.at));
    let builder = switches.fold(builder, |builder, switch| builder.switch(switch.clone()));
    let splits = level.splits().iter().filter(|split| !is_replaced(split.at));
    let builder = splits.fold(builder, |builder, split| builder.split(split.at, split.to));
    reference::explore(&builder.build().unwrap()).shortest()
}

/// What a level holds, by the slow search alone. It panics if anything is decoration.
fn features(level: &Level) -> BTreeSet<Feature> {
    let graph = reference::explore(level);
    let (best, distances, mut found) = (graph.shortest().unwrap(), graph.distances(), BTreeSet::new());
    let touched = BTreeSet::from_iter(
        graph.rolls.iter().filter(|roll| distances[roll.1].is_some()).flat_map(|roll| &roll.2),
    );
    for at in level.size().positions() {
        assert!(level.tile(at) == Tile::Void || touched.contains(&at), "{at} is unused in {level:?}");
        found.extend(match level.tile(at) {
            Tile::Fragile => Some(Feature::Fragile),
            Tile::SoftSwitch => Some(Feature::Soft),
            Tile::HeavySwitch => Some(Feature::Heavy),
            Tile::Splitter => Some(Feature::Splits),
            _ => None,
        });
        if (level.tile(at).is_switch() || level.tile(at) == Tile::Splitter)
            && graph.shortest_avoiding(at) == Some(best)
        {
            let mut presses =
                graph.rolls.iter().zip(&graph.presses).filter(|(_, pressed)| pressed.contains(&at));
            let can_lose =
                presses.any(|(roll, _)| distances[roll.0].is_some() && distances[roll.1].is_none());
            let is_in_the_way =
                || shortest_with_floor(level, |cell| cell == at).is_some_and(|other| other < best);
            assert!(can_lose || is_in_the_way(), "{at} is idle in {level:?}");
            found.insert(Feature::Traps);
        }
    }
    found.extend(level.switches().iter().any(|switch| !switch.close.is_empty()).then_some(Feature::Close));
    if found.contains(&Feature::Fragile) {
        assert!(
            shortest_with_floor(level, |at| level.tile(at) == Tile::Fragile).unwrap() < best,
            "{level:?}"
        );
    }
    if found.contains(&Feature::Splits) {
        let mut position = roll::Position::start(level);
        let moves = roll::solve(level, &Budget::unlimited()).solved().unwrap().moves;
        let mut is_as_cubes = |&step: &roll::Move| {
            let is_split = matches!(position.piece(), roll::Piece::Cubes(_));
            position.play(step).is_ok() && is_split && step != roll::Move::Swap
        };
        assert!(moves.iter().filter(|step| is_as_cubes(step)).count() >= 8, "{level:?}");
    }
    found
}

#[test]
fn a_level_holds_what_was_asked_and_nothing_is_decoration() {
    use Feature::*;
    let wishes: [&[Feature]; 6] = [
        &[],
        &[Fragile],
        &[Soft, Close],
        &[Heavy, Fragile],
        &[Splits],
        &[Fragile, Soft, Heavy, Close, Traps, Splits],
    ];
    for (seed, with) in (0..).zip(wishes) {
        let mut options = Options::new(Kind::Roll, Size::new(10, 7));
        (options.promises.with, options.promises.essential) = (with.to_vec(), true);
        let Puzzle::Roll(level) = options.generate(Seed::new(seed, 0), &Budget::unlimited()).unwrap() else {
            panic!()
        };
        assert_eq!((features(&level), level.size()), (with.iter().copied().collect(), options.size));
    }
}

#[test]
fn counts_lengths_and_grades_are_exact() {
    let level = design((9, 6), 1, |request| request.switch_count = Some(4)).unwrap();
    features(&level);
    assert_eq!(level.devices().filter(|(_, tile)| tile.is_switch()).count(), 4);

    let level = design((9, 6), 2, |request| {
        (request.min_length, request.max_length, request.unique) = (17, Some(18), true)
    });
    let graph = reference::explore(&level.unwrap());
    assert!(matches!(graph.shortest(), Some(17 | 18)) && graph.shortest_solutions() == 1);

    for (grade, ratings) in
        [(Difficulty::Easy, 1.0..15.0), (Difficulty::Medium, 15.0..50.0), (Difficulty::Hard, 50.0..150.0)]
    {
        let level =
            design((10, 7), 3, |request| (request.difficulty, request.soft) = (Some(grade), true)).unwrap();
        let analysis = roll::analyze(&level, &Budget::unlimited());
        assert!(analysis.difficulty == Some(grade) && ratings.contains(&analysis.rating.unwrap().value()));
    }
}

#[test]
fn any_box_and_any_board_get_a_level() {
    for (sides, size) in [([1, 2, 3], (12, 9)), ([1, 1, 1], (6, 5)), ([1, 1, 3], (10, 8))] {
        let cuboid = Cuboid::new(sides).unwrap();
        let level = design(size, 1, |request| (request.cuboid, request.soft) = (cuboid, true)).unwrap();
        assert_eq!((features(&level), level.cuboid()), ([Feature::Soft].into(), cuboid));
    }
    for size in [(4, 1), (3, 1), (1, 9), (200, 90)] {
        let level = design(size, 1, |_| ()).unwrap();
        assert_eq!((features(&level).len(), level.size()), (0, Size::new(size.0, size.1)));
    }
}

#[test]
fn a_request_that_cannot_be_met_names_the_promise() {
    let refusal = |size, change: fn(&mut Request)| design(size, 1, change).unwrap_err().to_string();
    assert!(
        refusal((4, 4), |request| request.difficulty = Some(Difficulty::Expert))
            .contains("rates 150 or more")
    );
    assert!(refusal((4, 3), |request| request.switch_count = Some(9)).contains("9 switches"));
    assert!(refusal((7, 1), |request| request.fragile = true).contains("force a detour"));
    assert!(
        refusal((9, 9), |request| (request.min_length, request.max_length) = (9, Some(8)))
            .contains("at most 8")
    );
    assert!(
        refusal((9, 9), |request| (request.soft, request.switch_count) = (true, Some(0)))
            .contains("more than 0")
    );
}

#[test]
fn a_campaign_begins_gently_teaches_one_thing_at_a_time_and_rises() {
    let (mut options, budget) = (Options::new(Kind::Roll, Size::new(9, 6)), Budget::unlimited());
    options.promises.with =
        vec![Feature::Traps, Feature::Fragile, Feature::Heavy, Feature::Soft, Feature::Close];
    let campaign = Campaign::new(options, 1, 8).unwrap();
    let stages = (0..8).map(|index| campaign.stage(index, &budget).unwrap()).collect();
    let (mut known, mut last_rating, mut names) = (BTreeSet::new(), None, BTreeSet::new());
    for (index, entry) in campaign.join(stages, &budget).unwrap().into_iter().enumerate() {
        let Puzzle::Roll(level) = &entry.puzzle else { panic!() };
        let (before, rating) = (known.len(), roll::analyze(level, &budget).rating);
        known.extend(features(level));
        assert!(known.len() <= before + usize::from(index > 0) && rating > last_rating, "{index}: {level:?}");
        assert_eq!(entry.par(), reference::explore(level).shortest());
        assert!((index > 0 || entry.par() <= Some(8)) && level.size().width <= 9 && level.size().height <= 6);
        assert!(names.insert(entry.name.unwrap()));
        last_rating = rating;
    }
    assert_eq!(known.len(), 5);
}

#[test]
fn a_seed_gives_the_same_design_on_every_machine() {
    let level = design((8, 5), 1, |request| request.soft = true).unwrap();
    assert_eq!(
        level.rows().collect::<Vec<_>>(),
        [".###....", "#o#####.", "###o###.", "##....-.", "S##--G#."]
    );
}
