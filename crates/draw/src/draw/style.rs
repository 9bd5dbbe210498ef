//! The choices that a picture leaves open, and its colours.

use super::svg::Colour;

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
}

impl Default for Style {
    fn default() -> Self {
        Self { theme: Theme::default(), manner: Manner::default(), cell: 64, title: None }
    }
}

impl Style {
    pub(super) fn palette(&self) -> &'static Palette {
        if self.manner == Manner::Pencil { &PENCIL } else { self.theme.palette() }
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

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Theme {
    /// On warm white.
    #[default]
    Light,
    /// On near black.
    Dark,
}

impl Theme {
    #[doc(hidden)]
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub paper: Colour,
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

/// One for each switch in turn. They only repeat what the letters say, and all carry white lettering.
pub(super) const WIRES: [Colour; 6] = [
    Colour(0x7a55d9),
    Colour(0xb9770e),
    Colour(0xc93d8c),
    Colour(0x0b8a8f),
    Colour(0x2d6cdf),
    Colour(0x648518),
];

const LIGHT: Palette = Palette {
    paper: Colour(0xf7f4ee),
    ink: Colour(0x232a3b),
    shade: Colour(0x252b4a),
    floor: Colour(0xd3d9e4),
    glass: Colour(0xa5e3f2),
    goal: Colour(0x21a366),
    piece: Colour(0xff7043),
    route: Colour(0x1f4fb8),
    warning: Colour(0xd42f3f),
    doubt: Colour(0xb86e00),
    plate: Colour(0xe6e3dc),
    casing: Colour(0x47526b),
    bore: Colour(0xfdfcfa),
    water: Colour(0x2aa9f2),
    lamp: Colour(0xffc83d),
    leaves: Colour(0x5aa868),
};

const DARK: Palette = Palette {
    paper: Colour(0x151821),
    ink: Colour(0xe9ecf4),
    shade: Colour(0x0b0c1c),
    floor: Colour(0x566179),
    glass: Colour(0x3d93ab),
    goal: Colour(0x2fbf7b),
    piece: Colour(0xff7a4d),
    route: Colour(0xffd866),
    warning: Colour(0xff6673),
    doubt: Colour(0xf5b041),
    plate: Colour(0x212634),
    casing: Colour(0x9aa6c0),
    bore: Colour(0x3a435a),
    water: Colour(0x35c0ff),
    lamp: Colour(0xffd254),
    leaves: Colour(0x3f8f5c),
};

pub(super) const PENCIL: Palette = {
    let (black, white) = (Colour(0), Colour::WHITE);
    Palette {
        paper: white,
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
