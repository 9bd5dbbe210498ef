use serde_json::{Value, json};

use crate::{ask, gallery};

#[cfg(test)]
pub(crate) fn after_frames(sprites: &Value, step: &Value) -> Value {
    let mut sprites = sprites.clone();
    for change in step["frames"].as_array().unwrap().iter().flat_map(|frame| frame.as_array().unwrap()) {
        sprites[change[0].as_u64().unwrap() as usize] = change[1].clone();
    }
    sprites
}

/// The page only ever patches its board, so any difference would stay on the screen.
#[test]
fn motions_end_on_the_board_as_it_then_is_and_the_solution_wins() {
    for level in gallery() {
        let actions = ask(json!({ "ask": "solution", "level": level }));
        let actions = actions.as_array().unwrap();
        let show = |count: usize| ask(json!({ "ask": "show", "level": level, "history": actions[..count] }));
        let mut before = show(0);
        for (count, action) in actions.iter().enumerate() {
            let after = show(count + 1);
            for (backward, from, to) in [(false, &before, &after), (true, &after, &before)] {
                let history = &actions[..count];
                let step = ask(
                    json!({ "ask": "step", "level": level, "history": history, "action": action, "backward": backward }),
                );
                let sprites = after_frames(&from["board"]["sprites"], &step);
                assert!(
                    sprites == to["board"]["sprites"],
                    "{} step {count}, backward {backward}",
                    level["name"]
                );
                assert_eq!(step["state"], to["state"]);
            }
            assert_eq!(after["state"]["won"], count + 1 == actions.len());
            before = after;
        }
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let cases = [
        (json!({ "kind": "roll", "rows": ["S##!##G"] }), json!(["R"]), json!("R"), "fragile"),
        (json!({ "kind": "roll", "rows": ["S##G"] }), json!([]), json!("U"), "edge"),
        (
            json!({ "kind": "plumber", "rows": ["||"], "locked": [[1, 1]] }),
            json!([]),
            json!([{ "at": [1, 1], "steps": 1 }]),
            "locked",
        ),
    ];
    for (level, history, action, reason) in cases {
        let shown = ask(json!({ "ask": "show", "level": level, "history": history }));
        let step = ask(json!({ "ask": "step", "level": level, "history": history, "action": action }));
        assert!(step["refusal"].as_str().unwrap().contains(reason));
        assert_eq!(after_frames(&shown["board"]["sprites"], &step), shown["board"]["sprites"]);
    }
}

#[test]
fn a_lost_game_names_the_last_position_that_could_be_won() {
    let switch = json!({ "at": [1, 1], "close": [[1, 8]] });
    let level = json!({ "kind": "roll", "rows": ["x##S###=#G"], "switches": [switch] });
    let outlook = |history: Value| ask(json!({ "ask": "outlook", "level": level, "history": history }));
    assert_eq!(outlook(json!(["L"]))["status"], "solved");
    assert_eq!(outlook(json!(["L", "L", "R", "R"])), json!({ "status": "unsolvable", "keep": 1 }));
}

#[test]
fn par_counts_each_turn_the_shorter_way() {
    let par = |level| ask(json!({ "ask": "par", "level": level }));
    assert_eq!(
        par(json!({ "kind": "net", "rows": ["v|>"] })),
        json!({ "status": "solved", "best": 4, "exact": true })
    );
    assert_eq!(
        par(json!({ "kind": "net", "wrap": true, "rows": ["^>"] })),
        json!({ "status": "solved", "best": 1, "exact": true })
    );
}

#[test]
fn a_hint_for_a_net_gives_its_reason() {
    let hint = ask(json!({ "ask": "hint", "level": { "kind": "net", "rows": ["v<"] } }));
    assert_eq!(hint["words"], "Turn the tile at [1, 1] anticlockwise once.");
    assert_eq!(hint["reasons"], json!(["it cannot point up, left or down: the board ends there"]));
}

/// Choosing the other cube is free, so hints could swap to and fro for ever.
#[test]
fn following_the_hints_wins_a_roll_level_in_the_fewest_moves() {
    for level in gallery().into_iter().filter(|level| level["kind"] == "roll") {
        let mut history = String::new();
        let hint = |history: &str| {
            ask(json!({ "ask": "hint", "level": level, "history": Vec::from_iter(history.chars()) }))
        };
        while let Some(words) = hint(&history)["words"].as_str() {
            history += &words.trim_start_matches("Roll ")[..1].to_uppercase();
            assert!(!history.ends_with("SS") && history.len() < 200, "{history}");
        }
        assert_eq!(hint(&history)["error"], "the level is already won");
        assert_eq!(ask(json!({ "ask": "par", "level": level }))["best"], history.replace('S', "").len());
    }
}

#[test]
fn a_hint_swaps_cubes_only_when_the_chosen_one_has_no_best_move() {
    let level = gallery().into_iter().find(|level| level["name"] == "Parting Ways").unwrap();
    let left = |history: &str| {
        let actions =
            ask(json!({ "ask": "solution", "level": level, "history": Vec::from_iter(history.chars()) }));
        actions.as_array().map(|actions| actions.iter().filter(|&action| action != "S").count())
    };
    let (mut history, mut swaps) = (String::new(), 0);
    let hint = |history: &str| {
        ask(json!({ "ask": "hint", "level": level, "history": Vec::from_iter(history.chars()) }))
    };
    while let Some(words) = hint(&history)["words"].as_str() {
        let letter = words.trim_start_matches("Roll ")[..1].to_uppercase();
        if letter == "S" {
            swaps += 1;
            assert!(
                "UDLR"
                    .chars()
                    .all(|way| left(&format!("{history}{way}"))
                        .is_none_or(|after| Some(after) >= left(&history))),
                "{history}"
            );
        }
        history += &letter;
    }
    assert!(swaps > 0);
}

#[test]
fn a_position_that_is_undecided_is_not_called_lost() {
    // The first switch cuts the box off. Before that there are too many settings of the others to search.
    let toggles = (7..=26).map(|col| json!({ "at": [1, col], "toggle": [[1, col + 20], [1, col + 21]] }));
    let switches = Vec::from_iter(toggles.chain([json!({ "at": [1, 1], "close": [[1, 2]] })]));
    let rows = [format!("o=##S#{}{}G", "o".repeat(20), "-".repeat(21))];
    let level = json!({ "kind": "roll", "box": [1, 1, 1], "rows": rows, "switches": switches });
    let request = json!({ "ask": "outlook", "level": level, "history": ["L", "L", "L", "L"] }).to_string();
    let answer =
        quarterturn::studio::answer(&request, &quarterturn::Budget::unlimited().with_memory(1 << 20));
    assert_eq!(answer, r#"{"status":"unsolvable","keep":null}"#);
}

#[test]
fn a_plumber_is_told_of_a_false_trail_once_past_its_fork() {
    let level = json!({ "kind": "plumber", "rows": ["J.F7", "7||F", "J.7-"] });
    let solvable = json!({ "kind": "plumber", "rows": ["-7..", "F7|7", "|..L"] });
    let turn = |row: u8, col: u8, steps: i8| json!([{ "at": [row, col], "steps": steps }]);
    let astray = |level: &Value, history: Value| {
        ask(json!({ "ask": "outlook", "level": level, "history": history }))["astray"] == true
    };
    assert!(!astray(&solvable, json!([turn(2, 2, 1)])), "the fork may be half turned");
    assert!(astray(&solvable, json!([turn(2, 2, 1), turn(2, 1, 4)])));
    assert!(!astray(&solvable, json!([turn(2, 2, 2), turn(2, 3, 1)])));
    assert!(
        !astray(&level, json!([turn(1, 1, -1), turn(2, 1, 2)])),
        "a level with no path has no false trail"
    );
}

#[test]
fn a_switch_shows_through_the_box_that_covers_it() {
    let piece = |rows: &str| {
        let shown =
            ask(json!({ "ask": "show", "level": { "kind": "roll", "rows": [rows] }, "history": ["R"] }));
        shown["board"]["sprites"].as_array().unwrap().last().unwrap().as_str().unwrap().to_owned()
    };
    assert!(
        piece("S#o######G").strip_prefix(&piece("S########G")).is_some_and(|more| more.contains("opacity"))
    );
    assert_eq!(piece("S#######oG"), piece("S########G"));
}
