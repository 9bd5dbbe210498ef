//! The product rules and their pruning are held to the plain rules, on levels that mix every mechanic.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::grid::{Pos, Size};
use crate::roll::states::StateSpace;
use crate::roll::states::tests::{by_queue, positions};
use crate::roll::{Cuboid, Die, Level, Match, OwnTile, Stance, Switch};
use crate::{Budget, Seed};

/// Each has gems or tiles that change. A third are mostly such tiles.
pub(in crate::roll) fn levels(count: usize) -> impl Iterator<Item = Level> {
    let is_product = |level: &Level| {
        ProductRules::new(&Position::start(level), Budget::unlimited().start())
            .is_ok_and(|rules| rules.is_some())
    };
    (0..).filter_map(|number| mixed(number, true)).filter(is_product).take(count)
}

/// With a random table of tiles, and every mechanic; but gems and tiles that change only if it `may_change`.
pub(in crate::roll) fn mixed(number: u64, may_change: bool) -> Option<Level> {
    let random = &mut Seed::new(23, number).random();
    let (is_worn, piece) = (may_change && number.is_multiple_of(3), random.random_range(0..8));
    let size = if is_worn { Size::new(5, 4) } else { Size::new(6, 5) };
    let mut palette = String::from(if is_worn { "%%%%%%?AB#" } else { "######################.!^%?ABT=-ox" });
    palette.retain(|tile| may_change || !"%?".contains(tile));
    palette += ["123456", "@@", "", "", "", "", "", ""][if is_worn && piece == 1 { 2 } else { piece }];
    let mut cells =
        Vec::from_iter((0..size.cells()).filter_map(|_| palette.as_bytes().choose(random).copied()));
    cells[size.cells() / 2] = b'#';
    let all =
        |tiles: &[u8]| Vec::from_iter(size.positions().filter(|&at| tiles.contains(&cells[size.index(at)])));
    let mut builder = Level::builder(cells.chunks(size.width).map(String::from_utf8_lossy));
    for letter in ['A', 'B'] {
        let mut tile = OwnTile::default();
        [tile.holds, tile.under] = [(); 2]
            .map(|()| [Stance::Any, Stance::Any, Stance::Flat, Stance::Standing][random.random_range(0..4)]);
        tile.becomes = ".#!^%?AB".chars().nth(random.random_range(0..9)).filter(|_| may_change);
        builder = builder.tile(letter, tile);
    }
    if piece == 0 {
        let mut die = Die::new(1, 2, 3);
        die.never_top.extend(Some(6).filter(|_| random.random_ratio(1, 4)));
        die.goal_top = Some(random.random_range(1..6)).filter(|_| random.random());
        die.matching = if random.random() { Match::After } else { Match::Before };
        builder = builder.die(die);
    } else if piece == 2 {
        builder = builder.cuboid(Cuboid::new([1, 1, *[1, 3].choose(random)?]).ok()?);
    }
    for at in all(b"ox") {
        let [toggle, open, close] =
            [(); 3].map(|()| Vec::from_iter(all(b"=-").into_iter().filter(|_| random.random_ratio(1, 3))));
        builder = builder.switch(Switch::at(at).toggles(toggle).opens(open).closes(close));
    }
    for at in all(b"@") {
        builder = builder.split(at, all(b"#!ox@T").sample_array(random)?);
    }
    for at in all(b"T") {
        builder = builder.teleport(at, *all(b"#ox@T").choose(random)?);
    }
    let mut anywhere =
        |count| Vec::<Pos>::from_iter((0..count).map(|_| size.pos(random.random_range(0..size.cells()))));
    builder
        .start(anywhere(1))
        .goal(anywhere(1))
        .gems(anywhere(number % 5 * u64::from(may_change)))
        .build()
        .ok()
}

#[test]
fn the_product_and_its_pruning_find_the_route_that_the_plain_rules_do() {
    let (budget, mut solved, mut flooded) = (Budget::unlimited(), 0, 0);
    let meter = budget.start();
    for level in levels(500) {
        for position in positions(&level) {
            let expected = by_queue(&mut StateSpace::plain(&position, |state| state).unwrap(), meter);
            assert_eq!(
                by_queue(&mut StateSpace::new(&position, meter).unwrap(), meter),
                expected,
                "{position:?}"
            );
            // With the graph filled first, pruning begins at once; more effort builds larger tables.
            for effort in [0, 1 << 20] {
                let space = &mut StateSpace::new(&position, meter).unwrap();
                let rules = space.product().unwrap();
                assert!(rules.graph.fill(usize::MAX, &rules.floor, meter).unwrap());
                flooded += usize::from(rules.floor.len() >= 12 && expected.is_some());
                let route = deepening::deepen(space, effort, meter).unwrap();
                assert_eq!(route.map(|route| space.moves_along(&route)), expected, "{position:?}");
            }
            solved += usize::from(expected.is_some());
        }
    }
    assert!(solved > 200 && flooded > 50, "only {solved} of the levels can be won, {flooded} with a flood");
}
