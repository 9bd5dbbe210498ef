//! Each way of searching is held to the rules, on levels that are too small to choose it themselves.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::decoupled::Decoupled;
use super::dominance::Dominance;
use super::packed::Packing;
use super::*;
use crate::grid::{Direction, Pos, Rect, Size};
use crate::machine::vector::Instructions;
use crate::roll::{Cuboid, Level, LevelBuilder, Switch};
use crate::{Budget, Seed};

/// Levels with all that the compiled rules understand.
pub(in crate::roll) fn levels(count: u64) -> impl Iterator<Item = Level> {
    let mixed = (0..).filter_map(|number| product::tests::mixed(number, false));
    let mixed = mixed.filter(|level| !Position::start(level).state().is_on_goal(level));
    wired_levels(count).chain(mixed.take(count as usize / 2))
}

/// With every kind of box. Some cross the seams of blocks, and some have more groups than lanes do, or than a state.
fn wired_levels(count: u64) -> impl Iterator<Item = Level> {
    (0..count).filter_map(|number| {
        let random = &mut Seed::new(12, number).random();
        let boxes = [[1, 1, 2], [1, 1, 2], [1, 1, 2], [1, 1, 1], [1, 1, 3], [1, 2, 2], [1, 2, 3]];
        let cuboid = Cuboid::new(*boxes.choose(random)?).ok()?;
        let (width, height, devices) =
            *[(7, 6, 8), (6, 5, 18), (37, 4, 7), (4, 19, 7), (35, 18, 5)].choose(random)?;
        let size = Size::new(width, height);
        let floor: &[u8] =
            if cuboid.sides()[2] < 3 { b"############.!" } else { b"################################.!" };
        let mut cells: Vec<_> = (0..size.cells()).filter_map(|_| floor.choose(random).copied()).collect();
        let kinds: &[u8] = if cuboid.is_classic() && size.cells() < 200 { b"==--oox@" } else { b"==--oox" };
        for _ in 0..devices {
            cells[random.random_range(0..size.cells())] = *kinds.choose(random)?;
        }
        if number % 5 == 0 && width == 37 && !cells.contains(&b'@') {
            cells.iter_mut().filter(|cell| **cell == b'#').step_by(2).for_each(|cell| *cell = b'=');
        }
        for tile in *b"SG" {
            let face = *cuboid.faces().choose(random)?;
            let corner = Pos::new(
                random.random_range(0..=height - face.height),
                random.random_range(0..=width - face.width),
            );
            Rect::new(corner, face).cells().for_each(|at| cells[size.index(at)] = tile);
        }
        let all = |tiles: &[u8]| {
            Vec::from_iter(size.positions().filter(|&at| tiles.contains(&cells[size.index(at)])))
        };
        let mut builder = Level::builder(cells.chunks(width).map(String::from_utf8_lossy)).cuboid(cuboid);
        for at in all(b"ox") {
            let [toggle, open, close] = [(); 3]
                .map(|()| Vec::from_iter(all(b"=-").into_iter().filter(|_| random.random_ratio(1, 4))));
            builder = builder.switch(Switch::at(at).toggles(toggle).opens(open).closes(close));
        }
        for at in all(b"@") {
            builder = builder.split(at, all(b"#!ox@SG").sample_array(random)?);
        }
        builder.build().ok()
    })
}

/// Each packing, with settings in all lanes or in few; and each instruction set.
pub(in crate::roll) fn plans<'a>(rules: &CompiledRules, meter: Meter<'a>) -> Vec<Plan<'a>> {
    let groups = |most| Packing::Settings((0..rules.wiring.groups() as u32).rev().take(most).collect());
    let sets = Vec::from_iter(Instructions::available());
    let packings = [Packing::Cells, groups(9), groups(2)].into_iter().zip(rules.start.cell as usize..);
    packings
        .filter(|_| Packing::suits(rules))
        .map(|(packing, turn)| Plan {
            packing,
            instructions: sets[turn % sets.len()],
            held: 0,
            credit: usize::MAX,
            meter,
        })
        .collect()
}

/// The start, and somewhere that a few random moves lead.
pub(super) fn positions(level: &Level) -> [Position<'_>; 2] {
    let (mut later, random) =
        (Position::start(level), &mut Seed::new(level.size().cells() as u64, 0).random());
    for _ in 0..30 {
        let mut next = later.clone();
        let step =
            Direction::ALL.map(Move::Roll).get(random.random_range(0..5)).copied().unwrap_or(Move::Swap);
        if next.play(step).is_ok() && !next.is_won() {
            later = next;
        }
    }
    [Position::start(level), later]
}

pub(super) fn by_queue(space: &mut StateSpace, meter: Meter<'_>) -> Option<Vec<Move>> {
    by_tree(Tree::new(space, meter).unwrap(), space, meter)
}

fn by_tree(mut tree: Tree<'_>, space: &mut StateSpace, meter: Meter<'_>) -> Option<Vec<Move>> {
    let route = std::iter::repeat_with(|| tree.grow(space, meter).unwrap()).flatten().next()?;
    route.map(|route| space.moves_along(&route))
}

#[test]
fn every_search_finds_the_route_that_the_plain_one_does() {
    let (budget, cramped) = (Budget::unlimited(), Budget::unlimited().with_memory(1 << 20));
    let (mut solved, mut numbered, mut split, mut decoupled) = (0, 0, 0, 0);
    let meter = budget.start();
    for level in levels(400) {
        for position in positions(&level) {
            let expected = by_queue(&mut StateSpace::plain(&position, |state| state).unwrap(), meter);
            let space = &mut StateSpace::new(&position, meter).unwrap();
            assert_eq!(by_queue(space, meter), expected, "{position:?}");
            if let Some(moves) = &expected {
                let mut end = position.clone();
                assert!(moves.iter().all(|&step| end.play(step).is_ok()) && end.is_won(), "{position:?}");
                solved += 1;
            }
            assert_eq!(search(&position, meter), Ok(expected.clone()), "{position:?}");
            // With little memory, a table is dropped for a hash table.
            assert!(
                search(&position, cramped.start()).map_or(true, |moves| moves == expected),
                "{position:?}"
            );
            let dominance = space.compiled().map(|rules| Dominance::tireless(&rules.wiring));
            let tree = Tree::new(space, meter).unwrap().pruned(None, 0, dominance);
            assert_eq!(by_tree(tree, space, meter), expected, "{position:?}");
            let chosen = space.chosen;
            let Some(rules) = space.compiled() else { continue };
            numbered += usize::from(!rules.wiring.is_inline());
            if let Some(search) = Decoupled::new(rules) {
                split += 1;
                if let Some(route) = search.first_route(rules, chosen, meter).unwrap() {
                    assert_eq!(route.map(|route| space.moves_along(&route)), expected, "{position:?}");
                    decoupled += 1;
                }
            }
            for plan in plans(space.compiled().unwrap(), meter) {
                let (packing, chosen, rules) =
                    (plan.packing.clone(), space.chosen, space.compiled().unwrap());
                let route =
                    Routes::find(rules, plan).unwrap().map(|routes| routes.first(rules, chosen).unwrap());
                assert_eq!(
                    route.map(|route| space.moves_along(&route)),
                    expected,
                    "{packing:?} {position:?}"
                );
            }
        }
    }
    assert!(solved > 400 && numbered > 0, "{solved} can be won, and {numbered} have numbered settings");
    assert!(split > 100 && decoupled > split * 3 / 4, "the decoupled search ended on {decoupled} of {split}");
}

#[test]
fn switches_past_the_last_code_still_work() {
    // Each but the last opens the bridge beyond the goal.
    let (count, budget) = (300, Budget::unlimited());
    let row = format!("S{}-G-", "o".repeat(count));
    let wire =
        |col| Switch::at(Pos::new(0, col)).opens([Pos::new(0, count + if col == count { 1 } else { 3 })]);
    let builder = (1..=count).map(wire).fold(Level::builder([row]), LevelBuilder::switch);
    let level = builder.cuboid(Cuboid::DIE).build().unwrap();
    let moves = search(&Position::start(&level), budget.start()).unwrap();
    assert_eq!(moves, Some(vec![Move::Roll(Direction::Right); count + 2]));
}

#[test]
fn no_roll_lowers_the_bound_by_more_than_one() {
    let budget = Budget::unlimited();
    let meter = budget.start();
    for level in levels(400) {
        let space = &mut StateSpace::new(&Position::start(&level), meter).unwrap();
        let mut queue = Queue::new(space, meter).unwrap();
        while !queue.frontier().is_empty() {
            queue.deepen(space, &mut (), meter).unwrap();
        }
        let rules = space.compiled().unwrap();
        let bound = LowerBound::new(rules, meter).unwrap();
        assert!(rules.wins().all(|win| bound.of(win) == 0));
        for &state in queue.store.states() {
            rules.steps(state, false, |step| assert!(bound.of(state) <= bound.of(step.to).saturating_add(1)));
        }
    }
}
