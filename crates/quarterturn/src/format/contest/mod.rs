//! The four contest formats: a header of sizes, then rows of cells.

pub(super) mod cf_pipes;
pub(super) mod digits;
mod header;
pub(super) mod poj;
mod row;
pub(super) mod text;

use super::Format;
use super::detect::Shape;
use super::source::Line;

/// Which of them a header begins, or `None` if more lines are needed to tell.
pub(super) fn shape_of<'a>(
    header: Line<'a>,
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
    is_last_look: bool,
) -> Option<Shape> {
    let folded = text::folded(header);
    if let Some(count) = text::lone_number(&folded) {
        if cf_pipes::fits(count, lines.clone(), is_last_look)? {
            return Some(Shape::Known(Format::CfPipes));
        }
        lines.next();
    }
    let holds_cells = text::words(&folded).nth(2).is_some();
    let Some(row) = lines.next().filter(|_| !holds_cells) else {
        return (is_last_look || holds_cells).then_some(Shape::Digits);
    };
    let start = text::folded(Line::new(0, &row.bytes[..row.bytes.len().min(4096)]));
    let count = |among: &[u8]| start.iter().filter(|byte| among.contains(byte)).count();
    Some(if count(b"#.EXO") > count(b"0123456789") { Shape::Known(Format::Poj) } else { Shape::Digits })
}
