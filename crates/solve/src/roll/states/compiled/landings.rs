//! What a landing asks of the bridges and does to them, as three masks. That is all there is to most moves.

use bytemuck::Zeroable;

use super::ground::Contact;
use super::prepared::PreparedLevel;
use super::wiring::{Effect, MOST_INLINE_GROUPS, Wiring};

/// Bits of [`Landing::needed`] that no setting has.
const FALLS: u32 = 1 << MOST_INLINE_GROUPS;
const FLIES: u32 = FALLS << 1;
const IS_IRREGULAR: u32 = FLIES << 1;

/// What a piece meets on some cells, in terms of the bits of a setting.
#[derive(Clone, Copy, Zeroable)]
pub(crate) struct Landing {
    needed: u32,
    kept: u32,
    flipped: u32,
}

impl Landing {
    pub(crate) const QUIET: Self = Self { needed: 0, kept: u32::MAX, flipped: 0 };

    fn of(contact: Contact, device: Option<u32>, wiring: &Wiring) -> Self {
        let needs = |needed| Self { needed, ..Self::QUIET };
        match (contact, device.filter(|_| wiring.is_inline())) {
            (Contact::Rests, _) => Self::QUIET,
            (Contact::Falls, _) => needs(FALLS),
            (Contact::Bridge, Some(group)) => needs(1 << group),
            (Contact::Switch, Some(switch)) => {
                let wire = |(group, effect): (u32, Effect)| Self {
                    needed: 0,
                    kept: !(u32::from(effect != Effect::Toggle) << group),
                    flipped: u32::from(effect != Effect::Close) << group,
                };
                wiring.effects(&[switch]).map(wire).fold(Self::QUIET, Self::then)
            }
            (Contact::Flight, _) => needs(FLIES | IS_IRREGULAR),
            _ => needs(IS_IRREGULAR),
        }
    }

    #[inline(always)]
    pub(crate) fn then(self, next: Self) -> Self {
        Self {
            needed: self.needed | next.needed,
            kept: self.kept & next.kept,
            flipped: self.flipped & next.kept ^ next.flipped,
        }
    }

    /// Whether the piece stays where it has landed, if all bridges are present.
    #[inline(always)]
    pub(crate) fn may_stay(self) -> bool {
        self.needed & (FALLS | FLIES) == 0
    }

    /// False for one that is all zeros, since a real one keeps the bits past the last group.
    #[inline(always)]
    pub(crate) fn is_known(self) -> bool {
        self.kept != 0
    }

    /// Whether masks may not say all that happens.
    #[inline(always)]
    pub(crate) fn is_irregular(self) -> bool {
        self.needed & IS_IRREGULAR != 0
    }

    /// For a regular landing. A setting that is only a number meets none that needs or changes its bits.
    #[inline(always)]
    pub(crate) fn holds(self, setting: u32) -> bool {
        self.needed & !(setting & (FALLS - 1)) == 0
    }

    #[inline(always)]
    pub(crate) fn changed(self, setting: u32) -> u32 {
        setting & self.kept ^ self.flipped
    }

    #[inline(always)]
    pub(crate) fn after(self, setting: u32) -> Option<u32> {
        self.holds(setting).then_some(self.changed(setting))
    }
}

/// For each shape in turn, a landing for each kind of cell.
pub(crate) struct Landings(Vec<Landing>);

impl Landings {
    pub(crate) fn new(level: &PreparedLevel, wiring: &Wiring) -> Self {
        let mut table = Vec::with_capacity(level.shapes.len() * level.kinds.len());
        for &shape in &level.shapes {
            let kinds = level.kinds.iter();
            table.extend(kinds.map(|&(ground, device)| Landing::of(ground.contact(shape), device, wiring)));
        }
        Self(table)
    }

    #[inline(always)]
    pub(crate) fn of_cube(&self, level: &PreparedLevel, cell: u32) -> Landing {
        self.0[level.poses.len() * level.kinds.len() + usize::from(level.codes[cell as usize])]
    }

    #[inline(always)]
    pub(crate) fn of_box(&self, level: &PreparedLevel, cell: u32, pose: usize) -> Landing {
        let on = |&offset: &usize| {
            self.0[pose * level.kinds.len() + usize::from(level.codes[cell as usize + offset])]
        };
        match &level.poses[pose].cells[..] {
            [only] => on(only),
            [first, second] => on(first).then(on(second)),
            cells => cells.iter().map(on).fold(Landing::QUIET, Landing::then),
        }
    }
}
