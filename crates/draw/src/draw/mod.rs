//! Pictures of puzzles and their solutions: [`text()`] for a terminal, [`picture()`] and [`animation()`] as SVG,
//! and the pages of a [`book`].

mod animation;
mod attempt;
pub mod book;
mod contact;
pub mod layout;
mod legs;
mod lettering;
pub mod marks;
mod overview;
mod palettes;
mod pencil;
mod picture;
mod pipes;
pub mod roll;
pub mod rulers;
pub mod scene;
mod sheet;
pub mod staging;
pub mod style;
pub mod svg;
mod text;
mod tileset;

pub use animation::{Animation, Frame, animation};
pub use attempt::{attempt, can_show};
pub use contact::{Exhibit, contact_sheet};
pub use picture::{moment, picture};
pub use sheet::{DrawError, Picture};
pub use style::{Manner, Style, Theme};
pub use text::{text, text_in};
pub use tileset::tileset;
