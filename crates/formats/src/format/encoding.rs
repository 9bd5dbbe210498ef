//! Bytes into text, and the files that are no text at all.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The input with UTF-16 turned into UTF-8, and any other bytes as they are. `head` is how it begins.
pub(super) fn to_utf8<'a>(input: impl Read + 'a, head: &[u8]) -> impl Read + 'a {
    DecodeReaderBytesBuilder::new().encoding(utf16(head)).utf8_passthru(true).build(input)
}

/// UTF-16 that has no byte-order mark must keep opening, and is the one case that the libraries do not tell.
pub(super) fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    /// The high byte of every box-drawing character.
    const BOXES: u8 = 0x25;
    match (Encoding::for_bom(head), head) {
        (Some((marked, length)), _) => (length == 2).then_some(marked),
        _ if !head.contains(&0) => None,
        (_, [1..=0xff, 0, _, 0 | BOXES, ..] | [_, BOXES, _, 0 | BOXES, ..]) => Some(UTF_16LE),
        (_, [0, 1..=0xff, 0 | BOXES, _, ..] | [BOXES, _, 0 | BOXES, _, ..]) => Some(UTF_16BE),
        _ => None,
    }
}

/// A line that is not UTF-8. Only spaces, dashes and digits have to come out right: the full-width ones of GBK, whose
/// bytes come in high pairs, or else those of Windows-1252.
pub(super) fn decode_legacy(line: &[u8]) -> Cow<'_, str> {
    let is_paired =
        line.split(u8::is_ascii).all(|run| run.len() % 2 == 0 && run.iter().all(|&byte| byte > 0xa0));
    if is_paired { GBK } else { WINDOWS_1252 }.decode_without_bom_handling(line).0
}

/// Why a file that begins so holds no puzzle and no answer.
pub(super) fn why_not_text(head: &[u8]) -> Option<&'static str> {
    const PICTURE: &str = "the file is a picture, which cannot be read back: expected the puzzle as text";
    Some(match head {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            "the file is in UTF-32: expected one saved as UTF-8 or UTF-16"
        }
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] | [b'%', b'P', b'D', b'F', ..] => {
            "the file is a workbook, a document or an archive: expected plain text, such as CSV"
        }
        [0x1f, 0x8b, ..] => "the file is compressed with gzip: expected plain text",
        [0x89, b'P', b'N', b'G', ..] | [b'G', b'I', b'F', b'8', ..] | [0xff, 0xd8, 0xff, ..] => PICTURE,
        [b'<', ..] if memchr::memmem::find(head, b"<svg").is_some() => PICTURE,
        _ => return None,
    })
}
