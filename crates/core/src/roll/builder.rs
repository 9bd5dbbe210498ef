//! Putting a level together, and all that can be wrong with one.

use super::terrain::Terrain;
use super::{Cuboid, Level, Split, Switch, Tile};
use crate::grid::{Pos, Rect, Size};
use crate::limits::{BOX_SIDE, SizeError};

/// Why a level is not valid. Switches and splits are numbered from 0, in the order given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum LevelError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("row {} has {found} tiles: expected {expected}, as in the first row", row + 1)]
    RowLength { row: usize, found: usize, expected: usize },
    #[error("expected a tile, one of{}, but found {symbol:?} at {at}", Tile::symbols())]
    UnknownTile { at: Pos, symbol: char },
    #[error("a side of the box is {0}: expected at least 1, and the limit is {BOX_SIDE}")]
    BoxSide(usize),
    #[error("the board has no {0}: expected one")]
    Missing(Tile),
    #[error("the {tile} cells do not form one rectangle: expected a single {tile}, but found more at {at}")]
    Scattered { tile: Tile, at: Pos },
    #[error("the {tile} at {at} covers {size} cells: expected a face of the {cuboid} box")]
    NotAFace { tile: Tile, at: Pos, size: Size, cuboid: Cuboid },
    #[error("{at} is wired as a switch but holds no switch: expected o or x there, found {found}")]
    NotASwitch { switch: usize, at: Pos, found: Tile },
    #[error("the switch is wired to {at}, which is no bridge: expected = or - there, found {found}")]
    NotABridge { switch: usize, at: Pos, found: Tile },
    #[error("the switch at {at} is wired twice: expected one entry for it")]
    RepeatedSwitch { switch: usize, at: Pos },
    #[error("{at} is given targets but holds no splitter: expected @ there, found {found}")]
    NotASplitter { split: usize, at: Pos, found: Tile },
    #[error("the splitter at {at} is given targets twice: expected one entry for it")]
    RepeatedSplit { split: usize, at: Pos },
    #[error("the splitter at {0} has no targets: expected an entry for it in `splits`")]
    NoTargets(Pos),
    #[error("the target {at} cannot hold a cube: expected solid ground, found {found}")]
    UnsafeTarget { split: usize, at: Pos, found: Tile },
    #[error("the targets {} and {} are equal or side by side: expected them apart", to[0], to[1])]
    CloseTargets { split: usize, to: [Pos; 2] },
    #[error("the splitter at {at} cannot split a {cuboid} box: expected the 1x1x2 box")]
    Unsplittable { at: Pos, cuboid: Cuboid },
}

/// A level in the making: see [`Level::builder`].
#[derive(Clone)]
#[must_use]
pub struct LevelBuilder {
    terrain: Result<Terrain, LevelError>,
    cuboid: Cuboid,
    switches: Vec<Switch>,
    splits: Vec<Split>,
}

impl LevelBuilder {
    #[doc(hidden)]
    pub fn new(terrain: Result<Terrain, LevelError>) -> Self {
        Self { terrain, cuboid: Cuboid::default(), switches: Vec::new(), splits: Vec::new() }
    }

    /// Uses another box than 1×1×2.
    pub fn cuboid(self, cuboid: Cuboid) -> Self {
        Self { cuboid, ..self }
    }

    /// Wires a switch.
    pub fn switch(mut self, switch: Switch) -> Self {
        self.switches.push(switch);
        self
    }

    /// Gives the splitter at `at` its targets.
    pub fn split(mut self, at: Pos, to: [Pos; 2]) -> Self {
        self.splits.push(Split { at, to });
        self
    }

    #[doc(hidden)]
    pub fn wired(self, switches: &[Switch], splits: &[Split]) -> Self {
        Self { switches: switches.to_vec(), splits: splits.to_vec(), ..self }
    }

    /// Checks the level and finishes it.
    pub fn build(self) -> Result<Level, LevelError> {
        let (terrain, cuboid) = (self.terrain?, self.cuboid);
        let start = footprint(&terrain, Tile::Start, cuboid)?;
        let goal = footprint(&terrain, Tile::Goal, cuboid)?;
        let switches = checked_switches(&terrain, self.switches)?;
        let splits = checked_splits(&terrain, self.splits)?;
        let level = Level { terrain, cuboid, start, goal, switches, splits };
        for (at, _) in level.devices().filter(|&(_, tile)| tile == Tile::Splitter) {
            if !cuboid.is_classic() {
                return Err(LevelError::Unsplittable { at, cuboid });
            }
            level.split_at(at).ok_or(LevelError::NoTargets(at))?;
        }
        Ok(level)
    }
}

fn footprint(terrain: &Terrain, tile: Tile, cuboid: Cuboid) -> Result<Rect, LevelError> {
    let cells = terrain.marks().filter(|&(_, mark)| mark == tile).map(|(at, _)| at);
    let rect = Rect::around(cells.clone()).ok_or(LevelError::Missing(tile))?;
    if rect.size.cells() != cells.clone().count() {
        return Err(LevelError::Scattered { tile, at: cells.last().unwrap_or(rect.corner) });
    }
    if !cuboid.faces().contains(&rect.size) {
        return Err(LevelError::NotAFace { tile, at: rect.corner, size: rect.size, cuboid });
    }
    Ok(rect)
}

fn checked_switches(terrain: &Terrain, mut switches: Vec<Switch>) -> Result<Vec<Switch>, LevelError> {
    let mut wired = std::collections::BTreeSet::new();
    for (switch, wiring) in switches.iter_mut().enumerate() {
        let (at, found) = (wiring.at, terrain.tile(wiring.at));
        if !found.is_switch() {
            return Err(LevelError::NotASwitch { switch, at, found });
        }
        if !wired.insert(at) {
            return Err(LevelError::RepeatedSwitch { switch, at });
        }
        if let Some(at) = wiring.bridges().find(|&at| !terrain.tile(at).is_bridge()) {
            return Err(LevelError::NotABridge { switch, at, found: terrain.tile(at) });
        }
        // A list is a set: naming a bridge twice must not toggle it back.
        for list in [&mut wiring.toggle, &mut wiring.open, &mut wiring.close] {
            list.sort_unstable();
            list.dedup();
        }
    }
    switches.retain(|switch| switch.bridges().next().is_some());
    switches.sort_by_key(|switch| switch.at);
    Ok(switches)
}

fn checked_splits(terrain: &Terrain, mut splits: Vec<Split>) -> Result<Vec<Split>, LevelError> {
    let mut wired = std::collections::BTreeSet::new();
    for (split, &Split { at, to }) in splits.iter().enumerate() {
        if terrain.tile(at) != Tile::Splitter {
            return Err(LevelError::NotASplitter { split, at, found: terrain.tile(at) });
        }
        if !wired.insert(at) {
            return Err(LevelError::RepeatedSplit { split, at });
        }
        for (at, found) in to.map(|at| (at, terrain.tile(at))) {
            if !found.holds(false) || found.is_bridge() {
                return Err(LevelError::UnsafeTarget { split, at, found });
            }
        }
        if to[0] == to[1] || to[0].direction_to(to[1]).is_some() {
            return Err(LevelError::CloseTargets { split, to });
        }
    }
    splits.sort_by_key(|split| split.at);
    Ok(splits)
}
