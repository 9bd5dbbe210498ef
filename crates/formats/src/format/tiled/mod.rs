//! `tiled` and `tmx`: maps of the Tiled editor, in JSON and in XML.
//!
//! XML is turned into the JSON form and back, so the rest knows one form. The `tiled` crate reads only XML, writes
//! nothing, and would add a second XML parser and a zstd in C to the WebAssembly engine.

mod cells;
mod classes;
mod data;
mod external;
mod map;
mod objects;
mod own;
mod placement;
mod properties;
mod read;
mod write;
mod xml;

pub use classes::{CLASSES, COLUMNS, Class, TILE_PIXELS};
pub(super) use read::read;
pub(super) use write::write;

/// The file that a written map takes its tiles from. It lies beside the map.
pub const TILESET_PICTURE: &str = "quarterturn-tiles.png";
