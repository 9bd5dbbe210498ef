//! The thresholds of the search. Tests also try small ones, with which small boards reach what only huge ones do.

#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// A backjump over more decisions than this undoes just one: the rest are likely to be far away.
    pub longest_backjump: u32,
    /// The conflicts before the first restart.
    pub restart_unit: u64,
    /// The learnt clauses held before any is forgotten: so many, and one more for every few edges.
    pub fewest_clauses: usize,
    pub edges_a_clause: usize,
    /// The steps that the portfolio's first search has to itself, for each edge and beside that.
    pub head_start: [u64; 2],
}

impl Tuning {
    pub const DEFAULT: Self = Self {
        longest_backjump: 64,
        restart_unit: 64,
        fewest_clauses: 2000,
        edges_a_clause: 2,
        head_start: [16, 1 << 17],
    };
}
