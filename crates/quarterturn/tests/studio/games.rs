//! Positions that are handed back, what is heard of a move, and a pack as a game.
#![cfg(test)]

use std::collections::BTreeSet;

use quarterturn::{Budget, api};
use serde_json::{Value, json};

use crate::{ask, gallery};

fn roll(rows: &[&str], keys: Value) -> Value {
    let mut level = json!({ "kind": "roll", "rows": rows });
    level.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    level
}

fn letters(moves: &str) -> Value {
    moves.chars().map(String::from).collect()
}

/// A level, some moves, the sounds of the last, and what is said of it.
fn events() -> Vec<(Value, &'static str, &'static str, &'static str)> {
    let plain = |row| roll(&[row], json!({}));
    let wired = roll(&["So#-=#G"], json!({ "switches": [{ "at": [1, 2], "toggle": [[1, 4], [1, 5]] }] }));
    let split = roll(&["S##@##G"], json!({ "splits": [{ "at": [1, 4], "to": [[1, 1], [1, 3]] }] }));
    let teleport = roll(&["S##T##G"], json!({ "teleports": [{ "at": [1, 4], "to": [1, 7] }] }));
    let die = roll(&["S#2G"], json!({ "die": { "top": 1, "north": 2, "east": 3 } }));
    let own = roll(
        &["SA####G"],
        json!({ "tiles": { "A": { "name": "ice", "becomes": "B" }, "B": { "name": "slush" } } }),
    );
    vec![
        (plain("S##G"), "RR", "stand sink win", "Solved!"),
        (plain("S#.G"), "R", "fall", "falls off the edge"),
        (plain("S##!##G"), "RR", "shatter fall", "fragile"),
        (plain("S^#G"), "R", "shatter fall", "holds only a standing box"),
        (plain("S%####G"), "RR", "stand crumble", "The floor falls away at [1, 2]."),
        (plain("S##?#####G"), "RRR", "lie crack", "[1, 4] turns into fragile tile."),
        (own, "RR", "stand crack", "[1, 2] turns into slush."),
        (wired, "R", "lie switch raise lower", "swings up at [1, 4]. A bridge swings away at [1, 5]."),
        (split.clone(), "RR", "stand split", "splits"),
        (split.clone(), "RRS", "swap", ""),
        (split, "RRR", "cube join", "The cubes join."),
        (teleport, "RR", "stand sink win teleport", "Teleported. Solved!"),
        (
            roll(&["S##G"], json!({ "gems": [[1, 2]] })),
            "R",
            "lie gem unseal",
            "Gem collected. The goal is open.",
        ),
        (die, "RR", "refuse", "has the 6 up, but that tile takes only the 2"),
    ]
}

#[test]
fn each_event_is_heard_and_told_and_its_motion_ends_at_rest() {
    for (level, moves, cues, said) in events() {
        let (history, action) = moves.split_at(moves.len() - 1);
        let step = |backward| {
            ask(
                json!({ "ask": "step", "level": level, "history": letters(history), "action": action, "backward": backward }),
            )
        };
        let forward = step(false);
        let heard =
            Vec::from_iter(forward["cues"].as_array().unwrap().iter().map(|cue| cue[1].as_str().unwrap()));
        assert_eq!(heard.join(" "), cues, "{level}");
        assert!(forward["said"].as_str().unwrap().contains(said), "{}", forward["said"]);

        let sprites = |moves| {
            ask(json!({ "ask": "show", "level": level, "history": letters(moves) }))["board"]["sprites"]
                .take()
        };
        let [before, after] =
            [history, if forward["refusal"].is_null() { moves } else { history }].map(sprites);
        assert!(crate::play::after_frames(&before, &forward) == after, "{level}");
        assert!(crate::play::after_frames(&after, &step(true)) == before, "{level} backward");
    }
}

#[test]
fn going_on_from_a_snapshot_is_as_replaying_the_history() {
    let solutions =
        gallery().into_iter().map(|level| (ask(json!({ "ask": "solution", "level": level })), level));
    let pinning = (
        json!([{ "pin": [1, 1] }, { "pin": [1, 2] }, [{ "at": [1, 1], "steps": -5 }]]),
        json!({ "kind": "net", "rows": ["v|<"] }),
    );
    let others = events().into_iter().map(|(level, moves, ..)| (letters(&moves[..moves.len() - 1]), level));
    for (actions, level) in solutions.chain(others).chain([pinning]) {
        let mut from = ask(json!({ "ask": "show", "level": level }))["snapshot"].take();
        for action in actions.as_array().unwrap() {
            from = ask(json!({ "ask": "step", "level": level, "from": from, "action": action }))["snapshot"]
                .take();
        }
        let replayed = ask(json!({ "ask": "show", "level": level, "history": actions }));
        assert!(
            replayed["error"].is_null()
                && ask(json!({ "ask": "show", "level": level, "from": from })) == replayed,
            "{level}"
        );
    }
}

#[test]
fn a_position_that_the_level_cannot_be_in_is_refused() {
    let level = roll(&["S#.!##G"], json!({}));
    let start = ask(json!({ "ask": "show", "level": level }))["snapshot"].take();
    let changes = [
        ("cells", json!([[1, 3], [1, 3]])),
        ("cells", json!([[1, 4], [1, 4]])),
        ("cells", json!([[1, 4], [1, 7]])),
        ("cells", json!([[9, 9], [9, 9]])),
        ("is_split", json!(true)),
        ("is_won", json!(true)),
        ("changed", json!([[[1, 3], "#"]])),
        ("collected", json!([[1, 2]])),
    ];
    for (key, value) in changes {
        let mut from = start.clone();
        from["roll"][key] = value;
        assert_eq!(
            ask(json!({ "ask": "hint", "level": level, "from": from }))["error"],
            "that is not a position of this level",
            "{from}"
        );
    }
    assert!(
        ask(json!({ "ask": "show", "level": { "kind": "net", "rows": ["v<"] }, "from": start }))["error"]
            .is_string()
    );
}

#[test]
fn a_hint_keeps_to_the_pins_or_names_one_that_is_wrong() {
    // Either way round wins.
    let ring = json!({ "kind": "net", "wrap": true, "rows": ["^^"] });
    for steps in [1, -1] {
        let history = json!([[{ "at": [1, 1], "steps": steps }], { "pin": [1, 1] }]);
        assert_eq!(ask(json!({ "ask": "hint", "level": ring, "history": history }))["at"], json!([1, 2]));
    }
    let hint = ask(json!({ "ask": "hint", "level": ring, "history": [{ "pin": [1, 2] }] }));
    assert_eq!(hint["words"], "Free the pinned tile at [1, 2].");
}

fn pack_with(keys: &str) -> Value {
    let content = format!("{keys}\nkind = 'pack'\n[[levels]]\nkind = 'net'\nrows = ['v<']\n");
    ask(json!({ "ask": "openPack", "content": content }))
}

#[test]
fn a_packs_look_is_kept_and_a_slip_in_it_is_named() {
    let pack = pack_with("language = 'HU'\nunlock = 3.0\ntheme = { water = '#0AF', base = 'Neon' }");
    let keys = ["language", "unlock", "theme"].map(|key| pack[key].clone());
    assert_eq!(keys, [json!("hu"), json!(3), json!({ "base": "neon", "water": "#00aaff" })]);
    for file in ask(json!({ "ask": "exportPack", "pack": pack })).as_array().unwrap() {
        assert_eq!(ask(json!({ "ask": "openPack", "content": file["text"] })), pack);
    }
    assert_eq!(pack_with("unlock = 'all'")["unlock"], "all");
    for (keys, complaint) in [
        ("language = 'de'", "use en, hu or zh"),
        ("unlock = 0", "from 1"),
        ("unlock = 'some'", "expected \"all\""),
        ("theme = 'pink'", "ember"),
        ("theme = { base = 'dark', flor = '#fff' }", "floor"),
        ("theme = { box = 'red' }", "#88ccee"),
    ] {
        let error = pack_with(keys)["error"].take();
        assert!(
            error.as_str().is_some_and(|error| error.starts_with("line 1,") && error.contains(complaint)),
            "{error}"
        );
    }
}

#[test]
fn a_games_rules_are_told_once_and_name_no_letter_of_an_answer() {
    let level = gallery().into_iter().find(|level| level["name"] == "Parting Ways").unwrap();
    let game = ask(json!({ "ask": "publish", "pack": { "kind": "pack", "levels": [level, level] } }));
    let rules = game["rules"].to_string();
    assert!(rules.contains("swapping is free") && rules.contains("emblem") && !rules.contains("S chooses"));
    assert_eq!(game["stages"][1]["rules"].as_array().unwrap().len(), game["rules"].as_array().unwrap().len());
}

#[test]
fn a_games_engine_speaks_with_the_words_that_were_published() {
    let mut tables = BTreeSet::new();
    for (language, hint) in [
        ("en", "Turn the tile at [1, 1] anticlockwise once."),
        ("hu", "Forgasd balra egyszer"),
        ("zh", "逆时针转一次"),
    ] {
        let game = ask(
            json!({ "ask": "publish", "pack": pack_with(&format!("language = '{language}'\ntheme = 'ember'")) }),
        );
        let request = json!({ "ask": "hint", "level": game["stages"][0]["level"], "theme": game["theme"], "words": game["words"] });
        let reply = api::answer_in_game(&request.to_string(), &Budget::default());
        assert!(reply.contains(hint) && !reply.contains("{$"), "{reply}");
        tables.insert(game["words"].to_string());
    }
    assert_eq!(tables.len(), 3);
}
