//! Reading and writing, through the public interface.

// Clippy exempts only `#[test]` functions, not their helpers.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod answers;
mod conversion;
mod detection;
mod errors;
mod imports;
mod languages;
#[path = "../roll/levels.rs"]
#[allow(dead_code, reason = "the roll tests use the rest")]
mod levels;
mod limits;
mod packs;
mod released;
mod replies;
mod rows;
mod texts;
mod tiled;
mod untidy;

use quarterturn::format::{Entry, Format, ReadError, Reader, WriteError, Writer};

fn read_as(bytes: impl AsRef<[u8]>, format: impl Into<Option<Format>>) -> Result<Vec<Entry>, ReadError> {
    Reader::new(bytes.as_ref()).with_format(format).collect()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Entry>, ReadError> {
    read_as(bytes, None)
}

fn written(entries: &[Entry], format: Format) -> Result<String, WriteError> {
    let mut writer = Writer::new(Vec::new(), format);
    entries.iter().try_for_each(|entry| writer.write_entry(entry))?;
    Ok(String::from_utf8(writer.finish()?).unwrap())
}

const S33: &str = "5 3\n21110\n11111\n01131\n";
const POJ: &str = "3 5\nX..E#\nX....\n#..O.\n1 4\nX..O\n0 0\n";
const PLUMBER: &str = "3 4\n5 3 0 1\n1 6 2 4\n0 1 5 5\n";
const CF_PIPES: &str = "2\n3\n143\n562\n1\n3\n4\n";
const TATHAM: &str = "3x3:c38a7e821\n2x2w:3v6h88\n";
const SAVE: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :3:Net\n\
                    PARAMS  :3:3x3\nCPARAMS :3:3x3\nDESC    :9:c38a7e821\nNSTATES :1:2\nSTATEPOS:1:2\nMOVE    :4:A0,0\n";
const HEXAPIPES: &str = "{\n  \"width\": 2,\n  \"height\": 2,\n  \"tiles\": [1, 5, 0, 4]\n}\n";
const BOXES: &str = " ╻\n╺┫╸\n ┗╹\n";
const TOML: &str = "kind = \"roll\"\nname = \"Gate\"\nrows = [\n  \"S#o#--G\",\n]\n\n[[switches]]\nat = [1, 3]\nopen = [[1, 5], [1, 6]]\n";
const JSON: &str =
    "{\"kind\":\"roll\",\"rows\":[\"S##G\"]}\n{\"kind\":\"plumber\",\"rows\":[\"-7\",\".L\"]}\n";
const PACK: &str = "kind = \"pack\"\nname = \"Two\"\n\n[[levels]]\nkind = \"roll\"\npar = 2\nrows = [\"S##G\"]\n\n[[levels]]\nkind = \"net\"\nrows = [\"><\"]\n";
const JSON_PACK: &str = "{\"kind\":\"pack\",\"levels\":[\n{\"kind\":\"roll\",\"rows\":[\"S##G\"]},\n{\"kind\":\"net\",\"rows\":[\"><\"]}]}\n";

const JSON_ARRAY: &str =
    "[\n{\"kind\":\"roll\",\"rows\":[\"S##G\"]},\n{\"kind\":\"net\",\n\"rows\":[\"><\"]}\n]\n";

const SAMPLES: [(Format, &str); 13] = {
    use Format::*;
    [
        (S33, self::S33),
        (Poj, POJ),
        (Plumber, PLUMBER),
        (CfPipes, CF_PIPES),
        (Tatham, TATHAM),
        (Tatham, SAVE),
        (Hexapipes, HEXAPIPES),
        (Boxes, BOXES),
        (Toml, TOML),
        (Json, JSON),
        (Toml, PACK),
        (Json, JSON_PACK),
        (Json, JSON_ARRAY),
    ]
};
