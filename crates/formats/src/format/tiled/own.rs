//! A level's own tiles. In a tileset each has a class such as `tile A`, and its keys as custom properties.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::classes::{Class, LETTERS};
use super::map::{Map, Property};
use crate::roll::{OwnTile, OwnTiles};

/// Those that have properties, or that lie on the board.
pub(super) fn read(map: &Map, board: &[char]) -> Result<OwnTiles, String> {
    let mut tiles = OwnTiles::default();
    for tile in map.tilesets.iter().flat_map(|tileset| tileset.classes.values()) {
        let Some(Class::Own(letter)) = Class::named(tile.class()).filter(|_| !tile.properties.is_empty())
        else {
            continue;
        };
        let is_set = |property: &&Property| property.value != "";
        let keys = Value::from_iter(tile.properties.iter().filter(is_set).map(key_of));
        let own = serde_json::from_value(keys)
            .map_err(|why| format!("in the properties of tile {letter}, {why}"))?;
        if tiles.0.insert(letter, own).is_some_and(|other| other != tiles.0[&letter]) {
            return Err(format!("two tiles of the class \"tile {letter}\" differ: expected one"));
        }
    }
    for &letter in board.iter().filter(|&&symbol| crate::roll::Tile::from_symbol(symbol).is_none()) {
        tiles.0.entry(letter).or_default();
    }
    Ok(tiles)
}

/// Tiled writes a colour with its opacity first.
fn key_of(Property { name, r#type, value }: &Property) -> (String, Value) {
    let opaque =
        value.as_str().filter(|text| r#type == "color" && text.len() == 9).and_then(|text| text.get(3..));
    (name.to_lowercase(), opaque.map_or_else(|| value.clone(), |digits| format!("#{digits}").into()))
}

/// For each tile, the letter whose picture it takes: its own, or else one that is spare. `None` if too few are.
pub(super) fn pictures(tiles: &OwnTiles) -> Option<BTreeMap<char, char>> {
    let mut spare = LETTERS.chars().rev().filter(|letter| !tiles.0.contains_key(letter));
    let picture =
        |&letter: &char| Some((letter, if LETTERS.contains(letter) { letter } else { spare.next()? }));
    tiles.0.keys().map(picture).collect()
}

/// `holds` is always there, since a tile with no property is defined only where it is used.
pub(super) fn properties(OwnTile { name, color, holds, becomes, under, .. }: &OwnTile) -> Vec<Value> {
    let color = color.map(|color| color.to_string().replace('#', "#ff"));
    let keys = [
        ("name", json!(name)),
        ("color", json!(color)),
        ("holds", json!(holds)),
        ("becomes", json!(becomes)),
        ("under", json!(under)),
    ];
    let property = |(name, value)| json!({ "name": name, "type": if name == "color" { name } else { "string" }, "value": value });
    keys.into_iter().filter(|(_, value)| !value.is_null()).map(property).collect()
}
