//! New levels, from the fields of the page's form.

use serde::Deserialize;

use super::level::{Context, check_size};
use super::problem::Reply;
use crate::format::LevelFile;
use crate::grid::{Grid, Lattice, Size};
use crate::roll::Cuboid;
use crate::{Difficulty, Feature, Kind, Recipe, Seed, net};

/// They mean what the options of `qturn generate` mean, and give the same puzzles. Other kinds' are ignored.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Wishes {
    kind: Kind,
    width: usize,
    height: usize,
    seed: u64,
    #[serde(flatten)]
    choices: Choices,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
struct Choices {
    unique: bool,
    min_length: usize,
    #[cfg_attr(feature = "typescript", ts(skip))]
    fragile: bool,
    #[cfg_attr(feature = "typescript", ts(skip))]
    switches: bool,
    #[cfg_attr(feature = "typescript", ts(skip))]
    splits: bool,
    sides: Option<[usize; 3]>,
    trap: bool,
    grid: Lattice,
    #[cfg_attr(feature = "typescript", ts(optional))]
    rule: Option<net::Rule>,
    wrap: bool,
    difficulty: Option<Difficulty>,
    essential: bool,
    with: Vec<Feature>,
}

pub(super) fn generate(wishes: Wishes, &Context { budget, .. }: &Context<'_>) -> Reply<LevelFile> {
    let mut recipe = Recipe::new(wishes.kind, Size::new(wishes.width, wishes.height));
    check_size(recipe.size)?;
    let Choices { unique, min_length, trap, grid, wrap, difficulty, essential, mut with, .. } =
        wishes.choices;
    let Choices { fragile, switches, splits, sides, rule, .. } = wishes.choices;
    let promises = &mut recipe.promises;
    (promises.unique, promises.difficulty) = (unique, difficulty);
    match wishes.kind {
        Kind::Roll => {
            let ticked =
                [(fragile, Feature::Fragile), (switches, Feature::Switches), (splits, Feature::Splits)];
            with.extend(ticked.into_iter().filter_map(|(is_ticked, feature)| is_ticked.then_some(feature)));
            (promises.min_length, promises.with, promises.essential) = (Some(min_length), with, essential);
            promises.cuboid = sides.map(Cuboid::new).transpose()?;
        }
        Kind::Plumber => (promises.min_length, promises.trap) = (Some(min_length), trap),
        Kind::Net => (promises.grid, promises.wrap, promises.rule) = (Some(grid), wrap, rule),
    }
    let puzzle = recipe.generate(Seed::new(wishes.seed, 0), budget)?;
    Ok(LevelFile { name: Some(format!("Seed {}", wishes.seed)), ..LevelFile::default() }.with_puzzle(&puzzle))
}

/// The least that the editor can start from: two tiles, and the pipe between them.
pub(super) fn blank_net(Wishes { width, height, choices, .. }: Wishes, _: &Context<'_>) -> Reply<LevelFile> {
    let (called, Choices { grid: lattice, wrap, rule, .. }) = (Size::new(width, height), choices);
    check_size(called)?;
    let size = lattice.cells_for(called, wrap);
    let joint = Grid::new(lattice, size, wrap).and_then(|grid| {
        let sides = size.positions().flat_map(|at| grid.shape(at).sides().map(move |side| (at, side)));
        sides
            .filter_map(|(at, side)| Some([(at, side), (grid.neighbour(at, side)?, lattice.opposite(side))]))
            .find(|ends| ends[0].0 != ends[1].0 && ends.iter().all(|&(at, _)| !grid.is_margin(at)))
    });
    let mut tiles = vec![0; size.cells()];
    for (at, side) in joint.ok_or(format!("a {called} {lattice} board has no two tiles to join"))? {
        tiles[size.index(at)] = 1 << side;
    }
    let board = net::Board::under(rule.unwrap_or_default(), lattice, size, wrap, tiles)?;
    Ok(LevelFile::default().with_puzzle(&board.with_size_called(called)?.into()))
}
