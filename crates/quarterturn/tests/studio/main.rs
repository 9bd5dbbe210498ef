//! The studio's engine, asked as its page asks it.

mod edit;
mod gallery;
mod games;
mod packs;
mod play;
mod requests;
mod saving;

use quarterturn::{Budget, studio};
use serde_json::{Value, json};

#[cfg(test)]
fn ask(request: Value) -> Value {
    serde_json::from_str(&studio::answer(&request.to_string(), &Budget::default())).unwrap()
}

#[cfg(test)]
fn gallery() -> Vec<Value> {
    ask(json!({ "ask": "gallery" })).as_array().unwrap().iter().map(|card| card["level"].clone()).collect()
}

#[test]
fn bad_requests_get_an_error() {
    let roll = json!({ "kind": "roll", "rows": ["S##G"] });
    let far = json!([u64::MAX, u64::MAX]);
    let requests = [
        json!(null),
        json!({ "ask": "dance" }),
        json!({ "ask": "show" }),
        json!({ "ask": "show", "level": roll, "history": ["U"] }),
        json!({ "ask": "show", "level": roll, "history": [[{ "at": [1, 1], "steps": 1 }]] }),
        json!({ "ask": "show", "level": { "kind": "net", "rows": ["><"] }, "history": [[{ "at": far, "steps": -128 }]] }),
        json!({ "ask": "edit", "level": { "kind": "roll", "rows": ["é#", "###"] } }),
        json!({ "ask": "edit", "level": { "kind": "roll", "rows": [] } }),
        json!({ "ask": "edit", "level": { "version": 2, "kind": "roll", "rows": ["S##G"] } }),
        json!({ "ask": "edit", "level": roll, "edits": [{ "tool": "paint", "at": far, "tile": "S" }] }),
        json!({ "ask": "edit", "level": roll, "edits": [{ "tool": "resize", "width": u64::MAX, "height": 2 }] }),
        json!({ "ask": "generate", "kind": "net", "width": 101, "height": 2, "seed": 1 }),
        json!({ "ask": "open", "content": [255, 0, 254] }),
    ];
    for request in requests {
        assert!(ask(request.clone())["error"].is_string(), "{request}");
    }
}

#[test]
fn every_format_that_fits_gives_the_level_back() {
    for level in gallery() {
        for file in ask(json!({ "ask": "export", "level": level })).as_array().unwrap() {
            if file["refusal"].is_null() && file["format"] != "svg" {
                let mut opened =
                    ask(json!({ "ask": "open", "content": file["text"], "format": file["format"] }));
                opened[0]["name"] = level["name"].clone();
                if file["format"] == "hexapipes" && level["grid"] == "etrat" {
                    // The same cells, under the odd height at which the site shows them all.
                    assert_eq!(opened[0].as_object_mut().unwrap().remove("size"), Some(json!([5, 5])));
                }
                assert_eq!(opened, json!([level]), "{file}");
            }
        }
    }
}

#[test]
fn a_name_never_reaches_the_markup_of_the_board() {
    let level = json!({ "kind": "roll", "name": "<script>", "rows": ["S##G"] });
    for (question, markup) in
        [("show", "/board"), ("edit", "/board"), ("analyze", ""), ("thumbnail", ""), ("hint", "")]
    {
        let markup = ask(json!({ "ask": question, "level": level })).pointer(markup).unwrap().to_string();
        assert!(markup.contains("<path") && !markup.contains("script"), "{question}");
    }
}
