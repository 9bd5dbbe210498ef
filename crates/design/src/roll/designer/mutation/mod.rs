//! The mutations of a plan: its neighbourhood in simulated annealing.

mod mechanics;

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::plan::{Bridge, Effect, Plan, PlannedSwitch, Room, beside, extent, rim};
use super::spec::Spec;
use crate::grid::{Direction, Pos, Rect, Size};
use crate::roll::{Die, Sketch, Split, Tile};
use crate::seed::Random;

pub(super) struct Mutator<'a> {
    pub spec: &'a Spec,
    pub random: Random,
}

type Mutation<'a> = fn(&mut Mutator<'a>, &mut Plan, &Sketch) -> Option<()>;

impl<'a> Mutator<'a> {
    /// A room with the start and the goal in it. For cubes, two rooms and a splitter between them.
    pub fn beginning(&mut self, is_cramped: bool) -> Option<Plan> {
        let (size, cuboid) = (self.spec.stage(), self.spec.request.cuboid);
        let mut faces = cuboid.faces();
        // Ends on which the box stands look best, and fit every format. A cramped board may have none.
        let least = faces.iter().map(|face| face.cells()).min();
        faces.retain(|face| is_cramped || Some(face.cells()) == least);
        let faces = [*self.one_of(&mut faces)?, *self.one_of(&mut faces)?];
        let (board, reach) = (Rect::new(Pos::new(0, 0), size), 2 * self.spec.unit());
        let mut room = || {
            let sides =
                [size.width, size.height].map(|side| (reach / 2 + 1 + self.below(reach - 1)).min(side));
            self.place(Size::new(sides[0], sides[1]), board)
        };
        let (first, second) = (room()?, room()?);
        let last = if self.spec.request.splits { second } else { first };
        let mut rooms = Vec::from_iter([first, last].map(|rect| Room { rect, is_fragile: false }));
        rooms.dedup_by_key(|room| room.rect);
        let (start, goal) = (self.place(faces[0], first)?, self.place(faces[1], last)?);
        let [at, a, b] = [first, last, last].map(|room| self.cell_of(room));
        let split = self.spec.request.splits.then_some(Split::new(at, [a, b]));
        let (bridges, switches, patches, gems, teleports) = Default::default();
        let (die, tiles) =
            (self.spec.request.die.then(|| Die::new(1, 2, 3)), Arc::new(self.spec.request.tiles.clone()));
        Some(Plan {
            size,
            cuboid,
            rooms,
            bridges,
            switches,
            split,
            start,
            goal,
            patches,
            gems,
            teleports,
            die,
            tiles,
        })
    }

    /// `ground` is the plan as it stands.
    pub fn changed(&mut self, plan: &Plan, ground: &Sketch) -> Option<Plan> {
        let wired = u32::from(self.spec.has_switches());
        let laid = self.spec.materials.len().min(3) as u32;
        let mutations: [(u32, Mutation<'a>); 20] = [
            (20, Self::resize),
            (6, Self::shift_room),
            (14, Self::add_room),
            (8, Self::remove_room),
            (8, Self::annex),
            (16, Self::move_fitting),
            (3, Self::pull_apart),
            (4 * u32::from(self.spec.request.fragile), Self::change_material),
            (6 * wired, Self::add_bridge),
            (3 * wired, Self::move_bridge),
            (5 * wired, Self::add_switch),
            (5 * wired, Self::add_wire),
            (4 * wired, Self::cut_wire),
            (5 * wired, Self::rewire),
            (14 * laid, Self::add_patch),
            (8 * laid, Self::reshape_patch),
            (2 * laid, Self::remove_patch),
            (8 * u32::from(self.spec.gems > 0), Self::change_gems),
            (12 * u32::from(self.spec.teleporters > 0), Self::change_teleporters),
            (8 * u32::from(self.spec.request.die), Self::change_die),
        ];
        let mut plan = plan.clone();
        // Some improvements take two mutations, with nothing that can be won between them.
        for _ in 0..1 + self.below(3) / 2 {
            let (_, mutation) = mutations.choose_weighted(&mut self.random, |&(weight, _)| weight).ok()?;
            mutation(self, &mut plan, ground)?;
            plan.prune();
        }
        Some(plan)
    }

    /// The draw is a `u32`, so that it is the same on every platform.
    fn below(&mut self, bound: usize) -> usize {
        self.random.random_range(0..bound.max(1) as u32) as usize
    }

    fn one_of<'b, T>(&mut self, items: &'b mut [T]) -> Option<&'b mut T> {
        items.get_mut(self.below(items.len()))
    }

    fn way(&mut self) -> Direction {
        Direction::ALL[self.below(4)]
    }

    fn place(&mut self, size: Size, within: Rect) -> Option<Rect> {
        let rows = within.size.height.checked_sub(size.height)?;
        let cols = within.size.width.checked_sub(size.width)?;
        let corner =
            Pos::new(within.corner.row + self.below(rows + 1), within.corner.col + self.below(cols + 1));
        Some(Rect::new(corner, size))
    }

    fn cell_of(&mut self, Rect { corner, size }: Rect) -> Pos {
        Pos::new(corner.row + self.below(size.height), corner.col + self.below(size.width))
    }

    fn floor(&mut self, ground: &Sketch) -> Option<Pos> {
        let board = Rect::new(Pos::new(0, 0), ground.size);
        (0..40).map(|_| self.cell_of(board)).find(|&at| ground.tile(at) == Tile::Floor)
    }

    /// A stretch of shore as wide as a lane, and the way out from it.
    fn shore(&mut self, ground: &Sketch) -> Option<(Rect, Direction)> {
        let wide = ground.setup.cuboid.sides()[self.below(2)];
        (0..8).find_map(|_| {
            let way = self.way();
            let shore = Rect::new(self.floor(ground)?, extent(way, 1, wide));
            rim(shore, way)?.cells().all(|at| ground.tile(at) == Tile::Void).then_some((shore, way))
        })
    }

    /// A room or a lane that lies against the far side of something.
    fn room_beyond(&mut self, from: Rect, way: Direction, is_room: bool) -> Option<Rect> {
        let (lane, long) = (self.spec.request.cuboid.sides()[1], self.spec.unit());
        let sides = match is_room {
            true => [0; 2].map(|_| long + self.below(long + 1)),
            false => [lane + self.below(3) / 2, 1 + self.below(3 * long)],
        };
        let size = extent(self.way(), sides[0], sides[1]);
        let (mut rect, aside) =
            (beside(from, way, size)?, if way.is_horizontal() { size.height } else { size.width });
        let across = if way.is_horizontal() { &mut rect.corner.row } else { &mut rect.corner.col };
        *across = across.checked_sub(self.below(aside))?;
        Some(rect)
    }

    fn resize(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        let (room, side) = (self.one_of(&mut plan.rooms)?, self.way());
        room.rect = self.resized(room.rect, side)?;
        Some(())
    }

    /// With a row or a column more or less on one side.
    fn resized(&mut self, rect: Rect, side: Direction) -> Option<Rect> {
        match self.random.random() {
            true => Some(rect.union(rim(rect, side)?)),
            false => {
                Rect::around(rect.cells().filter(|at| at.step(side).is_some_and(|next| rect.contains(next))))
            }
        }
    }

    fn shift_room(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        let (room, way) = (self.one_of(&mut plan.rooms)?, self.way());
        let before = room.rect;
        room.rect.corner = before.corner.step(way)?;
        for at in plan.fittings().filter(|at| before.contains(**at)) {
            *at = at.step(way)?;
        }
        Some(())
    }

    /// Moves all that lies past a line, which makes room or closes a gap.
    fn pull_apart(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        let (way, line) = (self.way(), self.cell_of(Rect::new(Pos::new(0, 0), plan.size)));
        let line = if self.random.random() { line } else { Pos::new(0, 0) };
        let mut fits = true;
        plan.each_corner(|at| {
            if if way.is_horizontal() { at.col >= line.col } else { at.row >= line.row } {
                fits &= at.step(way).map(|next| *at = next).is_some();
            }
        });
        fits.then_some(())
    }

    fn add_room(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        let ((shore, way), is_room) = (self.shore(ground)?, self.below(3) == 0);
        let is_fragile = self.spec.request.fragile && self.below(6) == 0;
        plan.rooms.insert(0, Room { rect: self.room_beyond(shore, way, is_room)?, is_fragile });
        Some(())
    }

    fn remove_room(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        (plan.rooms.len() > 1).then(|| plan.rooms.remove(self.below(plan.rooms.len()))).map(drop)
    }

    /// Makes a room fragile or firm, or lays a field of the other kind over the floor.
    fn change_material(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        let room = self.one_of(&mut plan.rooms)?;
        let (rect, is_fragile) = (room.rect, !room.is_fragile);
        if self.random.random() {
            room.is_fragile = is_fragile;
        } else {
            let corners = [0; 2].map(|_| self.cell_of(rect));
            plan.rooms.push(Room { rect: Rect::around(corners)?, is_fragile });
        }
        Some(())
    }

    /// A new room at the end of a lane or a bridge, and something in it that is worth going there for.
    fn annex(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        let (shore, way) = self.shore(ground)?;
        let is_bridge = self.spec.has_switches() && self.random.random();
        let long = if is_bridge { plan.cuboid.sides()[2] } else { 1 + self.below(5) };
        let link = beside(shore, way, extent(way, long, shore.size.cells()))?;
        let is_room = self.below(4) > 0;
        let room = self.room_beyond(link, way, is_room)?;
        plan.rooms.push(Room { rect: room, is_fragile: false });
        let (count, at) = (plan.fittings().count(), self.cell_of(room));
        let fitting = if self.below(3) == 0 { 1 } else { self.below(count) };
        *plan.fittings().nth(fitting)? = at;
        if is_bridge {
            return self.wire_up(plan, ground, Bridge { rect: link, way, is_present: false });
        }
        plan.rooms.insert(0, Room { rect: link, is_fragile: false });
        Some(())
    }

    fn move_fitting(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        let count = plan.fittings().count();
        let at = plan.fittings().nth(self.below(count))?;
        *at = if self.below(3) == 0 { at.step(self.way())? } else { self.floor(ground)? };
        Some(())
    }

    /// Across void or in the place of a lane.
    fn gap(&mut self, ground: &Sketch) -> Option<Bridge> {
        let [thin, wide, long] = ground.setup.cuboid.sides();
        (0..30).find_map(|_| {
            let (way, wide) = (self.way(), [thin, wide][self.below(2)]);
            let size = extent(way, if self.below(5) == 0 { thin } else { long }, wide);
            let rect = beside(self.floor(ground)?.into(), way, size)?;
            Some(Bridge { rect, way, is_present: false }).filter(|bridge| bridge.spans_a_gap(ground))
        })
    }

    fn add_bridge(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        let bridge = self.gap(ground)?;
        self.wire_up(plan, ground, bridge)
    }

    fn move_bridge(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        let bridge = self.one_of(&mut plan.bridges)?;
        *bridge = Bridge { is_present: bridge.is_present, ..self.gap(ground)? };
        Some(())
    }

    fn wire_up(&mut self, plan: &mut Plan, ground: &Sketch, bridge: Bridge) -> Option<()> {
        let (number, effect) = (plan.bridges.len(), self.effect());
        let is_present = effect == Effect::Close || effect == Effect::Toggle && self.below(3) == 0;
        plan.bridges.push(Bridge { is_present, ..bridge });
        match plan.switches.is_empty() || self.below(3) > 0 {
            true => plan.switches.push(self.switch(ground, (number, effect))?),
            false => self.one_of(&mut plan.switches)?.wires.push((number, effect)),
        }
        Some(())
    }

    fn effect(&mut self) -> Effect {
        [Effect::Toggle, Effect::Open, Effect::Close][self.below(2 + usize::from(self.spec.may_close()))]
    }

    fn wire(&mut self, plan: &Plan) -> Option<(usize, Effect)> {
        (!plan.bridges.is_empty()).then(|| (self.below(plan.bridges.len()), self.effect()))
    }

    fn switch(&mut self, ground: &Sketch, wire: (usize, Effect)) -> Option<PlannedSwitch> {
        let is_heavy = self.spec.weight_of_switches().unwrap_or_else(|| self.random.random());
        Some(PlannedSwitch { at: self.floor(ground)?, is_heavy, wires: vec![wire] })
    }

    fn add_switch(&mut self, plan: &mut Plan, ground: &Sketch) -> Option<()> {
        let wire = self.wire(plan)?;
        self.switch(ground, wire).map(|switch| plan.switches.push(switch))
    }

    /// It takes the place of any wire that the switch has to that bridge.
    fn add_wire(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        let (wire, switch) = (self.wire(plan)?, self.one_of(&mut plan.switches)?);
        switch.wires.retain(|&(bridge, _)| bridge != wire.0);
        switch.wires.push(wire);
        Some(())
    }

    fn cut_wire(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        let wires = &mut self.one_of(&mut plan.switches)?.wires;
        wires.remove(self.below(wires.len()));
        Some(())
    }

    fn rewire(&mut self, plan: &mut Plan, _: &Sketch) -> Option<()> {
        let switch = self.one_of(&mut plan.switches)?;
        match self.below(3) {
            0 => self.one_of(&mut plan.bridges)?.is_present ^= true,
            1 => self.one_of(&mut switch.wires)?.1 = self.effect(),
            _ => switch.is_heavy = self.spec.weight_of_switches().unwrap_or(!switch.is_heavy),
        }
        Some(())
    }
}
