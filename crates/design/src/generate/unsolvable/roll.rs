//! Takes floor from under the route, or moves the goal, until the box cannot arrive.

use rand::seq::SliceRandom;

use super::{CHANGES, Spoiler, are_joined};
use crate::grid::{Direction, Pos, Rect, Size};
use crate::roll::{self, Level, Move, Position, Sketch, Tile};
use crate::{Budget, Limit};

/// A goal moves by at most so many rows and columns.
const GOAL_SHIFT: usize = 3;

/// What the level must still look like.
struct Looks {
    /// The places that the box can take near the start, and near the goal.
    places: usize,
    /// Whether floor must lead from the start to the goal.
    is_joined: bool,
}

pub(super) fn spoil(mut level: Level, spoiler: &mut Spoiler<'_>) -> Result<Option<Level>, Limit> {
    let (cells, [a, b, c]) = (level.size().cells(), level.cuboid().sides());
    spoiler.budget.start().allow(4 * cells)?;
    let looks = Looks {
        places: spoiler.leeway((cells / (4 * a * b * c)).min(16)),
        // The smallest cube goes wherever floor leads.
        is_joined: c > 1 && has_floor_between_ends(&level),
    };
    let mut cut = None;
    for _ in 0..CHANGES {
        let Some(solution) = spoiler.solution(roll::solve(&level, spoiler.budget))? else {
            return Ok(Some(level));
        };
        let route = footprints(&level, &solution.moves);
        let cut = *cut.get_or_insert_with(|| spoiler.cut(level.size(), route.len()));
        let steps = spoiler.steps_to_change(route.len(), cut);
        match narrowed(
            &level,
            steps.into_iter().flat_map(|step| route[step].cells()),
            &looks,
            spoiler.budget,
        )? {
            Some(narrower) => level = narrower,
            None => break,
        }
    }
    // A lane one cell wide cannot lose a cell, but the goal can be out of step with it.
    for goal in goals_near(&level, spoiler) {
        if let Some(moved) = with_goal(&level, goal).filter(|moved| looks.fit(moved))
            && spoiler.solution(roll::solve(&moved, spoiler.budget))?.is_none()
        {
            return Ok(Some(moved));
        }
    }
    Ok(None)
}

/// The level without the first of these cells that it can spare.
fn narrowed(
    level: &Level,
    cells: impl Iterator<Item = Pos>,
    looks: &Looks,
    budget: &Budget,
) -> Result<Option<Level>, Limit> {
    for at in cells {
        budget.start().check()?;
        if let Some(narrower) = without(level, at).filter(|narrower| looks.fit(narrower)) {
            return Ok(Some(narrower));
        }
    }
    Ok(None)
}

impl Looks {
    fn fit(&self, level: &Level) -> bool {
        // A bridge may appear before the box gets to the goal, but not before it leaves the start.
        has_room(level, level.start(), self.places, false)
            && has_room(level, level.goal(), self.places, true)
            && (!self.is_joined || has_floor_between_ends(level))
    }
}

/// Whether the box can roll to so many places from this one, which counts too.
fn has_room(level: &Level, from: Rect, places: usize, has_all_bridges: bool) -> bool {
    let holds = |rect: &Rect| {
        let stands = level.cuboid().stands_on(rect.size);
        rect.cells()
            .map(|at| level.tile_type(at))
            .all(|row| row.holds(stands) || has_all_bridges && row.tile.is_bridge())
    };
    let (mut found, mut next) = (vec![from], 0);
    while let Some(&rect) = found.get(next).filter(|_| found.len() < places) {
        for landed in
            Direction::ALL.into_iter().filter_map(|side| level.cuboid().tip(rect, side)).filter(holds)
        {
            if !found.contains(&landed) {
                found.push(landed);
            }
        }
        next += 1;
    }
    found.len() >= places
}

fn has_floor_between_ends(level: &Level) -> bool {
    are_joined(level.size(), [level.goal().corner, level.start().corner], |at| level.tile(at) != Tile::Void)
}

fn footprints(level: &Level, moves: &[Move]) -> Vec<Rect> {
    let mut position = Position::start(level);
    let later =
        moves.iter().map_while(|&step| position.play(step).ok().map(|()| position.piece().footprint()));
    [level.start()].into_iter().chain(later).collect()
}

/// Only plain floor is taken, so that all that was asked for stays.
fn without(level: &Level, at: Pos) -> Option<Level> {
    let mut sketch = (level.tile(at) == Tile::Floor).then(|| Sketch::of(level))?;
    sketch.set(at, Tile::Void);
    sketch.build().ok()
}

fn with_goal(level: &Level, goal: Rect) -> Option<Level> {
    let is_free = goal.cells().all(|at| matches!(level.tile(at), Tile::Floor | Tile::Goal));
    let mut sketch = is_free.then(|| Sketch::of(level))?;
    for (rect, tile) in [(level.goal(), Tile::Floor), (goal, Tile::Goal)] {
        rect.cells().for_each(|at| sketch.set(at, tile));
    }
    sketch.build().ok()
}

fn goals_near(level: &Level, spoiler: &mut Spoiler<'_>) -> Vec<Rect> {
    let Rect { corner: Pos { row, col }, size } = level.goal();
    // Every format can hold a goal that the box stands on.
    let face = level.cuboid().faces().into_iter().min_by_key(|face| face.cells()).unwrap_or(size);
    let corner = Pos::new(row.saturating_sub(GOAL_SHIFT), col.saturating_sub(GOAL_SHIFT));
    let near = Rect::new(corner, Size::new(2 * GOAL_SHIFT + 1, 2 * GOAL_SHIFT + 1));
    let mut places = Vec::from_iter(near.cells().map(|corner| Rect::new(corner, face)));
    places.shuffle(spoiler.random);
    places
}
