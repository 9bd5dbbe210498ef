//! From a book's pages to a PDF: paths stay paths, and text stays text.

use krilla::Document;
use krilla::color::luma;
use krilla::destination::XyzDestination;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use quarterturn::draw::book::{Book, Paper};
use resvg::tiny_skia::PathSegment;
use resvg::usvg::{self, Group, Node};

use super::fonts::Fonts;
use super::raster::{cannot_draw, parsed};
use crate::exit::Failure;

pub(super) fn write(book: &Book, paper: Paper, fonts: &Fonts<'_>) -> Result<Vec<u8>, Failure> {
    let [width, height] = paper.points().map(|side| side as f32);
    let settings =
        PageSettings::from_wh(width, height).ok_or_else(|| cannot_draw("the paper has no size"))?;
    let (mut document, mut outline) = (Document::new(), Outline::new());
    for (index, page) in book.pages.iter().enumerate() {
        let mut sheet = document.start_page_with(settings.clone());
        let mut surface = sheet.surface();
        paint(parsed(&page.svg)?.root(), &mut surface);
        surface.set_stroke(None);
        surface.set_fill(Some(Fill::default()));
        page.lines.iter().for_each(|line| fonts.set(line, &mut surface));
        if let Some(part) = &page.bookmark {
            outline.push_child(OutlineNode::new(
                part.clone(),
                XyzDestination::new(index, Point::from_xy(0.0, 0.0)),
            ));
        }
    }
    let metadata = Metadata::new().title(book.title.clone()).creator("Quarterturn".into());
    document.set_metadata(metadata.authors(Vec::from_iter(book.author.clone())));
    document.set_outline(outline);
    document.finish().map_err(|error| cannot_draw(format_args!("{error:?}")))
}

fn paint(group: &Group, surface: &mut Surface<'_>) {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
    surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
    for node in group.children() {
        match node {
            Node::Group(inner) => paint(inner, surface),
            Node::Path(path) => {
                surface
                    .set_fill(path.fill().map(|fill| Fill { paint: grey(fill.paint()), ..Fill::default() }));
                surface.set_stroke(path.stroke().map(pen));
                outline_of(path).iter().for_each(|outline| surface.draw_path(outline));
            }
            // A page's art has neither.
            Node::Image(_) | Node::Text(_) => {}
        }
    }
    surface.pop();
}

/// A printer then uses black ink alone.
fn grey(paint: &usvg::Paint) -> Paint {
    luma::Color::new(if let usvg::Paint::Color(colour) = paint { colour.green } else { 0 }).into()
}

fn pen(stroke: &usvg::Stroke) -> Stroke {
    Stroke {
        paint: grey(stroke.paint()),
        width: stroke.width().get(),
        line_cap: if stroke.linecap() == usvg::LineCap::Butt { LineCap::Butt } else { LineCap::Round },
        line_join: LineJoin::Round,
        dash: stroke
            .dasharray()
            .map(|array| StrokeDash { array: array.to_vec(), offset: stroke.dashoffset() }),
        ..Stroke::default()
    }
}

fn outline_of(path: &usvg::Path) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(via, to) => builder.quad_to(via.x, via.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => builder.close(),
        }
    }
    builder.finish()
}
