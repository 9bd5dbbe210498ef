use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{ask, gallery};

fn edited(level: &Value, edits: Value) -> Value {
    ask(json!({ "ask": "edit", "level": level, "edits": edits }))
}

#[test]
fn a_wire_is_laid_changed_and_cut_and_goes_with_its_bridge() {
    let level = json!({ "kind": "roll", "rows": ["So#-##G"] });
    let wire = |effect| json!({ "tool": "wire", "at": [1, 2], "bridge": [1, 4], "effect": effect });
    let switches = |edits| edited(&level, edits)["level"]["switches"].clone();
    assert_eq!(switches(json!([wire("toggle"), wire("open")])), json!([{ "at": [1, 2], "open": [[1, 4]] }]));
    assert_eq!(switches(json!([wire("open"), wire("open")])), Value::Null);
    assert_eq!(switches(json!([wire("open"), { "tool": "paint", "at": [1, 4], "tile": "#" }])), Value::Null);
}

#[test]
fn a_half_made_level_is_drawn_with_its_flaw() {
    let half = edited(
        &json!({ "kind": "roll", "rows": ["S##G##"] }),
        json!([{ "tool": "paint", "at": [1, 2], "tile": "@" }]),
    );
    assert!(half["flaw"]["words"].as_str().unwrap().contains("needs two targets"));
    let whole = edited(&half["level"], json!([{ "tool": "aim", "at": [1, 2], "to": [[1, 3], [1, 6]] }]));
    assert_eq!(
        (&whole["flaw"], &whole["level"]["splits"][0]["to"]),
        (&Value::Null, &json!([[1, 3], [1, 6]]))
    );
}

#[test]
fn the_start_moves_and_then_takes_each_face_in_turn() {
    let mut level = json!({ "kind": "roll", "rows": ["S##", "##G"] });
    for rows in [["#S#", "##G"], ["#S#", "#SG"], ["#SS", "##G"], ["#S#", "##G"]] {
        level = edited(&level, json!([{ "tool": "paint", "at": [1, 2], "tile": "S" }]))["level"].take();
        assert_eq!(level["rows"], json!(rows));
    }
}

#[test]
fn the_outlet_follows_its_corner_when_the_board_is_resized() {
    let level = edited(
        &json!({ "kind": "plumber", "rows": ["-7", ".L"] }),
        json!([{ "tool": "resize", "width": 3, "height": 3 }]),
    );
    assert_eq!(level["level"], json!({ "version": 1, "kind": "plumber", "rows": ["─┐.", ".└.", "..."] }));
}

#[test]
fn a_link_and_a_barrier_belong_to_both_their_tiles() {
    let barrier = |at, side| json!({ "tool": "barrier", "at": at, "side": side });
    let edits = json!([{ "tool": "link", "at": [2, 1], "side": 1 }, barrier([2, 1], 0), barrier([2, 2], 2), barrier([2, 2], 1)]);
    let level = &edited(&json!({ "kind": "net", "rows": ["><", ".."] }), edits)["level"];
    assert_eq!(
        (&level["rows"], &level["barriers"]),
        (&json!(["┏╸", "╹."]), &json!([{ "at": [1, 2], "side": "down" }]))
    );
}

fn any_edit() -> impl Strategy<Value = Value> {
    let tools = [
        "resize", "paint", "paint", "paint", "wire", "aim", "box", "turn", "scramble", "lock", "inlet",
        "outlet", "link", "barrier", "wrap",
    ];
    let tiles: Vec<_> = ".#SG!=-ox@L".chars().collect();
    (prop::sample::select(tools.to_vec()), prop::sample::select(tiles), prop::array::uniform6(1..8_u8)).prop_map(|(tool, tile, [a, b, c, d, e, f])| {
        json!({
            "tool": tool, "tile": tile, "at": [a, b], "bridge": [c, d], "to": [[c, d], [e, f]], "effect": "toggle",
            "width": a, "height": b, "sides": [1, c, d], "seed": e, "side": f, "wrap": a > 3,
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_leave_a_level_that_opens_again(start in prop::sample::select(gallery()), edits in prop::collection::vec(any_edit(), 25)) {
        let mut answer = edited(&start, json!([]));
        for edit in edits {
            let next = edited(&answer["level"], json!([edit]));
            if next["error"].is_null() {
                answer = next;
            }
        }
        prop_assert!(edited(&answer["level"], json!([])) == answer);
        let shown = ask(json!({ "ask": "show", "level": answer["level"] }));
        prop_assert_eq!(shown["error"].is_null(), answer["flaw"].is_null());
    }
}
