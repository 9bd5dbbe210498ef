//! The part of Tiled's JSON that says anything about a level.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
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
    pub class: String,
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
    pub tilewidth: Option<f64>,
    pub tileheight: Option<f64>,
    pub objectalignment: String,
    pub tileoffset: Offset,
    /// The tiles that have a class, by their ids.
    #[serde(rename = "tiles", deserialize_with = "classes")]
    pub classes: BTreeMap<u32, Object>,
}

fn classes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<u32, Object>, D::Error> {
    let tiles = Vec::<Object>::deserialize(deserializer)?;
    Ok(tiles.into_iter().filter(|tile| !tile.class().is_empty()).map(|tile| (tile.id, tile)).collect())
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Offset {
    pub x: f64,
    pub y: f64,
}

/// What an object lacks, its template may give.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    pub name: String,
    r#type: String,
    /// Tiled 1.9 alone calls the type so.
    class: String,
    pub gid: Option<u32>,
    pub template: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub polygon: Option<IgnoredAny>,
    pub polyline: Option<IgnoredAny>,
    pub ellipse: bool,
    pub capsule: bool,
    pub properties: Vec<Property>,
    /// The tileset that `gid` counts in, if it is not one of the map's.
    #[serde(skip)]
    pub tileset: Option<Rc<Tileset>>,
}

impl Object {
    pub fn class(&self) -> &str {
        if self.r#type.is_empty() { &self.class } else { &self.r#type }.trim()
    }

    pub fn inherit(&mut self, template: &Self) {
        if self.class().is_empty() {
            self.class = template.class().into();
        }
        if self.name.is_empty() {
            self.name.clone_from(&template.name);
        }
        if self.gid.is_none() {
            (self.gid, self.tileset) = (template.gid, template.tileset.clone());
        }
        self.width = self.width.or(template.width);
        self.height = self.height.or(template.height);
        self.rotation = self.rotation.or(template.rotation);
        self.polygon = self.polygon.or(template.polygon);
        self.polyline = self.polyline.or(template.polyline);
        self.ellipse |= template.ellipse;
        self.capsule |= template.capsule;
        let own = BTreeSet::from_iter(self.properties.iter().map(|property| property.name.clone()));
        self.properties
            .extend(template.properties.iter().filter(|other| !own.contains(&other.name)).cloned());
    }
}

/// A custom property, or an item of one that is a list.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Property {
    pub name: String,
    pub r#type: String,
    pub value: Value,
}

impl Property {
    /// The items of a list, or else the property itself.
    pub fn items(&self) -> Vec<Self> {
        let items = self.value.as_array().filter(|_| self.r#type == "list");
        let item = |item: &Value| Self {
            name: String::new(),
            r#type: item["type"].as_str().unwrap_or_default().into(),
            value: item["value"].clone(),
        };
        items.map_or_else(|| vec![self.clone()], |items| items.iter().map(item).collect())
    }

    /// The value, without the types of a list's items.
    pub fn plain_value(&self) -> Value {
        match &self.r#type[..] {
            "list" if self.value.is_array() => self.items().iter().map(Self::plain_value).collect(),
            // Tiled saves 1.0 as 1.
            "float" => self.value.as_f64().map_or_else(|| self.value.clone(), Value::from),
            _ => self.value.clone(),
        }
    }
}
