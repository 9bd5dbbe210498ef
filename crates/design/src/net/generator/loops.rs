//! What turns a tree into a board for a looser rule.

use std::borrow::Cow;

use rand::RngExt;

use crate::grid::Size;
use crate::grid::sides_in;
use crate::net::Rule;
use crate::net::links::Links;
use crate::seed::Random;

/// One cell in so many gets a joint added, and one in so many has a joint cut.
const CELLS_A_LOOP: u32 = 6;
const CELLS_A_CUT: u32 = 6;

/// Joints that are there, or are not, whatever becomes of the tree. Both are empty under the rule `tree`.
#[derive(Default)]
pub(super) struct Overlay {
    added: Vec<u8>,
    cut: Vec<u8>,
}

impl Overlay {
    pub fn on(tree: &[u8], links: &Links, random: &mut Random) -> Self {
        if links.rule == Rule::Tree {
            return Self::default();
        }
        let mut overlay = Self { added: vec![0; tree.len()], cut: vec![0; tree.len()] };
        for at in 0..links.cells() {
            let mut mark = |marks: &mut [u8], sides: u8, one_in| {
                let place = random.random_range(0..one_in * sides.count_ones().max(1));
                if let Some(side) = sides_in(sides).nth(place as usize) {
                    for (at, side) in [(at, side), links.across(at, side)] {
                        marks[at as usize] |= 1 << side;
                    }
                }
            };
            mark(&mut overlay.added, links.passable(at) & !tree[at as usize], CELLS_A_LOOP);
            if !links.rule.asks_one_network() {
                mark(&mut overlay.cut, tree[at as usize], CELLS_A_CUT);
            }
        }
        overlay
    }

    pub fn over<'a>(&self, tree: &'a [u8]) -> Cow<'a, [u8]> {
        let changed =
            tree.iter().zip(&self.added).zip(&self.cut).map(|((mask, added), cut)| (mask | added) & !cut);
        if self.added.is_empty() { tree.into() } else { changed.collect() }
    }
}

/// The outlines of a random set of the corners inside a flat square board, so each tile has 0, 2 or 4 pipes.
pub(super) fn outlines(size: Size, random: &mut Random) -> Vec<u8> {
    let mut masks = vec![0; size.cells()];
    for at in size.positions().filter(|at| at.row > 0 && at.col > 0 && random.random()) {
        let index = size.index(at);
        for (back, elbow) in [(0, 0b0110), (1, 0b0011), (size.width, 0b1100), (size.width + 1, 0b1001)] {
            masks[index - back] ^= elbow;
        }
    }
    masks
}
