//! How a changed roll level measures up to the promises, and to the level that it was.

use std::collections::BTreeSet;

use crate::budget::Meter;
use crate::grid::{Direction, Pos, Rect};
use crate::limits::CENSUS_POSITIONS;
use crate::refine::search::{Mark, Objective, Task};
use crate::roll::analysis::{BANDS, Explorer, examine};
use crate::roll::search::search;
use crate::roll::{Analysis, Level, Position, Role, SHORTEST_SPLIT, Sketch, Solution, Tile};
use crate::{Feature, Limit, Promises};

/// The flaws that the level had are not held against a change.
pub(super) struct Standard {
    idle: BTreeSet<Pos>,
    strays: usize,
    route: BTreeSet<Pos>,
    /// Whether a search is not enough to judge by.
    pub is_analysed: bool,
    pub cost: usize,
}

pub(super) fn material(feature: Feature) -> Option<Tile> {
    let tiles = [
        (Feature::Fragile, Tile::Fragile),
        (Feature::Posts, Tile::Post),
        (Feature::Crumbling, Tile::Crumbling),
        (Feature::Cracked, Tile::Cracked),
    ];
    tiles.into_iter().find(|&(named, _)| named == feature).map(|(_, tile)| tile)
}

fn landings(level: &Level, solution: &Solution) -> Vec<Rect> {
    let mut position = Position::start(level);
    solution.moves.iter().filter_map(|&by| Some(position.step(by).ok()?.rolled?[1])).collect()
}

fn with_role(analysis: &Analysis, role: Role) -> impl Iterator<Item = Pos> {
    analysis.mechanisms.iter().flatten().filter(move |one| one.role == role).map(|one| one.at)
}

impl Standard {
    pub fn of(level: &Level, task: &Task<'_>) -> Self {
        let before = if let crate::Analysis::Roll(analysis) = task.before { Some(analysis) } else { None };
        let Promises { min_length, max_length, .. } = *task.promises;
        let is_analysed = *task.promises != Promises { min_length, max_length, ..Promises::default() }
            || matches!(task.objective(), Objective::Hardest | Objective::Different)
            || level.mechanisms().next().is_some();
        let positions = before
            .and_then(|before| before.census.as_ref())
            .map_or(CENSUS_POSITIONS, |census| census.reachable);
        let searches =
            if is_analysed { 5 + level.mechanisms().count() + task.promises.with.len() } else { 1 };
        let best = before.and_then(|before| before.outcome.as_ref().solved());
        Self {
            idle: before.into_iter().flat_map(|before| with_role(before, Role::Idle)).collect(),
            strays: looks(level).0,
            route: best.into_iter().flat_map(|best| landings(level, best)).flat_map(Rect::cells).collect(),
            is_analysed,
            cost: 2 * level.size().cells() + searches * positions.max(level.size().cells()),
        }
    }

    pub fn judge(&self, level: &Level, task: &Task<'_>) -> Result<Mark, Limit> {
        let (meter, promises, mut mark) = (task.budget.start(), task.promises, Mark::default());
        let best = search(&Position::start(level), meter)?;
        let analysis = (self.is_analysed && best.is_some()).then(|| examine(level, meter));
        analysis.as_ref().and_then(|analysis| analysis.limit).map_or(Ok(()), Err)?;
        let (strays, blemishes) = looks(level);
        let idle = analysis.iter().flat_map(|analysis| with_role(analysis, Role::Idle));
        let idle = idle.filter(|at| promises.essential || !self.idle.contains(at)).count();
        mark.focus = best.as_ref().map_or(Vec::new(), |best| landings(level, best));
        mark.blemishes = blemishes + 8 * (strays + idle);
        let Some(best) = best else {
            self.judge_unsolvable(level, task, &mut mark)?;
            return Ok(mark);
        };
        let length = best.length();
        if promises.unsolvable {
            mark.lacks("a level that cannot be won", 1.0 + 4.0 / length as f64);
            return Ok(mark);
        }
        let new = mark.focus.iter().filter(|rect| rect.cells().any(|at| !self.route.contains(&at))).count();
        let rating = analysis.as_ref().and_then(|analysis| analysis.rating);
        task.judge(&mut mark, Some(length), rating, new as f64 / length as f64);
        task.judge_grade(&mut mark, BANDS, rating);
        if let Some(analysis) = &analysis {
            let count =
                analysis.shortest_solutions.as_ref().and_then(|count| count.to_u64()).unwrap_or(u64::MAX);
            mark.lacks(
                "one shortest solution",
                if promises.unique {
                    0.25 * (count as f64).sqrt().sqrt().min(40.0) * f64::from(count > 1)
                } else {
                    0.0
                },
            );
            judge_contents(level, analysis, length, task, &mut mark)?;
        }
        // The longest that one change can make a level is a fact, which no matter of taste should hide.
        if !(task.options.longest && task.options.changes == 1) {
            mark.lacks("a use for every mechanism", 0.5 * idle as f64);
            mark.lacks("floor with no stray cell", 0.2 * strays.saturating_sub(self.strays) as f64);
        }
        Ok(mark)
    }

    fn judge_unsolvable(&self, level: &Level, task: &Task<'_>, mark: &mut Mark) -> Result<(), Limit> {
        // From a level that can be won, the way on never leads through one that cannot.
        if !task.promises.unsolvable && !self.route.is_empty() {
            mark.lacks("a level that can be won", 50.0);
            return Ok(());
        }
        let mut explorer = Explorer::new(level, task.budget.start())?;
        explorer.fill(4096)?;
        let (reached, goal) = (explorer.reached(), level.goal().corner);
        if task.promises.unsolvable {
            let mut shore =
                level.goal().cells().flat_map(|at| Direction::ALL.map(|way| at.step(way))).flatten();
            let is_walled_in = shore.all(|at| level.goal().contains(at) || level.tile(at) == Tile::Void);
            let is_plain = explorer.positions() < (self.route.len() / 3).clamp(2, 8) || is_walled_in;
            mark.lacks("a level that cannot be won, and does not look it", f64::from(is_plain));
            mark.lacks("floor with no stray cell", 0.2 * looks(level).0.saturating_sub(self.strays) as f64);
        } else {
            let gap = reached
                .iter()
                .map(|at| at.row.abs_diff(goal.row) + at.col.abs_diff(goal.col))
                .min()
                .unwrap_or(0);
            mark.lacks(
                "a level that can be won",
                50.0 + 0.2 * gap as f64 + 4.0 / explorer.positions() as f64,
            );
        }
        Ok(())
    }
}

/// The promises about what the level holds.
fn judge_contents(
    level: &Level,
    analysis: &Analysis,
    length: usize,
    task: &Task<'_>,
    mark: &mut Mark,
) -> Result<(), Limit> {
    let (promises, meter, sketch) = (task.promises, task.budget.start(), Sketch::of(level));
    let has = |tile: Tile| sketch.cells_of(tile).next().is_some();
    let switches = level.mechanisms().filter(|(_, tile)| tile.is_switch()).count();
    // 1 if it is missing, and less if it is there but changes nothing.
    let idleness = |ease: &dyn Fn(&mut Sketch)| -> Result<f64, Limit> {
        let mut eased = sketch.clone();
        ease(&mut eased);
        Ok(if eased == sketch { 1.0 } else { 0.8 * f64::from(best_length(&eased, meter)? == Some(length)) })
    };
    let unlaid = |symbol: char| {
        idleness(&|eased| {
            for at in sketch.cells_of(symbol) {
                eased.set(at, Tile::Floor);
                eased.setup.unwire(at);
            }
        })
    };
    let is_skipped = |is_meant: fn(Tile) -> bool| {
        !promises.essential && analysis.needless.iter().flatten().any(|one| is_meant(one.tile))
    };
    for &feature in &promises.with {
        let lack = match feature {
            Feature::Switches => f64::from(switches == 0 || is_skipped(Tile::is_switch)),
            Feature::Splits => f64::from(!has(Tile::Splitter) || is_skipped(|tile| tile == Tile::Splitter)),
            Feature::Soft => f64::from(!has(Tile::SoftSwitch)),
            Feature::Heavy => f64::from(!has(Tile::HeavySwitch)),
            Feature::Close => f64::from(level.switches().iter().all(|switch| switch.close.is_empty())),
            Feature::Traps => {
                f64::from(with_role(analysis, Role::Trap).all(|at| !level.tile(at).is_switch()))
            }
            Feature::Gems => idleness(&|eased| eased.setup.gems.clear())?,
            Feature::Teleporters => unlaid(Tile::Teleporter.symbol())?,
            _ => material(feature).map_or(Ok(0.0), |tile| unlaid(tile.symbol()))?,
        };
        mark.lacks("all that --with names, each with a use", lack);
    }
    for &letter in promises.tiles.0.keys() {
        mark.lacks("a use for each tile of --tiles", unlaid(letter)?);
    }
    mark.lacks(
        "that many switches",
        promises.switches.map_or(0.0, |wanted| wanted.abs_diff(switches) as f64),
    );
    if promises.essential && has(Tile::Fragile) {
        mark.lacks("fragile tiles that force a detour", unlaid(Tile::Fragile.symbol())?);
    }
    if promises.essential && has(Tile::Splitter) {
        let mut explorer = Explorer::new(level, meter)?;
        let split =
            if explorer.fill(CENSUS_POSITIONS)? { explorer.graph()?.shortest_split() } else { Some(0) };
        mark.lacks(
            "a split of 8 moves",
            0.1 * f64::from(split.map_or(0, |moves| SHORTEST_SPLIT.saturating_sub(moves))),
        );
    }
    Ok(())
}

fn best_length(sketch: &Sketch, meter: Meter<'_>) -> Result<Option<usize>, Limit> {
    let Ok(level) = sketch.build() else { return Ok(None) };
    Ok(search(&Position::start(&level), meter)?.map(|best| best.length()))
}

/// The cells that are joined to no end and no target; and the stubs, and the tiles that touch only at a corner.
fn looks(level: &Level) -> (usize, usize) {
    // With a rim of void, so that every cell has neighbours.
    let (size, stride) = (level.size(), level.size().width + 2);
    let index = |at: Pos| (at.row + 1) * stride + at.col + 1;
    let mut solid = vec![false; stride * (size.height + 2)];
    size.positions().for_each(|at| solid[index(at)] = level.terrain().solid().get(size.index(at)));
    level.devices().for_each(|(at, _)| solid[index(at)] = true);
    let around = |cell: usize| [cell - stride, cell - 1, cell + 1, cell + stride];
    let stubs = size
        .positions()
        .map(index)
        .filter(|&cell| solid[cell] && around(cell).iter().filter(|&&next| solid[next]).count() < 2);
    let pinches = (0..solid.len() - stride - 1).filter(|&cell| {
        let [a, b, c, d] = [cell, cell + 1, cell + stride, cell + stride + 1].map(|cell| solid[cell]);
        a == d && b == c && a != b
    });
    let blemishes = stubs.count() + pinches.count();
    let anchors = [level.start().corner, level.goal().corner]
        .into_iter()
        .chain(level.setup().flights().map(|[_, to]| to));
    let mut stack = Vec::from_iter(anchors.map(index));
    while let Some(cell) = stack.pop() {
        if std::mem::take(&mut solid[cell]) {
            stack.extend(around(cell));
        }
    }
    (solid.into_iter().filter(|&is_left| is_left).count(), blemishes)
}
