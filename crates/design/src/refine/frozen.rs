//! The cells that must stay as they are.

use std::str::FromStr;

use serde::Deserialize;

use crate::grid::{Direction, Pos, Rect};
use crate::roll::Tile;
use crate::{GenerateError, Puzzle};

/// A rectangle of cells. It parses from two corners such as `2,3:5,8`, counted from 1, or from one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Spelled")]
pub struct Area(pub Rect);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected two corners, such as \"2,3:5,8\" or [[2, 3], [5, 8]]")]
enum Spelled {
    Text(String),
    Corners([Pos; 2]),
}

impl FromStr for Area {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let corner = |text: &str| {
            let (row, col) = text.split_once(',')?;
            let [row, col] = [row, col].map(|number| number.trim().parse::<usize>().ok()?.checked_sub(1));
            Some(Rect::from(Pos::new(row?, col?)))
        };
        let (first, last) = text.split_once(':').unwrap_or((text, text));
        let area = corner(first).zip(corner(last)).map(|(first, last)| Self(first.union(last)));
        area.ok_or("expected two corners as row,column:row,column, counted from 1, such as 2,3:5,8")
    }
}

impl TryFrom<Spelled> for Area {
    type Error = &'static str;

    fn try_from(spelled: Spelled) -> Result<Self, Self::Error> {
        match spelled {
            Spelled::Text(text) => text.parse(),
            Spelled::Corners([first, last]) => Ok(Self(Rect::from(first).union(last.into()))),
        }
    }
}

/// Row by row.
pub(super) fn cells(puzzle: &Puzzle, kept: &[Area], keeps_outline: bool) -> Result<Vec<bool>, GenerateError> {
    let size = puzzle.size();
    let (board, mut frozen) = (Rect::new(Pos::default(), size), vec![false; size.cells()]);
    if let Some(Area(stray)) = kept.iter().find(|area| board.union(area.0) != board) {
        return Err(GenerateError::Impossible(format!(
            "the rectangle to keep at {} runs off the {size} board",
            stray.corner
        )));
    }
    if keeps_outline {
        let is_void = |at| match puzzle {
            Puzzle::Roll(level) => level.tile(at) == Tile::Void,
            Puzzle::Plumber(board) => board.fitting(at).is_none(),
            Puzzle::Net(board) => board.tile(at) == 0,
        };
        // A flood from past the edge passes through void, and stops on the rim.
        let mut stack = Vec::from_iter(
            size.positions().filter(|&at| Direction::ALL.iter().any(|&way| size.step(at, way).is_none())),
        );
        while let Some(at) = stack.pop() {
            if !std::mem::replace(&mut frozen[size.index(at)], true) && is_void(at) {
                stack.extend(Direction::ALL.into_iter().filter_map(|way| size.step(at, way)));
            }
        }
    }
    kept.iter().flat_map(|area| area.0.cells()).for_each(|at| frozen[size.index(at)] = true);
    Ok(frozen)
}
