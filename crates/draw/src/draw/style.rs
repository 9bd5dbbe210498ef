//! The choices that a picture leaves open, and its colours.

use super::palettes::{DARK, EMBER, GLACIER, LIGHT, MEADOW, NEON};
use super::svg::Colour;
pub use crate::format::Theme;
use crate::format::{Look, Part};
use crate::language::Language;

/// How to draw. Start from [`Style::default`] and set what should differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The colours.
    pub theme: Theme,
    /// In colour, or for paper.
    pub manner: Manner,
    /// The width of a cell in pixels, 64 by default. A large board gets less, to keep the picture in bounds.
    pub cell: u32,
    /// The SVG's `<title>`, which screen readers speak. It is escaped, and not drawn.
    pub title: Option<String>,
    /// Of the words in a pencil drawing. Those that it cannot letter are in English.
    pub language: Language,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            manner: Manner::default(),
            cell: 64,
            title: None,
            language: Language::default(),
        }
    }
}

impl Style {
    pub(super) fn palette(&self) -> &'static Palette {
        if self.manner == Manner::Pencil { &PENCIL } else { Palette::of(self.theme) }
    }
}

/// A way of drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Manner {
    /// As the studio shows it, with water and warnings.
    #[default]
    #[serde(alias = "color")]
    #[cfg_attr(feature = "clap", value(alias = "color"))]
    Colour,
    /// Black on white, whatever the theme, and with nothing given away.
    Pencil,
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub paper: Colour,
    /// What the paper of a game fades to at the top.
    pub sky: Colour,
    pub ink: Colour,
    /// What a face that is turned from the light fades toward.
    pub shade: Colour,
    pub floor: Colour,
    pub glass: Colour,
    pub goal: Colour,
    pub piece: Colour,
    pub route: Colour,
    pub warning: Colour,
    pub doubt: Colour,
    pub plate: Colour,
    pub casing: Colour,
    pub bore: Colour,
    pub water: Colour,
    pub lamp: Colour,
    pub leaves: Colour,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Ember => &EMBER,
            Theme::Glacier => &GLACIER,
            Theme::Meadow => &MEADOW,
            Theme::Neon => &NEON,
            _ => &LIGHT,
        }
    }

    pub fn with(look: &Look) -> Self {
        let mut palette = *Self::of(look.base);
        // A new paper under the old sky would be a colour that nobody chose.
        if let Some(paper) = look.colour(Part::Paper).map(Colour::from) {
            palette.sky = paper.mixed(Colour::WHITE, 0.08);
        }
        look.colours.iter().for_each(|&(part, colour)| *palette.part(part) = colour.into());
        palette
    }

    pub fn part(&mut self, part: Part) -> &mut Colour {
        match part {
            Part::Paper => &mut self.paper,
            Part::Sky => &mut self.sky,
            Part::Ink => &mut self.ink,
            Part::Box => &mut self.piece,
            Part::Floor => &mut self.floor,
            Part::Glass => &mut self.glass,
            Part::Goal => &mut self.goal,
            Part::Hint => &mut self.route,
            Part::Plate => &mut self.plate,
            Part::Pipe => &mut self.casing,
            Part::Bore => &mut self.bore,
            Part::Water => &mut self.water,
            Part::Lamp => &mut self.lamp,
            Part::Leaves => &mut self.leaves,
        }
    }
}

/// One for each switch in turn. They only repeat what the signs say, and all carry white lettering.
pub(super) const WIRES: [Colour; 6] = [
    Colour(0x7a55d9),
    Colour(0xb9770e),
    Colour(0xc93d8c),
    Colour(0x0b8a8f),
    Colour(0x2d6cdf),
    Colour(0x648518),
];

pub(super) const PENCIL: Palette = {
    let (black, white) = (Colour(0), Colour::WHITE);
    Palette {
        paper: white,
        sky: white,
        ink: black,
        shade: black,
        floor: Colour(0xd6d6d6),
        glass: white,
        goal: black,
        piece: black,
        route: black,
        warning: black,
        doubt: black,
        plate: white,
        casing: black,
        bore: white,
        water: black,
        lamp: white,
        leaves: white,
    }
};
