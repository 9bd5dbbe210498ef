//! The edges that the search has decided or inferred, in order, each with its reason.

use std::ops::Not;

/// The statement that a pipe crosses an edge, or that none does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::net::search) struct Literal(u32);

impl Literal {
    pub fn new(edge: u32, pipe: bool) -> Self {
        Self(edge << 1 | u32::from(pipe))
    }

    pub fn edge(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub fn is_pipe(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// A guess, or at level 0 a fact.
    None,
    /// What is known of these sides of a tile leaves no other way.
    Tile { tile: u32, sides: u8 },
    /// Every other literal of this learnt clause is false.
    Clause(u32),
}

/// A literal's level is the number of decisions that it rests on. Levels need not rise along the trail: a
/// literal learnt late may rest on early decisions only, and then survives the undoing of the later ones.
pub(super) struct Trail {
    pub literals: Vec<Literal>,
    values: Vec<Option<bool>>,
    levels: Vec<u32>,
    reasons: Vec<Reason>,
    /// Where each guess stands among the literals.
    guesses: Vec<usize>,
}

impl Trail {
    pub fn new(edges: usize) -> Self {
        Self {
            literals: Vec::with_capacity(edges),
            values: vec![None; edges],
            levels: vec![0; edges],
            reasons: vec![Reason::None; edges],
            guesses: Vec::new(),
        }
    }

    pub fn value(&self, edge: usize) -> Option<bool> {
        self.values[edge]
    }

    pub fn truth(&self, literal: Literal) -> Option<bool> {
        self.values[literal.edge()].map(|pipe| pipe == literal.is_pipe())
    }

    /// The literal that is false of an assigned edge.
    pub fn denial(&self, edge: u32) -> Literal {
        Literal::new(edge, self.values[edge as usize] != Some(true))
    }

    pub fn level(&self, literal: Literal) -> u32 {
        self.levels[literal.edge()]
    }

    pub fn highest_level(&self, literals: impl IntoIterator<Item = Literal>) -> u32 {
        literals.into_iter().map(|literal| self.level(literal)).max().unwrap_or(0)
    }

    pub fn reason(&self, literal: Literal) -> Reason {
        self.reasons[literal.edge()]
    }

    pub fn depth(&self) -> u32 {
        self.guesses.len() as u32
    }

    pub fn decide(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.assign(literal, self.depth(), Reason::None);
    }

    pub fn assign(&mut self, literal: Literal, level: u32, reason: Reason) {
        self.values[literal.edge()] = Some(literal.is_pipe());
        self.levels[literal.edge()] = level;
        self.reasons[literal.edge()] = reason;
        self.literals.push(literal);
    }

    /// Undoes every literal above a level. Returns how many literals at the start were left in place.
    pub fn backtrack(&mut self, level: u32, mut undone: impl FnMut(Literal)) -> usize {
        let Some(&untouched) = self.guesses.get(level as usize) else { return self.literals.len() };
        self.guesses.truncate(level as usize);
        let mut kept = untouched;
        for index in untouched..self.literals.len() {
            let literal = self.literals[index];
            if self.level(literal) > level {
                self.values[literal.edge()] = None;
                undone(literal);
            } else {
                self.literals[kept] = literal;
                kept += 1;
            }
        }
        self.literals.truncate(kept);
        untouched
    }
}
