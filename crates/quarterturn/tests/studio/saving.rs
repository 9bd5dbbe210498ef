//! Saving one level back into its file.
#![cfg(test)]

use proptest::prelude::*;
use quarterturn::api::{FileReading, Problem};
use serde_json::{Value, json};

use crate::{ask, gallery};

fn levels(file: &[u8]) -> Value {
    loaded(file)["levels"].take()
}

pub fn loaded(file: &[u8]) -> Value {
    json!(FileReading::new(file, None, false).load(file, "file".into(), None).unwrap())
}

fn try_save(
    file: &[u8],
    index: usize,
    edits: Value,
    name: Option<&str>,
    allow: &[String],
) -> Result<Vec<u8>, Problem> {
    let was = levels(file)[index].clone();
    let mut level = ask(json!({ "ask": "edit", "level": was, "edits": edits }))["level"].take();
    name.into_iter().for_each(|name| level["name"] = name.into());
    let request = json!({ "index": index, "was": was, "level": level, "allow": allow }).to_string();
    FileReading::new(file, None, false).saved(file, &request)
}

fn saved(file: &str, index: usize, edits: Value) -> String {
    String::from_utf8(try_save(file.as_bytes(), index, edits, None, &[]).expect(file)).unwrap()
}

fn paint(row: usize, col: usize, tile: &str) -> Value {
    json!([{ "tool": "paint", "at": [row, col], "tile": tile }])
}

fn turn() -> Value {
    json!([{ "tool": "turn", "at": [1, 1] }])
}

const SAVE: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :3:Net\nPARAMS  :3:2x1\n\
                    CPARAMS :3:2x1\nDESC    :2:22\nNSTATES :1:2\nSTATEPOS:1:2\nMOVE    :4:A0,0\n";

#[test]
fn only_the_edited_puzzle_changes() {
    let cases = [
        ("Level one\n\n4 2\n2113\n1111\n\n", 0, paint(2, 1, "."), "1111", "0111"),
        ("```\n水管工\n1 2\n5 6\n```\n", 0, turn(), "5 6", "6 6"),
        ("Boards\n1,4\nx..o\n\n1 5\nX...O\n0 0\nnotes 1\n", 1, paint(1, 2, "!"), "X...O", "XE..O"),
        ("1 5\nX...O\n1,4\nx..o\n0 0\n", 0, paint(1, 2, "!"), "X...O", "XE..O"),
        ("Round 7\n2\n2\n12\n34\n\n1\n1\n2\n", 0, turn(), "12\n34", "22\n34"),
        ("2x1b0.5:14\nhttps://example.org/net.html#2x1:22\n  1x2:82", 1, turn(), "#2x1:22", "#2x1:12"),
        (
            &format!(
                "{SAVE}{}",
                SAVE.replace(":22", ":44").replace("MOVE    :4:A0,0\n", "").replace(":1:2", ":1:1")
            ),
            1,
            turn(),
            ":44",
            ":24",
        ),
        (
            "{ \"id\": 7,\n  \"width\": 2, \"height\": 2,\n  \"tiles\": [1,8,\n 1, 8], \"by\": {\"a\": [1]}\n}\n",
            0,
            turn(),
            "[1,8,",
            "[32,8,",
        ),
        (
            "{\"rows\": [\"><\"], \"kind\": \"net\"} {\"kind\":\"net\", \"rows\":[\"╸╺\"]}\n",
            1,
            turn(),
            "╸╺",
            "╹╺",
        ),
        ("```\n╺╸\n```\n", 0, turn(), "╺╸", "╻╸"),
        (
            "```toml\n# Mine\nkind = 'net' # why\nrows = [\n\t'>7', # top\n\t'.^',\n]\n\n# end\n```\n",
            0,
            turn(),
            "'>7'",
            "'v7'",
        ),
    ];
    for (file, index, edits, old, new) in cases {
        let expected = file.replacen(old, new, 1);
        assert_eq!(saved(file, index, json!([])), file);
        assert_eq!(saved(file, index, edits.clone()), expected);
        let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(saved(&windows(file), index, edits.clone()), windows(&expected));
        let wide = |text: &str| Vec::from_iter(windows(text).encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(try_save(&wide(file), index, edits, None, &[]), Ok(wide(&expected)));
    }
    let titled = |row: &str| [b"P\xe9lda\n4 2\n2113\n", row.as_bytes()].concat();
    assert_eq!(try_save(&titled("1111"), 0, paint(2, 1, "."), None, &[]), Ok(titled("0111")));
}

#[test]
fn an_edited_row_keeps_the_style_of_its_file() {
    let taller = json!([{ "tool": "resize", "width": 2, "height": 2 }, { "tool": "paint", "at": [2, 2], "tile": "L" }]);
    let python =
        "{\n  \"kind\": \"net\",\n  \"rows\": [\n    \"\\u257a\\u2513\",\n    \".\\u2579\"\n  ]\n}\n";
    let pack = "{\"kind\": \"pack\", \"levels\": [\n  {\"kind\": \"net\", \"rows\": [\"><\"]},\n  \
                {\"kind\": \"roll\", \"rows\": [\n    \"S##G\",\n    \"####\"\n  ]}\n]}\n";
    for (file, index, edits, old, new) in [
        ("kind = \"plumber\"\nrows = [\"-7\", \".L\"]\n", 0, turn(), "-7", "|7"),
        ("kind = \"plumber\"\nrows = [\"━┓\", \".┗\"]\n", 0, turn(), "━┓", "┃┓"),
        ("kind = \"plumber\"\nrows = [\n  '-7',\n]\n", 0, taller.clone(), "'-7',", "'-7',\n  '.L',"),
        ("kind = \"net\"\nrows = [\"╶╮\", \" ╵\"]\n", 0, turn(), "╶╮", "╷╮"),
        ("kind = \"net\"\ngrid = \"hexagonal\"\nrows = [\"d AD a\"]\n", 0, turn(), "d AD", "x AD"),
        ("╶┐\n ╵\n", 0, turn(), "╶┐", "╷┐"),
        ("{\"kind\": \"plumber\", \"rows\": [\n  \"-7\"\n]}\n", 0, taller, "\"-7\"", "\"-7\",\n  \".L\""),
        (python, 0, turn(), "u257a", "u257b"),
        (pack, 1, paint(2, 1, "!"), "####", "!###"),
        (pack, 0, turn(), "><", "v<"),
    ] {
        assert_eq!(saved(file, index, edits), file.replacen(old, new, 1));
    }
}

#[test]
fn a_download_says_what_it_drops_and_what_it_needs() {
    let export = |level: &Value, format: &str| {
        let files = ask(json!({ "ask": "export", "level": level }));
        files.as_array().unwrap().iter().find(|file| file["format"] == format).unwrap().clone()
    };
    let ring = json!({ "kind": "net", "name": "Ring", "rule": "closed", "rows": ["7F", "JL"] });
    let losses = ["how the tiles lie", "the name \"Ring\""]
        .map(|what| format!("{what}, which the piperotation format cannot hold"));
    assert_eq!(export(&ring, "piperotation")["losses"], json!(losses));
    assert_eq!(export(&ring, "p4003")["needsFormat"], true);
    assert_eq!(export(&json!({ "kind": "plumber", "rows": ["F7", "L."] }), "plumber")["needsFormat"], true);
    assert_eq!(export(&ring, "tmx")["picture"]["name"], quarterturn::format::TILESET_PICTURE);
    for level in gallery() {
        let file = export(&level, "toml");
        assert_eq!(Vec::from_iter(file.as_object().unwrap().keys()), ["format", "text"]);
    }
}

const WIRED: &str = r#"# My level
kind = "roll"
rows = [
  "Sox--#G",  # the lane
]

# the first
[[switches]]
at = [1, 3]
open = [
  [1, 4], # near
  [1, 5], # far
]

# the second
[[switches]]
at = [1, 2]  # soft
toggle = [[1, 5]]
"#;

#[test]
fn comments_stay_with_what_they_speak_of() {
    let wire = json!([{ "tool": "wire", "at": [1, 2], "bridge": [1, 4], "effect": "toggle" }]);
    assert_eq!(saved(WIRED, 0, wire), WIRED.replace("[[1, 5]]", "[[1, 5], [1, 4]]"));
    let taller = saved(WIRED, 0, json!([{ "tool": "resize", "width": 7, "height": 2 }]));
    assert_eq!(taller, WIRED.replace("lane\n", "lane\n  \".......\",\n"));
    let cut = json!([{ "tool": "wire", "at": [1, 3], "bridge": [1, 4], "effect": "open" }]);
    let allowed = ["it would lose the comment “# near”".to_owned()];
    assert_eq!(
        try_save(WIRED.as_bytes(), 0, cut, None, &allowed),
        Ok(WIRED.replace("  [1, 4], # near\n", "").into())
    );
}

#[test]
fn what_must_go_is_named_and_goes_only_if_that_is_allowed() {
    for (file, edits, name, words) in [
        (WIRED, paint(1, 2, "#"), None, "the comment “# the second”"),
        ("4 1\n2113\n", json!([]), Some("Stroll"), "the name \"Stroll\", which the s33 format cannot hold"),
        (SAVE, turn(), None, "the saved game's 1 move"),
        ("2x1b0.5:22\n", turn(), None, "the generator's options"),
        (WIRED, paint(1, 7, "#"), None, "not finished"),
    ] {
        let save = |allow: &[String]| try_save(file.as_bytes(), 0, edits.clone(), name, allow);
        let refusal = save(&["something else".into()]).unwrap_err();
        assert!(refusal.error.contains(words), "{refusal:?}");
        assert!(save(&refusal.harms).is_ok());
    }
}

#[test]
fn a_puzzle_that_has_moved_in_its_file_is_found() {
    let was = levels(b"2x1:22\n")[0].clone();
    let request = json!({ "index": 0, "was": was, "level": { "kind": "net", "rows": ["><"] } }).to_string();
    let file = b"1x2:11\n2x1:22\n";
    assert_eq!(FileReading::new(file, None, false).saved(file, &request), Ok(b"1x2:11\n2x1:14\n".into()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: prop::test_runner::RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_level_can_take_the_place_of_any_other_and_no_comment_goes_unsaid(
        [old, new] in prop::array::uniform2(prop::sample::select(gallery())),
        format in prop::sample::select(&["toml", "json"][..]),
    ) {
        let exported = ask(json!({ "ask": "export", "level": old }));
        let text = exported.as_array().unwrap().iter().find(|file| file["format"] == format).unwrap()["text"].as_str().unwrap();
        let comments = Vec::from_iter((0..text.lines().count()).map(|line| format!("# {line}.")).filter(|_| format == "toml"));
        let file: String = text.lines().enumerate().map(|(line, text)| format!("{text} {}\n", comments.get(line).map_or("", |comment| comment))).collect();
        let save = |allow: &[String]| {
            let request = json!({ "index": 0, "was": old, "level": new, "allow": allow }).to_string();
            FileReading::new(file.as_bytes(), None, false).saved(file.as_bytes(), &request)
        };
        let harms = save(&[]).err().map(|refusal| refusal.harms).unwrap_or_default();
        let after = save(&harms).unwrap();
        prop_assert_eq!(levels(&after), json!([new]));
        let after = String::from_utf8(after).unwrap();
        prop_assert!(comments.iter().all(|comment| after.contains(comment) != harms.concat().contains(comment)));
    }
}
