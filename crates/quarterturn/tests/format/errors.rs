use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quarterturn::format::{Format, Reader};

use crate::{SAMPLES, SAVE, TOML, read, read_as};

#[track_caller]
fn assert_error(text: &str, start: &str) {
    let error = read(text).expect_err(text).to_string();
    assert!(error.starts_with(start), "{text}\n{error}");
}

#[test]
fn rows_that_do_not_add_up_are_reported_at_their_place() {
    for (text, start) in [
        ("4 3\n2111\n111\n1113\n", "3:4: this row has 3 cells: expected 4"),
        ("4 3\n211\n1111\n1113\n", "2:4: this row has 3 cells: expected 4"),
        ("4 3\n2111\n11111\n1113\n", "3:5: this row has 5 cells: expected 4"),
        ("4 3\n2111\n1 11\n1113\n", "3:4: expected one character a cell"),
        ("4 3\n2111\n1113\n", "4:1: the file ends after 2 rows: expected 3 rows"),
        ("4 2\n2111\n1113\n\n 1111\n", "5:2: this is an extra row: expected 2 rows"),
        ("3 4\n2111\n1111\n1113\n", "1:1: the sizes are swapped"),
        ("3 2\n5 5 5\n5 5 5\n", "1:1: the sizes are swapped"),
        ("2 3\n5,,5\n5,5,5\n", "2:3: a cell is empty"),
        ("2 3\n5 5 5\n5 15 5\n", "3:4: expected one character a cell"),
        ("2 3\n5 5 5\n5 7 5\n", "3:3: expected a digit from 0 to 6, found '7'"),
        ("1 2\n5.0 5.0\n", "2:2: expected a row of 2 cells, one character each, found '.'"),
        ("2 3 5 5 5 5 5\n", "1:5: expected the two sizes alone"),
        ("3 2 cells\n5 5\n5 5\n5 5\n", "1:5: expected the two sizes alone"),
        ("4x1\n2113\n", "1:2: expected the board's two sizes, found 'x'"),
        ("-4 1\n2113\n", "1:1: expected the board's two sizes, found '-'"),
        ("4 1\n2123\n", "2:3: this is a second start"),
        ("4 1\n2111\n", "1:1: the board has no goal"),
        ("4 0\n", "1:1: the board is empty"),
        ("2 4\nX..O\n...\n", "3:4: this row has 3 cells: expected 4"),
        ("4 2\nX..O\n....\n", "1:1: the sizes are swapped"),
        ("1 4\nX..O\n....\n0 0\n", "3:1: this is an extra row"),
        ("2 4\nX..O\n0 0\n", "3:1: the board ends after 1 of its 2 rows"),
        ("1 4\nX..0\n", "2:4: expected one of # . E X O, found '0'"),
        ("1 4\nX.XO\n", "2:3: this is a second start"),
        ("2\n2\n12\n34\n3\n123\n12\n", "7:3: this row has 2 cells: expected 3"),
        ("3\n2\n12\n34\n1\n1\n1\n", "8:1: the file ends after 2: expected 3 boards"),
        ("1\n2\n12\n34\n1\n1\n1\n", "5:1: this is an extra row or board"),
        (" \n\n", "1:1: the file is empty"),
        ("Dear diary\n", "1:1: this is in no known format"),
    ] {
        assert_error(text, start);
    }
}

#[test]
fn nets_are_refused_with_the_cause() {
    assert_error("2x2:148\n", "1:8: the ID has 3 tiles: expected 4");
    assert_error("2x1:148\n", "1:7: the ID has too many tiles");
    assert_error("2x1:1g\n", "1:6: expected a hexadecimal digit");
    assert_error("2x1:00\n", "1:5: the board has only holes");
    assert_error("5x5w#12345\n", "1:5: this is a random seed");
    assert_error(&SAVE.replace(":3:Net", ":5:Mines"), "3:12: this is a save file of another game");
    assert_error(&SAVE.replace("e821", "e82"), "6:12: the value has 8 characters: expected 9");
    assert_error("{\"grid\":\"penrose\"}", "1:9: the grid \"penrose\" is not supported");
    assert_error("{\"width\":2,\"height\":1,\"tiles\":[1,64]}", "1:34: the tile at [1, 2] is 64");
    assert_error("╺╸\n\t╸\n", "2:1: expected a light or heavy box-drawing character");
}

#[test]
fn mistakes_in_a_level_file_are_reported_at_their_line() {
    for (right, wrong, start) in [
        ("[1, 6]", "[1, 2]", "9:17: the switch is wired to [1, 2], which is no bridge"),
        ("at = [1, 3]", "at = [1, 2]", "8:6: [1, 2] is wired as a switch but holds no switch"),
        ("at = [1, 3]", "at = [0, 3]", "8:6: expected [row, column], both counted from 1"),
        ("S#o", "SSS", "4:4: the start at [1, 1] covers 3x1 cells: expected a face"),
        ("o#", "o*", "4:7: expected a tile"),
        ("o#", "o@", "4:7: the splitter at [1, 4] has no targets"),
        ("name", "title", "2:1: unknown field `title`"),
        ("open", "opens", "9:1: unknown field `opens`"),
        ("name = \"Gate\"", "version = 2\nlava = true", "2:11: level file version 2 is newer"),
        ("name = \"Gate\"", "box = [1, 2]", "2:7: expected the box's three sides"),
        ("name = \"Gate\"", "box = [1, 2, 17]", "2:7: a side of the box is 17"),
        ("\"roll\"", "\"sokoban\"", "1:8: unknown variant `sokoban`"),
        ("kind = \"roll\"", "", "2:1: missing field `kind`"),
    ] {
        assert_error(&TOML.replace(right, wrong), start);
    }
    assert_error("{\"kind\":\"roll\",\n \"rows\":[\"S##G\",\n \"#*##\"]}", "3:4: expected a tile");
    assert_error("{\"kind\":\"roll\",\"lava\":1,\"rows\":[]}", "1:21: unknown field `lava`");
    assert_error(
        "{\"kind\":\"plumber\",\"rows\":[\"-.\"],\"locked\":[[1,1],[1,2]]}",
        "1:49: [1, 2] is locked but holds no pipe",
    );
    assert_error("[{\"kind\":\"roll\"}]", "1:16: missing field `rows`");
    assert!(read(TOML.replace("\"Gate\"", "“Gate”")).unwrap_err().message().contains("typeset"));
    assert!(
        read(b"kind = \"roll\"\nname = \"P\xe1lya\"")
            .unwrap_err()
            .to_string()
            .starts_with("2:10: this text is in a legacy encoding")
    );
}

#[test]
fn a_parsers_complaint_quotes_the_users_words_and_names_no_rust_type() {
    let level = |rest: &str| format!("{{\"kind\":\"roll\",\"rows\":[\"S##G\"]{rest}");
    for (text, words) in [
        (level(",\"menu8\":1}"), "`menu8`"),
        (level(",\"usize EOF a sequence\":1}"), "`usize EOF a sequence`"),
        (level(",\"box\":[1,1.5,2]}"), "expected a whole number"),
        (level(",\"box\":[1,\"u8\",2]}"), "string \"u8\", expected a whole number"),
        (level(",\"switches\":[{\"at\":[1,2],\"open\":[1,3]}]}"), "a list of them is [[1, 2], [3, 4]]"),
        (level(",\"switches\":[7]}"), "expected a table with `at`"),
        (level(",\"wrap\":true}"), "the key `wrap` is for a net puzzle"),
        (level(",\"name\":[]}"), "found a list, expected a string"),
        (level(",\"box\":7}"), "found the number `7`, expected a list"),
        (level(",\"size\":[1]}"), "found a list of 1, expected a list of 2"),
        (level(",\"rows\":[]}"), "duplicate field `rows`"),
        ("kind = 'net'\nrows = ['><']\nwrap = {}".into(), "found a table, expected true or false"),
        (level(",}"), "this is not valid JSON"),
        (level(""), "the text ends too soon"),
        ("{\"kind\":\"SokoBan\",\"rows\":[]}".into(), "`SokoBan`"),
        ("{\"width\":1,\"height\":1,\"tiles\":[300]}".into(), "300 is too large"),
        ("kind = \"roll\"\nrows = [\"S##G\"".into(), "this is not valid TOML"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.message().contains(words), "{text}: {error}");
    }
}

#[test]
fn a_file_that_is_no_text_is_named_for_what_it_is() {
    let files: [(&[u8], _); 6] = [
        (b"<?xml version=\"1.0\"?>\n<svg width=\"9\"/>", "picture"),
        (b"\x89PNG\r\n", "picture"),
        (b"GIF89a\0\0", "picture"),
        (b"PK\x03\x04", "workbook"),
        (b"\x1f\x8b\x08\0", "gzip"),
        (b"\xff\xfe\0\0", "UTF-32"),
    ];
    for (bytes, words) in files {
        assert!(read(bytes).unwrap_err().message().contains(words), "{words}");
    }
}

#[test]
fn the_puzzles_before_a_bad_one_are_yielded() {
    let good = "{\"kind\":\"roll\",\"rows\":[\"S##G\"]}";
    let text = format!("{good}\n{}\n{good}\n", &good[..25]);
    let lines: Vec<_> = Reader::new(text.as_bytes())
        .map(|item| item.map(|entry| entry.line).map_err(|error| error.place().unwrap().line))
        .collect();
    assert_eq!(lines, [Ok(1), Err(2)]);
}

#[test]
fn a_shown_line_is_short_and_harmless() {
    let error = read_as(format!("201 1\n2{0}\x1b{0}3", "1".repeat(99)), Format::S33).unwrap_err();
    let place = error.place().unwrap();
    assert_eq!(
        (place.column, &place.before, &place.after),
        (101, &format!("…{}", "1".repeat(50)), &format!("\u{fffd}{}…", "1".repeat(49)))
    );
}

proptest! {
    #![proptest_config(Config { cases: 6000, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused_at_a_place(
        sample in 0..SAMPLES.len(),
        format in prop::option::of(prop::sample::select(Format::ALL)),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, prop::sample::select(&b"0123459 ,\n\r\"#.:{[]xX\xff\xe2"[..])), 1..5),
    ) {
        let mut bytes = SAMPLES[sample].1.as_bytes().to_vec();
        for (place, removed, byte) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + removed).min(bytes.len()), [byte]);
        }
        prop_assert!(read_as(&bytes, format).err().is_none_or(|error| error.place().is_some()));
    }
}
