//! The part of Tiled's JSON that says anything about a level.

use serde::Deserialize;
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    pub orientation: String,
    pub width: usize,
    pub height: usize,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: bool,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
    pub properties: Vec<Property>,
}

/// A layer of tiles or of objects, a group of layers, or a chunk of an infinite layer.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    pub offsetx: f64,
    pub offsety: f64,
    pub data: Option<Data>,
    pub encoding: String,
    pub compression: String,
    pub chunks: Vec<Layer>,
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a layer's data: a list of tile numbers, or text")]
pub(super) enum Data {
    Numbers(Vec<u32>),
    Text(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    /// Each has an `id` and a class.
    pub tiles: Vec<Object>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    r#type: String,
    /// Tiled 1.9 alone calls the type so.
    class: String,
    pub gid: Option<u32>,
    pub template: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub rotation: f64,
    pub properties: Vec<Property>,
}

impl Object {
    pub fn class(&self) -> &str {
        if self.r#type.is_empty() { &self.class } else { &self.r#type }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Property {
    pub name: String,
    pub r#type: String,
    pub value: Value,
}
