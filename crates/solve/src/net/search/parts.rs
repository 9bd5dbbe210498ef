//! Splits the unsettled tiles, at articulation points, into parts that can be solved one by one.
//!
//! Where one group is all that ties two sets of tiles together, no loop can pass through both, and neither
//! can connect what the other leaves apart. So each must keep the rule over its own groups.

use hashbrown::HashMap;

use super::state::{State, Stop};
use super::tuning::Tuning;
use crate::net::Rule;
use crate::net::tile::{Domain, sides_in};
use crate::net::work::WorkMeter;

/// A puzzle of its own: choose edges that suit every tile and keep the rule over the groups.
pub(super) struct Part {
    pub tuning: Tuning,
    pub rule: Rule,
    /// The cells in a row of the board.
    pub width: u32,
    pub tiles: Vec<PartTile>,
    /// The two tiles beside each undecided side.
    pub edges: Vec<[u32; 2]>,
    /// For each group, the pipes that it has to place in this part.
    pub pipes: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct PartTile {
    pub cell: u32,
    pub group: u32,
    pub options: Domain,
    pub undecided: u8,
    /// The edge on each undecided side.
    pub edges: [u32; 8],
}

/// A part and one of its solutions.
pub(super) struct SolvedPart {
    pub part: Part,
    /// Whether a pipe crosses each edge.
    pub pipes: Vec<bool>,
}

/// The parts of the board, smallest first, since any one of them may show that there is no solution.
pub(super) fn split(state: &mut State, unsettled: &[u32], work: &mut WorkMeter) -> Result<Vec<Part>, Stop> {
    let labels = Graph::of(state, unsettled, work)?.label_parts(work)?;
    let mut labelled = Vec::from_iter(labels.into_iter().zip(unsettled.iter().copied()));
    labelled.sort_unstable();
    let mut parts = Vec::new();
    for members in labelled.chunk_by(|a, b| a.0 == b.0) {
        parts.push(Part::of(state, &Vec::from_iter(members.iter().map(|&(_, at)| at)), work)?);
    }
    parts.sort_by_key(|part| part.tiles.len());
    Ok(parts)
}

impl Part {
    pub fn groups_beside_edges(&self) -> Vec<[u32; 2]> {
        self.edges.iter().map(|tiles| tiles.map(|tile| self.tiles[tile as usize].group)).collect()
    }

    /// Each cell and its mask in a solution, given whether a pipe crosses each edge.
    pub fn masks(&self, pipes: &[bool]) -> impl Iterator<Item = (u32, u8)> {
        self.tiles.iter().map(|tile| {
            let agree = |options: Domain, side| {
                options.with_side(side, pipes[tile.edges[usize::from(side)] as usize])
            };
            (tile.cell, sides_in(tile.undecided).fold(tile.options, agree).first())
        })
    }

    fn of(state: &mut State, cells: &[u32], work: &mut WorkMeter) -> Result<Self, Stop> {
        let mut part = Self {
            tuning: Tuning::DEFAULT,
            rule: state.links.rule,
            width: state.links.width(),
            tiles: Vec::with_capacity(cells.len()),
            edges: Vec::new(),
            pipes: Vec::new(),
        };
        let mut numbers = HashMap::new();
        for (&cell, index) in cells.iter().zip(0..) {
            work.step()?;
            let tile = state.tile(cell);
            let group = *numbers.entry(state.groups.find(cell)).or_insert_with(|| {
                part.pipes.push(0);
                part.pipes.len() - 1
            });
            part.pipes[group] += tile.spare_pipes();
            let mut edges = [0; 8];
            for side in sides_in(tile.undecided) {
                let (beyond, back) = state.links.across(cell, side);
                edges[usize::from(side)] = if beyond < cell {
                    part.tiles[place(cells, beyond) as usize].edges[usize::from(back)]
                } else if state.links.is_second_end(cell, side, tile.undecided) {
                    edges[usize::from(back)]
                } else {
                    part.edges.push([index, place(cells, beyond)]);
                    part.edges.len() as u32 - 1
                };
            }
            let (options, undecided) = (tile.options, tile.undecided);
            part.tiles.push(PartTile { cell, group: group as u32, options, undecided, edges });
        }
        let ends = part.pipes.iter().sum::<u32>() as usize;
        if part.rule.has_right_count(ends, part.pipes.len()) { Ok(part) } else { Err(Stop::Contradiction) }
    }
}

/// Where a cell stands in a sorted list that holds it.
fn place(cells: &[u32], cell: u32) -> u32 {
    cells.partition_point(|&other| other < cell) as u32
}

/// Tiles, then groups. A tile is tied to its group and to the tiles across its undecided sides.
struct Graph {
    tiles: usize,
    ties: Vec<Vec<u32>>,
}

impl Graph {
    fn of(state: &mut State, unsettled: &[u32], work: &mut WorkMeter) -> Result<Self, Stop> {
        let mut ties = vec![Vec::new(); unsettled.len()];
        let mut numbers = HashMap::new();
        for (index, &at) in unsettled.iter().enumerate() {
            work.step()?;
            let group = *numbers.entry(state.groups.find(at)).or_insert_with(|| {
                ties.push(Vec::new());
                ties.len() - 1
            });
            ties[group].push(index as u32);
            let neighbours = state.links.neighbours(at, state.tile(at).undecided);
            ties[index] = neighbours.map(|next| place(unsettled, next)).chain([group as u32]).collect();
        }
        Ok(Self { tiles: unsettled.len(), ties })
    }

    /// A label for each node, shared by the tiles of one part: Tarjan's cut vertices, cutting only at groups.
    fn label_parts(&self, work: &mut WorkMeter) -> Result<Vec<u32>, Stop> {
        let nodes = self.ties.len();
        // Times count from 1, so that 0 means not reached.
        let (mut time, mut earliest_tie) = (vec![0; nodes], vec![0; nodes]);
        let mut visits = Vec::with_capacity(nodes);
        let mut stack = Vec::new();
        for root in self.tiles..nodes {
            if time[root] == 0 {
                stack.push((root, root, 0));
            }
            while let Some((node, parent, done)) = stack.pop() {
                work.step()?;
                if done == 0 {
                    visits.push((node, parent));
                    (time[node], earliest_tie[node]) = (visits.len(), visits.len());
                }
                let Some(next) = self.ties[node].get(done).map(|&next| next as usize) else {
                    earliest_tie[parent] = earliest_tie[parent].min(earliest_tie[node]);
                    continue;
                };
                stack.push((node, parent, done + 1));
                if time[next] == 0 {
                    stack.push((next, node, 0));
                } else {
                    earliest_tie[node] = earliest_tie[node].min(time[next]);
                }
            }
        }
        let mut labels = vec![0; nodes];
        for (node, parent) in visits {
            let cut_here = parent >= self.tiles && earliest_tie[node] >= time[parent];
            labels[node] = if cut_here { node as u32 } else { labels[parent] };
        }
        Ok(labels)
    }
}
