//! The level file, in TOML or JSON: the one format that holds every puzzle, alone or in a pack.

mod build;
mod file;
mod look;
mod meta;
mod pack;
mod read;
mod syntax;
mod write;

pub(crate) use file::Barrier;
pub use file::LevelFile;
pub use look::{Look, Part, Spoken, Theme, Unlock};
pub(crate) use meta::Meta;
pub use pack::Pack;
pub(super) use read::{Contents, contents, puzzle};
pub use read::{from_json, pack_from_json};
pub(super) use syntax::{Syntax, begins_toml, has_toml_key};
pub use write::{pack_to_toml, to_json, to_toml};
