//! The edges of a graph whose states are numbered, as compressed sparse rows.

/// A list of state numbers for each state.
pub(super) struct Adjacency {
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
