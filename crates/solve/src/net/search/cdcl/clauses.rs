//! Learnt clauses, or nogoods: lists of literals of which at least one holds in every solution.

use super::trail::{Literal, Reason, Trail};

/// A clause that rests on this few guesses is never forgotten.
const GLUE_LBD: u32 = 3;

struct Clause {
    start: usize,
    len: u32,
    /// How many levels its literals had when it was learnt. The fewer, the more often it is of use.
    lbd: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another literal of the clause. While it is true, the clause need not be read.
    witness: Literal,
}

/// Each clause is watched by its first two literals, and is read only when one of them turns false.
pub(super) struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn new(edges: usize) -> Self {
        Self { clauses: Vec::new(), literals: Vec::new(), watches: vec![Vec::new(); 2 * edges] }
    }

    pub fn len(&self) -> usize {
        self.clauses.len()
    }

    pub fn bytes(&self) -> usize {
        self.literals.capacity() * size_of::<Literal>()
            + self.clauses.capacity() * (size_of::<Clause>() + 4 * size_of::<Watch>())
    }

    pub fn get(&self, clause: u32) -> &[Literal] {
        let Clause { start, len, .. } = self.clauses[clause as usize];
        &self.literals[start..start + len as usize]
    }

    /// Adds a clause of two or more literals.
    pub fn add(&mut self, literals: &[Literal], lbd: u32) -> u32 {
        let clause = self.clauses.len() as u32;
        self.clauses.push(Clause { start: self.literals.len(), len: literals.len() as u32, lbd });
        self.literals.extend_from_slice(literals);
        self.watches[literals[0].index()].push(Watch { clause, witness: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, witness: literals[0] });
        clause
    }

    /// Assigns what follows now that `denied` is false. Fails with a clause that is wholly false.
    pub fn propagate(&mut self, denied: Literal, trail: &mut Trail) -> Result<(), u32> {
        let mut watches = std::mem::take(&mut self.watches[denied.index()]);
        let mut result = Ok(());
        watches.retain_mut(|watch| {
            if result.is_err() || trail.truth(watch.witness) == Some(true) {
                return true;
            }
            let Clause { start, len, .. } = self.clauses[watch.clause as usize];
            let literals = &mut self.literals[start..start + len as usize];
            if literals[0] == denied {
                literals.swap(0, 1);
            }
            watch.witness = literals[0];
            if trail.truth(literals[0]) == Some(true) {
                return true;
            }
            if let Some(open) = (2..literals.len()).find(|&index| trail.truth(literals[index]) != Some(false))
            {
                literals.swap(1, open);
                self.watches[literals[1].index()].push(*watch);
                return false;
            }
            if trail.truth(literals[0]).is_some() {
                result = Err(watch.clause);
            } else {
                let level = trail.highest_level(literals[1..].iter().copied());
                trail.assign(literals[0], level, Reason::Clause(watch.clause));
            }
            true
        });
        self.watches[denied.index()] = watches;
        result
    }

    /// Forgets the less useful half. This renumbers the clauses, so no decision may be standing.
    pub fn forget_half(&mut self) {
        let mut clauses = std::mem::take(&mut self.clauses);
        let literals = std::mem::take(&mut self.literals);
        for clause in &clauses {
            for watched in &literals[clause.start..clause.start + 2] {
                self.watches[watched.index()] = Vec::new();
            }
        }
        clauses.sort_unstable_by_key(|clause| (clause.lbd, std::cmp::Reverse(clause.start)));
        let precious = clauses.partition_point(|clause| clause.lbd <= GLUE_LBD);
        clauses.truncate(precious.midpoint(clauses.len()));
        clauses.sort_unstable_by_key(|clause| clause.start);
        for Clause { start, len, lbd } in clauses {
            self.add(&literals[start..start + len as usize], lbd);
        }
    }
}
