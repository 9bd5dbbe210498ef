//! What happens on one route: which switches are pressed, and which of them open the way.

use super::plan::Plan;
use crate::roll::{Events, Level, Move, Piece, Position, Tile};

/// The lists go by the numbers of the plan's switches.
pub(super) struct Trace {
    pub is_pressed: Vec<bool>,
    /// Whether it brings a bridge that the route then crosses.
    pub opens_the_way: Vec<bool>,
    pub cube_moves: usize,
    /// Whether one cube brings a bridge that a cube crosses.
    pub cubes_cooperate: bool,
    pub fragile_landings: usize,
    /// By cell: whether the piece lands on it.
    pub is_covered: Vec<bool>,
}

impl Trace {
    pub fn of(plan: &Plan, level: &Level, moves: &[Move]) -> Self {
        let nothing = vec![false; plan.switches.len()];
        let mut trace = Self {
            is_pressed: nothing.clone(),
            opens_the_way: nothing,
            cube_moves: 0,
            cubes_cooperate: false,
            fragile_landings: 0,
            is_covered: vec![false; plan.size.cells()],
        };
        // For each bridge: whether it is present, and the switch that last changed that, with whether by a cube.
        let mut bridges = Vec::from_iter(plan.bridges.iter().map(|bridge| (bridge.is_present, None)));
        let mut position = Position::start(level);
        for &step in moves {
            let is_cube = matches!(position.piece(), Piece::Cubes(_));
            let Ok(Events { rolled: Some(_), mut pressed, .. }) = position.step(step) else { continue };
            // Released seeds depend on this order.
            pressed.sort_unstable();
            trace.cube_moves += usize::from(is_cube);
            for at in position.piece().footprint().cells() {
                trace.is_covered[plan.size.index(at)] = true;
                trace.fragile_landings += usize::from(level.tile(at) == Tile::Fragile);
                let under = plan.bridges.iter().position(|bridge| bridge.rect.contains(at));
                if let Some((true, Some((switch, by_cube)))) = under.map(|bridge| bridges[bridge]) {
                    trace.opens_the_way[switch] = true;
                    trace.cubes_cooperate |= is_cube && by_cube;
                }
            }
            for switch in
                pressed.into_iter().filter_map(|at| plan.switches.iter().position(|switch| switch.at == at))
            {
                trace.is_pressed[switch] = true;
                for &(number, _) in &plan.switches[switch].wires {
                    let (bridge, (was_present, cause)) = (plan.bridges[number], bridges[number]);
                    let is_present = position.tile(bridge.rect.corner) == Tile::PresentBridge;
                    // A switch that only puts back what it took away has done nothing.
                    let undoes =
                        bridge.is_present && is_present && cause.is_some_and(|(other, _)| other == switch);
                    if is_present != was_present {
                        bridges[number] = (is_present, Some((switch, is_cube)).filter(|_| !undoes));
                    }
                }
            }
        }
        trace
    }
}
