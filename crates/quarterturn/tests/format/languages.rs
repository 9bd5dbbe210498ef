use std::collections::BTreeSet;

use quarterturn::{Language, TOPICS, message};

fn ids(source: &str) -> BTreeSet<&str> {
    let starts = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
    starts.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

#[test]
fn each_built_in_language_has_every_message() {
    for tag in ["en", "hu", "zh"] {
        let language: Language = tag.parse().unwrap();
        for topic in TOPICS {
            let sources = language.sources(topic);
            let own = sources.last().unwrap();
            assert_eq!(Language::with_messages(tag, own).err(), None, "{tag}/{topic}");
            let missing = &ids(sources[0]) - &ids(own);
            assert!(missing.is_empty(), "{tag}/{topic} lacks {missing:?}");
        }
    }
}

#[test]
fn a_users_messages_lie_over_the_built_in_ones() {
    let moves = |language: Language, count: usize| message!(language, "count-moves", count = count);
    let polish =
        "\u{feff}count-moves = { $count ->\r\n [few] { $count } ruchy\r\n*[many] { $count } ruchów\r\n}\r\n";
    assert_eq!(moves(Language::with_messages("pl", polish).unwrap(), 22), "22 ruchy");
    assert_eq!(moves(Language::with_messages("hu", "count-moves = sok").unwrap(), 2), "sok");
    assert_eq!(moves(Language::with_messages("hu", "").unwrap(), 2), "2 lépés");
    assert_eq!(moves(Language::with_messages("ja", "").unwrap(), 1), "1 move");
    assert_eq!(moves("zh-CN".parse().unwrap(), 2), "2 步");
}

#[test]
fn a_slip_in_a_file_of_messages_is_named() {
    for (source, complaint) in [
        ("count-move = x", "no message called count-move"),
        ("count-moves = { $cuont }", "no variable $cuont"),
        ("# A comment\ncount-moves = { $count", "line 2"),
        ("count-moves = a\ncount-moves = b", "twice"),
        ("count-moves = { count-moves }", "only text"),
        (&format!("count-moves = {}", "{".repeat(100_000)), "too many"),
    ] {
        let error = Language::with_messages("de", source).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
    assert!("de".parse::<Language>().is_err() && Language::with_messages("german", "").is_err());
}
