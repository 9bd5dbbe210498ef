//! Given one solution of a part, finds every cell that differs in another.

use hashbrown::HashMap;

use super::cdcl::{Cdcl, Literal};
use super::exchange;
use super::parts::{Part, PartTile, SolvedPart};
use crate::Limit;
use crate::net::groups::Groups;
use crate::net::tile::sides_in;
use crate::net::work::WorkMeter;

impl SolvedPart {
    /// Adds the cells to `varying`. `held` is the memory in use elsewhere.
    pub fn find_varying(
        self,
        varying: &mut Vec<u32>,
        held: usize,
        work: &mut WorkMeter,
    ) -> Result<(), Limit> {
        let mut pending = vec![self];
        while let Some(solved) = pending.pop() {
            match exchange::independent_half(&solved, held, work)? {
                Some(half) => {
                    pending.extend([true, false].map(|side| solved.keeping(|tile| half[tile] == side)))
                }
                None => solved.try_each_edge(varying, held, work)?,
            }
        }
        Ok(())
    }

    fn try_each_edge(&self, varying: &mut Vec<u32>, held: usize, work: &mut WorkMeter) -> Result<(), Limit> {
        let Self { part, pipes } = self;
        let mut cdcl = Cdcl::new(part);
        let mut varies = vec![false; pipes.len()];
        cdcl.prefer(pipes);
        for edge in 0..pipes.len() {
            if varies[edge] {
                continue;
            }
            if !cdcl.solve(Some(Literal::new(edge as u32, !pipes[edge])), held, work)? {
                continue;
            }
            for (other, pipe) in cdcl.pipes().into_iter().enumerate() {
                if pipe != pipes[other] && !std::mem::replace(&mut varies[other], true) {
                    varying.extend(part.edges[other].map(|tile| part.tiles[tile as usize].cell));
                }
            }
        }
        Ok(())
    }

    /// The smaller puzzle that is left when all but some whole islands are fixed as in this solution.
    fn keeping(&self, keeps: impl Fn(usize) -> bool) -> Self {
        let mut groups = Groups::new(self.part.pipes.iter().copied());
        let (mut edges, mut pipes) = (Vec::new(), Vec::new());
        let mut new_edge = vec![0; self.pipes.len()];
        for (edge, [a, b]) in self.part.groups_beside_edges().into_iter().enumerate() {
            if keeps(self.part.edges[edge][0] as usize) {
                new_edge[edge] = edges.len() as u32;
                edges.push(self.part.edges[edge]);
                pipes.push(self.pipes[edge]);
            } else if self.pipes[edge] {
                let (a, b) = (groups.find(a), groups.find(b));
                groups.merge(a, b);
            }
        }

        let mut part = Part { tiles: Vec::new(), edges, pipes: Vec::new(), ..self.part };
        let mut new_tile = vec![0; self.part.tiles.len()];
        let mut new_group = HashMap::new();
        for (index, &tile) in self.part.tiles.iter().enumerate().filter(|&(index, _)| keeps(index)) {
            let root = groups.find(tile.group);
            let group = *new_group.entry(root).or_insert_with(|| {
                part.pipes.push(groups.spare_pipes(root));
                part.pipes.len() as u32 - 1
            });
            let mut edges = tile.edges;
            sides_in(tile.undecided)
                .map(usize::from)
                .for_each(|side| edges[side] = new_edge[edges[side] as usize]);
            new_tile[index] = part.tiles.len() as u32;
            part.tiles.push(PartTile { group, edges, ..tile });
        }
        part.edges.iter_mut().flatten().for_each(|tile| *tile = new_tile[*tile as usize]);
        Self { part, pipes }
    }
}
