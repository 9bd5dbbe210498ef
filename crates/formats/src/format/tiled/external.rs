//! The tilesets and templates that a map keeps in other files.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::map::{Layer, Map, Object, Tileset};
use super::xml;
use crate::format::ReadError;
use crate::format::document::Document;
use crate::format::source::Source;

/// Of tilesets, and of templates.
const MOST_FILES: usize = 256;
/// Of a template's text, once for each object that is made from it.
const MOST_INHERITED_BYTES: usize = 64 << 20;

/// Puts what the other files hold into the map. They are looked for from `folder`.
pub(super) fn resolve(map: &mut Map, folder: Option<&Path>) -> Result<(), String> {
    if map.tilesets.len() > MOST_FILES {
        return Err(format!("the map is past the limit of {MOST_FILES} tilesets"));
    }
    map.tilesets.iter_mut().try_for_each(|tileset| load_tileset(tileset, folder))?;
    Templates { folder, loaded: BTreeMap::new(), inherited: 0 }.apply(&mut map.layers)
}

fn load_tileset(tileset: &mut Tileset, folder: Option<&Path>) -> Result<(), String> {
    // Tiled's own marks for automapping are built into it.
    if let Some(name) = tileset.source.as_ref().filter(|name| !name.starts_with(":/")) {
        *tileset = Tileset { firstgid: tileset.firstgid, ..load("tileset", name, folder)?.0 };
    }
    Ok(())
}

struct Templates<'a> {
    folder: Option<&'a Path>,
    /// By name, each with the length of its text.
    loaded: BTreeMap<String, (Object, usize)>,
    inherited: usize,
}

impl Templates<'_> {
    fn apply(&mut self, layers: &mut [Layer]) -> Result<(), String> {
        for layer in layers {
            self.apply(&mut layer.layers)?;
            for object in &mut layer.objects {
                let Some(name) = object.template.take() else { continue };
                if !self.loaded.contains_key(&name) {
                    self.loaded.insert(name.clone(), load_template(&name, self.folder)?);
                }
                let (template, length) = &self.loaded[&name];
                self.inherited += length;
                if self.loaded.len() > MOST_FILES || self.inherited > MOST_INHERITED_BYTES {
                    return Err(format!(
                        "the templates are past the limit of {MOST_FILES} files, or {MOST_INHERITED_BYTES} bytes in use"
                    ));
                }
                object.inherit(template);
            }
        }
        Ok(())
    }
}

fn load_template(name: &str, folder: Option<&Path>) -> Result<(Object, usize), String> {
    #[derive(Deserialize)]
    struct Template {
        object: Object,
        tileset: Option<Tileset>,
    }
    let (Template { mut object, tileset }, length) = load("template", name, folder)?;
    if let Some(mut tileset) = tileset {
        load_tileset(&mut tileset, folder.map(|folder| folder.join(name)).as_deref().and_then(Path::parent))?;
        object.tileset = Some(Rc::new(tileset));
    }
    Ok((object, length))
}

/// What a file holds, and the length of its text.
fn load<T: DeserializeOwned>(sort: &str, name: &str, folder: Option<&Path>) -> Result<(T, usize), String> {
    let Some(folder) = folder else {
        let remedy = if sort == "template" { "detach it" } else { "embed it in the map" };
        return Err(format!(
            "the {sort} {name:?} is in a file of its own: {remedy} with Tiled, or open the map's file with qturn"
        ));
    };
    let read = |path: &Path| -> Result<(T, usize), ReadError> {
        // Opening a named pipe would wait.
        if !path.metadata()?.is_file() {
            return Err(ReadError::new("it is not a file"));
        }
        let mut source = Source::new(File::open(path)?);
        source.next_filled()?;
        let document = Document::rest_of(&mut source)?;
        Ok((xml::parse_either(&document)?.0, document.text.len()))
    };
    read(&folder.join(name)).map_err(|error| format!("the {sort} {name:?} cannot be used: {error}"))
}
