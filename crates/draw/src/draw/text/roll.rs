//! A roll as a strip of pictures, in which each cell of the route shows the move that lands on it.

use super::sheet::{Ink, PAGE_WIDTH, Sheet};
use crate::draw::legs::{Leg, legs};
use crate::format::Format;
use crate::grid::Pos;
use crate::roll::{Level, Move, Piece, Position, Tile};

/// Past this many characters of board, the route is drawn once, without numbers.
const MOST_CELLS: usize = 12_000;

pub(super) fn draw(level: &Level, moves: &[Move], format: Format) -> Sheet {
    let (size, legs, mut sheet) = (level.size(), legs(level, moves), Sheet::default());
    let pitch = moves.len().to_string().len() + 1;
    let width = size.width * pitch;
    if width > 2 * PAGE_WIDTH || legs.len() * size.cells() > MOST_CELLS {
        draw_board(&mut sheet, &legs[0].from, Pos::new(0, 0), 1);
        let route =
            legs.iter().flat_map(|leg| leg.landings.keys()).filter(|&&at| level.tile(at) == Tile::Floor);
        route.for_each(|at| sheet.put(at.row, at.col, '█', Ink::Route));
        return sheet;
    }
    let width = width.max(22);
    for strip in legs.chunks((PAGE_WIDTH / (width + 4)).max(1)) {
        let top = sheet.0.len() + usize::from(!sheet.0.is_empty());
        for (leg, left) in strip.iter().zip((0..).step_by(width + 4)) {
            draw_board(&mut sheet, &leg.from, Pos::new(top, left), pitch);
            for (at, number) in &leg.landings {
                sheet.write(top + at.row, left + at.col * pitch, &format!("{number:>pitch$}"), Ink::Route);
            }
            sheet.write_wrapped(top + size.height, left + pitch - 1, width, caption(leg, format));
        }
    }
    sheet
}

fn draw_board(sheet: &mut Sheet, position: &Position<'_>, corner: Pos, pitch: usize) {
    let is_under = |at| match position.piece() {
        Piece::Whole(rect) => rect.contains(at),
        Piece::Cubes(cells) => cells.contains(&at),
    };
    let (level, state) = (position.level(), position.state());
    let gems = Vec::from_iter(state.gems(level));
    // Plain digits would read as the numbers of moves.
    let digit = |digits: &str, face: u8| digits.chars().nth(usize::from(face - 1));
    let piece = state.faces().and_then(|faces| digit("❶❷❸❹❺❻", faces.top())).unwrap_or('■');
    for at in level.size().positions() {
        let (symbol, ink) = match position.tile(at) {
            _ if is_under(at) => (piece, Ink::Route),
            _ if gems.binary_search(&at).is_ok() => ('◆', Ink::Device),
            Tile::Void => (' ', Ink::Plain),
            _ if level.goal().contains(at) => ('G', Ink::Green),
            Tile::Floor | Tile::Start => ('·', Ink::Faint),
            Tile::Fragile => ('!', Ink::Warning),
            tile => (
                tile.row().number.and_then(|face| digit("⚀⚁⚂⚃⚄⚅", face)).unwrap_or(state.symbol(level, at)),
                Ink::Device,
            ),
        };
        sheet.put(corner.row + at.row, corner.col + (at.col + 1) * pitch - 1, symbol, ink);
    }
}

/// Such as `4-9: R2 D R3`.
fn caption(leg: &Leg<'_>, format: Format) -> impl Iterator<Item = String> {
    let span =
        |last: usize| if last == leg.first { format!("{last}:") } else { format!("{}-{last}:", leg.first) };
    let word = move |run: &[Move]| match run.len() {
        1 => format.letter(run[0]).to_string(),
        times => format!("{}{times}", format.letter(run[0])),
    };
    leg.last().map(span).into_iter().chain(leg.moves.chunk_by(PartialEq::eq).map(word))
}
