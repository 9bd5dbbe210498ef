//! `qturn render`, through the real binary.
#![cfg(test)]

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use resvg::tiny_skia::Pixmap;

const DRAWBRIDGE: &str = r#"{"kind":"roll","rows":["So#-##G"],"switches":[{"at":[1,2],"toggle":[[1,4]]}]}"#;
const PLUMBER: &str = r#"{"kind":"plumber","rows":["|7",".J"]}"#;
const NET: &str = "3x3:c38a7e821";
const HEXAGONAL: &str = r#"{"kind":"net","grid":"hexagonal","rows":["e z"]}"#;

struct Run {
    code: i32,
    said: String,
    /// `None` if no file was written.
    picture: Option<Vec<u8>>,
}

fn run_in(folder: &Path, puzzle: &str, options: &[&str]) -> Output {
    fs::write(folder.join("puzzle"), puzzle).unwrap();
    let input = File::open(folder.join("puzzle")).unwrap();
    Command::new(env!("CARGO_BIN_EXE_qturn"))
        .arg("render")
        .args(options)
        .current_dir(folder)
        .stdin(input)
        .output()
        .unwrap()
}

fn render(puzzle: &str, name: &str, options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let output = run_in(folder.path(), puzzle, &[&["-o", name], options].concat());
    Run {
        code: output.status.code().unwrap(),
        said: String::from_utf8(output.stderr).unwrap(),
        picture: fs::read(path).ok(),
    }
}

fn picture(puzzle: &str, name: &str, options: &[&str]) -> Vec<u8> {
    let run = render(puzzle, name, options);
    assert_eq!(run.code, 0, "{}", run.said);
    run.picture.unwrap()
}

fn svg(puzzle: &str, options: &[&str]) -> String {
    String::from_utf8(picture(puzzle, "out.svg", options)).unwrap()
}

/// The number of frames, and the RGBA pixels on the screen after the last.
fn played(gif: &[u8]) -> (usize, Vec<u8>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let (mut count, mut screen) = (0, vec![0; 4 * width * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] != 0) {
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            screen[4 * ((top + index / across) * width + left + index % across)..][..4]
                .copy_from_slice(pixel);
        }
        count += 1;
    }
    (count, screen)
}

fn lane(length: usize) -> String {
    format!("{length} 1\n2{}3\n", "1".repeat(length - 2))
}

#[test]
fn every_kind_is_drawn_in_every_type_with_no_font() {
    for puzzle in [DRAWBRIDGE, PLUMBER, NET, HEXAGONAL] {
        let (plain, solved) = (svg(puzzle, &[]), svg(puzzle, &["--solution"]));
        assert!(plain != solved && plain != svg(puzzle, &["--theme", "dark"]));
        assert!(["<text", "font", "href", "NaN"].iter().all(|word| !solved.contains(word)));
        let png = Pixmap::decode_png(&picture(puzzle, "out.PNG", &[])).unwrap();
        assert!(plain.contains(&format!(r#"width="{}" height="{}""#, png.width(), png.height())));
        assert!(png.pixels().iter().all(|pixel| pixel.is_opaque()));
        assert_eq!(played(&picture(puzzle, "out.gif", &["--cell", "16"])).0, 1);
    }
}

#[test]
fn an_animation_of_pipes_ends_on_the_solved_board() {
    for puzzle in [PLUMBER, NET, HEXAGONAL] {
        let options = ["--solution", "--cell", "32"];
        let (frames, screen) = played(&picture(puzzle, "out.gif", &options));
        let solved = Pixmap::decode_png(&picture(puzzle, "out.png", &options)).unwrap();
        assert!(frames > 8 && screen.len() == solved.data().len());
        assert!(screen.iter().zip(solved.data()).all(|(a, b)| a.abs_diff(*b) < 90), "{puzzle}");
    }
}

#[test]
fn a_rolling_box_leaves_no_trail() {
    let brick = r#"{"kind":"roll","box":[1,2,3],"rows":["G###S","G###S"]}"#;
    let gif = picture(brick, "out.gif", &["--solution", "--cell", "24"]);
    let (frames, screen) = played(&gif);
    assert!(frames > 8);
    // The box ends green. Only the ring on the start, which is paler, is left of its colour.
    assert!(!screen.chunks(4).any(|pixel| pixel[0] > 140 && pixel[2] < 80));
    assert_eq!(gif, picture(brick, "again.gif", &["--solution", "--cell", "24"]));
}

#[test]
fn a_name_stays_text() {
    let puzzle = r#"{"kind":"roll","name":"</title><script>&\u001b[2J\uffff","rows":["S#.G"]}"#;
    assert!(svg(puzzle, &[]).contains("<title>&lt;/title&gt;&lt;script&gt;&amp;\u{fffd}[2J\u{fffd}</title>"));
    let run = render(puzzle, "out.png", &["--solution"]);
    assert!(run.code == 0 && run.said.contains("[2J") && !run.said.contains('\x1b'));
}

#[test]
fn an_unsolvable_puzzle_is_drawn_as_it_starts() {
    let run = render("4 1\n2103\n", "out.svg", &["--solution"]);
    assert!(run.code == 0 && run.said.contains("no solution"));
    assert_eq!(run.picture, Some(picture("4 1\n2103\n", "out.svg", &[])));
}

#[test]
fn an_undecided_puzzle_is_not_drawn() {
    let run = render(DRAWBRIDGE, "out.gif", &["--solution", "--time-limit", "1e-12"]);
    assert_eq!((run.code, run.picture), (3, None), "{}", run.said);
}

#[test]
fn one_of_several_puzzles_is_picked() {
    let pack = format!("{PLUMBER}\n{DRAWBRIDGE}\n");
    assert!(render(&pack, "out.svg", &[]).said.contains("--level"));
    assert_eq!(svg(&pack, &[]), svg(PLUMBER, &[]));
    assert_eq!(svg(&pack, &["--puzzle", "2"]), svg(DRAWBRIDGE, &[]));
    let run = render(&pack, "out.svg", &["--puzzle", "3"]);
    assert!(run.code == 2 && run.said.contains("2 puzzles"));
}

#[test]
fn a_huge_board_gets_an_overview_or_a_message() {
    let run = render(&lane(100_000), "out.svg", &["--solution"]);
    assert!(run.code == 0 && run.said.contains("overview") && run.picture.unwrap().len() < 10_000);
    let huge_net = format!("300x1:1{}4", "5".repeat(298));
    for run in [render(&lane(1000), "out.gif", &["--solution"]), render(&huge_net, "out.svg", &[])] {
        assert!(run.code == 2 && run.said.contains("limit") && run.picture.is_none(), "{}", run.said);
    }
}

#[test]
fn a_solution_too_long_to_animate_is_refused() {
    let row = |row: usize| match (row % 3, row % 6) {
        (0, _) => "#".repeat(100),
        (_, 1 | 2) => format!("{:.>100}", "#"),
        _ => format!("{:.<100}", "#"),
    };
    let mut rows: Vec<_> = (0..100).map(row).collect();
    [(0, "S"), (99, "G")].into_iter().for_each(|(row, end)| rows[row].replace_range(..1, end));
    let run =
        render(&serde_json::json!({ "kind": "roll", "rows": rows }).to_string(), "out.gif", &["--solution"]);
    assert!(
        run.code == 2 && run.said.contains("steps is past the limit") && run.picture.is_none(),
        "{}",
        run.said
    );
}

#[test]
fn the_type_must_be_known() {
    let run = render(NET, "out.jpg", &[]);
    assert!(run.code == 2 && run.said.contains(".svg, .png or .gif") && run.picture.is_none());
    assert!(picture(NET, "out.jpg", &["--to", "png"]).starts_with(b"\x89PNG"));
    let output = run_in(tempfile::tempdir().unwrap().path(), NET, &[]);
    assert_eq!(output.stdout, svg(NET, &[]).into_bytes());
}

#[test]
fn a_long_solution_that_turns_back_is_drawn_in_stretches() {
    let has_stretches = |row: String, switches: &str| {
        let level = format!(r#"{{"kind":"roll","rows":["{row}"],"switches":[{switches}]}}"#);
        let height = |options| Pixmap::decode_png(&picture(&level, "out.png", options)).unwrap().height();
        // A second picture nearly doubles the height.
        f64::from(height(&["--solution"])) > 1.5 * f64::from(height(&[]))
    };
    let there_and_back = |cells| {
        has_stretches(
            format!("G-#S{}x", "#".repeat(cells)),
            &format!(r#"{{"at":[1,{}],"open":[[1,2]]}}"#, cells + 5),
        )
    };
    assert!(!there_and_back(20));
    assert!(there_and_back(23));
    assert!(!has_stretches(format!("S{}G", "#".repeat(59)), ""));
}
