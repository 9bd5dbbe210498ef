//! Pictures of puzzles and their solutions: [`text()`] for a terminal, [`picture()`] and [`animation()`] as SVG,
//! and the pages of a [`book`].

pub(crate) use quarterturn_draw::draw::*;
pub use quarterturn_draw::draw::{
    Animation, DrawError, Exhibit, Frame, Manner, Picture, Style, Theme, animation, book, contact_sheet,
    moment, picture, text, text_in, tileset,
};
#[doc(hidden)]
pub use quarterturn_draw::draw::{attempt, can_show};
