//! A user's own words come back as they were.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quarterturn::api::FileReading;
use quarterturn::format::Format;
use serde_json::{Value, json};

use crate::{read, written};

/// Any text, with much in it that means something to a reader.
fn text() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "\n",
        "\n",
        "\n",
        "\r",
        "\r\n",
        "\t",
        " ",
        "```",
        "```toml",
        "\"\"\"",
        "\'\'\'",
        "\"",
        "\\",
        "\u{feff}",
        "\u{1a}",
        "\u{a0}",
        "\u{3000}",
        "\u{85}",
        "\u{2028}",
        "\u{7f}",
        "4 1",
        "2x1:14",
        "{",
        "[",
        "<svg",
        "]]>",
        "&amp;",
        "#",
        "kind = \"net\"",
        "name",
        "meta",
        "true",
        "1.0",
    ];
    let piece = prop_oneof![6 => prop::sample::select(PIECES).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..7).prop_map(|pieces| pieces.concat())
}

fn meta() -> impl Strategy<Value = Value> {
    let table = |values| prop::collection::btree_map(text(), values, 0..4).prop_map(|map| json!(map));
    let leaf = prop_oneof![
        4 => text().prop_map(Value::from),
        1 => any::<i64>().prop_map(Value::from),
        1 => prop::num::f64::NORMAL.prop_map(Value::from),
        1 => any::<bool>().prop_map(Value::from),
    ];
    let value = leaf.prop_recursive(2, 8, 3, move |inner| {
        prop_oneof![prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from), table(inner)]
    });
    table(value.boxed())
}

fn keys(text: &str) -> Value {
    serde_json::from_str(&written(&read(text).unwrap(), Format::Json).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(Config { cases: 250, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_survives_each_format_that_keeps_it(
        [name, author, note] in [text(), text(), text()],
        meta in meta(),
        board in prop::sample::select(&[("roll", "S##G"), ("plumber", "─┐"), ("net", "╺╸")][..]),
    ) {
        let level = json!({ "kind": board.0, "name": name, "author": author, "note": note, "meta": meta, "rows": [board.1] });
        let pack = json!({ "kind": "pack", "name": note, "author": name, "note": author, "meta": meta, "levels": [level, level] });
        let in_maps = [Format::Tiled, Format::Tmx].map(|format| (&level, format));
        let in_files = [&level, &pack].into_iter().flat_map(|file| [(file, Format::Toml), (file, Format::Json)]);
        for (file, format) in in_files.chain(in_maps) {
            match written(&read(file.to_string()).unwrap(), format) {
                Ok(text) => {
                    let back = keys(&text);
                    prop_assert!(["name", "author", "note", "meta"].iter().all(|&key| back[key] == file[key]), "{}", text);
                    prop_assert_eq!(back, keys(&file.to_string()));
                }
                // XML has no way to write most control characters.
                Err(error) => prop_assert!(format == Format::Tmx && error.to_string().contains("control character")),
            }
        }
    }
}

const NOTE: &str = "Type:\n```\n4 1\n\u{3000}{\"a\": 1}\n\u{feff}\u{a0}2x1:14\n```";

#[test]
fn a_note_of_many_lines_is_not_tidied_with_its_file() {
    let (note, board) =
        (format!("note = \'\'\'\n{NOTE}\'\'\'\n"), "\u{a0}kind = 'roll'\n\u{3000}rows = ['S##G']\n");
    for file in [format!("{note}{board}"), format!("{board}{note}")] {
        for text in [format!("```toml\n{file}```\n"), file.replace('\n', "\r\n"), file] {
            assert_eq!(keys(&text)["note"], NOTE, "{text}");
        }
    }
    let map = written(&read("S##G").unwrap(), Format::Tmx).unwrap();
    let property = format!("<properties><property name=\"note\">{NOTE}</property>");
    assert_eq!(keys(&format!("```\n{}```\n", map.replacen("<properties>", &property, 1)))["note"], NOTE);
}

#[test]
fn saving_a_level_keeps_its_note_and_the_array_around_it() {
    let toml = format!("kind = 'roll'\nrows = ['S##G']\nnote = \"\"\"\n{NOTE}\n\"\"\"\n");
    let array = "[{\"kind\":\"roll\",\"rows\":[\"S#G\"]}, {\"kind\":\"roll\",\"rows\":[\"S##G\"]}\n]\n";
    for (file, index) in [(&toml[..], 0), (array, 1)] {
        let reading = FileReading::new(file.as_bytes(), None, false);
        let was = json!(reading.load(file.as_bytes(), String::new(), None).unwrap())["levels"][index].clone();
        let mut level = was.clone();
        level["rows"] = json!(["S###G"]);
        let saved = reading
            .saved(file.as_bytes(), &json!({ "index": index, "was": was, "level": level }).to_string());
        let unquoted = |text: &str| text.replace('\'', "\"");
        assert_eq!(
            unquoted(str::from_utf8(&saved.unwrap()).unwrap()),
            unquoted(&file.replace("S##G", "S###G"))
        );
    }
}
