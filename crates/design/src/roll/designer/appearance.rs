//! How far a level is from looking drawn by someone: whole rooms, straight lanes, and air between them.

use super::plan::{Bridge, Plan, Room};
use crate::grid::Pos;
use crate::roll::{Sketch, Tile};

const CORNER: f64 = 0.3;

/// In the objective's points. `None` if two tiles touch only at a corner, which reads as a way through and is none.
pub(super) fn blemishes(plan: &Plan, sketch: &Sketch, unit: usize) -> Option<f64> {
    let size = sketch.size;
    // With a rim of void, so that every cell has neighbours.
    let stride = size.width + 2;
    let index = |at: Pos| (at.row + 1) * stride + at.col + 1;
    let mut tiles = vec![Tile::Void; stride * (size.height + 2)];
    for (row, own) in sketch.symbols.chunks(size.width).enumerate() {
        tiles[index(Pos::new(row, 0))..]
            .iter_mut()
            .zip(own)
            .for_each(|(tile, &symbol)| *tile = Tile::of(symbol));
    }
    let (mut points, mut solid, mut in_rooms, mut inland) = (0.0, 0, 0, 0);
    let is_solid = |cell: usize| tiles[cell] != Tile::Void;
    for cell in 0..tiles.len() - stride - 1 {
        let square = [cell, cell + 1, cell + stride, cell + stride + 1];
        match square.map(is_solid) {
            [true, false, false, true] | [false, true, true, false] => return None,
            [true, true, true, true] => in_rooms += 1,
            [a, b, c, d] if a ^ b ^ c ^ d => points += CORNER,
            _ => {}
        }
        if square.iter().fold(false, |odd, &cell| odd ^ (tiles[cell] == Tile::Fragile)) {
            points += CORNER / 2.0;
        }
    }
    for cell in size.positions().map(index) {
        let around = [cell - stride, cell - 1, cell + 1, cell + stride];
        let count = |test: &dyn Fn(Tile) -> bool| around.iter().filter(|&&cell| test(tiles[cell])).count();
        let neighbours = count(&|tile| tile != Tile::Void);
        solid += usize::from(is_solid(cell));
        inland += usize::from(is_solid(cell) && neighbours == 4);
        points += match (tiles[cell], neighbours) {
            (Tile::Void, 4) => 2.0,
            (Tile::Void, 3) => 0.6,
            (Tile::Floor | Tile::Fragile, 0 | 1) => 1.5,
            (_, 0 | 1) if tiles[cell].row().number.is_some() => 1.5,
            (Tile::Fragile, _) if count(&|tile| tile == Tile::Fragile) == 0 => 3.0,
            (Tile::Start | Tile::Goal, _) => 0.7 * (4 - neighbours) as f64,
            _ => 0.0,
        };
    }
    let goal = index(plan.goal.corner);
    let diagonals = [goal - stride - 1, goal - stride + 1, goal + stride - 1, goal + stride + 1];
    points += 0.4 * diagonals.into_iter().filter(|&cell| !is_solid(cell)).count() as f64;
    let (lane, long) = (plan.cuboid.sides()[1] as f64, unit as f64);
    let over = |count: usize, allowed: f64| (count as f64 - allowed).max(0.0);
    let (used, area) = (plan.bounds().size, size.cells() as f64);
    let room = |room: &Room| {
        0.15 + 0.5 * over(room.rect.size.width.max(room.rect.size.height), 4.0 * long + area / 150.0 - 1.0)
    };
    let is_short = |bridge: &&Bridge| bridge.rect.size.cells() == 1;
    Some(
        points
            + crowding(plan)
            + 0.9 * (size.width - used.width + size.height - used.height) as f64
            + 0.25 * over(solid, 0.48 * area * lane)
            + 0.5 * over(inland, 0.12 * solid as f64 * lane * lane)
            + 0.5 * (0.3 * solid as f64 - f64::from(in_rooms)).max(0.0)
            + plan.rooms.iter().map(room).sum::<f64>()
            + 0.6 * (plan.wires().count() + plan.bridges.iter().filter(is_short).count()) as f64,
    )
}

/// The goal should lie well away from the start, and nothing else should huddle.
fn crowding(plan: &Plan) -> f64 {
    let lack = |a: Pos, b: Pos, wanted: usize| {
        wanted.saturating_sub(a.row.abs_diff(b.row) + a.col.abs_diff(b.col)) as f64
    };
    let split = plan.split.iter().flat_map(|split| [split.at, split.to[0], split.to[1]]);
    let others = split
        .chain(plan.teleports.iter().flat_map(|teleport| [teleport.at, teleport.to]))
        .chain(plan.gems.iter().copied());
    let ends = [plan.start.corner, plan.goal.corner];
    let things =
        Vec::from_iter(ends.into_iter().chain(plan.switches.iter().map(|switch| switch.at)).chain(others));
    let pairs =
        things.iter().enumerate().flat_map(|(index, &a)| things[..index].iter().map(move |&b| lack(a, b, 3)));
    // In a picture, the standing box hides what is behind it.
    let is_hidden = |at: &&Pos| {
        (1..=2).contains(&ends[0].row.wrapping_sub(at.row)) && at.col.wrapping_sub(ends[0].col) <= 1
    };
    2.0 * things.iter().filter(is_hidden).count() as f64
        + 0.6 * pairs.sum::<f64>()
        + 0.7 * lack(ends[0], ends[1], (plan.size.width + plan.size.height) * 2 / 5)
}
