//! What one level must have, what it may have, and what the designer would like.

use rand::RngExt;

use super::{Lesson, Place};
use crate::difficulty::Aim;
use crate::grid::Size;
use crate::roll::analysis::BANDS;
use crate::roll::{Request, Stance, Tile};
use crate::seed::Random;

/// A larger board gets a level of this size, for the 1×1×2 box, in its middle.
const LARGEST_STAGE: Size = Size::new(30, 20);

fn stage(&Request { size, cuboid, .. }: &Request) -> Size {
    let scale = cuboid.sides()[2].div_ceil(3);
    Size::new(size.width.min(LARGEST_STAGE.width * scale), size.height.min(LARGEST_STAGE.height * scale))
}

/// Whether the route needs more of a large board than the designer uses. With nothing to press, rooms and lanes
/// give well under a move for every two cells.
pub(in crate::roll) fn is_past_the_designer(request: &Request) -> bool {
    let stage = stage(request);
    stage != request.size
        && request.fewest_switches() == 0
        && !request.splits
        && 2 * request.min_length > stage.cells()
}

pub(super) struct Spec {
    pub request: Request,
    pub aim: Aim,
    /// The moves to be made as two cubes.
    pub cube_moves: usize,
    /// The share of positions from which the game should be lost.
    pub lost_share: f64,
    /// The fragile tiles that make a field.
    pub field: usize,
    /// Each other tile to lay, and how much of it looks right. Any number stands for them all.
    pub materials: Vec<(char, usize)>,
    pub gems: usize,
    pub teleporters: usize,
    pub lesson: Option<Lesson>,
}

impl Spec {
    /// What the request leaves open is drawn at random, so that the levels of a series differ in their idea.
    pub fn new(request: &Request, Place { aim, lesson, .. }: Place, random: &mut Random) -> Self {
        let (part, cells) =
            (f64::from(random.random_range(0..100_u32)) / 100.0, request.size.cells().min(200));
        let graded = request.difficulty.map(|grade| BANDS.aim(grade, part));
        let aim = aim.or(graded).unwrap_or(Aim::near(1.0 + cells as f64 * (0.15 + 0.3 * part)));
        let depth = (aim.best / 50.0).min(1.0);
        let mut scaled =
            |least: f64, most: u32| least + depth * f64::from(random.random_range(most / 2..most));
        let (cube_moves, lost_share) =
            (scaled(8.0, 24) as usize, if request.traps { scaled(5.0, 24) / 100.0 } else { 0.0 });
        let field = scaled(4.0, 10) as usize;
        let amount = |symbol| match request.tiles.row(symbol) {
            row if row.holds == Some(Stance::Standing) || row.under == Stance::Standing => {
                (symbol, scaled(2.0, 3) as usize)
            }
            _ => (symbol, scaled(3.0, 5) as usize),
        };
        let materials =
            request.materials().chain(request.die.then_some(Tile::One.symbol())).map(amount).collect();
        let needs_gem = request.needs_errand() && request.fewest_switches() == 0;
        let gems = if request.gems { scaled(1.4, 4) as usize } else { usize::from(needs_gem) };
        let teleporters = if request.teleporters { scaled(1.0, 3) as usize } else { 0 };
        let twist = usize::from(lesson.is_some_and(|lesson| lesson.is_twist));
        let [gems, teleporters] = [gems, teleporters].map(|count| count + twist * count.min(1));
        Self {
            lesson,
            request: Request { cuboid: request.piece(), ..request.clone() },
            aim,
            cube_moves,
            lost_share,
            field: field + twist * field / 2,
            materials,
            gems,
            teleporters,
        }
    }

    /// The length that rooms and lanes are measured in. A die needs room to turn itself.
    pub fn unit(&self) -> usize {
        if self.request.die { 2 } else { self.request.cuboid.sides()[2] }
    }

    pub fn stage(&self) -> Size {
        stage(&self.request)
    }

    /// Whether the solution must be longer than the board is large, which takes a longer and bolder search.
    pub fn is_very_long(&self) -> bool {
        self.request.min_length > self.stage().cells().min(200)
    }

    /// How much more there is to get right than in a plain level.
    pub fn richness(&self) -> u64 {
        let is_rich = [
            (self.has_switches(), 3),
            (self.request.splits, 2),
            (self.materials.len() > 1, 1),
            (self.gems + self.teleporters > 0, 1),
            (self.aim.best > 120.0, 3),
            (self.is_very_long(), 12),
        ];
        1 + is_rich.into_iter().filter_map(|(is_so, more)| is_so.then_some(more)).sum::<u64>()
    }

    /// Whether floor that the solution does not use counts against a plan. Released seeds were made without.
    pub fn is_taut(&self) -> bool {
        self.lesson.is_some() || self.request.has_later_mechanics()
    }

    /// The switches that it would like.
    pub fn switches(&self) -> usize {
        self.request.fewest_switches()
            + usize::from(self.has_switches() && self.lesson.is_some_and(|lesson| lesson.is_twist))
    }

    pub fn limits_cubes(&self) -> bool {
        self.request.splits && self.lesson.is_some_and(|lesson| !lesson.is_about_cubes)
    }

    pub fn has_switches(&self) -> bool {
        self.request.fewest_switches() > 0
    }

    /// Whether they must be heavy or must be soft, if only one kind is asked for.
    pub fn weight_of_switches(&self) -> Option<bool> {
        (self.request.soft != self.request.heavy).then_some(self.request.heavy)
    }

    pub fn may_trap(&self) -> bool {
        self.request.traps || self.request.switch_count.is_some()
    }

    pub fn may_close(&self) -> bool {
        self.request.close || self.may_trap()
    }
}
