//! Putting one level of a file in the place of another, and leaving every other byte as it is.

mod json;
mod rows;
mod toml;

use std::ops::Range;

use encoding_rs::UTF_16LE;

use super::contest::poj;
use super::document::Document;
use super::source::{Line, Source};
use super::{
    Draft, Format, LevelFile, Pack, ReadError, Reader, WriteError, encoding, level, tatham, text, to_string,
};
use crate::limits::TEXT_BYTES;

pub struct Rewritten {
    pub bytes: Vec<u8>,
    /// What the old file or the new level has, and the new file lacks.
    pub losses: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum RewriteError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error("the {0} format cannot hold a level that is not finished: {1}")]
    Unfinished(Format, String),
    #[error("it could not be changed without harm to the rest of it")]
    Harmful,
    #[error("it holds a pack beside other levels; `qturn convert --to toml` makes one pack of them")]
    SeveralPacks,
}

/// Replaces level `index`, counted from 0.
pub fn replace(
    file: &[u8],
    format: Option<Format>,
    index: usize,
    level: &LevelFile,
) -> Result<Rewritten, RewriteError> {
    in_own_encoding(file, |narrow| replace_level(narrow, format, index, level))
}

/// Replaces the pack that a file holds. `origins` gives, for each level, its place in the old one.
pub fn replace_pack(file: &[u8], pack: &Pack, origins: &[Option<usize>]) -> Result<Rewritten, RewriteError> {
    in_own_encoding(file, |narrow| {
        let before = drafts(narrow, None)?;
        let (old, first) = Draft::pack_of(&before).zip(before.first()).ok_or(RewriteError::Harmful)?;
        let mut lines = lines_of(narrow)?;
        lines.retain(|&(line, _)| !line.is_blank());
        let span = match first.format {
            Format::Json => memchr::memchr(b'{', narrow).map(|start| start..first.end),
            _ => lines.first().zip(lines.last()).map(|((_, first), (_, last))| first.start..last.end),
        };
        let span = span.ok_or(RewriteError::Harmful)?;
        let own = document_of(&narrow[span.clone()])?.text;
        let patched = match first.format {
            Format::Json => json::patched(&own, &level::to_json(&old)?, &level::to_json(pack)?, origins)
                .map(|text| (Vec::new(), text)),
            _ => toml::patched_pack(&own, &level::pack_to_toml(&old)?, &level::pack_to_toml(pack)?, origins),
        };
        let (losses, text) = patched.ok_or(RewriteError::Harmful)?;
        let bytes = spliced(narrow, span, &text);
        let after = drafts(&bytes, None).ok().and_then(|drafts| Draft::pack_of(&drafts));
        (after.as_ref() == Some(pack)).then_some(Rewritten { bytes, losses }).ok_or(RewriteError::Harmful)
    })
}

/// A file in UTF-16 is changed as UTF-8.
fn in_own_encoding(
    file: &[u8],
    change: impl FnOnce(&[u8]) -> Result<Rewritten, RewriteError>,
) -> Result<Rewritten, RewriteError> {
    let Some(encoding) = encoding::utf16(file) else { return change(file) };
    let narrow = encoding.decode_without_bom_handling_and_without_replacement(file);
    let Rewritten { bytes, losses } = change(narrow.ok_or(RewriteError::Harmful)?.as_bytes())?;
    let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    Ok(Rewritten { bytes: String::from_utf8_lossy(&bytes).encode_utf16().flat_map(unit).collect(), losses })
}

fn drafts(file: &[u8], format: Option<Format>) -> Result<Vec<Draft>, ReadError> {
    Reader::new(file).with_format(format).drafts().collect()
}

fn spliced(file: &[u8], span: Range<usize>, text: &str) -> Vec<u8> {
    let text = text.trim_end_matches('\n').replace('\n', line_ending(file));
    [&file[..span.start], text.as_bytes(), &file[span.end..]].concat()
}

fn document_of(bytes: &[u8]) -> Result<Document, ReadError> {
    let mut source = Source::new(bytes);
    source.advance(TEXT_BYTES).and_then(|_| Document::rest_of(&mut source))
}

fn replace_level(
    narrow: &[u8],
    format: Option<Format>,
    index: usize,
    level: &LevelFile,
) -> Result<Rewritten, RewriteError> {
    let before = drafts(narrow, format)?;
    if before.iter().any(|draft| draft.pack.is_some()) {
        return Err(RewriteError::SeveralPacks);
    }
    let span = span_of(narrow, &before, index)?.ok_or(RewriteError::Harmful)?;
    let (mut losses, text) = replacement(&narrow[span.clone()], &before[index], level)?;
    let bytes = spliced(narrow, span, &text);

    let after = drafts(&bytes, format).map_err(|_| RewriteError::Harmful)?;
    let others = |drafts: &[Draft]| {
        Vec::from_iter(
            drafts.iter().enumerate().map(|(at, draft)| (at != index).then(|| draft.level.clone())),
        )
    };
    if others(&after) != others(&before) {
        return Err(RewriteError::Harmful);
    }
    losses.extend(self::losses(level, &after[index]).ok_or(RewriteError::Harmful)?);
    Ok(Rewritten { bytes, losses })
}

fn line_ending(file: &[u8]) -> &'static str {
    match memchr::memchr2(b'\n', b'\r', file).map(|ending| &file[ending..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}

fn lines_of(file: &[u8]) -> Result<Vec<(Line<'_>, Range<usize>)>, ReadError> {
    let (mut source, mut lines) = (Source::new(file), Vec::new());
    while source.advance(TEXT_BYTES)? {
        let (Line { number, column, is_fence, .. }, span) = (source.line(), source.span());
        lines.push((Line { number, column, is_fence, bytes: &file[span.clone()] }, span));
    }
    Ok(lines)
}

/// From a level's first byte to its last, without the titles, fences and blank lines around it.
fn span_of(file: &[u8], drafts: &[Draft], index: usize) -> Result<Option<Range<usize>>, ReadError> {
    let Some(draft) = drafts.get(index) else { return Ok(None) };
    if matches!(draft.format, Format::Json | Format::Hexapipes) {
        let lines = lines_of(file)?;
        let line_start = lines.get(draft.line - 1).map_or(0, |(_, span)| span.start);
        let from = index.checked_sub(1).map_or(0, |earlier| drafts[earlier].end).max(line_start);
        return Ok(memchr::memchr(b'{', &file[from..]).map(|offset| from + offset..draft.end));
    }
    let within = draft.line..drafts.get(index + 1).map_or(usize::MAX, |next| next.line);
    let mut lines = lines_of(file)?;
    lines.retain(|(line, _)| within.contains(&line.number) && !line.is_fence);
    let start = lines.first().map(|(_, span)| span.start);
    lines.retain(|&(line, _)| match draft.format {
        Format::Boxes => !line.bytes.is_empty(),
        // The quotes that close a note are no empty row of a spreadsheet.
        Format::Toml => !line.is_blank(),
        _ => !text::is_blank(line),
    });
    if draft.format == Format::Rows {
        // The next level's title comes after a blank line.
        lines.truncate(
            lines.iter().zip(draft.line..).take_while(|((line, _), number)| line.number == *number).count(),
        );
    }
    if draft.format == Format::Poj {
        // Only a header has digits, and the closing `0 0` with what follows it.
        let is_header = |(line, _): &&(Line<'_>, _)| text::folded(*line).iter().any(u8::is_ascii_digit);
        let header = lines.iter().take_while(is_header).count();
        lines.truncate(header + lines[header..].iter().take_while(|line| !is_header(line)).count());
    }
    Ok(start.zip(lines.last()).map(|(start, (_, last))| start..last.end))
}

/// What is lost, and the text to put in the place of `old`.
fn replacement(old: &[u8], draft: &Draft, level: &LevelFile) -> Result<(Vec<String>, String), RewriteError> {
    let format = draft.format;
    let written = |level: &LevelFile| -> Result<String, RewriteError> {
        let puzzle = || level.puzzle().map_err(|why| RewriteError::Unfinished(format, why));
        Ok(match format {
            Format::Toml => level::to_toml(level)?,
            Format::Json => level::to_json(level)?,
            Format::Hexapipes => super::hexapipes::to_string_as_called(&puzzle()?)?,
            _ => to_string(&puzzle()?, format)?,
        })
    };
    let new = written(level)?;
    Ok(match format {
        Format::Toml => toml::patched(&document_of(old)?.text, &written(&draft.level)?, &new)
            .ok_or(RewriteError::Harmful)?,
        Format::Json | Format::Hexapipes => (
            Vec::new(),
            json::patched(&document_of(old)?.text, &written(&draft.level)?, &new, &[])
                .ok_or(RewriteError::Harmful)?,
        ),
        Format::Tatham => {
            tatham::replace(&Vec::from_iter(lines_of(old)?.into_iter().map(|(line, _)| line)), &new)
        }
        Format::Boxes => {
            let (own, old) = (String::from_utf8_lossy(old), written(&draft.level)?);
            let [own, old, new] = [&*own, &old, &new].map(|text| Vec::from_iter(text.lines()));
            (Vec::new(), rows::restyled(&own, &old, &new).join("\n"))
        }
        Format::Poj => (Vec::new(), new.strip_suffix(poj::END).unwrap_or(&new).into()),
        Format::CfPipes => (Vec::new(), new.split_once('\n').map_or("", |(_count, board)| board).into()),
        Format::Tiled | Format::Tmx => return Err(RewriteError::Harmful),
        Format::Rows => {
            let is_ours = old.iter().all(|byte| b".#SG! \t\r\n".contains(byte));
            (
                Vec::from_iter(
                    (!is_ours).then(|| "the level's own marks, since it is written in ours".into()),
                ),
                new,
            )
        }
        _ => (Vec::new(), new),
    })
}

/// What did not come back from a file that `level` was written to, such as a name in a contest format.
/// `None` if another puzzle did.
pub fn losses(level: &LevelFile, saved: &Draft) -> Option<Vec<String>> {
    // Several sizes can name the same cells.
    let [written, read] =
        [level, &saved.level].map(|level| LevelFile { size: None, ..level.clone() }.puzzle());
    let turns = match (written == read, saved.format) {
        (true, _) => None,
        (false, Format::PipeRotation) => Some("how the tiles lie".to_owned()),
        (false, _) => return None,
    };
    let [wanted, found] =
        [level, &saved.level].map(|level| serde_json::to_value(level.clone().without_puzzle()).ok());
    let (wanted, found) = (wanted?, found?);
    let missing = wanted.as_object()?.iter().filter(|&(key, value)| found[key] != *value);
    let lost = turns.into_iter().chain(missing.map(|(key, value)| format!("the {key} {value}")));
    Some(lost.map(|what| format!("{what}, which the {} format cannot hold", saved.format)).collect())
}
