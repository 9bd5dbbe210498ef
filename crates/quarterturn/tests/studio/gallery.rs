use serde_json::json;

use crate::{ask, gallery};

#[test]
fn every_level_is_a_fair_puzzle() {
    for level in gallery() {
        let verdict = ask(json!({ "ask": "analyze", "level": level }));
        let (report, name) = (&verdict["report"], &level["name"]);
        assert_eq!((&report["status"], &verdict["startsWon"]), (&json!("solved"), &json!(false)), "{name}");
        if level["kind"] == "roll" {
            assert_eq!((&report["needless"], &report["unused_floor"]), (&json!([]), &json!([])), "{name}");
        } else {
            assert_eq!(report["unique"], true, "{name}");
        }
    }
}

#[test]
fn every_mechanism_is_shown() {
    let levels = json!(gallery()).to_string();
    for sign in [
        "^",
        "%",
        "?",
        "gems",
        "teleports",
        "die",
        "becomes",
        "┬",
        "!",
        "toggle",
        "open",
        "splits",
        "box",
        "inlet",
        "locked",
        "barriers",
        "hexagonal",
        r#""wrap":true"#,
    ] {
        assert!(levels.contains(sign), "{sign}");
    }
}
