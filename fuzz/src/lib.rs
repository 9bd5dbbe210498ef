//! What must hold for any bytes at all.

use quarterturn::api::{self, FileReading};
use quarterturn::format::{self, AnswerReader, Brackets, Entry, Format, Legend, Reader, Writer};
use quarterturn::grid::Size;
use quarterturn::{Budget, Demand, Outcome, Puzzle, Solving, Verdict, draw, verify};
use serde_json::{Value, json};

/// Bytes are refused at a place, or are puzzles that survive every format and whose answers are right.
pub fn puzzles(reader: Reader<'_>) {
    for entry in reader.take(4) {
        match entry {
            Err(error) => assert!(error.place().is_some(), "{error}"),
            Ok(entry) if entry.puzzle.size().cells() <= 400 => {
                survives_conversion(&entry);
                keeps_its_texts(&entry);
                is_answered_rightly(&entry);
            }
            Ok(_) => {}
        }
    }
}

/// The same, where the first line is a `--legend` or a `--size`.
pub fn options(bytes: &[u8]) {
    let Some(end) = bytes.iter().position(|&byte| byte == b'\n') else { return };
    let (option, reader) = (String::from_utf8_lossy(&bytes[..end]), Reader::new(&bytes[end + 1..]));
    puzzles(reader.with_legend(option.parse::<Legend>().ok()).with_size(option.parse::<Size>().ok()));
}

fn survives_conversion(entry: &Entry) {
    for &format in Format::ALL {
        let Ok(text) = format::to_string(&entry.puzzle, format) else { continue };
        let again = Reader::new(text.as_bytes()).with_format(format).next().unwrap().unwrap();
        match (format, &again.puzzle, &entry.puzzle) {
            // It holds only the shapes of the tiles.
            (Format::PipeRotation, ..) => {}
            // It may name the same cells by another size.
            (Format::Hexapipes, Puzzle::Net(again), Puzzle::Net(board)) => {
                assert_eq!((again.grid(), again.tiles()), (board.grid(), board.tiles()), "{text}");
            }
            (_, again, puzzle) => assert_eq!(again, puzzle, "{text}"),
        }
    }
}

/// Whatever is written in a format that keeps names and notes is detected, and gives them back.
fn keeps_its_texts(entry: &Entry) {
    let written = |entry: &Entry, format| {
        let (mut writer, mut alone) = (Writer::new(Vec::new(), format), entry.clone());
        alone.pack = None;
        writer.write_entry(&alone).and_then(|()| writer.finish()).ok()
    };
    let texts = |entry: &Entry| {
        let level: Value = serde_json::from_slice(&written(entry, Format::Json)?).ok()?;
        Some(["name", "author", "note"].map(|key| level[key].clone()))
    };
    let Some(expected) = texts(entry) else { return };
    for text in [Format::Toml, Format::Json, Format::Tiled, Format::Tmx]
        .into_iter()
        .filter_map(|format| written(entry, format))
    {
        let again = Reader::new(&text[..]).next().unwrap().unwrap();
        assert_eq!(texts(&again).as_ref(), Some(&expected));
    }
}

fn is_answered_rightly(entry: &Entry) {
    let budget = Budget::unlimited().with_memory(1 << 20);
    let outcome = Solving::default().answer(entry, &budget).unwrap().stated(entry).into_owned();
    draw::text(&entry.puzzle, outcome.as_ref().solved(), true);
    if !matches!(outcome, Outcome::Undecided(_)) {
        let mut answer = Vec::new();
        format::write_answer(&mut answer, entry, &outcome, Brackets::Plain).unwrap();
        let claim = AnswerReader::new(&answer[..]).strict().read(entry, true).unwrap().unwrap();
        assert_eq!(verify(&entry.puzzle, &claim, Demand::Shortest, &budget), Verdict::Right);
    }
}

/// The first byte picks a puzzle and a manner of reading. The rest is refused at a place, or gets a verdict.
pub fn answers(bytes: &[u8]) {
    const PUZZLES: [&str; 8] = [
        "4 2\n2113\n1111\n",
        "1 4\nX..O\n",
        "2 2\n5 1\n0 1\n",
        "1\n1\n3\n4\n",
        "3x2w:2a8000",
        "\n╷┌\n ╶\n",
        r#"{"width":2,"height":1,"tiles":[2,2]}"#,
        r#"{"kind":"roll","rows":["S##@.###G"],"splits":[{"at":[1,4],"to":[[1,6],[1,8]]}]}"#,
    ];
    let Some((&choice, answer)) = bytes.split_first() else { return };
    let entry: Entry = PUZZLES[usize::from(choice % 8)].parse().unwrap();
    let reader = AnswerReader::new(answer);
    match if choice & 8 == 0 { reader } else { reader.strict() }.read(&entry, choice & 16 == 0) {
        Err(error) => assert!(error.place().is_some(), "{error}"),
        Ok(Some(claim)) => _ = verify(&entry.puzzle, &claim, Demand::Shortest, &Budget::unlimited()),
        Ok(None) => {}
    }
}

/// The last level of a file is edited and saved. That is refused, or the file then holds the edited board.
pub fn saving(bytes: &[u8]) {
    let reading = FileReading::new(bytes, None, false);
    let levels_of = |bytes: &[u8]| {
        Some(json!(reading.load(bytes, String::new(), None).ok()?)["levels"].as_array()?.clone())
    };
    let Some(levels) = levels_of(bytes) else { return };
    let Some((was, others)) = levels.split_last() else { return };
    let edits = [
        json!({ "tool": "paint", "at": [1, 2], "tile": "." }),
        json!({ "tool": "resize", "width": 3, "height": 2 }),
    ];
    for edit in edits {
        let request = json!({ "ask": "edit", "level": was, "edits": [edit] }).to_string();
        let reply: Value = serde_json::from_str(&api::answer(&request, &Budget::unlimited())).unwrap();
        let save = |allow: &[String]| {
            let saving =
                json!({ "index": others.len(), "was": was, "level": reply.get("level")?, "allow": allow });
            Some(reading.saved(bytes, &saving.to_string()))
        };
        let harms = save(&[]).and_then(Result::err).map(|refusal| refusal.harms).unwrap_or_default();
        if let Some(Ok(after)) = save(&harms) {
            let after = levels_of(&after).unwrap();
            assert_eq!(
                (&after[..others.len()], &after[others.len()]["rows"]),
                (others, &reply["level"]["rows"])
            );
        }
    }
}
