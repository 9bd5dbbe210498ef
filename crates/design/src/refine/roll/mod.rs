//! The edits of a roll level.

mod judge;

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::search::{Editable, Mark, Task};
use crate::grid::{Direction, Pos, Rect};
use crate::roll::analysis::flippable;
use crate::roll::{Level, Sketch, Split, Switch, Teleport, Tile};
use crate::seed::Random;
use crate::{Feature, Limit, Puzzle};

/// The mechanisms of each kind that are guessed at a time.
const GUESSES: usize = 80;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::refine) enum Edit {
    /// One cell, or two.
    Paint([Pos; 2], char),
    Gem(Pos),
    /// A switch, and the corners of a bridge that it toggles (0), opens (1) or closes (2).
    Gate {
        switch: Pos,
        is_heavy: bool,
        bridge: [Pos; 2],
        effect: u32,
    },
    Teleporter([Pos; 2]),
    Splitter([Pos; 3]),
    /// A mechanism, and the bridges that only it moves.
    Remove(Pos),
}

pub(super) struct Roll<'a> {
    task: &'a Task<'a>,
    sketch: Sketch,
    /// Void, floor, and the other tiles that may be laid.
    palette: Vec<char>,
    /// The cells that may be painted, row by row.
    open: Vec<Pos>,
    standard: judge::Standard,
}

impl<'a> Roll<'a> {
    pub fn new(level: &Level, task: &'a Task<'a>) -> Self {
        let mut sketch = Sketch::of(level);
        sketch.setup.tiles.0.extend(task.promises.tiles.0.clone());
        let is_ground = |tile: Tile| {
            !tile.is_mechanism() && !tile.is_bridge() && !matches!(tile, Tile::Start | Tile::Goal)
        };
        let named =
            task.promises.with.iter().filter_map(|&feature| judge::material(feature)).map(Tile::symbol);
        let symbols = sketch
            .symbols
            .iter()
            .copied()
            .chain(".#".chars())
            .chain(named)
            .chain(task.promises.tiles.0.keys().copied());
        let palette =
            BTreeSet::from_iter(symbols).into_iter().filter(|&symbol| is_ground(Tile::of(symbol))).collect();
        let is_bare = flippable(level);
        let open = level
            .size()
            .positions()
            .filter(|&at| task.is_free(at) && is_bare(at) && is_ground(level.tile(at)))
            .collect();
        Self { standard: judge::Standard::of(level, task), task, sketch, palette, open }
    }

    fn is_open(&self, at: Pos) -> bool {
        self.open.binary_search(&at).is_ok()
    }

    /// Only those that were asked for.
    fn mechanisms(&self, focus: &[Rect], random: &mut Random) -> Vec<Edit> {
        use Feature::*;
        let (promises, mut edits) = (self.task.promises, Vec::new());
        let wants = |features: &[Feature]| features.iter().any(|feature| promises.with.contains(feature));
        if promises.essential || promises.switches.is_some() {
            edits.extend(
                self.sketch
                    .size
                    .positions()
                    .filter(|&at| self.sketch.tile(at).is_mechanism())
                    .map(Edit::Remove),
            );
        }
        let has_gates =
            wants(&[Switches, Soft, Heavy, Close, Traps]) || promises.switches.is_some_and(|count| count > 0);
        if !has_gates && !wants(&[Teleporters, Splits]) {
            return edits;
        }
        let floor =
            Vec::from_iter(self.open.iter().copied().filter(|&at| self.sketch.tile(at) == Tile::Floor));
        for _ in 0..GUESSES {
            let Some(cells @ [switch, other, _]) = floor.sample_array(random) else { break };
            let landing = focus.choose(random).copied().unwrap_or(other.into());
            let bridge = [landing.corner, landing.cells().last().unwrap_or(other)];
            let is_heavy = if wants(&[Soft]) == wants(&[Heavy]) { random.random() } else { wants(&[Heavy]) };
            let effect =
                random.random_range(0..2 + u32::from(wants(&[Close, Traps]) || promises.switches.is_some()));
            edits.extend(has_gates.then_some(Edit::Gate { switch, is_heavy, bridge, effect }));
            edits.extend(wants(&[Teleporters]).then_some(Edit::Teleporter([switch, other])));
            edits.extend(wants(&[Splits]).then_some(Edit::Splitter(cells)));
        }
        edits
    }

    /// `None` if it would change a cell twice, or one that is not its to change.
    fn edit(&self, sketch: &mut Sketch, edit: &Edit) -> Option<()> {
        let mut paint = |corners: [Pos; 2], symbol: char| {
            Rect::around(corners)?.cells().try_for_each(|at| {
                let is_fresh = self.is_open(at)
                    && sketch.symbol(at) == self.sketch.symbol(at)
                    && sketch.symbol(at) != symbol;
                is_fresh.then(|| sketch.set(at, symbol))
            })
        };
        match *edit {
            Edit::Paint(cells, symbol) => paint(cells, symbol)?,
            Edit::Gem(at) => match sketch.setup.gems.contains(&at) {
                true => sketch.setup.gems.retain(|&gem| gem != at),
                false => sketch.setup.gems.push(at),
            },
            Edit::Gate { switch, is_heavy, bridge, effect } => {
                paint([switch; 2], if is_heavy { Tile::HeavySwitch } else { Tile::SoftSwitch }.symbol())?;
                paint(bridge, if effect == 2 { Tile::PresentBridge } else { Tile::AbsentBridge }.symbol())?;
                let wire = [Switch::toggles, Switch::opens, Switch::closes][effect as usize];
                sketch.setup.switches.push(wire(Switch::at(switch), Rect::around(bridge)?.cells()));
            }
            Edit::Teleporter([at, to]) => {
                paint([at; 2], Tile::Teleporter.symbol())?;
                sketch.setup.teleports.push(Teleport::new(at, to));
            }
            Edit::Splitter([at, first, second]) => {
                paint([at; 2], Tile::Splitter.symbol())?;
                sketch.setup.splits.push(Split::new(at, [first, second]));
            }
            Edit::Remove(at) => {
                let wired = |sketch: &Sketch| {
                    BTreeSet::from_iter(sketch.setup.switches.iter().flat_map(Switch::bridges))
                };
                let before = wired(sketch);
                sketch.setup.unwire(at);
                sketch.set(at, Tile::Floor);
                for &bridge in before.difference(&wired(sketch)) {
                    sketch.set(bridge, if sketch.tile(bridge).is_solid() { Tile::Floor } else { Tile::Void });
                }
            }
        }
        Some(())
    }
}

impl Editable for Roll<'_> {
    type Edit = Edit;

    fn cost(&self) -> usize {
        self.standard.cost
    }

    fn proposals(&self, edits: &[Edit], focus: &[Rect], random: &mut Random) -> Vec<Edit> {
        let (mut sketch, mut proposals) = (self.sketch.clone(), self.mechanisms(focus, random));
        edits.iter().for_each(|edit| _ = self.edit(&mut sketch, edit));
        let route = BTreeSet::from_iter(focus.iter().flat_map(|rect| rect.cells()));
        let has_gems = !self.sketch.setup.gems.is_empty() || self.task.promises.with.contains(&Feature::Gems);
        for &at in self.open.iter().filter(|&&at| sketch.symbol(at) == self.sketch.symbol(at)) {
            let others = self.palette.iter().copied().filter(|&symbol| symbol != sketch.symbol(at));
            let mut around = Direction::ALL.into_iter().filter_map(|way| at.step(way));
            match sketch.tile(at) {
                Tile::Void if around.clone().all(|next| sketch.tile(next) == Tile::Void) => continue,
                // A lying box needs two cells at once.
                Tile::Void => proposals.extend(
                    around
                        .by_ref()
                        .filter(|&next| self.is_open(next) && sketch.tile(next) == Tile::Void)
                        .map(|next| Edit::Paint([at.min(next), at.max(next)], '#')),
                ),
                tile => {
                    proposals.extend(has_gems.then_some(Edit::Gem(at)));
                    // Off the route, a hole changes no length.
                    if tile == Tile::Floor
                        && !self.standard.is_analysed
                        && !route.is_empty()
                        && !route.contains(&at)
                    {
                        continue;
                    }
                }
            }
            proposals.extend(others.map(|symbol| Edit::Paint([at; 2], symbol)));
        }
        proposals
    }

    fn apply(&self, edits: &[Edit]) -> Option<(Puzzle, Vec<Pos>)> {
        let mut sketch = self.sketch.clone();
        edits.iter().try_for_each(|edit| self.edit(&mut sketch, edit))?;
        let differs = |&at: &Pos| {
            sketch.symbol(at) != self.sketch.symbol(at)
                || sketch.setup.gems.contains(&at) != self.sketch.setup.gems.contains(&at)
        };
        Some((sketch.build().ok()?.into(), sketch.size.positions().filter(differs).collect()))
    }

    fn judge(&self, puzzle: &Puzzle) -> Result<Mark, Limit> {
        let Puzzle::Roll(level) = puzzle else { return Ok(Mark::default()) };
        self.standard.judge(level, self.task)
    }
}
