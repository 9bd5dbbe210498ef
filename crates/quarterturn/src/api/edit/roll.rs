//! Editing a roll level.

use super::tools::{Edit, Effect, foreign, inside};
use crate::api::problem::Problem;
use crate::grid::{Pos, Rect, Size};
use crate::roll::{Cuboid, LevelError, Sketch, Split, Switch, Teleport, Tile};

pub(super) fn apply(sketch: &mut Sketch, edit: Edit) -> Result<(), Problem> {
    match edit {
        Edit::Resize { width, height } => {
            let size = Size::new(width, height);
            (sketch.symbols, sketch.size) = (size.positions().map(|at| sketch.symbol(at)).collect(), size);
        }
        Edit::Paint { at, tile } => match (inside(sketch.size, at)?, Tile::of(tile)) {
            (_, Tile::Own) if !sketch.setup.tiles.0.contains_key(&tile) => return Err(foreign()),
            (_, end @ (Tile::Start | Tile::Goal)) => place(sketch, end, at)?,
            (_, new) => {
                // An end stays where it is when the ground under it is changed.
                let end = Some(sketch.tile(at))
                    .filter(|&old| matches!(old, Tile::Start | Tile::Goal) && lies_under_ends(new));
                let room = end.and_then(|end| sketch.end(end));
                sketch.set(at, tile);
                end.zip(room).into_iter().for_each(|(end, room)| cover(sketch, end, room));
            }
        },
        Edit::Wire { at, bridge, effect } => wire(sketch, at, bridge, effect)?,
        Edit::Aim { at, to } => {
            sketch.setup.splits.retain(|split| split.at != at);
            sketch.setup.splits.push(Split::new(at, to));
        }
        Edit::Teleport { at, to } => {
            sketch.setup.teleports.retain(|teleport| teleport.at != at);
            sketch.setup.teleports.push(Teleport::new(at, to));
        }
        Edit::Gem { at } if sketch.setup.gems.contains(&at) => sketch.setup.gems.retain(|&gem| gem != at),
        Edit::Gem { at } if sketch.tile(at) == Tile::Void => {
            return Err("a gem needs a tile to lie on".into());
        }
        Edit::Gem { at } => sketch.setup.gems.push(at),
        Edit::Define { letter, tile: Some(tile) } => {
            sketch.setup.tiles.0.insert(letter, tile);
            sketch.setup.tiles.check()?;
        }
        Edit::Define { letter, tile: None } => {
            sketch.setup.tiles.0.remove(&letter).ok_or("the level has no such tile")?;
            let outcomes = sketch.setup.tiles.0.values_mut().filter_map(|tile| tile.becomes.as_mut());
            sketch
                .symbols
                .iter_mut()
                .chain(outcomes)
                .filter(|symbol| **symbol == letter)
                .for_each(|symbol| *symbol = Tile::Floor.symbol());
        }
        Edit::Die { die } => {
            die.iter().try_for_each(|die| die.check())?;
            reshape(sketch, if die.is_some() { Cuboid::DIE } else { Cuboid::default() });
            sketch.setup.die = die;
        }
        Edit::Box { sides } => reshape(sketch, Cuboid::new(sides)?),
        _ => return Err(foreign()),
    }
    drop_loose_wiring(sketch);
    Ok(())
}

fn reshape(sketch: &mut Sketch, cuboid: Cuboid) {
    sketch.setup.cuboid = cuboid;
    for end in [Tile::Start, Tile::Goal] {
        let misfit = sketch.end(end).filter(|area| !cuboid.faces().contains(&area.size));
        // Where no face has room, the level's flaw says so.
        if let Some(room) = misfit.and_then(|area| room_near(sketch, end, area.corner)) {
            cover(sketch, end, room);
        }
    }
}

/// Whether the editor keeps a tile when an end is put on it. A file may have its ends on any other too.
fn lies_under_ends(tile: Tile) -> bool {
    !matches!(tile, Tile::Void | Tile::Floor | Tile::Fragile) && !tile.is_bridge() && !tile.is_mechanism()
}

/// Moves the start or the goal. On its own corner, it takes the box's next face instead.
fn place(sketch: &mut Sketch, end: Tile, at: Pos) -> Result<(), Problem> {
    let (old, mut faces) = (sketch.end(end), sketch.setup.cuboid.faces());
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
    let rooms = sketch.setup.cuboid.faces().into_iter().flat_map(around);
    let voids = |room: &Rect| room.cells().filter(|&cell| sketch.tile(cell) == Tile::Void).count();
    rooms
        .filter(|room| room.cells().all(|cell| is_vacant(sketch, end, cell)))
        .min_by_key(|room| (voids(room), room.size.cells(), room.corner != at))
}

fn cover(sketch: &mut Sketch, end: Tile, room: Rect) {
    Vec::from_iter(sketch.cells_of(end)).into_iter().for_each(|at| sketch.set(at, Tile::Floor));
    let is_listed = room.cells().any(|at| lies_under_ends(sketch.tile(at)));
    for at in room.cells() {
        if !lies_under_ends(sketch.tile(at)) {
            sketch.set(at, if is_listed { Tile::Floor } else { end });
        }
    }
    let listed = if end == Tile::Start { &mut sketch.setup.start } else { &mut sketch.setup.goal };
    *listed = room.cells().filter(|_| is_listed).collect();
}

fn wire(sketch: &mut Sketch, at: Pos, bridge: Pos, effect: Effect) -> Result<(), Problem> {
    if !sketch.tile(at).is_switch() || !sketch.tile(bridge).is_bridge() {
        return Err("a wire runs from a switch to a bridge".into());
    }
    let known = sketch.setup.switches.iter().position(|switch| switch.at == at);
    let mut switch = known.map_or(Switch::at(at), |index| sketch.setup.switches.remove(index));
    for (list, kind) in [
        (&mut switch.toggle, Effect::Toggle),
        (&mut switch.open, Effect::Open),
        (&mut switch.close, Effect::Close),
    ] {
        let was_wired = list.contains(&bridge);
        list.retain(|&other| other != bridge);
        list.extend((kind == effect && !was_wired).then_some(bridge));
    }
    sketch.setup.switches.push(switch);
    Ok(())
}

fn drop_loose_wiring(sketch: &mut Sketch) {
    let mut setup = std::mem::take(&mut sketch.setup);
    setup.relocate(|at| sketch.size.contains(at).then_some(at));
    for Switch { toggle, open, close, .. } in &mut setup.switches {
        [toggle, open, close].into_iter().for_each(|list| list.retain(|&at| sketch.tile(at).is_bridge()));
    }
    for cells in [&mut setup.start, &mut setup.goal, &mut setup.gems] {
        cells.retain(|&at| sketch.tile(at) != Tile::Void);
    }
    setup.switches.retain(|switch| sketch.tile(switch.at).is_switch() && switch.bridges().next().is_some());
    setup.splits.retain(|split| sketch.tile(split.at) == Tile::Splitter);
    setup.teleports.retain(|teleport| sketch.tile(teleport.at) == Tile::Teleporter);
    // The order gives the letters, which must be those that the finished level has.
    setup.switches.sort_by_key(|switch| switch.at);
    setup.splits.sort_by_key(|split| split.at);
    setup.teleports.sort_by_key(|teleport| teleport.at);
    sketch.setup = setup;
}

/// The error in words that suit the editor rather than a file, and the cell to point at.
pub(super) fn explain(error: &LevelError) -> (String, Option<Pos>) {
    use LevelError::*;
    match *error {
        Missing(tile) => (format!("the level needs a {tile}"), None),
        NoTargets(at) => {
            (format!("the splitter at {at} needs two targets: pick it with the Wire tool"), Some(at))
        }
        NoDestination(at) => {
            (format!("the teleporter at {at} needs a target: pick it with the Wire tool"), Some(at))
        }
        NumberWithoutDie(at) => {
            (format!("the number at {at} needs a die: make the box one, or paint over it"), Some(at))
        }
        DieOfAnotherShape(cuboid) => (format!("a die cannot be a {cuboid} box"), None),
        NotAFace { tile, at, cuboid, .. } => (
            format!("the {tile} at {at} is no face of the {cuboid} box: place it again where there is room"),
            Some(at),
        ),
        Scattered { at, .. }
        | ChangingTarget { at, .. }
        | UnsafeDestination { at, .. }
        | GemUnderStart { at, .. }
        | UnsafeTarget { at, .. }
        | Unsplittable { at, .. }
        | CloseTargets { to: [_, at], .. } => (error.to_string(), Some(at)),
        _ => (error.to_string(), None),
    }
}
