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
    let has_digits = text::folded(row).iter().any(u8::is_ascii_digit);
    Some(if has_digits { Shape::Digits } else { Shape::Known(Format::Poj) })
}
