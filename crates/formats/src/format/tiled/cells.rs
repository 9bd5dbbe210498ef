//! From a map's layers to the class of each cell.

use std::collections::BTreeMap;

use super::classes::{CLASSES, Class, FLAGS};
use super::data;
use super::map::{Layer, Map, Object, Tileset};
use super::placement::{self, MapPos, Placed};
use crate::grid::{Lattice, Pos, Size};
use crate::limits::check_size;

/// Of a board, and of all layers together.
pub(super) const MOST_CELLS: usize = 1 << 22;
const MOST_IN_LAYERS: usize = 4 * MOST_CELLS;

pub(super) struct Cells {
    pub size: Size,
    /// The board's first cell.
    origin: MapPos,
    /// Row by row.
    pub classes: Vec<Option<Class>>,
    pub gems: Vec<Pos>,
}

impl Cells {
    pub fn pos(&self, [row, col]: MapPos) -> Option<Pos> {
        let at = Pos::new((row - self.origin[0]).try_into().ok()?, (col - self.origin[1]).try_into().ok()?);
        self.size.contains(at).then_some(at)
    }

    /// The board's cells under an object.
    pub fn under(&self, &Placed { first, last, .. }: &Placed<'_>) -> impl Iterator<Item = Pos> {
        let span = |axis: usize, length: usize| {
            first[axis].max(self.origin[axis])..=last[axis].min(self.origin[axis] + length as i64 - 1)
        };
        let (rows, cols) = (span(0, self.size.height), span(1, self.size.width));
        rows.flat_map(move |row| cols.clone().filter_map(move |col| self.pos([row, col])))
    }
}

struct LayerVisitor<'a> {
    map: &'a Map,
    /// By the number of their first tile.
    tilesets: BTreeMap<u32, &'a Tileset>,
    tiles: Vec<(MapPos, Class)>,
    objects: Vec<Placed<'a>>,
    decoded: usize,
}

/// A later layer covers an earlier one. One whose tiles have no class is decoration.
pub(super) fn of(map: &Map) -> Result<(Cells, Vec<Placed<'_>>), String> {
    let tilesets = map.tilesets.iter().map(|tileset| (tileset.firstgid, tileset)).collect();
    let mut visitor = LayerVisitor { map, tilesets, tiles: Vec::new(), objects: Vec::new(), decoded: 0 };
    map.layers.iter().try_for_each(|layer| visitor.add(layer, [0.0; 2]))?;
    let LayerVisitor { tiles, objects, .. } = visitor;
    let along = |axis: usize| tiles.iter().map(move |(place, _)| place[axis]);
    let (Some(top), Some(left)) = (along(0).min(), along(1).min()) else {
        return Err(format!("no tile of the map has a class: expected {}", listed_classes()));
    };
    let extent = |axis, first: i64| {
        usize::try_from(along(axis).max().unwrap_or(first) - first + 1).unwrap_or(usize::MAX)
    };
    let (origin, size) = match map.infinite {
        true => ([top, left], Size::new(extent(1, left), extent(0, top))),
        false => ([0, 0], Size::new(map.width, map.height)),
    };
    check_size(size, MOST_CELLS).map_err(|error| error.to_string())?;
    let mut cells = Cells { size, origin, classes: vec![None; size.cells()], gems: Vec::new() };
    for (place, class) in tiles {
        let at = cells.pos(place).ok_or_else(|| format!("the tile at {} is off the map", name_of(place)))?;
        match class {
            Class::Gem => cells.gems.push(at),
            _ => cells.classes[size.index(at)] = Some(class),
        }
    }
    Ok((cells, objects))
}

fn listed_classes() -> String {
    let built_in = CLASSES.iter().filter(|(_, class)| !matches!(class, Class::Own(_)));
    Vec::from_iter(built_in.map(|(name, _)| &name[..])).join(", ") + ", or tile and a letter"
}

/// In our way of counting, and in that of Tiled's status bar.
fn name_of([row, col]: MapPos) -> String {
    format!("[{}, {}] (x {col}, y {row} in Tiled)", row + 1, col + 1)
}

impl<'a> LayerVisitor<'a> {
    fn add(&mut self, layer: &'a Layer, [down, right]: [f64; 2]) -> Result<(), String> {
        let offset = [down + layer.offsety, right + layer.offsetx];
        layer.layers.iter().try_for_each(|inner| self.add(inner, offset))?;
        self.add_tiles(layer, offset)
            .and_then(|()| layer.objects.iter().try_for_each(|object| self.add_object(object, offset)))
            .map_err(|why| format!("in the layer {:?}, {why}", layer.name))
    }

    fn add_tiles(&mut self, layer: &Layer, offset: [f64; 2]) -> Result<(), String> {
        let (count, mut classless) = (self.tiles.len(), None);
        for chunk in layer.chunks.iter().chain([layer]).filter(|chunk| chunk.data.is_some()) {
            let size = Size::new(chunk.width, chunk.height);
            self.decoded = self.decoded.saturating_add(size.cells());
            if self.decoded > MOST_IN_LAYERS {
                return Err(format!("the map is past the limit of {MOST_IN_LAYERS} cells in all layers"));
            }
            let numbers = size.positions().zip(data::numbers(chunk, layer, size.cells())?);
            for (at, number) in numbers.filter(|(_, number)| number & !FLAGS != 0) {
                let place = [at.row as i64 + i64::from(chunk.y), at.col as i64 + i64::from(chunk.x)];
                match class_of(self.tileset(number), number, place)? {
                    None => classless = classless.or(Some(place)),
                    Some(Class::Decoration) => {}
                    Some(class) => self.tiles.push((place, class)),
                }
            }
        }
        let has_tiles = self.tiles.len() > count;
        let is_meant = Class::named(&layer.class).is_some_and(|class| class != Class::Decoration);
        if let Some(place) = classless.filter(|_| has_tiles || is_meant) {
            let advice = "give it one, such as `decoration`, or move it to a layer of decoration";
            return Err(format!("the tile at {} has no class: {advice}", name_of(place)));
        } else if has_tiles && placement::is_half_a_cell(self.map, offset) {
            return Err(
                "an offset of half a cell or more shows the tiles on other cells: expected none".into()
            );
        }
        Ok(())
    }

    fn add_object(&mut self, object: &'a Object, offset: [f64; 2]) -> Result<(), String> {
        let tileset = object.gid.and_then(|number| object.tileset.as_deref().or(self.tileset(number)));
        let placed = placement::place(self.map, object, tileset, offset);
        let class = object.gid.map(|number| class_of(tileset, number, placed.first)).transpose()?.flatten();
        if let Some(class) = class.filter(|&class| class != Class::Decoration) {
            let turns = object.rotation.unwrap_or(0.0) / 90.0;
            let doubt = placed
                .doubt
                .or((placed.first != placed.last).then_some("is a tile over several cells: expected one"));
            let class = match (class, doubt) {
                (_, Some(why)) => return Err(format!("object {} {why}", object.id)),
                (Class::Pipe(_), _) if turns.fract() != 0.0 => {
                    return Err(format!("object {} is a pipe whose rotation is no quarter turn", object.id));
                }
                (Class::Pipe(mask), _) => {
                    Class::Pipe(Lattice::Square.clockwise(mask, turns.rem_euclid(4.0) as u8))
                }
                _ => class,
            };
            self.tiles.push((placed.first, class));
        }
        self.objects.push(placed);
        Ok(())
    }

    fn tileset(&self, number: u32) -> Option<&'a Tileset> {
        self.tilesets.range(..=number & !FLAGS).next_back().map(|(_, &tileset)| tileset)
    }
}

/// The class of a tile as it is flipped, if it has one.
fn class_of(tileset: Option<&Tileset>, number: u32, place: MapPos) -> Result<Option<Class>, String> {
    let name = tileset
        .and_then(|set| set.classes.get(&(number & !FLAGS).checked_sub(set.firstgid)?))
        .map(Object::class);
    let unknown = |name| {
        format!(
            "the tile at {} has the unknown class {name:?}: expected {}",
            name_of(place),
            listed_classes()
        )
    };
    name.map(|name| Class::named(name).map(|class| class.flipped(number)).ok_or_else(|| unknown(name)))
        .transpose()
}
