//! The edges of a graph whose states are numbered, as compressed sparse rows.

use crate::Limit;
use crate::budget::Meter;

/// A list of state numbers for each state.
pub(in crate::roll) struct Adjacency {
    pub starts: Vec<u32>,
    pub items: Vec<u32>,
}

impl Adjacency {
    #[inline]
    pub fn of(&self, state: usize) -> &[u32] {
        &self.items[self.starts[state] as usize..self.starts[state + 1] as usize]
    }

    /// In the lists from the `first` on, keeps what passes a test, which also gets what has been kept of its list.
    pub fn retain_from(&mut self, first: usize, is_kept: impl Fn(&[u32], u32) -> bool) {
        let (mut read, mut count) = (self.starts[first] as usize, self.starts[first] as usize);
        for end in &mut self.starts[first + 1..] {
            let start = count;
            for index in std::mem::replace(&mut read, *end as usize)..*end as usize {
                self.items[count] = self.items[index];
                count += usize::from(is_kept(&self.items[start..count], self.items[count]));
            }
            *end = count as u32;
        }
        self.items.truncate(count);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.starts[..]) + size_of_val(&self.items[..])
    }

    /// Breadth first: the fewest edges from any of the sources to each state, or else `u32::MAX`.
    pub fn distances(&self, sources: impl Iterator<Item = u32>, meter: Meter<'_>) -> Result<Vec<u32>, Limit> {
        let mut distances = vec![u32::MAX; self.starts.len() - 1];
        let mut found =
            Vec::from_iter(sources.filter(|&state| std::mem::take(&mut distances[state as usize]) != 0));
        let (mut done, mut count) = (0, found.len());
        found.resize(distances.len() + 1, 0);
        while done < count {
            meter.check_at(done)?;
            let farther = distances[found[done] as usize] + 1;
            // Without branches: whether a state is new is as good as random.
            for &next in self.of(found[done] as usize) {
                let distance = &mut distances[next as usize];
                found[count] = next;
                count += usize::from(*distance == u32::MAX);
                *distance = farther.min(*distance);
            }
            done += 1;
        }
        Ok(distances)
    }

    pub fn reversed(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        self.items.iter().for_each(|&to| starts[to as usize] += 1);
        (1..starts.len()).for_each(|state| starts[state] += starts[state - 1]);
        // One loop over all edges is far quicker than a short one for each state. It counts the lists that it passes.
        let (mut items, mut ends, mut from) = (vec![0; self.items.len()], vec![0; self.items.len() + 1], 0);
        self.starts[1..].iter().for_each(|&end| ends[end as usize] += 1);
        for (&to, ended) in self.items.iter().zip(ends) {
            from += ended;
            starts[to as usize] -= 1;
            items[starts[to as usize] as usize] = from;
        }
        Self { starts, items }
    }
}
