//! The picture that goes beside a Tiled map.

use std::io::Write;
use std::path::Path;

use quarterturn::draw;
use quarterturn::format::{Format, TILESET_PICTURE};
use resvg::tiny_skia::Pixmap;

use super::raster;
use crate::exit::{Failure, note};
use crate::output::Output;

/// Does nothing for other formats. A picture that is there already may have been repainted, so it stays.
pub(crate) fn put_beside(map: Option<&Path>, format: Format) -> Result<(), Failure> {
    let picture = map.filter(|map| map.is_file()).map(|map| map.with_file_name(TILESET_PICTURE));
    match picture {
        _ if !format.is_tiled() => {}
        None => note(format_args!("the map needs {TILESET_PICTURE} beside it, which -o also writes")),
        Some(picture) if picture.exists() => {
            if Pixmap::load_png(&picture).is_ok_and(|old| old.height() < draw::tileset().height) {
                note(format_args!("{TILESET_PICTURE} lacks the newer tiles: move it away to get today's"));
            }
        }
        Some(picture) => {
            let mut output = Output::open(Some(&picture), &[])?;
            output.write_all(
                &raster::pixels(&draw::tileset().svg)?.encode_png().map_err(raster::cannot_draw)?,
            )?;
            output.commit()?;
        }
    }
    Ok(())
}
