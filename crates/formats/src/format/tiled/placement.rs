//! Which cells an object is on.

use super::map::{Map, Object, Tileset};

/// A row and a column of the map, from 0. Those of an infinite one can be negative.
pub(super) type MapPos = [i64; 2];

/// An object, and the cells whose middles it covers or else the one that its own middle is in.
pub(super) struct Placed<'a> {
    pub object: &'a Object,
    pub first: MapPos,
    pub last: MapPos,
    /// Why those may not be the cells that were meant. It is no fault in an object that is only decoration.
    pub doubt: Option<&'static str>,
}

/// A distance on the screen, down and to the right, in rows and columns.
fn in_cells(map: &Map, [down, right]: [f64; 2]) -> [f64; 2] {
    let (rows, cols) = (down / map.tileheight, right / map.tilewidth);
    if map.orientation == "isometric" { [rows - cols, rows + cols] } else { [rows, cols] }
}

/// How far down and across its picture a tile object's own point lies, from 0 to 1.
fn anchor(map: &Map, tileset: &Tileset) -> Option<[f64; 2]> {
    const ALIGNMENTS: [&str; 9] =
        ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
    let name = match &tileset.objectalignment[..] {
        "" | "unspecified" if map.orientation == "isometric" => "bottom",
        "" | "unspecified" => "bottomleft",
        name => name,
    };
    let index = ALIGNMENTS.iter().position(|&known| known == name)?;
    Some([index / 3, index % 3].map(|halves| halves as f64 / 2.0))
}

/// `tileset` is that of a tile object, and `offset` that of its layers on the screen. Every pair is down, then right.
pub(super) fn place<'a>(
    map: &Map,
    object: &'a Object,
    tileset: Option<&Tileset>,
    offset: [f64; 2],
) -> Placed<'a> {
    let (is_isometric, rotation) = (map.orientation == "isometric", object.rotation.unwrap_or(0.0));
    // An isometric map measures both ways in tile heights.
    let cell = [map.tileheight, if is_isometric { map.tileheight } else { map.tilewidth }];
    let scaled = |pixels: [f64; 2]| [pixels[0] / cell[0], pixels[1] / cell[1]];
    let own = [object.height, object.width].map(|length| length.filter(|&length| length != 0.0));
    let [height, width] = match tileset {
        Some(set) => [
            own[0].or(set.tileheight).unwrap_or(map.tileheight),
            own[1].or(set.tilewidth).unwrap_or(map.tilewidth),
        ],
        None => own.map(Option::unwrap_or_default),
    };
    let anchor = tileset.map_or(Some([0.0; 2]), |tileset| anchor(map, tileset));
    let [above, before] = anchor.unwrap_or_default();
    // Two opposite corners, in cells from the object's own point.
    let corners = if is_isometric && tileset.is_some() {
        // The picture stands upright, with the bottom of its cell at its own.
        [in_cells(map, [(1.0 - above) * height - map.tileheight / 2.0, (0.5 - before) * width]); 2]
    } else {
        let (sin, cos) = rotation.to_radians().sin_cos();
        [0.0, 1.0].map(|end| {
            let (down, right) = ((end - above) * height, (end - before) * width);
            scaled([right * sin + down * cos, right * cos - down * sin])
        })
    };
    let (point, shift) = (scaled([object.y, object.x]), in_cells(map, offset));
    let mut straddles = false;
    let [rows, cols] = [0, 1].map(|axis| {
        let [a, b] = corners.map(|corner| point[axis] + shift[axis] + corner[axis]);
        let (low, high, middle) = (a.min(b), a.max(b), a.midpoint(b));
        straddles |= low < high && high - low < 1.5 && (middle - middle.round()).abs() < 1e-6;
        if high - low < 1.5 { [middle; 2] } else { [low + 0.5, high - 0.5] }
            .map(|place| i64::from(place.floor() as i32))
    });
    let (is_tall, is_wide) = (rows[0] != rows[1], cols[0] != cols[1]);
    let is_large = height.abs() >= 1.5 * cell[0] || width.abs() >= 1.5 * cell[1];
    let is_shifted = |set: &Tileset| is_half_a_cell(map, [set.tileoffset.y, set.tileoffset.x]);
    let doubts = [
        (
            map.tilewidth <= 0.0 || map.tileheight <= 0.0,
            "cannot be placed without the map's tilewidth and tileheight",
        ),
        (object.polygon.is_some(), "is a polygon: expected a rectangle or a point"),
        (object.polyline.is_some(), "is a polyline: expected a rectangle or a point"),
        (
            (object.ellipse || object.capsule) && is_tall && is_wide,
            "is an ellipse or a capsule over several rows and columns: expected a rectangle",
        ),
        (anchor.is_none(), "has a tileset with an unknown objectalignment"),
        (tileset.is_some_and(is_shifted), "has a tileset whose drawing offset is half a cell or more"),
        (is_isometric && rotation % 360.0 != 0.0, "has a rotation, on an isometric map"),
        (
            rotation % 90.0 != 0.0 && is_large,
            "is larger than a cell, with a rotation that is no quarter turn",
        ),
        (straddles, "lies evenly across two cells: expected it on one"),
    ];
    let doubt = doubts.into_iter().find_map(|(applies, why)| applies.then_some(why));
    Placed { object, first: [rows[0], cols[0]], last: [rows[1], cols[1]], doubt }
}

/// Whether an offset on the screen is enough to show a tile on another cell than its own.
pub(super) fn is_half_a_cell(map: &Map, offset: [f64; 2]) -> bool {
    in_cells(map, offset).iter().any(|cells| cells.abs() >= 0.5)
}
