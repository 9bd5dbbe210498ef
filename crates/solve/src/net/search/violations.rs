//! Where some pipes with no loose end break a part's rule, as lazy clauses.

use super::parts::Part;

/// For each loop and each network that should not be, the changes of which every solution makes one: an edge, and
/// whether a pipe is to cross it.
pub(super) fn violations(part: &Part, pipes: &[bool]) -> Vec<Vec<(u32, bool)>> {
    if !part.rule.asks_one_network() {
        return Vec::new();
    }
    let ends = Vec::from_iter(
        part.groups_beside_edges().into_iter().map(|groups| groups.map(|group| group as usize)),
    );
    let (forest, networks) = forest(part.pipes.len(), &ends, pipes);
    if networks == 1 {
        return Vec::new();
    }
    let mut clauses = vec![Vec::new(); networks];
    for (edge, &[mut a, mut b]) in (0..).zip(&ends) {
        if forest[a].network != forest[b].network {
            [a, b].into_iter().for_each(|group| clauses[forest[group].network].push((edge, true)));
        } else if pipes[edge as usize]
            && !part.rule.allows_loops()
            && edge != forest[a].edge
            && edge != forest[b].edge
        {
            let mut round = vec![(edge, false)];
            while a != b {
                let lower = if forest[a].depth > forest[b].depth { &mut a } else { &mut b };
                round.push((forest[*lower].edge, false));
                *lower = forest[*lower].parent;
            }
            clauses.push(round);
        }
    }
    clauses
}

/// A group's place in a spanning forest.
#[derive(Clone, Copy, Default)]
struct Branch {
    network: usize,
    /// 1 at a root, and 0 until the group is reached.
    depth: u32,
    parent: usize,
    edge: u32,
}

fn forest(groups: usize, ends: &[[usize; 2]], pipes: &[bool]) -> (Vec<Branch>, usize) {
    let mut pipes_at = vec![Vec::new(); groups];
    for (edge, &[a, b]) in (0..).zip(ends).filter(|&(edge, _)| pipes[edge as usize]) {
        pipes_at[a].push((edge, b));
        pipes_at[b].push((edge, a));
    }
    let (mut forest, mut network, mut queue) =
        (vec![Branch::default(); groups], 0, std::collections::VecDeque::new());
    for root in 0..groups {
        if forest[root].depth > 0 {
            continue;
        }
        forest[root] = Branch { network, depth: 1, parent: root, edge: u32::MAX };
        queue.push_back(root);
        while let Some(parent) = queue.pop_front() {
            for &(edge, child) in &pipes_at[parent] {
                if forest[child].depth == 0 {
                    forest[child] = Branch { network, depth: forest[parent].depth + 1, parent, edge };
                    queue.push_back(child);
                }
            }
        }
        network += 1;
    }
    (forest, network)
}
