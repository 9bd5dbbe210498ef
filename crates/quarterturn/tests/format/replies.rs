//! Replies in prose. Those of `replies.txt` were written and labelled by a language model.

use quarterturn::format::Entry;
use quarterturn::{Budget, Mark, Score, Scorer};

fn puzzle(name: &str) -> Entry {
    let text = match name {
        "roll" => {
            r#######"{"kind": "roll", "rows": [".#.G###", "##.#.##", "######.", "#S###.#", "###.##."]}"#######
        }
        "stuck" => r#"{"kind": "roll", "rows": ["S#G"]}"#,
        "s33" => "4 4\n2111\n1111\n1111\n1113\n",
        "poj" => "1 7\nX.....O\n",
        "path" => r#"{"kind": "plumber", "rows": ["-L.", ".LL", "..L"]}"#,
        "dry" => r#"{"kind": "plumber", "rows": ["--", "--"]}"#,
        "cf" => "1\n1\n3\n4\n",
        "net" => "3x3:c38a7e821",
        "holes" => r#"{"kind": "net", "rows": [".^", "^L"]}"#,
        "hex" => r#"{"kind": "net", "grid": "hexagonal", "rows": ["w w"]}"#,
        other => panic!("there is no puzzle {other}"),
    };
    text.parse().unwrap()
}

fn score(name: &str, reply: &str) -> Score {
    let mut scorer = Scorer::default();
    scorer.extract = true;
    scorer.score(&puzzle(name), reply, &Budget::default())
}

/// Each reply, with its puzzle and its verdict.
fn replies() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    include_str!("replies.txt").split("=== ").skip(1).flat_map(|group| {
        let (heading, replies) = group.split_once('\n').unwrap();
        let (name, verdict) = heading.trim().split_once(' ').unwrap();
        replies.split("%%").map(move |reply| (name, verdict, reply.trim_start_matches(['\r', '\n'])))
    })
}

#[test]
fn the_conclusion_of_a_reply_is_taken() {
    let misread = replies().filter_map(|(name, expected, reply)| {
        let scores = [score(name, reply), score(name, &reply.replace('\n', "\r\n"))];
        let score =
            scores.into_iter().find(|score| format!("{:?}", score.verdict).to_lowercase() != expected)?;
        Some(format!("{name}: expected {expected}, found {score:?}\n{reply}"))
    });
    let misread = Vec::from_iter(misread);
    assert!(misread.is_empty(), "{} of {}:\n{}", misread.len(), replies().count(), misread.join("\n"));
}

#[test]
fn what_is_said_before_a_right_reply_does_not_change_it() {
    let musings = "Going left at once is impossible. Is the puzzle unsolvable? If there is no solution, I should say so.\n\n";
    for (name, _, reply) in replies().filter(|&(_, verdict, _)| verdict == "right") {
        for before in [musings, "<think>The answer is impossible. \\boxed{L}</think>\n"] {
            assert_eq!(score(name, &format!("{before}{reply}")).verdict, Mark::Right, "{before}{reply}");
        }
    }
}

#[test]
fn the_text_that_was_taken_is_reported() {
    for (reply, taken) in [
        ("So **the answer is** `ULDRRUU`.", Some("ULDRRUU")),
        ("Answer: U, L, D (three moves)", Some("U, L, D")),
        ("<answer> no idea </answer>", Some("no idea")),
        ("The puzzle is impossible, sadly.", Some("impossible")),
        ("I cannot tell.", None),
    ] {
        assert_eq!(score("roll", reply).answer.as_deref(), taken);
    }
}

#[test]
fn a_reply_that_is_cut_anywhere_gets_a_verdict() {
    for (name, _, reply) in replies().step_by(3) {
        for (cut, _) in reply.char_indices().step_by(5) {
            for part in [&reply[..cut], &reply[cut..]] {
                assert_ne!(score(name, part).verdict, Mark::Undecided, "{part}");
            }
        }
    }
}

#[test]
fn only_an_answer_may_be_a_very_long_line() {
    let long = format!("I wander.\nAnswer: {}ULDRRUU", "UD ".repeat(400_000));
    assert_eq!(score("roll", &long).verdict, Mark::Longer);
    assert!(score("roll", &"and so on ".repeat(120_000)).reason.unwrap().contains("past the limit"));
}
