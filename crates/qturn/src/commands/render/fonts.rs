//! A book's fonts, and setting a line in them. Two are built in; a third may have what they lack, such as Chinese.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, Style};
use krilla::geom::Point;
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use quarterturn::Language;
use quarterturn::draw::book::{TextLine, Typeface};
use rustybuzz::{Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::raster::cannot_draw;
use crate::exit::Failure;

/// Parts of the names of fonts that draw characters in their mainland forms. Others serve if there is none.
const SIMPLIFIED_CHINESE: [&str; 6] = ["Sans CJK SC", " SC", "YaHei", "Micro Hei", "SimHei", "SimSun"];

/// The third font: a file's bytes, and which of its faces.
pub(super) struct FontFile(Arc<Vec<u8>>, u32);

impl FontFile {
    /// The one that was given, or one of the system's if the language needs it. So an English book is the same on
    /// every machine.
    pub fn needed(given: Option<&Path>, language: &Language) -> Result<Option<Self>, Failure> {
        let (built_in, mut fonts) = (Fonts::load(None)?, Database::new());
        let messages = ["rules", "book"].into_iter().filter_map(|topic| language.sources(topic).pop());
        let symbols = messages.flat_map(str::chars).filter(|symbol| !symbol.is_control());
        let lacking =
            BTreeSet::from_iter(symbols.filter(|&symbol| built_in.advance(symbol, false).is_none()));
        match given {
            None if lacking.is_empty() => return Ok(None),
            None => fonts.load_system_fonts(),
            Some(path) => fonts
                .load_font_file(path)
                .map_err(|error| Failure::new(format_args!("{}: cannot open: {error}", path.display())))?,
        }
        let rank = |face: &&FaceInfo| {
            let is_named = |part: &&str| face.families.iter().any(|(family, _)| family.contains(part));
            let liked = SIMPLIFIED_CHINESE.iter().position(is_named).unwrap_or(usize::MAX);
            (face.style != Style::Normal, face.weight.0.abs_diff(400), liked, face.post_script_name.clone())
        };
        let mut faces = Vec::from_iter(fonts.faces());
        faces.sort_by_cached_key(rank);
        let serving = |bytes: &[u8], index| {
            let face = Face::from_slice(bytes, index)?;
            lacking
                .iter()
                .all(|&symbol| face.glyph_index(symbol).is_some())
                .then(|| Self(Arc::new(bytes.into()), index))
        };
        let some = String::from_iter(lacking.iter().rev().filter(|symbol| symbol.is_alphabetic()).take(3));
        faces.iter().find_map(|face| fonts.with_face_data(face.id, serving)?).map(Some).ok_or_else(|| {
            Failure::new(match given {
                Some(path) if faces.is_empty() => format!("{}: expected a font: .ttf, .otf or .ttc", path.display()),
                Some(path) => format!("{}: this font lacks some of the language's characters, such as {some}", path.display()),
                None => format!(
                    "no font here has the language's characters, such as {some}: install one (for Chinese, Noto Sans \
                     CJK SC, which is fonts-noto-cjk on Debian and Ubuntu), or give its file with --font"
                ),
            })
        })
    }
}

/// The plain one, the bold one, and then the third, which serves for both.
pub(super) struct Fonts<'a>(Vec<(Face<'a>, Font)>);

impl<'a> Fonts<'a> {
    pub fn load(extra: Option<&'a FontFile>) -> Result<Self, Failure> {
        let built_in = [dejavu::sans::regular(), dejavu::sans::bold()];
        let built_in = built_in.map(|bytes| Face::from_slice(bytes, 0).zip(Font::new(bytes.into(), 0)));
        let extra = extra.map(|FontFile(bytes, index)| {
            Face::from_slice(bytes, *index).zip(Font::new(bytes.clone().into(), *index))
        });
        built_in
            .into_iter()
            .chain(extra)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or_else(|| cannot_draw("a font is damaged"))
    }

    fn index_for(&self, symbol: char, is_bold: bool) -> usize {
        let own = usize::from(is_bold);
        if self.0.len() > 2 && self.0[own].0.glyph_index(symbol).is_none() { 2 } else { own }
    }

    /// Sets each run of one direction and one font in its turn, so that Hebrew or Chinese may stand beside a number.
    pub fn set(&self, line: &TextLine, surface: &mut Surface<'_>) {
        let (levels, runs) = ParagraphBidiInfo::new(&line.text, None).visual_runs(0..line.text.len());
        let (mut pen, size) = (Point::from_xy(line.left as f32, line.baseline as f32), line.size as f32);
        for run in runs {
            let is_leftward = levels[run.start].is_rtl();
            let direction = if is_leftward { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
            let symbols = Vec::from_iter(
                line.text[run].chars().map(|symbol| (self.index_for(symbol, line.is_bold), symbol)),
            );
            let mut stretches = Vec::from_iter(symbols.chunk_by(|a, b| a.0 == b.0));
            if is_leftward {
                stretches.reverse();
            }
            for stretch in stretches {
                let ((face, font), text) =
                    (&self.0[stretch[0].0], String::from_iter(stretch.iter().map(|&(_, symbol)| symbol)));
                surface.draw_text(pen, font.clone(), size, &text, false, direction);
                pen.x += shaped_width(face, &text) * size;
            }
        }
    }
}

fn shaped_width(face: &Face<'_>, text: &str) -> f32 {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    let glyphs = rustybuzz::shape(face, &[], buffer);
    glyphs.glyph_positions().iter().map(|glyph| glyph.x_advance as f32).sum::<f32>()
        / face.units_per_em() as f32
}

impl Typeface for Fonts<'_> {
    fn advance(&self, symbol: char, is_bold: bool) -> Option<f64> {
        let (face, _) = &self.0[self.index_for(symbol, is_bold)];
        let units = face.glyph_hor_advance(face.glyph_index(symbol)?)?;
        Some(f64::from(units) / f64::from(face.units_per_em()))
    }
}
