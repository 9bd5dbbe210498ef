//! An answer as JSON: a line of `solve --json`, or a `hexapipes` board.

use crate::format::ReadError;
use crate::format::document::Step;
use crate::format::hexapipes::masks;
use crate::format::json::{Object, commas};
use crate::grid::{Pos, Size};
use crate::lenient::Whole;
use crate::limits::PIPE_CELLS;
use crate::roll::Move;
use crate::{Claim, Puzzle, plumber};

/// The fields that follow from the moves, the path or the tiles may be left out, but must not contradict them.
pub(super) fn read(object: &Object<'_>, puzzle: &Puzzle) -> Result<Claim, ReadError> {
    let require = |holds: bool, key, expected: &str| match holds {
        true => Ok(()),
        false => {
            Err(object.place(&[Step::Key(key)]).error(format_args!("`{key}` is wrong: expected {expected}")))
        }
    };
    let number = |key| object.get::<Whole>(key).map(|number| number.map(|number| number.0));
    let (length, turns) = (number("length")?, object.get("turns")?.map(masks));
    let has_length =
        |actual: usize| require(length.is_none_or(|length| length == actual), "length", &actual.to_string());
    match puzzle {
        Puzzle::Roll(_) => {
            let letters: String = object.require("moves")?;
            let moves: Vec<_> = letters.chars().map_while(Move::from_letter).collect();
            require(moves.len() == letters.len(), "moves", "only U, D, L, R and S")?;
            has_length(moves.iter().filter(|&&step| step != Move::Swap).count())?;
            Ok(Claim::Moves(moves))
        }
        Puzzle::Plumber(board) => {
            if object.members.get("path").is_some_and(|path| commas(path.get()) > 2 * PIPE_CELLS) {
                let message = format_args!("the path is past the limit of {PIPE_CELLS} cells");
                return Err(object.place(&[Step::Key("path")]).limit_error(message));
            }
            let path: Vec<Pos> = object.require("path")?;
            has_length(path.len())?;
            if let (Some(turns), Ok(_)) = (turns, plumber::check(board, &path)) {
                // A tee may lie in two ways that both serve.
                let mut laid = board.clone();
                let lay = |(&at, &quarters): (&Pos, &u8)| {
                    laid.turn(at, quarters)
                        || board.fitting(at).is_some_and(|pipe| pipe.turned(quarters) == pipe)
                };
                let is_laid = turns.len() == path.len()
                    && path.iter().zip(&turns).all(lay)
                    && plumber::check(&laid, &path)
                        .is_ok_and(|left| left.iter().all(|&quarters| quarters == 0));
                require(is_laid, "turns", "the clockwise turns that lay the path")?;
            }
            Ok(Claim::Path(path))
        }
        Puzzle::Net(board) => {
            let (size, tiles) = (board.size(), masks(object.require("tiles")?));
            if let Some(turns) = turns {
                let turned = board
                    .tiles()
                    .iter()
                    .zip(&turns)
                    .zip(board.grid().shapes())
                    .map(|((&mask, &steps), shape)| shape.clockwise(mask, steps));
                let agrees = turns.len() == tiles.len() && turned.eq(tiles.iter().copied());
                require(agrees, "turns", "the clockwise steps that give `tiles`")?;
            }
            let (width, height) = (number("width")?, number("height")?);
            let called = board.called().unwrap_or(size);
            let stated = Size::new(width.unwrap_or(called.width), height.unwrap_or(called.height));
            Ok(Claim::Tiles(if stated == called { size } else { stated }, tiles))
        }
    }
}
