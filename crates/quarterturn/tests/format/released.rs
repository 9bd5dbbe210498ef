//! Level files as the release that their folder is named after wrote them. Never change them to suit the code.

use std::fs;
use std::path::Path;

use quarterturn::format::Format;
use serde_json::Value;

use crate::{read, written};

/// Each file is read, and comes out again byte for byte.
fn assert_read_whole(release: &str, count: usize) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/format/released-{release}"));
    let files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()));
    assert_eq!(files.len(), count);
    for path in files {
        // Git on Windows may have changed the line endings.
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let entries = read(&text).unwrap();
        assert_eq!(written(&entries, entries[0].format).unwrap(), text, "{}", path.display());
    }
}

#[test]
fn the_level_files_of_the_first_release_are_read_whole() {
    assert_read_whole("0c547c8", 7);
}

#[test]
fn the_levels_and_packs_of_the_second_release_are_read_whole() {
    assert_read_whole("b962a29", 6);
}

/// A later tileset may have more tiles, so the maps are held to the levels that they were made from.
#[test]
fn the_maps_of_the_second_release_are_read_whole() {
    let maps = [
        include_str!("released-maps-b962a29/gate.tmx"),
        include_str!("released-maps-b962a29/plumber.tmx"),
        include_str!("released-maps-b962a29/net.tmj"),
    ];
    let pack: Value = serde_json::from_str(include_str!("released-b962a29/pack.json")).unwrap();
    for (index, map) in maps.into_iter().enumerate() {
        let mut level = pack["levels"][index].clone();
        level["version"] = 1.into();
        let back = written(&read(map).unwrap(), Format::Json).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&back).unwrap(), level);
    }
}
