//! From a map's layers to the class of each cell.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;

use super::classes::{CLASSES, Class, FLAGS};
use super::map::{Data, Layer, Map, Object};
use crate::grid::{Pos, Size};
use crate::limits::check_size;

/// Of a board, and of all layers together.
pub(super) const MOST_CELLS: usize = 1 << 22;
const MOST_IN_LAYERS: usize = 4 * MOST_CELLS;

/// A row and a column of the map, from 0. Those of an infinite one can be negative.
pub(super) type Spot = [i64; 2];

pub(super) struct Cells {
    pub size: Size,
    /// The board's first cell.
    origin: Spot,
    /// Row by row.
    pub classes: Vec<Option<Class>>,
}

/// An object, and the cells whose middles it covers or else the one that its own middle is in.
pub(super) struct Placed<'a> {
    pub object: &'a Object,
    pub first: Spot,
    pub last: Spot,
}

impl Cells {
    pub fn pos(&self, [row, col]: Spot) -> Option<Pos> {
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

struct Gatherer<'a> {
    map: &'a Map,
    /// By a tile's number.
    names: BTreeMap<u32, &'a str>,
    tiles: Vec<(Spot, Class)>,
    objects: Vec<Placed<'a>>,
    decoded: usize,
}

/// A later layer covers an earlier one. One whose tiles have no class is decoration.
pub(super) fn of(map: &Map) -> Result<(Cells, Vec<Placed<'_>>), String> {
    let tiles = map
        .tilesets
        .iter()
        .flat_map(|set| set.tiles.iter().map(|tile| (set.firstgid.saturating_add(tile.id), tile.class())));
    let names = tiles.filter(|(_, name)| !name.is_empty()).collect();
    let mut gatherer = Gatherer { map, names, tiles: Vec::new(), objects: Vec::new(), decoded: 0 };
    map.layers.iter().try_for_each(|layer| gatherer.add(layer, [0.0; 2]))?;
    let Gatherer { tiles, objects, .. } = gatherer;
    let along = |axis: usize| tiles.iter().map(move |(spot, _)| spot[axis]);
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
    let mut cells = Cells { size, origin, classes: vec![None; size.cells()] };
    for (spot, class) in tiles {
        let at = cells.pos(spot).ok_or_else(|| format!("the tile at {} is off the map", name_of(spot)))?;
        cells.classes[size.index(at)] = Some(class);
    }
    Ok((cells, objects))
}

fn listed_classes() -> String {
    Vec::from_iter(CLASSES.iter().map(|(name, _)| *name)).join(", ")
}

/// In our way of counting, and in that of Tiled's status bar.
fn name_of([row, col]: Spot) -> String {
    format!("[{}, {}] (x {col}, y {row} in Tiled)", row + 1, col + 1)
}

impl<'a> Gatherer<'a> {
    fn add(&mut self, layer: &'a Layer, [down, right]: [f64; 2]) -> Result<(), String> {
        let offset = [down + layer.offsety, right + layer.offsetx];
        layer.layers.iter().try_for_each(|inner| self.add(inner, offset))?;
        let within = |why| format!("in the layer {:?}, {why}", layer.name);
        let (count, mut classless) = (self.tiles.len(), None);
        for chunk in layer.chunks.iter().chain([layer]).filter(|chunk| chunk.data.is_some()) {
            let size = Size::new(chunk.width, chunk.height);
            self.decoded = self.decoded.saturating_add(size.cells());
            if self.decoded > MOST_IN_LAYERS {
                return Err(format!("the layers are past the limit of {MOST_IN_LAYERS} cells"));
            }
            for (at, number) in size.positions().zip(numbers(chunk, layer, size.cells()).map_err(within)?) {
                let spot = [at.row as i64 + i64::from(chunk.y), at.col as i64 + i64::from(chunk.x)];
                if number & !FLAGS != 0 && !self.lay(spot, number).map_err(within)? {
                    classless.get_or_insert(spot);
                }
            }
        }
        if let Some(spot) = classless.filter(|_| self.tiles.len() > count) {
            let advice = "give it one, such as `decoration`, or move it to a layer of decoration";
            return Err(within(format!("the tile at {} has no class: {advice}", name_of(spot))));
        }
        for object in &layer.objects {
            if object.template.is_some() && object.class().is_empty() && !object.properties.is_empty() {
                return Err(within(format!(
                    "object {} comes from a template: detach it in Tiled",
                    object.id
                )));
            }
            let placed = self.place(object, offset);
            if let Some(number) = object.gid {
                let before = self.tiles.len();
                self.lay(placed.first, number).map_err(within)?;
                if let Some((_, Class::Pipe(mask))) = self.tiles.get_mut(before) {
                    *mask = crate::grid::Lattice::Square
                        .clockwise(*mask, (object.rotation / 90.0).round().rem_euclid(4.0) as u8);
                }
            }
            self.objects.push(placed);
        }
        Ok(())
    }

    /// Says whether the tile has a class.
    fn lay(&mut self, spot: Spot, number: u32) -> Result<bool, String> {
        let Some(&name) = self.names.get(&(number & !FLAGS)) else { return Ok(false) };
        let unknown = || {
            format!(
                "the tile at {} has the unknown class {name:?}: expected {}",
                name_of(spot),
                listed_classes()
            )
        };
        match Class::named(name).ok_or_else(unknown)? {
            Class::Decoration => {}
            class => self.tiles.push((spot, class.flipped(number))),
        }
        Ok(true)
    }

    fn place(&self, object: &'a Object, offset: [f64; 2]) -> Placed<'a> {
        // A tile hangs from its bottom left corner, and every object turns about that anchor.
        let (right, down) = (object.width, if object.gid.is_some() { -object.height } else { object.height });
        let (sin, cos) = object.rotation.to_radians().sin_cos();
        let (anchor, way) = ([object.y, object.x], [right * sin + down * cos, right * cos - down * sin]);
        // An isometric map measures both ways in tile heights.
        let is_isometric = self.map.orientation == "isometric";
        let cell = [self.map.tileheight, if is_isometric { self.map.tileheight } else { self.map.tilewidth }];
        let [rows, cols] = [0, 1].map(|axis| {
            let ends = [0.0, way[axis]].map(|length| (offset[axis] + anchor[axis] + length) / cell[axis]);
            let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
            let span = if high - low < 1.5 { [low.midpoint(high); 2] } else { [low + 0.5, high - 0.5] };
            span.map(|place| i64::from(place.floor() as i32))
        });
        Placed { object, first: [rows[0], cols[0]], last: [rows[1], cols[1]] }
    }
}

fn numbers(chunk: &Layer, layer: &Layer, count: usize) -> Result<Vec<u32>, String> {
    let numbers = match &chunk.data {
        None => Vec::new(),
        Some(Data::Numbers(numbers)) => numbers.clone(),
        Some(Data::Text(text)) if layer.encoding == "base64" => {
            let bytes = unpacked(text, &layer.compression, 4 * count)
                .map_err(|why| format!("the data is damaged: {why}"))?;
            bytes.as_chunks::<4>().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
        }
        Some(Data::Text(text)) => {
            let number =
                |word: &str| word.trim().parse().map_err(|_| "the data is damaged: expected tile numbers");
            text.split(',').map(number).collect::<Result<_, _>>()?
        }
    };
    match numbers.len() == count {
        true => Ok(numbers),
        false => Err(format!("the data does not have the {count} tiles of {}x{}", chunk.width, chunk.height)),
    }
}

/// A little more than `length` bytes at most.
fn unpacked(text: &str, compression: &str, length: usize) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let packed = base64::prelude::BASE64_STANDARD.decode(String::from_iter(text.split_whitespace()))?;
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..])?),
        other => return Err(format!("{other:?} is no compression of Tiled's").into()),
    };
    let mut bytes = Vec::new();
    reader.take(length as u64 + 4).read_to_end(&mut bytes)?;
    Ok(bytes)
}
