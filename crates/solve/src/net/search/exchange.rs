//! Finds islands that can be varied apart from each other, starting from a known solution.
//!
//! Say that one island *depends on* another if one of its unused edges would close a loop through a pipe of the
//! other. Swapping pipes for unused edges leaves a tree exactly if the matrix of which edge's loop holds which
//! pipe is invertible. Each island swaps as many in as out, so if no island of one set depends on the rest, that
//! matrix is block triangular: the swap works exactly if it works for the set alone and for the rest alone.

use super::parts::SolvedPart;
use crate::Limit;
use crate::net::groups::Groups;
use crate::net::work::WorkMeter;

/// Marks the tiles of about half of the islands, such that each half can vary while the other stays fixed.
pub(super) fn independent_half(
    solved: &SolvedPart,
    held: usize,
    work: &mut WorkMeter,
) -> Result<Option<Vec<bool>>, Limit> {
    let (island_of, islands) = number_islands(solved);
    if islands < 2 || solved.part.rule.allows_loops() {
        return Ok(None);
    }
    let (component_of, components) =
        strong_components(&dependencies(solved, &island_of, islands, held, work)?, work)?;
    Ok((components > 1)
        .then(|| island_of.iter().map(|&island| component_of[island] < components / 2).collect()))
}

/// The island of each tile, and the number of islands.
fn number_islands(solved: &SolvedPart) -> (Vec<usize>, usize) {
    let tiles = solved.part.tiles.len();
    let mut sets = Groups::new((0..tiles).map(|_| 0));
    for &[a, b] in &solved.part.edges {
        let (a, b) = (sets.find(a), sets.find(b));
        if a != b {
            sets.merge(a, b);
        }
    }
    let roots = Vec::from_iter((0..tiles as u32).filter(|&tile| sets.find(tile) == tile));
    let island_of =
        (0..tiles as u32).map(|tile| sets.find(tile)).map(|root| roots.partition_point(|&r| r < root));
    (island_of.collect(), roots.len())
}

/// A group's place in the solution's tree.
#[derive(Clone, Copy, Default)]
struct Branch {
    depth: u32,
    parent: u32,
    /// The edge that leads to the parent.
    edge: usize,
}

fn hang_tree(solved: &SolvedPart, ends: &[[u32; 2]]) -> Vec<Branch> {
    let mut pipes_at = vec![Vec::new(); solved.part.pipes.len()];
    for (edge, &[a, b]) in ends.iter().enumerate().filter(|&(edge, _)| solved.pipes[edge]) {
        pipes_at[a as usize].push((edge, b));
        pipes_at[b as usize].push((edge, a));
    }
    let mut tree = vec![Branch::default(); pipes_at.len()];
    let mut stack = vec![0];
    while let Some(group) = stack.pop() {
        let Branch { depth, parent, .. } = tree[group as usize];
        for &(edge, child) in pipes_at[group as usize].iter().filter(|&&(_, other)| other != parent) {
            tree[child as usize] = Branch { depth: depth + 1, parent: group, edge };
            stack.push(child);
        }
    }
    tree
}

/// For each island, those that it depends on.
fn dependencies(
    solved: &SolvedPart,
    island_of: &[usize],
    islands: usize,
    held: usize,
    work: &mut WorkMeter,
) -> Result<Vec<Vec<u32>>, Limit> {
    let ends = solved.part.groups_beside_edges();
    let tree = hang_tree(solved, &ends);
    let island_at = |edge: usize| island_of[solved.part.edges[edge][0] as usize];
    let mut unused = Vec::from_iter((0..ends.len()).filter(|&edge| !solved.pipes[edge]));
    unused.sort_by_key(|&edge| island_at(edge));

    let mut dependencies = vec![Vec::new(); islands];
    let mut last_leant_on_by = Vec::from_iter(0..islands);
    let mut bytes = held;
    for edge in unused {
        let (island, [mut a, mut b]) = (island_at(edge), ends[edge]);
        while a != b {
            work.step()?;
            if tree[a as usize].depth < tree[b as usize].depth {
                (a, b) = (b, a);
            }
            let support = island_at(tree[a as usize].edge);
            if std::mem::replace(&mut last_leant_on_by[support], island) != island {
                dependencies[island].push(support as u32);
                bytes += 2 * size_of::<u32>();
            }
            a = tree[a as usize].parent;
        }
        work.allow(bytes)?;
    }
    Ok(dependencies)
}

/// Tarjan's strongly connected components, numbered so that none depends on a later one, and their number.
fn strong_components(dependencies: &[Vec<u32>], work: &mut WorkMeter) -> Result<(Vec<usize>, usize), Limit> {
    const OPEN: usize = usize::MAX;
    let mut component_of = vec![OPEN; dependencies.len()];
    // Heights on the stack of open islands count from 1, so that 0 means not reached.
    let (mut height, mut lowest) = (vec![0; dependencies.len()], vec![0; dependencies.len()]);
    let (mut open, mut calls, mut components) = (Vec::new(), Vec::new(), 0);
    for root in 0..dependencies.len() {
        calls.extend((height[root] == 0).then_some((root, 0)));
        while let Some((island, done)) = calls.pop() {
            work.step()?;
            if height[island] == 0 {
                open.push(island);
                (height[island], lowest[island]) = (open.len(), open.len());
            }
            match dependencies[island].get(done).map(|&next| next as usize) {
                Some(next) if height[next] == 0 => calls.extend([(island, done), (next, 0)]),
                Some(next) => {
                    if component_of[next] == OPEN {
                        lowest[island] = lowest[island].min(lowest[next]);
                    }
                    calls.push((island, done + 1));
                }
                None if lowest[island] == height[island] => {
                    open.drain(height[island] - 1..).for_each(|member| component_of[member] = components);
                    components += 1;
                }
                None => {}
            }
        }
    }
    Ok((component_of, components))
}
