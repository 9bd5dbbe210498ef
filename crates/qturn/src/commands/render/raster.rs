//! From SVG to pixels.

use std::fmt::Display;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::exit::Failure;

pub(super) fn parsed(svg: &str) -> Result<Tree, Failure> {
    Tree::from_str(svg, &Options::default(), &Resolvers::default()).map_err(cannot_draw)
}

pub(super) fn pixels(svg: &str) -> Result<Pixmap, Failure> {
    let tree = parsed(svg)?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or_else(|| cannot_draw("it is empty"))?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub(super) fn cannot_draw(reason: impl Display) -> Failure {
    Failure::new(format_args!("cannot draw the picture: {reason}"))
}

/// An SVG's height and width, and three bytes for each pixel.
pub fn rgb(svg: &str) -> Result<([usize; 2], Vec<u8>), quarterturn::api::Problem> {
    let pixmap = pixels(svg)?;
    let bytes = pixmap.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    Ok(([pixmap.height(), pixmap.width()].map(|side| side as usize), bytes.collect()))
}

pub(crate) fn png(svg: &str) -> Result<Vec<u8>, Failure> {
    pixels(svg)?.encode_png().map_err(cannot_draw)
}
