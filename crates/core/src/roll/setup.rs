//! All of a level but its rows.

use super::{Cuboid, Die, OwnTiles, Split, Switch, Teleport};
use crate::grid::Pos;

/// What a level file says beside `rows`. A level, its builder and its sketch each hold one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub cuboid: Cuboid,
    pub die: Option<Die>,
    pub tiles: OwnTiles,
    /// The cells of the two ends, where the rows do not mark them.
    pub start: Vec<Pos>,
    pub goal: Vec<Pos>,
    pub gems: Vec<Pos>,
    pub switches: Vec<Switch>,
    pub splits: Vec<Split>,
    pub teleports: Vec<Teleport>,
}

impl Setup {
    /// Each splitter and teleporter, and a cell that it sends something to.
    pub fn flights(&self) -> impl Iterator<Item = [Pos; 2]> {
        let cubes = self.splits.iter().flat_map(|split| split.to.map(|to| [split.at, to]));
        cubes.chain(self.teleports.iter().map(|teleport| [teleport.at, teleport.to]))
    }

    /// Moves every cell that it names, and drops what names a cell that is gone.
    pub fn relocate(&mut self, moved: impl Fn(Pos) -> Option<Pos>) {
        let keep = |at: &mut Pos| moved(*at).map(|to| *at = to).is_some();
        let Self { cuboid: _, die: _, tiles: _, start, goal, gems, switches, splits, teleports } = self;
        [start, goal, gems].into_iter().for_each(|cells| cells.retain_mut(keep));
        switches.retain_mut(|Switch { at, toggle, open, close }| {
            [toggle, open, close].into_iter().for_each(|bridges| bridges.retain_mut(keep));
            keep(at)
        });
        splits.retain_mut(|Split { at, to }| keep(at) && to.iter_mut().all(keep));
        teleports.retain_mut(|Teleport { at, to }| keep(at) && keep(to));
    }

    /// Forgets what the mechanism on a cell is wired to.
    pub fn unwire(&mut self, at: Pos) {
        self.switches.retain(|switch| switch.at != at);
        self.splits.retain(|split| split.at != at);
        self.teleports.retain(|teleport| teleport.at != at);
    }
}
