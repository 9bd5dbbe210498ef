use quarterturn::format::{Format, WriteError};

use crate::{JSON, JSON_PACK, PACK, read, written};

fn converted(text: &str, format: Format) -> Result<String, WriteError> {
    written(&read(text).unwrap(), format)
}

#[test]
fn every_kind_of_value_in_meta_comes_back_from_json() {
    let meta = "meta = { z = 1.0, 10 = 9007199254740993, 2 = -0.1, day = 2026-02-03, at = 1979-05-27T07:32:00Z, \
                far = -inf, \"a b\" = [true, \"é\", { deep = [] }], empty = {} }";
    let level = format!(
        "kind = \"roll\"\nauthor = \"A\"\nnote = \"one\\ntwo\"\npar = 2\nrows = [\n  \"S##G\",\n]\n{meta}\n"
    );
    let pack = format!(
        "version = 1\nkind = \"pack\"\nname = \"P\"\nauthor = \"B\"\nnote = \"N\"\n{meta}\n\n[[levels]]\n{level}"
    );
    for text in [pack, format!("version = 1\n{level}")] {
        let json = converted(&text, Format::Json).unwrap();
        assert!(
            json.contains(r#""z":1.0,"10":9007199254740993,"2":-0.1,"day":{"$toml":"2026-02-03"}"#),
            "{json}"
        );
        assert_eq!(converted(&json, Format::Toml).unwrap(), text);
    }
}

#[test]
fn what_toml_cannot_hold_is_named() {
    let level = r#"{"version":1,"kind":"roll","meta":{"a":[null]},"rows":["S##G"]}"#;
    assert_eq!(converted(level, Format::Json).unwrap().trim(), level);
    assert!(converted(level, Format::Toml).unwrap_err().to_string().contains("the null in `meta`"));
}

#[test]
fn several_levels_in_toml_are_a_pack_and_in_json_each_pack_stays_one() {
    let entries = read(converted(JSON, Format::Toml).unwrap()).unwrap();
    assert!(entries.len() == 2 && entries.iter().all(|entry| entry.pack.is_some()));
    let mixed = converted(&[JSON_PACK, JSON_PACK, JSON].concat(), Format::Json).unwrap();
    assert_eq!(Vec::from_iter(mixed.lines().map(|line| line.contains("pack"))), [true, true, false, false]);
}

#[test]
fn a_level_and_a_fault_are_placed_within_their_pack() {
    let lines = |text| Vec::from_iter(read(text).unwrap().iter().map(|entry| entry.line));
    assert_eq!((lines(PACK), lines(JSON_PACK)), (vec![4, 9], vec![2, 3]));
    for (text, start) in [
        (PACK.replace("><", ">?"), "11:11: expected"),
        (JSON_PACK.replace("><", ">?"), "3:25: expected"),
        (PACK.replace("par = 2", "wrap = true"), "6:8: the key `wrap` is for a net"),
        (PACK.replace("par = 2", "meta = 2"), "6:8: expected a table for `meta`"),
        (PACK.replace("name", "title"), "2:1: unknown field `title`"),
        (PACK.replace("name = \"Two\"", "version = 2"), "2:11: level file version 2 is newer"),
        ("kind = 'pack'\nlevels = []".into(), "2:10: the pack has no levels"),
    ] {
        let error = read(&text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn an_array_is_a_file_of_several_puzzles() {
    let levels = Vec::from_iter(JSON.lines());
    let array = format!("[{}]", levels.join(", "));
    assert_eq!(converted(&array, Format::Json).unwrap(), converted(JSON, Format::Json).unwrap());
    assert_eq!(read(format!("{array}\n{JSON}[{JSON_PACK},{}]", levels[0])).unwrap().len(), 7);
    for (rest, words) in [
        ("", "expected a comma, or the ]"),
        (" {}]", "expected a comma, or the ]"),
        (",]", "expected a puzzle in the array"),
        (", 7]", "expected a puzzle in the array"),
        ("]]", "not valid JSON"),
    ] {
        let error = read(format!("[{}{rest}", levels[0])).unwrap_err();
        assert!(error.message().contains(words), "{rest}: {error}");
    }
}

#[test]
fn a_meta_that_would_not_come_back_is_not_written() {
    let level = |meta: &str| format!(r#"{{"kind":"roll","meta":{meta},"rows":["S##G"]}}"#);
    let deep = level(&format!(r#"{{"a":{}{}}}"#, "[".repeat(100), "]".repeat(100)));
    assert!(converted(&deep, Format::Toml).unwrap_err().to_string().contains("nested so deep"));
    let twice = converted(&level(r#"{"a":1,"a":2}"#), Format::Toml);
    assert!(twice.unwrap_err().to_string().contains("the key \"a\" twice"));
    let text = converted(&level(r#"{"a":{"$toml":"1"}}"#), Format::Toml).unwrap();
    assert!(converted(&text, Format::Json).unwrap().contains(r#"{"a":{"$toml":"1"}}"#));
}
