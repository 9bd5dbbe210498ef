//! What can be asked of a new level.

use super::Cuboid;
use crate::Difficulty;
use crate::grid::Size;

/// What kind of level to generate.
///
/// Each field after `essential` implies it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The extent.
    pub size: Size,
    /// The box.
    pub cuboid: Cuboid,
    /// The shortest solution has at least this many moves.
    pub min_length: usize,
    /// Whether there must be exactly one shortest solution.
    pub unique: bool,
    /// Whether there are fragile tiles.
    pub fragile: bool,
    /// Whether there are switches and bridges. Unless `essential`, every win presses each.
    pub switches: bool,
    /// Whether there is a splitter. Unless `essential`, every win presses it.
    pub splits: bool,
    /// Whether nothing may be decoration: no mechanism is idle, fragile tiles force a detour, and a split lasts
    /// at least 8 moves. Such a level is designed, in rooms, lanes and bridges, which takes about a second.
    pub essential: bool,
    /// Whether there is a soft switch.
    pub soft: bool,
    /// Whether there is a heavy switch.
    pub heavy: bool,
    /// Whether a wire closes a bridge.
    pub close: bool,
    /// Whether a switch is a [trap](super::Role::Trap).
    pub traps: bool,
    /// The exact number of switches.
    pub switch_count: Option<usize>,
    /// The shortest solution has at most this many moves.
    pub max_length: Option<usize>,
    /// The exact grade.
    pub difficulty: Option<Difficulty>,
}

impl Request {
    /// A plain level for the 1×1×2 box.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cuboid: Cuboid::default(),
            min_length: 0,
            unique: false,
            fragile: false,
            switches: false,
            splits: false,
            essential: false,
            soft: false,
            heavy: false,
            close: false,
            traps: false,
            switch_count: None,
            max_length: None,
            difficulty: None,
        }
    }

    pub(super) fn is_essential(&self) -> bool {
        [self.essential, self.soft, self.heavy, self.close, self.traps].contains(&true)
            || self.switch_count.is_some()
            || self.difficulty.is_some()
    }

    pub(super) fn fewest_switches(&self) -> usize {
        self.switch_count.unwrap_or(0).max(self.switches_named())
    }

    fn switches_named(&self) -> usize {
        (usize::from(self.soft) + usize::from(self.heavy))
            .max(usize::from(self.switches || self.close || self.traps))
    }

    /// Why no level fits, in the cases that have a short proof.
    pub(super) fn obstacle(&self) -> Option<String> {
        let (size, cuboid) = (self.size, self.cuboid);
        let places = |face: Size| {
            (size.width + 1).saturating_sub(face.width) * (size.height + 1).saturating_sub(face.height)
        };
        let can_tip = |face: Size| {
            let tall = cuboid.height_on(face);
            places(Size::new(face.width + tall, face.height))
                + places(Size::new(face.width, face.height + tall))
                > 0
        };
        // A shortest solution repeats no position.
        let positions: usize = cuboid.faces().into_iter().map(places).sum();
        let stands = cuboid.faces().into_iter().any(|face| cuboid.stands_on(face));
        let (most, switches) = (self.max_length.unwrap_or(usize::MAX), self.fewest_switches());
        if most < self.min_length.max(1) {
            Some(format!("no solution has at least {} moves and at most {most}", self.min_length.max(1)))
        } else if self.splits && most <= 8 {
            Some(format!("a split lasts at least 8 moves, so a solution with one has more than {most}"))
        } else if let Some(count) = self.switch_count.filter(|&count| count < switches) {
            Some(format!("the switches that were named are more than {count}"))
        } else if switches > 0 && switches.saturating_add(3) > size.cells() {
            Some(format!("a {size} board has no room for {switches} switches, a bridge, a start and a goal"))
        } else if (self.heavy || self.fragile && (self.is_essential() || self.max_length.is_some()))
            && !stands
        {
            Some(format!("a {cuboid} box never stands, so fragile tiles and heavy switches cannot matter"))
        } else if self.splits && !cuboid.is_classic() {
            Some(format!("a splitter cannot split a {cuboid} box, only the 1x1x2 one"))
        } else if !cuboid
            .faces()
            .into_iter()
            .any(|face| can_tip(face) || places(face) > 1 && cuboid.height_on(face) == 1)
        {
            Some(format!("a {cuboid} box has no room to roll on a {size} board"))
        } else if switches == 0 && !self.splits && self.min_length >= positions {
            Some(format!(
                "no {size} level needs {} moves: the box has only {positions} positions there",
                self.min_length
            ))
        } else {
            None
        }
    }
}
