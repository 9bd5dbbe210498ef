//! Somebody's answer, drawn as far as it is right, with its fault marked.

use super::layout::Layout;
use super::lettering::text;
use super::marks::arrowhead;
use super::picture::{detail, framed};
use super::scene::Scene;
use super::sheet::{DrawError, Picture, has_room_for_detail};
use super::style::{Manner, Palette, Style};
use super::svg::{Bounds, CELL, Point, circle, dashed, edged, faded, fill, line, polygon, stroke};
use super::{pencil, roll::Stage};
use crate::grid::{Pos, Rect, Size};
use crate::roll::{Level, Mishap, Move, Piece, Position, Sketch};
use crate::{Claim, Puzzle, net, plumber};

type Drawing = (Bounds, String);

/// Whether a claim has a route or tiles, and is not a mere number or word.
pub fn can_show(claim: &Claim) -> bool {
    matches!(claim, Claim::Moves(_) | Claim::Path(_) | Claim::Tiles(..) | Claim::Net(_))
}

/// Draws an answer up to its first fault, if it has one. One that cannot be shown gives the puzzle as it starts.
pub fn attempt(puzzle: &Puzzle, claim: &Claim, style: &Style) -> Result<Picture, DrawError> {
    if !has_room_for_detail(puzzle.size()) {
        return Err(DrawError::TooLarge(puzzle.size()));
    }
    let (bounds, art) = match (puzzle, claim) {
        (Puzzle::Roll(level), Claim::Moves(moves)) => rolled(puzzle, level, moves, style)?,
        (Puzzle::Plumber(board), Claim::Path(path)) => laid(board, path, style)?,
        (Puzzle::Net(board), Claim::Tiles(_, tiles)) => turned(board, tiles, style)?,
        (Puzzle::Net(board), Claim::Net(answer)) => turned(board, answer.tiles(), style)?,
        _ => detail(puzzle, None, style)?,
    };
    Ok(framed(bounds, &art, style))
}

fn rolled(puzzle: &Puzzle, level: &Level, moves: &[Move], style: &Style) -> Result<Drawing, DrawError> {
    let (mut position, palette) = (Position::start(level), &red_pen(style));
    let fault = moves.iter().enumerate().find_map(|(index, &step)| Some((index, position.play(step).err()?)));
    let played = &moves[..fault.map_or(moves.len(), |(index, _)| index)];
    let (layout, (mut bounds, mut art)) = if style.manner == Manner::Pencil {
        let (bounds, plan) = detail(puzzle, None, style)?;
        (flat(level.size()), (bounds, plan + &pencil::route(level, played, pencil::Purpose::Picture)))
    } else {
        let stage = Stage::plan(Sketch::of(level), style.palette());
        let art = stage.sprites_at_rest().concat() + &super::roll::route(level, played, palette);
        (stage.layout().clone(), (stage.bounds(), art))
    };

    // In rows and columns, which may lie off the board.
    let Rect { corner, size } = position.piece().footprint();
    let rest =
        [[corner.row, size.height], [corner.col, size.width]].map(|span| span.map(|cells| cells as f64));
    let (mut place, mut sign) = (rest, "?".to_owned());
    match fault.map(|(index, mishap)| (moves[index], mishap)) {
        None if position.is_won() => return Ok((bounds, art)),
        Some((Move::Roll(direction), mishap)) => {
            let volume = level.cuboid().sides().into_iter().map(|side| side as f64).product::<f64>();
            let tall =
                if let Piece::Whole(_) = position.piece() { volume / size.cells() as f64 } else { 1.0 };
            let (down, right) = direction.delta();
            let [first, length] = &mut place[usize::from(down == 0)];
            (*first, *length) = (if down + right > 0 { *first + *length } else { *first - tall }, tall);
            sign = (played.iter().filter(|&&step| step != Move::Swap).count() + 1).to_string();
            sign.extend((mishap != Mishap::AlreadyWon).then_some('!'));
        }
        _ => {}
    }
    let at = |[[row, height], [col, width]]: [[f64; 2]; 2], [down, right]: [f64; 2]| {
        layout.down * (row - 0.5 + down * height) + layout.across * (col - 0.5 + right * width)
    };
    let corners = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]].map(|corner| at(place, corner));
    let ([from, to], outline) = ([rest, place].map(|cells| at(cells, [0.5, 0.5])), polygon(corners));
    art += &(faded(0.22, &fill(&outline, palette.warning)) + &dashed(&outline, palette.warning, 5.0));
    art += &match place == rest {
        true => alarm(&sign, corners[1], palette),
        false => arrow(from, to, palette) + &alarm(&sign, to, palette),
    };
    bounds = bounds.union(Bounds::around(corners).grown(30.0));
    Ok((bounds, art))
}

fn laid(board: &plumber::Board, path: &[Pos], style: &Style) -> Result<Drawing, DrawError> {
    use plumber::Fault::*;
    let fault = plumber::check(board, path).err().map(|fault| match fault {
        OffBoard { index, .. }
        | Gap { index, .. }
        | Tree { index, .. }
        | Reused { index, .. }
        | TurnsInStraight { index, .. }
        | StraightThroughElbow { index, .. }
        | Locked { index, .. } => index,
        WrongEnd { .. } => path.len() - 1,
        _ => 0,
    });
    let (mut shown, mut entry) = (board.clone(), board.inlet().side);
    for (index, &at) in path.iter().enumerate().take(fault.unwrap_or(path.len())) {
        let exit = path.get(index + 1).map_or(Some(board.outlet().side), |&next| at.direction_to(next));
        let Some((exit, pipe)) = exit.zip(board.fitting(at)) else { break };
        shown.turn(at, pipe.turns_to_join(entry, exit).unwrap_or(0));
        entry = exit.opposite();
    }
    let (mut bounds, mut art) = detail(&shown.into(), None, style)?;
    // A cell far off the board is shown just beyond its edge.
    let (size, palette) = (board.size(), &red_pen(style));
    let centre = |at: &Pos| Point(at.col.min(size.width) as f64, at.row.min(size.height) as f64) * CELL;
    let stops = Vec::from_iter(path.iter().take(fault.map_or(path.len(), |index| index + 1)).map(centre));
    if stops.len() > 1 {
        art += &(stroke(&line(stops.clone()), palette.paper, 11.0)
            + &stroke(&line(stops.clone()), palette.route, 6.0));
    }
    if let (Some(index), Some(&spot)) = (fault, stops.last()) {
        let cell = polygon(
            [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(|[x, y]| spot + Point(x.into(), y.into()) * 47.0),
        );
        let alarm = alarm(&format!("{}!", index + 1), spot + Point(34.0, -34.0), palette);
        art += &(faded(0.22, &fill(&cell, palette.warning)) + &dashed(&cell, palette.warning, 5.0) + &alarm);
        bounds = bounds.union(Bounds::around([spot]).grown(66.0));
    }
    Ok((bounds, art))
}

fn turned(board: &net::Board, tiles: &[u8], style: &Style) -> Result<Drawing, DrawError> {
    let shown = board.with_tiles(tiles.into()).unwrap_or_else(|_| board.clone());
    let (mut bounds, mut art) = detail(&shown.into(), None, style)?;
    if let Some(at) = net::check(board, tiles).err().and_then(|fault| fault.at()) {
        let (layout, palette) = (Layout::flat(board.grid(), board.called()), &red_pen(style));
        let corner = layout.centre(at) + Point(34.0, -34.0);
        art += &(dashed(&layout.shape(at, 0.94), palette.warning, 6.0) + &alarm("!", corner, palette));
        bounds = bounds.union(Bounds::around([corner]).grown(30.0));
    }
    Ok((bounds, art))
}

/// A fault is red on a pencil drawing too.
fn red_pen(style: &Style) -> Palette {
    Palette {
        warning: Style { manner: Manner::Colour, ..style.clone() }.palette().warning,
        ..*style.palette()
    }
}

fn flat(size: Size) -> Layout {
    Layout::of_parallelograms(size, Point(CELL, 0.0), Point(0.0, CELL))
}

fn arrow(from: Point, to: Point, palette: &Palette) -> String {
    let way = (to - from) * (1.0 / (to - from).length().max(1.0));
    stroke(&line([from + way * 18.0, to - way * 36.0]), palette.warning, 6.0)
        + &arrowhead(to - way * 36.0, way, 11.0, palette.warning)
}

/// Larger than the number of a move.
fn alarm(sign: &str, centre: Point, palette: &Palette) -> String {
    edged(&circle(centre, 24.0), palette.warning, palette.paper, 3.0)
        + &text(sign, centre, Point(32.0, 21.0), palette.paper)
}
