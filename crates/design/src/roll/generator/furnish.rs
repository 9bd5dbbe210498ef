//! Adding a splitter, switches and fragile tiles to a plain level. Each is a guess that the analysis must confirm.

use foldhash::HashSet;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Request;
use super::draft::Draft;
use crate::Limit;
use crate::budget::Meter;
use crate::grid::{Direction, Pos, Rect};
use crate::roll::analysis::{has_spare_mechanism, survey};
use crate::roll::{Level, Move, Piece, Position, Switch, Tile};
use crate::seed::Random;

const GUESSES: usize = 24;
/// Two cubes on more cells than this would have too many positions to analyse.
const LARGEST_CUBE_ISLAND: usize = 150;

/// A draft that keeps every promise so far.
struct Verified {
    draft: Draft,
    level: Level,
    length: usize,
    /// Where the box is on a shortest solution, until it splits.
    route: Vec<Rect>,
    /// Where it stands on that solution, before or after.
    stands: HashSet<Pos>,
    is_trim: bool,
}

type Guess = fn(&Verified, &mut Random) -> Option<Draft>;

/// The finished level and its length, unless something asked for finds no place.
pub(super) fn furnish(
    draft: Draft,
    request: &Request,
    random: &mut Random,
    meter: Meter<'_>,
) -> Result<Option<(Level, usize)>, Limit> {
    let Some(mut best) = verify(draft, request, meter)? else { return Ok(None) };
    if best.length < request.min_length && !request.switches && !request.splits {
        return Ok(Some((best.level, best.length)));
    }
    let several = (request.size.cells() / 50).clamp(1, 3);
    let wishes: [(bool, Guess, usize); 3] = [
        (request.splits, splitter, 1),
        (request.switches, gate, several),
        (request.fragile, fragile_patch, several),
    ];
    for (_, guess, most) in wishes.into_iter().filter(|&(is_wanted, ..)| is_wanted) {
        let (mut added, wanted) = (0, random.random_range(most.div_ceil(2) as u32..=most as u32));
        for _ in 0..GUESSES {
            let Some(draft) = guess(&best, random).filter(|_| added < wanted) else { continue };
            let keeps_length = |better: &Verified| better.length >= best.length.min(request.min_length);
            if let Some(better) = verify(draft, request, meter)?.filter(keeps_length) {
                (best, added) = (better, added + 1);
            }
        }
        if added == 0 {
            return Ok(None);
        }
    }
    // What is returned has been analysed exactly as it stands.
    let finished = if best.is_trim { Some(best) } else { verify(best.draft, request, meter)? };
    let is_whole = |level: &Verified| level.is_trim && level.level.has_fragile_tiles() == request.fragile;
    Ok(finished.filter(is_whole).map(|Verified { level, length, .. }| (level, length)))
}

/// Analyses a draft, and lifts the floor that no winning route touches.
fn verify(mut draft: Draft, request: &Request, meter: Meter<'_>) -> Result<Option<Verified>, Limit> {
    let Some(level) = draft.level() else { return Ok(None) };
    let analysis = survey(&level, meter)?;
    let (Some(solution), Some(census)) = (analysis.outcome.solved(), analysis.census) else {
        return Ok(None);
    };
    let is_plain = |&at: &Pos| matches!(draft.tile(at), Tile::Floor | Tile::Fragile);
    if request.unique && analysis.unique != Some(true)
        || !census.unused_floor.iter().all(is_plain)
        || has_spare_mechanism(&level, meter)?
    {
        return Ok(None);
    }
    let is_trim = census.unused_floor.is_empty();
    draft.paint(census.unused_floor, Tile::Void);
    let pieces = pieces_along(&level, &solution.moves);
    let whole = |piece: &Piece| if let Piece::Whole(rect) = piece { Some(*rect) } else { None };
    let standing = pieces.iter().filter_map(whole).filter(|rect| level.cuboid().stands_on(rect.size));
    let (route, stands) =
        (pieces.iter().map_while(whole).collect(), standing.flat_map(Rect::cells).collect());
    Ok(Some(Verified { draft, level, length: solution.length(), route, stands, is_trim }))
}

fn pieces_along(level: &Level, moves: &[Move]) -> Vec<Piece> {
    let mut position = Position::start(level);
    let start = position.piece();
    [start]
        .into_iter()
        .chain(moves.iter().map_while(|&step| position.play(step).ok().map(|()| position.piece())))
        .collect()
}

fn index_in(range: std::ops::Range<usize>, random: &mut Random) -> Option<usize> {
    (!range.is_empty()).then(|| random.random_range(range.start as u64..range.end as u64) as usize)
}

/// Cuts the route near its end, and sends the cubes across the gap.
fn splitter(now: &Verified, random: &mut Random) -> Option<Draft> {
    let (route, mut draft) = (&now.route, now.draft.clone());
    let steps = route.len().saturating_sub(20).max(route.len() / 3).max(1)..route.len().saturating_sub(2);
    let standing: Vec<_> = steps.filter(|&step| route[step].size.cells() == 1).collect();
    let step = *standing.choose(random)?;
    let at = *draft.floor_in(route[step]).first()?;
    let before: HashSet<_> = route[..=step].iter().flat_map(|rect| rect.cells()).collect();
    draft.paint([at], Tile::Splitter);
    let beyond = |draft: &Draft| {
        let is_beyond = |cell| draft.tile(cell) != Tile::Void && !before.contains(&cell);
        draft.patch(now.level.goal().corner, LARGEST_CUBE_ISLAND, is_beyond)
    };
    let mut gap = Some(beyond(&draft)).filter(|cells| cells.len() < LARGEST_CUBE_ISLAND)?;
    gap.retain(|&cell| {
        Direction::ALL.into_iter().filter_map(|side| cell.step(side)).any(|beside| before.contains(&beside))
    });
    draft.paint(gap, Tile::Void);
    let mut island = beyond(&draft);
    island.retain(|&cell| draft.tile(cell) == Tile::Floor);
    let far = &island[island.len() / 3..];
    draft.split = Some((at, [*far.choose(random)?, *island.choose(random)?]));
    Some(draft)
}

/// Makes a bridge of one landing, and puts its switch somewhere before it, off the route if possible.
fn gate(now: &Verified, random: &mut Random) -> Option<Draft> {
    let (route, mut draft) = (&now.route, now.draft.clone());
    let step = index_in((route.len() / 3).max(2)..route.len(), random)?;
    let before: HashSet<_> = route[..step].iter().flat_map(|rect| rect.cells()).collect();
    let mut bridges = draft.floor_in(route[step]);
    bridges.retain(|cell| !before.contains(cell));
    bridges.first()?;
    draft.paint(bridges.iter().copied(), Tile::AbsentBridge);
    let from = route[index_in(0..step, random)?].corner;
    let mut places = draft.patch(from, 60, |cell| draft.tile(cell).is_solid());
    places.retain(|&cell| draft.tile(cell) == Tile::Floor);
    let aside: Vec<_> = places.iter().copied().filter(|cell| !before.contains(cell)).collect();
    let at = *aside.choose(random).filter(|_| random.random_ratio(7, 8)).or(places.choose(random))?;
    draft.paint([at], if random.random() { Tile::HeavySwitch } else { Tile::SoftSwitch });
    let switch = Switch::at(at);
    draft.switches.push(if random.random() { switch.toggles(bridges) } else { switch.opens(bridges) });
    Some(draft)
}

/// Spreads fragile tiles from a place where the box lies, over floor on which the solution does not stand.
fn fragile_patch(now: &Verified, random: &mut Random) -> Option<Draft> {
    let mut draft = now.draft.clone();
    let fits = |cell| now.draft.tile(cell) == Tile::Floor && !now.stands.contains(&cell);
    let from = now.route.choose(random)?.cells().find(|&cell| fits(cell))?;
    draft.paint(now.draft.patch(from, index_in(4..12, random)?, fits), Tile::Fragile);
    Some(draft)
}
