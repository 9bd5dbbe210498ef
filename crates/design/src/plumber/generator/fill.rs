//! A board in the making, and two ways to fill the cells around a planted path.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::Limit;
use crate::budget::Meter;
use crate::grid::sets::Sets;
use crate::grid::{Direction, Pos, Size};
use crate::plumber::Pipe;
use crate::seed::Random;

#[derive(Clone)]
pub(super) struct Canvas {
    pub(super) size: Size,
    /// `None` for a cell that is still free, and `Some(None)` for a tree.
    cells: Vec<Option<Option<Pipe>>>,
    /// What stands in for a tree on a board that may have none.
    instead_of_tree: Option<Pipe>,
    pub(super) is_sealed: bool,
}

/// A seventh trees, and a third of the rest straight.
pub(super) fn random_pipe(random: &mut Random) -> Option<Pipe> {
    Pipe::from_code(random.random_range(0..7))
}

impl Canvas {
    pub(super) fn new(size: Size, has_trees: bool) -> Self {
        let instead_of_tree = (!has_trees).then_some(Pipe::Vertical);
        Self { size, instead_of_tree, cells: vec![None; size.cells()], is_sealed: false }
    }

    pub(super) fn is_free(&self, at: Pos) -> bool {
        self.cells[self.size.index(at)].is_none()
    }

    pub(super) fn pipe(&self, at: Pos) -> Option<Pipe> {
        self.cells[self.size.index(at)].flatten().or(self.instead_of_tree)
    }

    pub(super) fn fix(&mut self, at: Pos, pipe: Option<Pipe>) {
        self.cells[self.size.index(at)] = Some(pipe);
    }

    pub(super) fn lay(&mut self, path: &[Pos], mut entry: Direction, outlet: Direction) {
        for (index, &at) in path.iter().enumerate() {
            let exit = path.get(index + 1).and_then(|&next| at.direction_to(next)).unwrap_or(outlet);
            self.fix(at, Pipe::joining(entry, exit));
            entry = exit.opposite();
        }
    }

    /// Fills the free cells at random.
    pub(super) fn scatter(&mut self, random: &mut Random) {
        self.cells.iter_mut().for_each(|cell| *cell = cell.or_else(|| Some(random_pipe(random))));
    }

    /// Fills the free cells with pipes that cannot lead from the path back to it, and trees where none fits.
    pub(super) fn seal_around(
        &mut self,
        path: &[Pos],
        random: &mut Random,
        meter: Meter<'_>,
    ) -> Result<(), Limit> {
        let mut networks = Networks::new(self.size);
        for (step, &at) in path.iter().enumerate() {
            meter.check_at(step)?;
            let Some(pipe) = self.pipe(at) else { continue };
            let spare = pipe
                .turned(if pipe.is_straight() { 1 } else { 2 })
                .openings()
                .map(|side| networks.edge(at, side));
            // Water can leave the path only at an elbow. A straight pipe can be crossed.
            if pipe.is_straight() {
                networks.join(&spare);
            } else {
                spare.into_iter().for_each(|edge| networks.mark(edge));
            }
        }
        let mut free: Vec<_> =
            (0..self.cells.len() as u32).filter(|&index| self.cells[index as usize].is_none()).collect();
        free.shuffle(random);
        for (step, at) in free.into_iter().map(|index| self.size.pos(index as usize)).enumerate() {
            meter.check_at(step)?;
            let [up, right, down, left] = Direction::ALL.map(|side| networks.edge(at, side));
            let pipe = if random.random_ratio(2, 3) && networks.may_join(&[up, right, down, left]) {
                networks.join(&[up, right, down, left]);
                Some(Pipe::UpRight)
            } else if networks.may_cross([up, down], [left, right]) {
                networks.join(&[up, down]);
                networks.join(&[left, right]);
                Some(Pipe::Horizontal)
            } else {
                None
            };
            self.cells[self.size.index(at)] = Some(pipe);
        }
        self.is_sealed = true;
        Ok(())
    }

    pub(super) fn scrambled(mut self, random: &mut Random) -> Self {
        self.cells
            .iter_mut()
            .flatten()
            .flatten()
            .for_each(|pipe| *pipe = pipe.turned(random.random_range(0..4)));
        self
    }
}

/// The edges between cells, in groups that pipes might connect. A group may touch the path at one place.
struct Networks {
    stride: usize,
    /// A group's value is whether it touches the path.
    groups: Sets<bool>,
}

impl Networks {
    fn new(size: Size) -> Self {
        let edges = 2 * (size.width + 1) * (size.height + 1);
        Self { stride: size.width + 1, groups: Sets::new(std::iter::repeat_n(false, edges)) }
    }

    fn edge(&self, at: Pos, side: Direction) -> u32 {
        let (row, col) =
            (at.row + usize::from(side == Direction::Down), at.col + usize::from(side == Direction::Right));
        2 * (row * self.stride + col) as u32 + u32::from(side.is_horizontal())
    }

    fn mark(&mut self, edge: u32) {
        let root = self.groups.find(edge);
        self.groups.join(root, root, true);
    }

    fn may_join(&mut self, edges: &[u32]) -> bool {
        let mut touching = None;
        edges.iter().all(|&edge| {
            let root = self.groups.find(edge);
            !self.groups.value(root) || *touching.get_or_insert(root) == root
        })
    }

    /// Whether two pairs may each be joined. If they share a group, that joins all four.
    fn may_cross(&mut self, first: [u32; 2], second: [u32; 2]) -> bool {
        let (first, second) =
            (first.map(|edge| self.groups.find(edge)), second.map(|edge| self.groups.find(edge)));
        match first.iter().any(|root| second.contains(root)) {
            true => self.may_join([first, second].as_flattened()),
            false => self.may_join(&first) && self.may_join(&second),
        }
    }

    fn join(&mut self, edges: &[u32]) {
        for pair in edges.windows(2) {
            let (kept, other) = (self.groups.find(pair[0]), self.groups.find(pair[1]));
            self.groups.join(kept, other, self.groups.value(kept) || self.groups.value(other));
        }
    }
}
