//! The layout for wide floors: a node is one setting, and its lanes are the cells of a 32×16 block.
//!
//! The whole box has a node for each pose. Two cubes have one for each cell of the first, and the second is in the
//! lanes. A roll is a shift into the same block and one into the next. A roll that presses something, or joins the
//! cubes, is a hop to wherever the rules say.

use super::Layout;
use super::graph::{ALL_LANES, Graph, Key, NO_LANES, Node};
use super::lanes::{self, Lane, Motion, Shift};
use super::patches::Patches;
use crate::grid::{Direction, Pos};
use crate::machine::vector::{COLS, Plane, Portable, ROWS, Vector};
use crate::roll::states::compiled::ground::VOID;
use crate::roll::states::compiled::prepared::PreparedLevel;
use crate::roll::states::{CompactState, CompiledRules, Transition};

/// A key is the state of lane 0, but that `rest` is always the first cube and `cell` the second.
pub(super) struct ByCells {
    patches: Patches,
    /// Whether a splitter sends the cubes off in both orders, so that each pair is reached in both.
    has_both_orders: bool,
}

/// The node that is being given its links.
#[derive(Clone, Copy)]
struct Source {
    node: u32,
    key: Key,
    corner: Pos,
    rests: Plane,
    /// Whether the first of two cubes is near enough to the block to join the second.
    is_near: bool,
}

impl Source {
    /// The lane of a cell, if the piece can rest there.
    fn lane_at(&self, level: &PreparedLevel, cell: u32) -> Option<Lane> {
        let offset = cell.wrapping_sub(self.key.cell);
        let (row, col) = ((offset / level.stride) as usize, (offset % level.stride) as usize);
        (row < ROWS && col < COLS)
            .then(|| lanes::lane(row, col))
            .filter(|&lane| lanes::has(&self.rests, lane))
    }
}

fn place(level: &PreparedLevel, state: CompactState) -> (Key, Lane) {
    let at = level.pos(state.cell);
    let (row, col) = (at.row % ROWS, at.col % COLS);
    (Key { cell: state.cell - row as u32 * level.stride - col as u32, ..state }, lanes::lane(row, col))
}

fn cell_of(level: &PreparedLevel, key: Key, lane: Lane) -> u32 {
    let (row, col) = lanes::row_and_column(lane);
    key.cell + row as u32 * level.stride + col as u32
}

fn around(level: &PreparedLevel, cell: u32) -> [u32; 4] {
    Direction::ALL.map(|direction| level.beside(cell, direction))
}

impl ByCells {
    pub(super) fn new(has_both_orders: bool) -> Self {
        Self { patches: Patches::default(), has_both_orders }
    }

    /// Adds the edges for a roll of the piece in the lanes, and calls `press` with each lane from which it presses
    /// something. `rest` is that of the nodes that it comes to.
    fn roll(
        &mut self,
        rules: &mut CompiledRules,
        graph: &mut Graph,
        source: &Source,
        (direction, distance, rest): (Direction, usize, u32),
        mut press: impl FnMut(&mut CompiledRules, &mut Graph, Lane),
    ) {
        let ((down, right), shape) = (direction.delta(), (rest as usize).min(rules.level.poses.len()));
        // A cube's moves within its block are made all at once.
        for blocks in isize::from(source.key.is_split())..2 {
            let (rows, cols) = (down * blocks * ROWS as isize, right * blocks * COLS as isize);
            let corner = Pos::new(
                source.corner.row.wrapping_add_signed(rows),
                source.corner.col.wrapping_add_signed(cols),
            );
            let shift = Shift::new(down * distance as isize - rows, right * distance as isize - cols);
            let Some(shift) = shift.filter(|_| rules.level.size.contains(corner)) else { continue };
            let to = Key { cell: rules.level.cell(corner), rest, setting: source.key.setting };
            let patch = self.patches.get(&rules.level, &mut graph.masks, to.cell, shape);
            let landings = Portable.and(shift.of(source.rests), graph.masks.get(patch.rests));
            if Portable.is_empty(landings) {
                continue;
            }
            let quiet = self.patches.quiet(&patch, &rules.wiring, to.setting, &mut graph.masks);
            graph.add_edge(to, Motion::Shift(shift), quiet);
            let triggers =
                self.patches.triggers(&patch).iter().filter(|(lane, _)| lanes::has(&landings, *lane));
            triggers.filter_map(|&(lane, _)| shift.source(lane)).for_each(|lane| press(rules, graph, lane));
        }
    }

    fn link_box(&mut self, rules: &mut CompiledRules, graph: &mut Graph, source: &Source) {
        let (Source { node, key, .. }, orders) = (*source, 1 + usize::from(self.has_both_orders));
        for direction in Direction::ALL {
            let pose = &rules.level.poses[key.rest as usize];
            let next = pose.rolls[direction as usize].1;
            let distance = match direction {
                Direction::Up => rules.level.poses[next].face.height,
                Direction::Right => pose.face.width,
                Direction::Down => pose.face.height,
                Direction::Left => rules.level.poses[next].face.width,
            };
            self.roll(rules, graph, source, (direction, distance, next as u32), |rules, graph, lane| {
                let from = CompactState { cell: cell_of(&rules.level, key, lane), ..key };
                let Some(Transition { to, via, .. }) = rules.tip(from, direction) else { return };
                if via.is_some() {
                    let only = graph.masks.number(lanes::plane_of([lane]));
                    graph.by_flights.push((node, only));
                }
                let places = both_places(&rules.level, to).into_iter();
                places.take(if to.is_split() { orders } else { 1 }).for_each(|to| graph.add_hop(lane, to));
            });
        }
    }

    /// The moves of the cube in the lanes.
    fn link_second_cube(&mut self, rules: &mut CompiledRules, graph: &mut Graph, source: &Source) {
        let key @ Key { rest: first, .. } = source.key;
        let beside_first = around(&rules.level, first);
        let patch = self.patches.get(&rules.level, &mut graph.masks, key.cell, rules.level.poses.len());
        let quiet = self.patches.quiet(&patch, &rules.wiring, key.setting, &mut graph.masks);
        graph.add_edge(key, Motion::Spread, quiet);
        for &(lane, only) in
            self.patches.triggers(&patch).iter().filter(|(lane, _)| lanes::has(&source.rests, *lane))
        {
            if let Some(setting) = rules.drop_cube(cell_of(&rules.level, key, lane), key.setting) {
                graph.add_edge(Key { setting, ..key }, Motion::Spread, only);
            }
        }
        for direction in Direction::ALL {
            self.roll(rules, graph, source, (direction, 1, first), |rules, graph, lane| {
                let cell = rules.level.beside(cell_of(&rules.level, key, lane), direction);
                if !beside_first.contains(&cell)
                    && let Some(setting) = rules.drop_cube(cell, key.setting)
                {
                    graph.add_hop(lane, place(&rules.level, CompactState { cell, rest: first, setting }));
                }
            });
        }
        for cell in beside_first.into_iter().filter(|_| source.is_near) {
            if rules.level.codes[cell as usize] == VOID {
                continue;
            }
            let froms = around(&rules.level, cell).map(|from| source.lane_at(&rules.level, from));
            if froms != [None; 4]
                && let Some(setting) = rules.drop_cube(cell, key.setting)
            {
                let joined = place(&rules.level, rules.level.cubes(first, cell, setting));
                froms.into_iter().flatten().for_each(|lane| graph.add_hop(lane, joined));
            }
        }
    }
}

/// The moves of the cube in the key. It leaves the lanes as they are.
fn link_first_cube(rules: &mut CompiledRules, graph: &mut Graph, source: &Source) {
    for first in around(&rules.level, source.key.rest) {
        let Some(setting) = rules.drop_cube(first, source.key.setting) else { continue };
        graph.add_edge(
            Key { rest: first, setting, ..source.key },
            Motion::Shift(Shift::default()),
            ALL_LANES,
        );
        for second in around(&rules.level, first).into_iter().filter(|_| source.is_near) {
            if let Some(lane) = source.lane_at(&rules.level, second) {
                graph.add_hop(lane, place(&rules.level, rules.level.cubes(first, second, setting)));
            }
        }
    }
}

fn both_places(level: &PreparedLevel, state: CompactState) -> [(Key, Lane); 2] {
    let swapped =
        if state.is_split() { CompactState { cell: state.rest, rest: state.cell, ..state } } else { state };
    [state, swapped].map(|state| place(level, state))
}

impl Layout for ByCells {
    fn places(&self, rules: &mut CompiledRules, state: CompactState) -> [(Key, Lane); 2] {
        both_places(&rules.level, state)
    }

    fn state(&self, rules: &mut CompiledRules, key: Key, lane: Lane) -> CompactState {
        let cell = cell_of(&rules.level, key, lane);
        if key.is_split() {
            rules.level.cubes(cell, key.rest, key.setting)
        } else {
            CompactState { cell, ..key }
        }
    }

    fn link(&mut self, rules: &mut CompiledRules, graph: &mut Graph, node: u32) -> Node {
        let (key, level) = (graph.key(node as usize), &rules.level);
        let shape = (key.rest as usize).min(level.poses.len());
        let mut rests = self.patches.get(level, &mut graph.masks, key.cell, shape).rests;
        let (corner, first) = (level.pos(key.cell), key.is_split().then(|| level.pos(key.rest)));
        let is_near = first.is_some_and(|at| {
            (at.row + 2).wrapping_sub(corner.row) < ROWS + 4
                && (at.col + 2).wrapping_sub(corner.col) < COLS + 4
        });
        let mut source = Source { node, key, corner, rests: graph.masks.get(rests), is_near };
        if !key.is_split() {
            let goal =
                source.lane_at(level, rules.goal).filter(|_| rules.is_won(Key { cell: rules.goal, ..key }));
            let wins = goal.map_or(NO_LANES, |lane| graph.masks.number(lanes::plane_of([lane])));
            self.link_box(rules, graph, &source);
            return Node { rests, wins, born: 0 };
        }
        // Cubes side by side are a box.
        let too_close = around(level, key.rest).into_iter().chain([key.rest]).filter(|_| is_near);
        let too_close = lanes::plane_of(too_close.filter_map(|cell| source.lane_at(level, cell)));
        if !Portable.is_empty(too_close) {
            source.rests = Portable.without(source.rests, too_close);
            rests = graph.masks.number(source.rests);
        }
        self.link_second_cube(rules, graph, &source);
        link_first_cube(rules, graph, &source);
        Node { rests, wins: NO_LANES, born: 0 }
    }

    fn is_doubled(&self, key: Key) -> bool {
        self.has_both_orders && key.is_split()
    }

    fn covers_with_one_lane(&self, key: Key) -> bool {
        self.is_doubled(key)
    }

    fn bytes(&self) -> usize {
        self.patches.bytes()
    }
}
