//! Options, by every way that they come in.

use quarterturn::{Budget, api};
use serde_json::{Value, json};

fn respond(request: Value) -> Result<Value, String> {
    let reply =
        api::respond(&request.to_string(), &Budget::default(), &()).map_err(|problem| problem.error)?;
    serde_json::from_str(&reply).map_err(|error| error.to_string())
}

#[test]
fn a_bad_option_is_named() {
    let generate = |key: &str, value: Value| json!({ "kind": "roll", "size": "6x5", key: value });
    for (call, options, words) in [
        ("solve", json!({ "timeLimit": -1, "wrap": true }), "invalid value for `time_limit`"),
        ("solve", json!({ "wrap": 1, "explain": 1 }), "invalid value for `wrap`"),
        ("analyze", json!({ "explain": true }), "analyze has no option `explain`"),
        ("check", json!({ "shortest": "yes" }), "invalid value for `shortest`"),
        ("check", json!({ "extracts": true }), "check has no option `extracts`"),
        ("convert", json!({}), "missing field `to`"),
        ("generate", generate("with_", json!("fragile, ice")), "invalid value for `with`"),
        ("generate", generate("box", json!([1])), "invalid value for `box`"),
        ("generate", generate("trees", json!(false)), "generate has no option `trees`"),
        ("generate", generate("barriers", json!(0)), "--barriers is only for net puzzles"),
    ] {
        let error =
            respond(json!({ "call": call, "puzzles": ["4 1\n2113"], "answers": ["JJ"], "options": options }));
        assert!(error.as_ref().is_err_and(|error| error.contains(words)), "{words}: {error:?}");
    }
}

#[test]
fn the_page_the_packages_and_a_released_page_get_the_same_level() {
    for (options, released) in [
        (
            json!({ "kind": "roll", "size": [9, 7], "seed": 4, "min_length": 8, "with": ["fragile"], "box": [1, 1, 3] }),
            json!({ "kind": "roll", "minLength": 8, "fragile": true, "switches": false, "sides": [1, 1, 3], "grid": "square" }),
        ),
        (
            json!({ "kind": "net", "size": [9, 7], "seed": 4, "grid": "hexagonal", "unique": true }),
            json!({ "kind": "net", "grid": "hexagonal", "unique": true, "essential": true, "minLength": 0, "sides": null }),
        ),
    ] {
        let mut request = json!({ "ask": "generate", "theme": "dark", "width": 9, "height": 7, "seed": 4 });
        request.as_object_mut().unwrap().extend(released.as_object().unwrap().clone());
        let rows = &respond(json!({ "call": "generate", "options": options })).unwrap()[0]["rows"];
        assert_eq!(&respond(json!({ "ask": "generate", "options": options })).unwrap()["rows"], rows);
        assert_eq!(&respond(request).unwrap()["rows"], rows);
    }
}

#[test]
fn every_choice_of_the_form_is_an_option() {
    for promise in respond(json!({ "ask": "promises" })).unwrap().as_array().unwrap() {
        let choices = promise["control"]["choices"].as_array().into_iter().flatten();
        let choices = choices.filter(|choice| choice[2] != "plumber").map(|choice| choice[0].clone());
        let values = match promise["control"]["type"].as_str().unwrap() {
            "checkbox" => vec![json!(true)],
            "number" => vec![json!(3)],
            "sides" => vec![json!([1, 2, 3])],
            "tiles" => vec![json!({ "A": { "holds": "flat" } })],
            "oneOf" => choices.filter(|choice| choice != "").collect(),
            _ => vec![choices.collect()],
        };
        for value in values {
            let name = promise["name"].as_str().unwrap();
            let options = json!({ "kind": promise["kinds"][0], "size": "5x5", "count": 0, name: value });
            assert_eq!(
                respond(json!({ "call": "generate", "options": options })),
                Ok(json!([])),
                "{options}"
            );
        }
    }
}

#[test]
#[allow(deprecated, reason = "it stands for a program that was written against a release")]
fn released_names_still_work() {
    use quarterturn::{Kind, Order, Recipe, Seed};

    let order: Order =
        serde_json::from_str(r#"{"kind": "net", "size": "4x4", "seed": 2, "unique": true}"#).unwrap();
    let mut recipe = Recipe::new(Kind::Net, order.size);
    recipe.promises = order.promises.clone();
    let budget = Budget::default();
    assert_eq!(recipe.generate(Seed::new(2, 0), &budget).unwrap(), order.puzzles(&budget).unwrap()[0].puzzle);
    let call = api::Call::parse(r#"{"call": "solve", "puzzles": ["4 1\n2113"]}"#).unwrap();
    assert!(call.run(budget, &()).unwrap().contains(r#""moves":"RR""#));
}
