//! Frontier-based dynamic programming, for a part whose islands have few local solutions each.
//!
//! The islands ahead see only which of their groups are connected already. Choices that agree on that are one
//! case, so thousands of cases can stand for billions of layouts.

use hashbrown::HashMap;

use super::parts::Part;
use crate::Limit;
use crate::grid::sets::Sets;
use crate::net::tile::sides_in;
use crate::net::work::WorkMeter;

const MOST_TILES: usize = 1 << 10;
const MOST_LAYOUTS: usize = 1 << 7;
/// The groups that may be looked at in all.
const MOST_WORK: usize = 1 << 25;

struct Island {
    /// The edges with a pipe, for each local solution.
    layouts: Vec<Vec<u32>>,
    groups: Vec<u32>,
}

/// `None` if an island has too many local solutions to list.
fn islands(part: &Part, work: &mut WorkMeter) -> Result<Option<Vec<Island>>, Limit> {
    let (mut found, mut is_listed) = (Vec::new(), vec![false; part.tiles.len()]);
    let mut is_met = is_listed.clone();
    for first in 0..part.tiles.len() {
        if std::mem::replace(&mut is_met[first], true) {
            continue;
        }
        let (mut tiles, mut layouts, mut done) = (vec![first], vec![Vec::new()], 0);
        while let Some(&index) = tiles.get(done) {
            work.advance(layouts.len())?;
            let tile = &part.tiles[index];
            let edge = |side: u8| tile.edges[usize::from(side)];
            let beyond =
                |side| part.edges[edge(side) as usize].iter().fold(index, |all, &end| all ^ end as usize);
            let (old, new): (Vec<_>, Vec<_>) =
                sides_in(tile.undecided).partition(|&side| is_listed[beyond(side)]);
            let mut longer = Vec::new();
            for layout in &layouts {
                let options = old
                    .iter()
                    .fold(tile.options, |all, &side| all.with_side(side, layout.contains(&edge(side))));
                for mask in options.masks() {
                    let pipes = new.iter().filter(|&side| mask >> side & 1 == 1).map(|&side| edge(side));
                    longer.push(layout.iter().copied().chain(pipes).collect());
                }
            }
            tiles.extend(
                new.into_iter().map(beyond).filter(|&next| !std::mem::replace(&mut is_met[next], true)),
            );
            (layouts, done, is_listed[index]) = (longer, done + 1, true);
            if layouts.len() > MOST_LAYOUTS || tiles.len() > MOST_TILES {
                return Ok(None);
            }
        }
        found.push(Island { layouts, groups: tiles.iter().map(|&tile| part.tiles[tile].group).collect() });
    }
    Ok(Some(found))
}

/// For each open group, the place among them of the first that it is connected to.
type Case = Vec<u32>;

/// The case after laying some pipes between `count` groups, of which those of `case` come first and those in
/// `open` have more pipes to come. `None` if they close a loop or cut a network off.
fn after(case: &Case, pipes: &[[u32; 2]], count: usize, open: &[u32]) -> Option<Case> {
    let (mut sets, mut networks) = (Sets::new(std::iter::repeat_n((), count)), count);
    let known = case.iter().zip(0..).filter(|&(&first, group)| first != group);
    for [a, b] in known.map(|(&first, group)| [first, group]).chain(pipes.iter().copied()) {
        let (a, b) = (sets.find(a), sets.find(b));
        (a != b).then(|| sets.join(a, b, ()))?;
        networks -= 1;
    }
    let mut firsts = vec![None; count];
    let places =
        open.iter().zip(0..).map(|(&group, place)| *firsts[sets.find(group) as usize].get_or_insert(place));
    let next = places.collect();
    (firsts.iter().flatten().count().max(1) == networks).then_some(next)
}

/// Whether a pipe crosses each edge, or that there is no solution. `None` if there are too many cases.
pub(super) fn solve(
    part: &Part,
    held: usize,
    work: &mut WorkMeter,
) -> Result<Option<Option<Vec<bool>>>, Limit> {
    let Some(islands) = islands(part, work)? else { return Ok(None) };
    let (ends, mut last_island) = (part.groups_beside_edges(), vec![0; part.pipes.len()]);
    for (number, island) in islands.iter().enumerate() {
        island.groups.iter().for_each(|&group| last_island[group as usize] = number);
    }
    // For each case after each island: the case before it, and the layout chosen.
    let (mut origins, mut cases, mut groups, mut effort) = (Vec::new(), vec![Case::new()], Vec::new(), 0);
    for (number, island) in islands.iter().enumerate() {
        let mut places: HashMap<u32, u32> = groups.iter().copied().zip(0..).collect();
        for &group in &island.groups {
            places.entry(group).or_insert_with(|| {
                groups.push(group);
                groups.len() as u32 - 1
            });
        }
        let is_open = |group: u32| last_island[group as usize] > number;
        let open = Vec::from_iter((0..groups.len() as u32).filter(|&place| is_open(groups[place as usize])));
        effort += cases.len() * island.layouts.len() * groups.len();
        if effort > MOST_WORK {
            return Ok(None);
        }
        let mut found = HashMap::new();
        for (choice, layout) in island.layouts.iter().enumerate() {
            let pipes =
                Vec::from_iter(layout.iter().map(|&edge| ends[edge as usize].map(|group| places[&group])));
            for (earlier, case) in cases.iter().enumerate() {
                work.advance(groups.len())?;
                work.allow(held + (cases.len() + found.len()) * (4 * groups.len() + 128))?;
                if let Some(next) = after(case, &pipes, groups.len(), &open) {
                    found.entry(next).or_insert((earlier, choice));
                }
            }
        }
        let mut found = Vec::from_iter(found);
        found.sort_unstable_by_key(|&(_, origin)| origin);
        origins.push(Vec::from_iter(found.iter().map(|&(_, origin)| origin)));
        cases = found.into_iter().map(|(case, _)| case).collect();
        groups.retain(|&group| is_open(group));
    }
    Ok(Some((!cases.is_empty()).then(|| {
        let (mut pipes, mut case) = (vec![false; part.edges.len()], 0);
        for (island, origins) in islands.iter().zip(&origins).rev() {
            island.layouts[origins[case].1].iter().for_each(|&edge| pipes[edge as usize] = true);
            case = origins[case].0;
        }
        pipes
    })))
}
