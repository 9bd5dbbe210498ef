//! Pictures of puzzles and their solutions: [`text()`] for a terminal, [`picture()`] and [`animation()`] as SVG.

mod animation;
pub(crate) mod game;
pub(crate) mod layout;
mod lettering;
pub(crate) mod marks;
mod overview;
mod picture;
pub(crate) mod pipes;
pub(crate) mod roll;
pub(crate) mod scene;
pub(crate) mod script;
pub(crate) mod style;
pub(crate) mod svg;
mod text;

pub use animation::{Animation, Frame, animation};
pub use picture::{DrawError, Picture, picture};
pub use style::{Style, Theme};
pub use text::text;
