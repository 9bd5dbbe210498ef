//! The mutations of patches, gems, teleporters and a die.

use rand::RngExt;

use super::Mutator;
use crate::grid::{Pos, Rect, Size};
use crate::roll::designer::plan::{Patch, Plan, Room};
use crate::roll::{Sketch, Stance, Teleport};

impl Mutator<'_> {
    pub(super) fn add_patch(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        let (symbol, _) = *self.spec.materials.get(self.below(self.spec.materials.len()))?;
        let (row, at) = (ground.setup.tiles.row(symbol), self.floor(ground)?);
        let (symbol, rect) = match row.holds {
            _ if row.number.is_some() => (char::from(b'0' + self.face()), at.into()),
            // A post may also be a stepping stone beside the floor.
            Some(Stance::Standing) if self.random.random() => (symbol, at.step(self.way())?.into()),
            Some(Stance::Standing) => (symbol, at.into()),
            _ => (symbol, Rect::new(at, Size::new(1 + self.below(2), 1 + self.below(2)))),
        };
        plan.patches.push(Patch { rect, symbol });
        Some(())
    }

    pub(super) fn reshape_patch(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        let (patch, side) = (self.one_of(&mut plan.patches)?, self.way());
        let row = ground.setup.tiles.row(patch.symbol);
        match self.below(3) {
            0 => patch.rect.corner = patch.rect.corner.step(side)?,
            _ if row.number.is_some() => patch.symbol = char::from(b'0' + self.face()),
            _ if row.holds == Some(Stance::Standing) => patch.rect.corner = self.floor(ground)?,
            _ => patch.rect = self.resized(patch.rect, side)?,
        }
        Some(())
    }

    pub(super) fn remove_patch(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        self.remove_one(&mut plan.patches)
    }

    pub(super) fn change_gems(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        if plan.gems.len() >= self.spec.gems || self.below(5) == 0 {
            return self.remove_one(&mut plan.gems);
        }
        self.floor(ground).map(|at| plan.gems.push(at))
    }

    /// A new teleporter leads across the floor, or to a new island that has the goal.
    pub(super) fn change_teleporters(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        if plan.teleports.len() >= self.spec.teleporters || self.below(6) == 0 {
            return self.remove_one(&mut plan.teleports);
        } else if self.below(3) == 0 {
            plan.teleports.push(Teleport::new(self.floor(ground)?, self.floor(ground)?));
            return Some(());
        }
        let [width, height] = [0; 2].map(|_| self.spec.unit() + self.below(self.spec.unit() + 1));
        let island = self.place(Size::new(width, height), Rect::new(Pos::default(), plan.size))?;
        plan.rooms.insert(0, Room { rect: island, is_fragile: false });
        // The box can get to where the goal was.
        plan.teleports.push(Teleport::new(plan.goal.corner, self.cell_of(island)));
        plan.goal = self.place(plan.goal.size, island)?;
        Some(())
    }

    pub(super) fn change_die(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        let (die, face) = (plan.die.as_mut()?, Some(self.face()).filter(|_| self.below(4) > 0));
        match self.below(3) {
            0 => die.never_top = Vec::from_iter(face.filter(|&face| face != die.top)),
            _ => die.goal_top = face,
        }
        Some(())
    }

    fn face(&mut self) -> u8 {
        1 + self.below(6) as u8
    }

    fn remove_one<T>(&mut self, items: &mut Vec<T>) -> Option<()> {
        (!items.is_empty()).then(|| drop(items.remove(self.below(items.len()))))
    }
}
