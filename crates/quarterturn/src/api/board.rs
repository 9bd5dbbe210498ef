//! A board as the page shows it.

use serde::Serialize;

use super::level::{AboutLevel, Context, Drawing};
use super::problem::Reply;
use crate::draw::layout::Layout;
use crate::draw::roll::Stage;
use crate::draw::rulers::rulers;
use crate::draw::scene::Scene;
use crate::draw::staging;
use crate::draw::style::Palette;
use crate::draw::svg::{Bounds, document};
use crate::play::Game;

/// All that the page needs to show a scene, and to tell which cell a pointer is over.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Board {
    bounds: Bounds,
    /// The same with no room for the rulers.
    unruled: Bounds,
    layout: Layout,
    sprites: Vec<String>,
    /// The numbers of the rows and the columns.
    rulers: String,
}

impl Board {
    pub fn of(scene: &dyn Scene, palette: &Palette) -> Self {
        let (rulers, bounds) = rulers(scene, palette);
        Self {
            bounds,
            unruled: scene.bounds(),
            layout: scene.layout().clone(),
            sprites: scene.sprites_at_rest(),
            rulers,
        }
    }
}

pub(super) fn scene_of(drawing: &Drawing, palette: &Palette) -> Box<dyn Scene> {
    match drawing {
        Drawing::Roll(sketch) => Box::new(Stage::for_editor(sketch.clone(), palette)),
        Drawing::Plumber(board) => staging::still(&Game::Plumber(board.clone()), palette),
        Drawing::Net(board) => staging::still(&Game::Net(board.clone()), palette),
    }
}

/// A whole SVG file, with no background.
pub(super) fn thumbnail(
    AboutLevel { level }: AboutLevel,
    &Context { palette, .. }: &Context<'_>,
) -> Reply<String> {
    let scene = match level.drawing()? {
        Drawing::Roll(sketch) => Box::new(Stage::portrait(sketch, palette)),
        pipes => scene_of(&pipes, palette),
    };
    let (view, extent) = (scene.bounds(), scene.bounds().extent());
    Ok(document(view, [extent.0 as u32, extent.1 as u32], None, None, &scene.sprites_at_rest().concat()))
}
