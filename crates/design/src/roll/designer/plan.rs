//! A level as a designer thinks of it: rooms and lanes, bridges between them, and wires.

use std::sync::Arc;

use crate::grid::{Direction, Pos, Rect, Size};
use crate::roll::{Cuboid, Die, Level, OwnTiles, Setup, Sketch, Split, Switch, Teleport, Tile};

#[derive(Clone)]
pub(super) struct Plan {
    pub size: Size,
    pub cuboid: Cuboid,
    /// A later one covers an earlier one.
    pub rooms: Vec<Room>,
    pub bridges: Vec<Bridge>,
    pub switches: Vec<PlannedSwitch>,
    pub split: Option<Split>,
    pub start: Rect,
    pub goal: Rect,
    pub patches: Vec<Patch>,
    pub gems: Vec<Pos>,
    pub teleports: Vec<Teleport>,
    pub die: Option<Die>,
    pub tiles: Arc<OwnTiles>,
}

/// Another tile, laid over floor or void.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub rect: Rect,
    pub symbol: char,
}

/// A room or a lane.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub rect: Rect,
    pub is_fragile: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Bridge {
    pub rect: Rect,
    /// One of the two ways in which it is crossed.
    pub way: Direction,
    pub is_present: bool,
}

/// A switch. Its wires give bridges by their numbers.
#[derive(Clone)]
pub(super) struct PlannedSwitch {
    pub at: Pos,
    pub is_heavy: bool,
    pub wires: Vec<(usize, Effect)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Toggle,
    Open,
    Close,
}

/// The rectangle of this size that lies against one side of another, level with its first row or column.
pub(super) fn beside(rect: Rect, side: Direction, size: Size) -> Option<Rect> {
    let Pos { row, col } = rect.corner;
    let corner = match side {
        Direction::Up => Pos::new(row.checked_sub(size.height)?, col),
        Direction::Left => Pos::new(row, col.checked_sub(size.width)?),
        Direction::Down => Pos::new(row + rect.size.height, col),
        Direction::Right => Pos::new(row, col + rect.size.width),
    };
    Some(Rect::new(corner, size))
}

/// So long in one direction, and so wide across it.
pub(super) fn extent(way: Direction, long: usize, wide: usize) -> Size {
    if way.is_horizontal() { Size::new(long, wide) } else { Size::new(wide, long) }
}

/// The row or column of cells along one side.
pub(super) fn rim(rect: Rect, side: Direction) -> Option<Rect> {
    beside(rect, side, extent(side, 1, if side.is_horizontal() { rect.size.height } else { rect.size.width }))
}

impl Bridge {
    /// Whether it has ground at both ends, and void on both sides.
    pub fn spans_a_gap(self, ground: &Sketch) -> bool {
        let tiles = |quarters| {
            rim(self.rect, self.way.turned(quarters)).map(|rim| rim.cells().map(|at| ground.tile(at)))
        };
        let is_ground = |tile: Tile| tile != Tile::Void && !tile.is_bridge();
        [0, 2].into_iter().all(|end| tiles(end).is_some_and(|mut tiles| tiles.all(is_ground)))
            && [1, 3].into_iter().filter_map(tiles).flatten().all(|tile| tile == Tile::Void)
    }
}

impl Plan {
    fn holds(&self, rect: Rect) -> bool {
        let board = Rect::new(Pos::new(0, 0), self.size);
        rect.size.cells() > 0 && board.union(rect) == board
    }

    /// The tiles and their wiring, unless something is out of place.
    pub fn sketch(&self) -> Option<Sketch> {
        let mut sketch = Sketch::new(self.size, Setup::default());
        let mut paint = |rect: Rect, symbol: char, may_cover: fn(Tile) -> bool| {
            let mut cover =
                |at| may_cover(Tile::of(std::mem::replace(&mut sketch.symbols[self.size.index(at)], symbol)));
            (self.holds(rect) && rect.cells().all(&mut cover)).then_some(())
        };
        for room in &self.rooms {
            paint(room.rect, if room.is_fragile { Tile::Fragile } else { Tile::Floor }.symbol(), |_| true)?;
        }
        for patch in &self.patches {
            paint(patch.rect, patch.symbol, |under| matches!(under, Tile::Floor | Tile::Void))?;
        }
        for bridge in &self.bridges {
            let tile = if bridge.is_present { Tile::PresentBridge } else { Tile::AbsentBridge };
            paint(bridge.rect, tile.symbol(), |under| !under.is_bridge())?;
        }
        let pad = |switch: &PlannedSwitch| {
            (switch.at.into(), if switch.is_heavy { Tile::HeavySwitch } else { Tile::SoftSwitch })
        };
        let ends = [(self.start, Tile::Start), (self.goal, Tile::Goal)].into_iter();
        let splitter = self.split.map(|split| (split.at.into(), Tile::Splitter));
        let teleporters = self.teleports.iter().map(|teleport| (teleport.at.into(), Tile::Teleporter));
        for (rect, tile) in ends.chain(self.switches.iter().map(pad)).chain(splitter).chain(teleporters) {
            paint(rect, tile.symbol(), |under| under == Tile::Floor)?;
        }
        let targets = self
            .split
            .iter()
            .flat_map(|split| split.to)
            .chain(self.teleports.iter().map(|teleport| teleport.to));
        let is_sound = self.bridges.iter().all(|bridge| bridge.spans_a_gap(&sketch))
            && targets.chain(self.gems.iter().copied()).all(|at| sketch.tile(at) == Tile::Floor);
        is_sound.then(|| Sketch { setup: self.setup(), ..sketch })
    }

    fn setup(&self) -> Setup {
        Setup {
            cuboid: self.cuboid,
            die: self.die.clone(),
            tiles: OwnTiles::clone(&self.tiles),
            gems: self.gems.clone(),
            switches: self.switches.iter().map(|switch| self.wiring(switch)).collect(),
            splits: Vec::from_iter(self.split),
            teleports: self.teleports.clone(),
            ..Setup::default()
        }
    }

    pub fn level(&self) -> Option<Level> {
        self.sketch()?.build().ok()
    }

    fn wiring(&self, switch: &PlannedSwitch) -> Switch {
        switch.wires.iter().fold(Switch::at(switch.at), |wired, &(bridge, effect)| {
            let cells = self.bridges[bridge].rect.cells();
            match effect {
                Effect::Toggle => wired.toggles(cells),
                Effect::Open => wired.opens(cells),
                Effect::Close => wired.closes(cells),
            }
        })
    }

    pub fn wires(&self) -> impl Iterator<Item = (usize, Effect)> {
        self.switches.iter().flat_map(|switch| switch.wires.iter().copied())
    }

    /// Drops the bridges that no wire reaches, and the switches that have no wire.
    pub fn prune(&mut self) {
        self.switches.retain(|switch| !switch.wires.is_empty());
        for number in (0..self.bridges.len()).rev() {
            if self.wires().all(|(bridge, _)| bridge != number) {
                self.bridges.remove(number);
                let later = self.switches.iter_mut().flat_map(|switch| &mut switch.wires);
                later.for_each(|(bridge, _)| *bridge -= usize::from(*bridge > number));
            }
        }
    }

    /// The first cell of everything but the rooms, bridges and patches.
    pub fn fittings(&mut self) -> impl Iterator<Item = &mut Pos> {
        let split = self.split.iter_mut().flat_map(|split| [&mut split.at].into_iter().chain(&mut split.to));
        [&mut self.start.corner, &mut self.goal.corner]
            .into_iter()
            .chain(self.switches.iter_mut().map(|switch| &mut switch.at))
            .chain(split)
            .chain(&mut self.gems)
            .chain(self.teleports.iter_mut().flat_map(|teleport| [&mut teleport.at, &mut teleport.to]))
    }

    /// Calls `change` with the first cell of everything.
    pub fn each_corner(&mut self, mut change: impl FnMut(&mut Pos)) {
        self.rooms.iter_mut().for_each(|room| change(&mut room.rect.corner));
        self.bridges.iter_mut().for_each(|bridge| change(&mut bridge.rect.corner));
        self.patches.iter_mut().for_each(|patch| change(&mut patch.rect.corner));
        self.fittings().for_each(change);
    }

    pub fn bounds(&self) -> Rect {
        let patches = self.patches.iter().map(|patch| patch.rect);
        self.rooms.iter().map(|room| room.rect).chain(patches).fold(self.start, Rect::union)
    }

    /// In the middle of a board of this size, which must have room.
    pub fn centred_on(mut self, size: Size) -> Self {
        let Rect { corner, size: own } = self.bounds();
        let (top, left) = ((size.height - own.height) / 2, (size.width - own.width) / 2);
        self.each_corner(|at| *at = Pos::new(at.row - corner.row + top, at.col - corner.col + left));
        Self { size, ..self }
    }
}
