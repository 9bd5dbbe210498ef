//! How to play: the rules of each family in the book, an example, and the signs that its puzzles use.

use super::block::{Block, Frame, cell_within};
use super::examples::{self, Strip};
use super::setter::{Align, Font, Setter};
use super::{Item, words};
use crate::Puzzle;
use crate::draw::pencil::pipes::{barrier, padlock, seam, tree};
use crate::draw::pencil::signs;
use crate::draw::svg::{Bounds, Colour, Point, stroke, transformed};
use crate::grid::Lattice;
use crate::roll::Tile;

const ROLL: &str = "Tip the box over one of its bottom edges, up (U), down (D), left (L) or right (R), again and \
    again, until it covers exactly the goal. The box is one tile wide and two tall, unless the puzzle says \
    otherwise. No part of it may hang over the grey. Use as few moves as you can, and write them down as letters. \
    A place is given as (row,column).";
const PLUMBER: &str = "Turn pipes so that water can run from IN to OUT. A straight pipe stays straight and an \
    elbow stays an elbow, and the water passes a cell only once. Not every pipe is needed. Draw the water's way \
    over the grey pipes, through as few cells as you can.";
const NET: &str = "A tile keeps its shape: it only turns about its middle. Draw each pipe the right way round over the grey one.";

const TILES: [(Tile, &str); 6] = [
    (Tile::Fragile, "A fragile tile breaks under a box that stands on end. One that lies is safe."),
    (Tile::SoftSwitch, "A soft switch is pressed whenever anything lands on it."),
    (Tile::HeavySwitch, "A heavy switch is pressed only by a box that lands on it standing on end."),
    (
        Tile::PresentBridge,
        "A bridge that is there at the start. Switch A toggles a bridge marked A: it goes if it is there, and comes \
         if it is not. It only opens (brings) one marked A+, and only closes (removes) one marked A-.",
    ),
    (Tile::AbsentBridge, "A bridge that is missing at the start. Its letters are read in the same way."),
    (
        Tile::Splitter,
        "A box that stands on splitter A becomes two cubes, on A1 and A2. The cube on A1 moves, a tile at a time; S \
         chooses the other, and is not counted. Cubes press only soft switches, are safe on fragile tiles, and join \
         into the box when they are side by side. Only the box can win.",
    ),
];

pub(super) fn pages(items: &[Item<'_>], frame: Frame, setter: &Setter<'_>) -> Vec<Block> {
    let (em, width) = (frame.text, frame.room.0);
    let mut families: Vec<Vec<&Puzzle>> = Vec::new();
    for puzzle in items.iter().map(|item| &item.entry.puzzle) {
        match families.iter_mut().find(|family| words::family(family[0]) == words::family(puzzle)) {
            Some(family) => family.push(puzzle),
            None => families.push(vec![puzzle]),
        }
    }
    let mut groups = Vec::new();
    for family in families {
        let heading = setter.line(words::family(family[0]), Font::bold(1.5 * em), width, Align::Left);
        let mut group = vec![heading, Block::space(0.3 * em)];
        group.extend(setter.paragraph(&aim(family[0]), Font::plain(em), width, Align::Left));
        group.push(Block::space(em));
        group.extend(examples::of(family[0]).map(|example| strip(&example, frame, setter)));
        groups.push(group);
        for (sign, meaning) in signs_of(&family) {
            let mut row = Block::picture(&(Bounds::default().grown(54.0), sign), 2.6 * em, 2.9 * em);
            let text = Block::stack(setter.paragraph(
                meaning,
                Font::plain(0.95 * em),
                width - 4.0 * em,
                Align::Left,
            ));
            row.put(Point(4.0 * em, (row.height - text.height).max(0.0) / 2.0), text);
            groups.push(vec![row]);
        }
    }
    frame.pour(groups, 1)
}

fn aim(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Roll(_) => ROLL.into(),
        Puzzle::Plumber(_) => PLUMBER.into(),
        Puzzle::Net(board) => format!("{} {NET}", board.rule().aim()),
    }
}

fn strip(example: &Strip, frame: Frame, setter: &Setter<'_>) -> Block {
    let (em, width, mut strip) = (frame.text, frame.slot(example.len(), 1).0, Block::default());
    for (index, (drawing, caption)) in example.iter().enumerate() {
        let picture =
            Block::picture(drawing, cell_within(drawing, Point(width, 8.5 * em)).min(3.0 * em), width);
        let caption = setter.paragraph(caption, Font::plain(0.85 * em), width, Align::Centre);
        let column = Block::stack([picture, Block::space(0.3 * em)].into_iter().chain(caption));
        strip.put(Point(index as f64 * (width + frame.gutter()), 0.0), column);
    }
    strip
}

/// Those that some puzzle of a family shows, each with its meaning.
fn signs_of(family: &[&Puzzle]) -> Vec<(String, &'static str)> {
    let has_tile = |tile: Tile| {
        family.iter().any(|puzzle| match puzzle {
            Puzzle::Roll(level) if tile == Tile::Fragile => level.has_fragile_tiles(),
            // The meaning of a bridge's letters is given once, with the one that is present.
            Puzzle::Roll(level) => level
                .devices()
                .any(|(_, found)| found == tile || tile == Tile::PresentBridge && found.is_bridge()),
            _ => false,
        })
    };
    let plumber = |has: fn(&crate::plumber::Board) -> bool| {
        family.iter().any(|puzzle| matches!(puzzle, Puzzle::Plumber(board) if has(board)))
    };
    let net = |has: fn(&crate::net::Board) -> bool| {
        family.iter().any(|puzzle| matches!(puzzle, Puzzle::Net(board) if has(board)))
    };
    let pipes = [
        (
            plumber(|board| board.size().positions().any(|at| board.pipe(at).is_none())),
            tree(),
            "A tree. No water passes.",
        ),
        (
            plumber(|board| board.locks().next().is_some()) || net(|board| board.locks().next().is_some()),
            transformed("scale(2.4)", &padlock()),
            "A black pipe with a padlock cannot turn.",
        ),
        (
            net(|board| {
                board.size().positions().any(|at| board.tile(at) == 0 && !board.grid().is_margin(at))
            }),
            signs::sample(Tile::Void),
            "A hole. No pipe may point into it.",
        ),
        (
            net(|board| board.barriers().next().is_some()),
            barrier("M-42 0H42"),
            "A barrier. No pipe may point at it.",
        ),
        (
            net(|board| board.lattice() != Lattice::Square),
            stroke("M0-48 42-24V24L0 48-42 24V-24Z", Colour(0), 4.0),
            "A tile need not be square. Whatever its shape, a turn takes each of its pipes to the next side.",
        ),
        (
            net(|board| board.wraps()),
            seam("M-50 0H50"),
            "A board with a dashed edge wraps round: a pipe that leaves it comes back at the opposite edge, in the \
             same row or column. Where the sides have numbers, it comes back at the side with the same number.",
        ),
    ];
    let tiles = TILES.into_iter().filter(|&(tile, _)| has_tile(tile));
    let pipes = pipes.into_iter().filter(|(is_used, ..)| *is_used).map(|(_, sign, meaning)| (sign, meaning));
    tiles.map(|(tile, meaning)| (signs::sample(tile), meaning)).chain(pipes).collect()
}
