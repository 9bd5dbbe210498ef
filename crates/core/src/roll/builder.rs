//! Putting a level together, and checking it.

use std::collections::BTreeSet;

use super::terrain::Terrain;
use super::{Cuboid, Die, Level, LevelError, OwnTile, Setup, Split, Switch, Teleport, Tile};
use crate::grid::{Pos, Rect, Size};
use crate::limits::GEMS;

/// A level in the making: see [`Level::builder`].
#[derive(Clone)]
#[must_use]
pub struct LevelBuilder {
    terrain: Result<Terrain, LevelError>,
    setup: Setup,
}

impl LevelBuilder {
    #[doc(hidden)]
    pub fn new(terrain: Result<Terrain, LevelError>) -> Self {
        Self { terrain, setup: Setup::default() }
    }

    #[doc(hidden)]
    pub fn setup(self, setup: Setup) -> Self {
        Self { setup, ..self }
    }

    /// Uses another box than 1×1×2.
    pub fn cuboid(mut self, cuboid: Cuboid) -> Self {
        self.setup.cuboid = cuboid;
        self
    }

    /// Makes the box a 1×1×1 die.
    pub fn die(mut self, die: Die) -> Self {
        self.setup.die = Some(die);
        self.cuboid(Cuboid::DIE)
    }

    /// Wires a switch.
    pub fn switch(mut self, switch: Switch) -> Self {
        self.setup.switches.push(switch);
        self
    }

    /// Gives the splitter at `at` its targets.
    pub fn split(mut self, at: Pos, to: [Pos; 2]) -> Self {
        self.setup.splits.push(Split { at, to });
        self
    }

    /// Gives the teleporter at `at` its target.
    pub fn teleport(mut self, at: Pos, to: Pos) -> Self {
        self.setup.teleports.push(Teleport { at, to });
        self
    }

    /// Puts gems on cells.
    pub fn gems(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.setup.gems.extend(cells);
        self
    }

    /// Defines the tile that a letter of the rows stands for.
    pub fn tile(mut self, letter: char, tile: OwnTile) -> Self {
        self.setup.tiles.0.insert(letter, tile);
        self
    }

    /// Starts on these cells, in place of the mark `S`.
    pub fn start(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.setup.start.extend(cells);
        self
    }

    /// Puts the goal on these cells, in place of the mark `G`.
    pub fn goal(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.setup.goal.extend(cells);
        self
    }

    /// Checks the level and finishes it.
    pub fn build(self) -> Result<Level, LevelError> {
        let (terrain, mut setup) = (self.terrain?, self.setup);
        check_tiles(&terrain, &setup)?;
        let start = footprint(&terrain, Tile::Start, &setup.start, setup.cuboid)?;
        let goal = footprint(&terrain, Tile::Goal, &setup.goal, setup.cuboid)?;
        setup.switches = checked_switches(&terrain, std::mem::take(&mut setup.switches))?;
        let mut level = Level { terrain, start, goal, setup };
        level.check_splits()?;
        level.check_teleports()?;
        level.check_gems()?;
        level.tidy();
        for (at, tile) in level.devices() {
            match tile {
                Tile::Splitter if !level.cuboid().is_classic() => {
                    return Err(LevelError::Unsplittable { at, cuboid: level.cuboid() });
                }
                Tile::Splitter if level.split_at(at).is_none() => return Err(LevelError::NoTargets(at)),
                Tile::Teleporter if level.teleport_at(at).is_none() => {
                    return Err(LevelError::NoDestination(at));
                }
                _ => {}
            }
        }
        Ok(level)
    }
}

fn check_tiles(terrain: &Terrain, Setup { tiles, die, cuboid, .. }: &Setup) -> Result<(), LevelError> {
    tiles.check()?;
    die.iter().try_for_each(Die::check)?;
    if die.is_some() && *cuboid != Cuboid::DIE {
        return Err(LevelError::DieOfAnotherShape(*cuboid));
    }
    terrain.marks().try_for_each(|(at, tile)| match tile {
        Tile::Own if !tiles.0.contains_key(&terrain.symbol(at)) => {
            Err(LevelError::UnknownTile { at, symbol: terrain.symbol(at) })
        }
        _ if tile.row().number.is_some() && die.is_none() => Err(LevelError::NumberWithoutDie(at)),
        _ => Ok(()),
    })
}

fn footprint(terrain: &Terrain, tile: Tile, listed: &[Pos], cuboid: Cuboid) -> Result<Rect, LevelError> {
    let marked = terrain.marks().filter(|&(_, mark)| mark == tile).map(|(at, _)| at);
    if let Some(at) = marked.clone().next().filter(|_| !listed.is_empty()) {
        return Err(LevelError::ListedAndMarked { tile, at });
    } else if let Some(&at) = listed.iter().find(|&&at| terrain.tile(at) == Tile::Void) {
        return Err(LevelError::EndOnVoid { tile, at });
    }
    let listed = BTreeSet::from_iter(listed.iter().copied());
    let cells = marked.chain(listed.iter().copied());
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
    let mut wired = BTreeSet::new();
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

impl Level {
    fn check_splits(&self) -> Result<(), LevelError> {
        let mut wired = BTreeSet::new();
        for (split, &Split { at, to }) in self.splits().iter().enumerate() {
            if self.tile(at) != Tile::Splitter {
                return Err(LevelError::NotASplitter { split, at, found: self.tile(at) });
            }
            if !wired.insert(at) {
                return Err(LevelError::RepeatedSplit { split, at });
            }
            for (at, found) in to.map(|at| (at, self.tile_type(at))) {
                if !found.holds(false) || found.tile.is_bridge() {
                    return Err(LevelError::UnsafeTarget { split, at, found: found.tile });
                } else if found.changes() {
                    return Err(LevelError::ChangingTarget { split, at });
                }
            }
            if to[0] == to[1] || to[0].direction_to(to[1]).is_some() {
                return Err(LevelError::CloseTargets { split, to });
            }
        }
        Ok(())
    }

    fn check_teleports(&self) -> Result<(), LevelError> {
        let (mut wired, stands) = (BTreeSet::new(), self.cuboid().stands_on(Size::new(1, 1)));
        for (teleport, &Teleport { at, to }) in self.teleports().iter().enumerate() {
            let found = self.tile_type(to);
            if self.tile(at) != Tile::Teleporter {
                return Err(LevelError::NotATeleporter { teleport, at, found: self.tile(at) });
            } else if !wired.insert(at) {
                return Err(LevelError::RepeatedTeleport { teleport, at });
            } else if !found.holds(stands) || found.tile.is_bridge() || found.changes() {
                return Err(LevelError::UnsafeDestination { teleport, at: to, found: found.to_string() });
            }
        }
        Ok(())
    }

    fn check_gems(&self) -> Result<(), LevelError> {
        if self.gems().len() > GEMS {
            return Err(LevelError::TooManyGems(self.gems().len()));
        }
        self.gems().iter().enumerate().try_for_each(|(gem, &at)| match self.tile(at) {
            Tile::Void => Err(LevelError::GemOnVoid { gem, at }),
            _ if self.start.contains(at) => Err(LevelError::GemUnderStart { gem, at }),
            _ => Ok(()),
        })
    }

    /// Makes levels equal that are the same puzzle: lists are sorted sets, and an end is marked wherever it can be.
    fn tidy(&mut self) {
        let Self { terrain, start, goal, setup } = self;
        setup.splits.sort_by_key(|split| split.at);
        setup.teleports.sort_by_key(|teleport| teleport.at);
        setup.gems.sort_unstable();
        setup.gems.dedup();
        if let Some(die) = &mut setup.die {
            die.never_top.sort_unstable();
            die.never_top.dedup();
        }
        let are_apart = start.cells().all(|at| !goal.contains(at));
        for (rect, mark, listed) in
            [(start, Tile::Start, &mut setup.start), (goal, Tile::Goal, &mut setup.goal)]
        {
            let is_marked =
                are_apart && rect.cells().all(|at| [mark, Tile::Floor].contains(&terrain.tile(at)));
            let (from, to) = if is_marked { (Tile::Floor, mark) } else { (mark, Tile::Floor) };
            for at in rect.cells() {
                if terrain.tile(at) == from {
                    terrain.set(at, to);
                }
            }
            *listed = if is_marked { Vec::new() } else { rect.cells().collect() };
        }
    }
}
