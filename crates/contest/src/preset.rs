//! The problems by name, and the sizes that each can be set at.

use quarterturn::format::Format;
use quarterturn::grid::Size;

use crate::error::Error;
use crate::problem::{Problem, fits};
use crate::{cf_pipes, nets, plumber, roll};

/// A problem that a package can be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Preset {
    /// Roll a box, and print the moves (KöMaL S.33)
    S33,
    /// Roll a box over fragile tiles, and count the moves (POJ 3322)
    Poj,
    /// Lay a pipe from corner to corner
    Plumber,
    /// The same on two rows (Codeforces 1234C)
    CfPipes,
    /// Close all pipes in the fewest turns (Luogu P4003)
    P4003,
    /// Can all pipes be closed? (Kattis, Pipe Rotation)
    Piperotation,
}

impl Preset {
    pub(crate) fn of(format: Format) -> Option<Self> {
        Some(match format {
            Format::S33 => Self::S33,
            Format::Poj => Self::Poj,
            Format::Plumber => Self::Plumber,
            Format::CfPipes => Self::CfPipes,
            Format::P4003 => Self::P4003,
            Format::PipeRotation => Self::Piperotation,
            _ => return None,
        })
    }

    /// With its own limits, unless there is a size.
    pub(crate) fn problem(self, size: Option<Size>) -> Result<Problem, Error> {
        if let Some(why) = size.and_then(|size| self.objection_to(size)) {
            return Err(Error::Size(why));
        }
        let or = |width, height| size.unwrap_or(Size::new(width, height));
        Ok(match self {
            Self::S33 => roll::s33(or(100, 100)),
            Self::Poj => roll::poj(or(500, 500)),
            Self::Plumber => plumber::problem(or(12, 30)),
            Self::CfPipes => cf_pipes::problem(or(200_000, 2)),
            Self::P4003 => nets::p4003(size),
            Self::Piperotation => nets::pipe_rotation(or(100, 100)),
        })
    }

    /// The upper limits are what the accepted solutions can do.
    fn objection_to(self, size: Size) -> Option<&'static str> {
        let is_within = |side| fits(size, Size::new(side, side));
        Some(match self {
            Self::CfPipes if size.height == 2 && (4..=1_000_000).contains(&size.width) => return None,
            Self::CfPipes => "it has two rows, so give from 4x2 to 1000000x2",
            _ if size.width.min(size.height) < 4 => "the least is 4x4",
            _ if !is_within(1000) => "no side may be past 1000",
            Self::S33 if size.cells() > 250_000 => "a board may have 250,000 cells",
            Self::P4003 if size.cells() > 2500 => "a board may have 2,500 tiles",
            Self::Plumber if size.height > 100 || plumber::steps(size) > plumber::MOST_STEPS => {
                "the jury's solutions take time exponential in the width, so the most are 12x100, 13x78, 14x36, \
                 15x17 and 16x8"
            }
            _ => return None,
        })
    }
}
