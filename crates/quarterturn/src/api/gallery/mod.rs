//! The levels that the studio opens on, in the order in which they teach the games.

use serde::Serialize;

use super::level::{Context, Nothing};
use super::problem::Reply;
use crate::format::{Entry, LevelFile};

/// Each level file, and what a newcomer needs to know to play it.
const LEVELS: &[(&str, &str)] = &[
    (include_str!("first-steps.toml"), "Tip the box until it stands on the green goal."),
    (include_str!("thin-ice.toml"), "Ice holds a lying box, but not a standing one."),
    (
        include_str!("drawbridges.toml"),
        "A switch moves the bridges with its emblem. A cross needs a standing box.",
    ),
    (
        include_str!("parting-ways.toml"),
        "Stand on the splitter to become two cubes, then bring them together.",
    ),
    (include_str!("the-brick.toml"), "A 1×2×3 box has six ways to rest, and only one fits the goal."),
    (include_str!("clockwork.toml"), "Switches and cubes at once. A + marks a switch that only opens."),
    (include_str!("on-tiptoe.toml"), "A post holds the box only when it stands."),
    (include_str!("no-way-back.toml"), "Crumbling floor falls away behind you."),
    (include_str!("magpie.toml"), "The goal opens when you have every gem."),
    (include_str!("once-only.toml"), "Stand on a cracked tile, and it turns to thin ice."),
    (include_str!("here-and-there.toml"), "Stand on the teleporter, and it sends you to its target."),
    (include_str!("face-value.toml"), "A number takes the die only with that face up. The 2 must never be."),
    (include_str!("mossy-steps.toml"), "A designer made this tile: lie on moss, and only a post is left."),
    (include_str!("garden-hose.toml"), "Turn pipes until the water gets across."),
    (include_str!("false-trail.toml"), "The short way would need one pipe twice."),
    (include_str!("rusted-shut.toml"), "Water comes from above, and locked pipes will not turn."),
    (include_str!("junctions.toml"), "Water goes into a tee by one opening, and out by another."),
    (include_str!("first-light.toml"), "Join every tile and light every lamp, with no loop."),
    (include_str!("firewalls.toml"), "No pipe crosses a barrier, so each one is a clue."),
    (include_str!("honeycomb.toml"), "Six sides to every tile."),
    (include_str!("round-the-back.toml"), "A pipe that leaves by one edge comes back by the other."),
    (include_str!("ring-main.toml"), "All must be one network, but this one has loops."),
    (include_str!("islands.toml"), "Leave no loose end. Loops and separate networks are allowed."),
    (include_str!("bathroom-floor.toml"), "An octagon turns in eighths, a square in quarters."),
    (include_str!("rooftops.toml"), "A triangle has only three ways to lie."),
    (include_str!("sugar-cubes.toml"), "Each face of a cube turns like a square seen from the side."),
    (
        include_str!("basket-weave.toml"),
        "A hexagon touches only triangles. Pin the tiles that you are sure of.",
    ),
    (include_str!("pinwheels.toml"), "The squares lean, and the triangles come in pairs."),
    (include_str!("rose-window.toml"), "Three shapes at once. Begin at the rim."),
    (include_str!("bunting.toml"), "A triangle holds an end, a bend or a fork."),
];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Card {
    level: LevelFile,
    lesson: &'static str,
}

pub(super) fn cards(_: Nothing, _: &Context<'_>) -> Reply<Vec<Card>> {
    LEVELS
        .iter()
        .map(|&(text, lesson)| Ok(Card { level: text.parse::<Entry>()?.level_file(), lesson }))
        .collect()
}
