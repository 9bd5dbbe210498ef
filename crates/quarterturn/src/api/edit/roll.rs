//! Editing a roll level.

use super::tools::{Edit, Effect, foreign, inside};
use crate::api::problem::Problem;
use crate::grid::{Pos, Rect, Size};
use crate::roll::{Cuboid, LevelError, Sketch, Split, Switch, Tile};

pub(super) fn apply(sketch: &mut Sketch, edit: Edit) -> Result<(), Problem> {
    match edit {
        Edit::Resize { width, height } => {
            let size = Size::new(width, height);
            (sketch.tiles, sketch.size) = (size.positions().map(|at| sketch.tile(at)).collect(), size);
        }
        Edit::Paint { at, tile } => {
            match (inside(sketch.size, at)?, Tile::from_symbol(tile).ok_or_else(foreign)?) {
                (_, end @ (Tile::Start | Tile::Goal)) => place(sketch, end, at)?,
                (index, tile) => sketch.tiles[index] = tile,
            }
        }
        Edit::Wire { at, bridge, effect } => wire(sketch, at, bridge, effect)?,
        Edit::Aim { at, to } => {
            sketch.splits.retain(|split| split.at != at);
            sketch.splits.push(Split::new(at, to));
        }
        Edit::Box { sides } => {
            sketch.cuboid = Cuboid::new(sides)?;
            for end in [Tile::Start, Tile::Goal] {
                let misfit = sketch.area_of(end).filter(|area| !sketch.cuboid.faces().contains(&area.size));
                // Where no face has room, the level's flaw says so.
                if let Some(room) = misfit.and_then(|area| room_near(sketch, end, area.corner)) {
                    cover(sketch, end, room);
                }
            }
        }
        _ => return Err(foreign()),
    }
    drop_loose_wiring(sketch);
    Ok(())
}

/// Moves the start or the goal. On its own corner, it takes the box's next face instead.
fn place(sketch: &mut Sketch, end: Tile, at: Pos) -> Result<(), Problem> {
    let (old, mut faces) = (sketch.area_of(end), sketch.cuboid.faces());
    // Only the cell that was clicked may be painted over, whatever it holds.
    faces.retain(|&face| Rect::new(at, face).cells().all(|cell| cell == at || is_vacant(sketch, end, cell)));
    faces.sort_by_key(|face| face.cells());
    let known = old.and_then(|old| {
        Some(faces.iter().position(|&face| face == old.size)? + usize::from(old.corner == at))
    });
    let face = *faces.get(known.unwrap_or(0)).or(faces.first()).ok_or("no face of the box has room there")?;
    cover(sketch, end, Rect::new(at, face));
    Ok(())
}

/// Whether the start or the goal can spread to a cell without destroying anything.
fn is_vacant(sketch: &Sketch, end: Tile, at: Pos) -> bool {
    sketch.size.contains(at) && [Tile::Void, Tile::Floor, end].contains(&sketch.tile(at))
}

/// A face of the box that holds this cell and covers nothing but floor, or else as little void as may be.
fn room_near(sketch: &Sketch, end: Tile, at: Pos) -> Option<Rect> {
    let around = |face: Size| {
        face.positions().filter_map(move |inner| {
            Some(Rect::new(Pos::new(at.row.checked_sub(inner.row)?, at.col.checked_sub(inner.col)?), face))
        })
    };
    let rooms = sketch.cuboid.faces().into_iter().flat_map(around);
    let voids = |room: &Rect| room.cells().filter(|&cell| sketch.tile(cell) == Tile::Void).count();
    rooms
        .filter(|room| room.cells().all(|cell| is_vacant(sketch, end, cell)))
        .min_by_key(|room| (voids(room), room.size.cells(), room.corner != at))
}

fn cover(sketch: &mut Sketch, end: Tile, room: Rect) {
    sketch.tiles.iter_mut().filter(|tile| **tile == end).for_each(|tile| *tile = Tile::Floor);
    room.cells().for_each(|cell| sketch.tiles[sketch.size.index(cell)] = end);
}

fn wire(sketch: &mut Sketch, at: Pos, bridge: Pos, effect: Effect) -> Result<(), Problem> {
    if !sketch.tile(at).is_switch() || !sketch.tile(bridge).is_bridge() {
        return Err("a wire runs from a switch to a bridge".into());
    }
    let known = sketch.switches.iter().position(|switch| switch.at == at);
    let mut switch = known.map_or(Switch::at(at), |index| sketch.switches.remove(index));
    for (list, kind) in [
        (&mut switch.toggle, Effect::Toggle),
        (&mut switch.open, Effect::Open),
        (&mut switch.close, Effect::Close),
    ] {
        let was_wired = list.contains(&bridge);
        list.retain(|&other| other != bridge);
        list.extend((kind == effect && !was_wired).then_some(bridge));
    }
    sketch.switches.push(switch);
    Ok(())
}

fn drop_loose_wiring(sketch: &mut Sketch) {
    let (mut switches, mut splits) =
        (std::mem::take(&mut sketch.switches), std::mem::take(&mut sketch.splits));
    for Switch { toggle, open, close, .. } in &mut switches {
        [toggle, open, close].into_iter().for_each(|list| list.retain(|&at| sketch.tile(at).is_bridge()));
    }
    switches.retain(|switch| sketch.tile(switch.at).is_switch() && switch.bridges().next().is_some());
    splits.retain(|split| {
        sketch.tile(split.at) == Tile::Splitter && split.to.iter().all(|&at| sketch.size.contains(at))
    });
    // The order gives the letters, which must be those that the finished level has.
    switches.sort_by_key(|switch| switch.at);
    splits.sort_by_key(|split| split.at);
    (sketch.switches, sketch.splits) = (switches, splits);
}

/// The error in words that suit the editor rather than a file, and the cell to point at.
pub(super) fn explain(error: &LevelError) -> (String, Option<Pos>) {
    use LevelError::*;
    match *error {
        Missing(tile) => (format!("the level needs a {tile}"), None),
        NoTargets(at) => {
            (format!("the splitter at {at} needs two targets: pick it with the Wire tool"), Some(at))
        }
        NotAFace { tile, at, cuboid, .. } => (
            format!("the {tile} at {at} is no face of the {cuboid} box: place it again where there is room"),
            Some(at),
        ),
        Scattered { at, .. }
        | UnsafeTarget { at, .. }
        | Unsplittable { at, .. }
        | CloseTargets { to: [_, at], .. } => (error.to_string(), Some(at)),
        _ => (error.to_string(), None),
    }
}
