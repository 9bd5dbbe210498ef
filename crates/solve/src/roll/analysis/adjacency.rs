//! The edges of a graph whose states are numbered, as compressed sparse rows.

use crate::Limit;
use crate::budget::Meter;

/// A list of state numbers for each state.
pub(in crate::roll) struct Adjacency {
    pub starts: Vec<u32>,
    pub items: Vec<u32>,
}

impl Adjacency {
    pub fn of(&self, state: usize) -> &[u32] {
        &self.items[self.starts[state] as usize..self.starts[state + 1] as usize]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.starts[..]) + size_of_val(&self.items[..])
    }

    /// Breadth first: the fewest edges from any of the sources to each state, or else `u32::MAX`.
    pub fn distances(&self, sources: impl Iterator<Item = u32>, meter: Meter<'_>) -> Result<Vec<u32>, Limit> {
        let mut distances = vec![u32::MAX; self.starts.len() - 1];
        let mut found =
            Vec::from_iter(sources.filter(|&state| std::mem::take(&mut distances[state as usize]) != 0));
        let mut done = 0;
        while let Some(&state) = found.get(done) {
            meter.check_at(done)?;
            for &next in self.of(state as usize) {
                if distances[next as usize] == u32::MAX {
                    distances[next as usize] = distances[state as usize] + 1;
                    found.push(next);
                }
            }
            done += 1;
        }
        Ok(distances)
    }

    pub fn reversed(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        self.items.iter().for_each(|&to| starts[to as usize] += 1);
        (1..starts.len()).for_each(|state| starts[state] += starts[state - 1]);
        let mut items = vec![0; self.items.len()];
        for from in 0..starts.len() - 1 {
            for &to in self.of(from) {
                starts[to as usize] -= 1;
                items[starts[to as usize] as usize] = from as u32;
            }
        }
        Self { starts, items }
    }
}
