//! Slow, obvious answers from the rules alone.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use quarterturn::grid::{Direction, Pos};
use quarterturn::roll::{Level, Move, Piece, Position, State};

/// The cells under the piece, whether it is split, and all the rest of the state.
pub type Key = (BTreeSet<Pos>, bool, State);

fn key(position: &Position<'_>) -> Key {
    let rest = position.state().clone().with_piece(Piece::Whole(position.level().start()));
    match position.piece() {
        Piece::Whole(rect) => (rect.cells().collect(), false, rest),
        Piece::Cubes(cells) => (cells.into(), true, rest),
    }
}

/// Every position of a level, in the order in which a queue finds them.
pub struct Graph {
    pub depths: Vec<usize>,
    pub wins: Vec<usize>,
    pub keys: Vec<Key>,
    /// Each roll: from, to, and the cells that it touches.
    pub rolls: Vec<(usize, usize, Vec<Pos>)>,
    /// For each roll, the mechanisms that it sets off.
    pub presses: Vec<Vec<Pos>>,
}

pub fn presses(before: &Position<'_>, direction: Direction) -> Vec<Pos> {
    before.clone().step(Move::Roll(direction)).unwrap().pressed
}

pub fn explore(level: &Level) -> Graph {
    let keys = vec![key(&Position::start(level))];
    let mut graph = Graph { depths: vec![0], keys, wins: Vec::new(), rolls: Vec::new(), presses: Vec::new() };
    let mut numbers = HashMap::from([(key(&Position::start(level)), 0)]);
    let mut queue = VecDeque::from([(0, Position::start(level))]);
    while let Some((from, position)) = queue.pop_front() {
        if position.is_won() {
            graph.wins.push(from);
        }
        let mut swapped = position.clone();
        let swapped = swapped.play(Move::Swap).ok().map(|()| swapped);
        for (before, direction) in
            [position].iter().chain(&swapped).flat_map(|p| Direction::ALL.map(|d| (p, d)))
        {
            let mut after = before.clone();
            if after.play(Move::Roll(direction)).is_ok() {
                let touched =
                    before.landing(direction).unwrap().cells().chain(key(&after).0).chain(key(before).0);
                let to = *numbers.entry(key(&after)).or_insert_with(|| {
                    graph.depths.push(graph.depths[from] + 1);
                    graph.keys.push(key(&after));
                    queue.push_back((graph.depths.len() - 1, after));
                    graph.depths.len() - 1
                });
                graph.presses.push(presses(before, direction));
                graph.rolls.push((from, to, touched.collect()));
            }
        }
    }
    graph
}

impl Graph {
    pub fn shortest(&self) -> Option<usize> {
        self.wins.first().map(|&win| self.depths[win])
    }

    pub fn shortest_avoiding(&self, at: Pos) -> Option<usize> {
        let mut onward = vec![Vec::new(); self.depths.len()];
        for (roll, _) in self.rolls.iter().zip(&self.presses).filter(|(_, pressed)| !pressed.contains(&at)) {
            onward[roll.0].push(roll.1);
        }
        let (mut seen, mut queue) = (HashSet::from([0]), VecDeque::from([(0, 0)]));
        while let Some((from, depth)) = queue.pop_front() {
            if self.wins.contains(&from) {
                return Some(depth);
            }
            queue.extend(onward[from].iter().filter(|&&to| seen.insert(to)).map(|&to| (to, depth + 1)));
        }
        None
    }

    pub fn shortest_solutions(&self) -> u128 {
        let mut ways = vec![0; self.depths.len()];
        ways[0] = 1;
        for (from, to) in self.rolls.iter().map(|roll| (roll.0, roll.1)).collect::<BTreeSet<_>>() {
            if self.depths[to] == self.depths[from] + 1 {
                ways[to] += ways[from];
            }
        }
        self.wins.iter().filter(|&&win| Some(self.depths[win]) == self.shortest()).map(|&win| ways[win]).sum()
    }

    /// The moves from each position to a win.
    pub fn distances(&self) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.depths.len()];
        self.wins.iter().for_each(|&win| distances[win] = Some(0));
        for distance in 0.. {
            let next = self
                .rolls
                .iter()
                .filter(|roll| distances[roll.1] == Some(distance) && distances[roll.0].is_none());
            let next = Vec::from_iter(next.map(|roll| roll.0));
            if next.is_empty() {
                break;
            }
            next.into_iter().for_each(|from| distances[from] = Some(distance + 1));
        }
        distances
    }

    pub fn winnable(&self) -> HashSet<usize> {
        let mut winnable: HashSet<_> = self.wins.iter().copied().collect();
        while self
            .rolls
            .iter()
            .rev()
            .filter(|(from, to, _)| winnable.contains(to) && winnable.insert(*from))
            .count()
            > 0
        {}
        winnable
    }
}

/// The textbook queue search, for a plain board and the 1×1×2 box standing at both ends.
pub fn queue_search(rows: &[Vec<u8>]) -> Option<usize> {
    let tile = |r: i32, c: i32| *rows.get(r as usize).and_then(|row| row.get(c as usize)).unwrap_or(&b'.');
    let (row, cells) = rows.iter().enumerate().find(|(_, row)| row.contains(&b'S')).unwrap();
    let start = (row as i32, cells.iter().position(|&tile| tile == b'S').unwrap() as i32, 1, 1);
    let mut seen = vec![false; rows.len() * rows[0].len() * 3];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((r, c, depth, width), moves)) = queue.pop_front() {
        let tall = 2 / (depth * width);
        let falls = tile(r, c) == b'.'
            || tile(r + depth - 1, c + width - 1) == b'.'
            || tall == 2 && tile(r, c) == b'!';
        let index = || (r as usize * rows[0].len() + c as usize) * 3 + (2 * depth + width - 3) as usize;
        if falls || std::mem::replace(&mut seen[index()], true) {
            continue;
        }
        if tall == 2 && tile(r, c) == b'G' {
            return Some(moves);
        }
        let rolls = [
            (r - tall, c, tall, width),
            (r + depth, c, tall, width),
            (r, c - tall, depth, tall),
            (r, c + width, depth, tall),
        ];
        queue.extend(rolls.map(|next| (next, moves + 1)));
    }
    None
}
