//! Disjoint sets of numbered members: a union-find whose merges can be undone.

#[derive(Clone, Copy)]
struct Node<T> {
    parent: u32,
    size: u32,
    value: T,
}

/// Each set carries a value at its root.
pub struct Sets<T> {
    nodes: Vec<Node<T>>,
    /// Since recording began: each root that was put under another, and that one's value before.
    history: Option<Vec<(u32, T)>>,
}

impl<T: Copy> Sets<T> {
    /// Each member alone, with its value.
    pub fn new(values: impl Iterator<Item = T>) -> Self {
        let nodes = values.enumerate().map(|(member, value)| Node { parent: member as u32, size: 1, value });
        Self { nodes: nodes.collect(), history: None }
    }

    pub fn find(&mut self, member: u32) -> u32 {
        let mut root = member;
        while self.nodes[root as usize].parent != root {
            root = self.nodes[root as usize].parent;
        }
        // A shortcut would outlive the undoing of the merges that it skips.
        if self.history.is_none() {
            self.nodes[member as usize].parent = root;
        }
        root
    }

    pub fn size(&self, root: u32) -> u32 {
        self.nodes[root as usize].size
    }

    pub fn value(&self, root: u32) -> T {
        self.nodes[root as usize].value
    }

    /// Makes two roots one set with this value, and returns the one that stays a root: the larger.
    pub fn join(&mut self, a: u32, b: u32, value: T) -> u32 {
        let (root, child) = if self.size(a) >= self.size(b) { (a, b) } else { (b, a) };
        let absorbed = if root == child { 0 } else { self.size(child) };
        self.nodes[child as usize].parent = root;
        let node = &mut self.nodes[root as usize];
        node.size += absorbed;
        let before = std::mem::replace(&mut node.value, value);
        if let Some(history) = &mut self.history {
            history.push((child, before));
        }
        root
    }

    /// Starts or stops keeping what [`Self::undo_to`] needs.
    pub fn record(&mut self, on: bool) {
        self.history = on.then(Vec::new);
    }

    /// The number of merges that can be undone.
    pub fn merges(&self) -> usize {
        self.history.as_ref().map_or(0, Vec::len)
    }

    pub fn undo_to(&mut self, merges: usize) {
        let Some(history) = &mut self.history else { return };
        for (child, value) in history.drain(merges..).rev() {
            let Node { parent, size, .. } = self.nodes[child as usize];
            self.nodes[child as usize].parent = child;
            let node = &mut self.nodes[parent as usize];
            (node.size, node.value) = (node.size - if parent == child { 0 } else { size }, value);
        }
    }
}
