//! Puzzle books, as another program reads them.

use crate::shell::Shell;

fn named(name: &str) -> Shell {
    let level = serde_json::json!({ "kind": "roll", "name": name, "rows": ["S##G"] });
    Shell::new().with("level.json", &level.to_string())
}

#[test]
fn a_name_that_the_font_lacks_gets_a_warning() {
    named("水管").expect("qturn render level.json -o book.pdf && test -s book.pdf", 0, "水管");
    assert_eq!(named("Труба").out("qturn render level.json -o book.pdf 2>&1"), "");
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_book_holds_names_as_text_and_answers_only_when_asked() {
    let name = "Kő (1) \\ <b>&Труба";
    let shell = named(name);
    let text = |options| {
        shell.out(&format!("qturn render level.json {options} -o book.pdf && pdftotext book.pdf -"))
    };
    let (plain, solved) = (text(""), text("--solution --paper a5"));
    assert!(plain.contains(name) && !plain.contains("Answers"), "{plain}");
    assert!(solved.contains("Answers"), "{solved}");
    assert!(shell.out("pdfinfo book.pdf").contains("419.528 x 595.276 pts"));
    let fonts = shell.out("pdffonts book.pdf | tail -n +3");
    assert!(!fonts.is_empty() && fonts.lines().all(|font| font.contains("yes yes yes")), "{fonts}");
    assert_eq!(shell.out("pdfimages -list book.pdf | tail -n +3"), "");
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_book_of_an_s33_board_is_in_its_letters() {
    let shell = Shell::new().with("left", "4 1\n3112\n");
    let text = shell.out("qturn render left --solution -o book.pdf && pdftotext book.pdf - | tr '\\n' ' '");
    assert!(
        text.contains("2 moves: BB") && text.contains("left (B)") && text.contains("J: it falls"),
        "{text}"
    );
}

#[test]
fn a_language_that_the_fonts_lack_names_the_cure() {
    let shell = named("x").with("xx.ftl", "sheet-name = \u{10fffd}").with("font.ttf", "no font");
    shell.expect("qturn render level.json --sheet --language xx.ftl -o sheet.pdf", 2, "fonts-noto-cjk");
    shell.expect("qturn render level.json --language zh --font font.ttf -o book.pdf", 2, "expected a font");
    shell.expect("qturn render level.json --sheet -o sheet.svg", 2, ".pdf");
}

#[test]
#[ignore = "needs poppler-utils and a Chinese font"]
fn a_worksheet_is_one_page_in_its_language() {
    let shell = Shell::new();
    shell.out("qturn generate roll --size 7x5 --count 6 --with fragile --seed 1 -o six.json");
    for (language, name, answer, rule) in [
        ("en", "Name:", "Answer:", "fragile"),
        ("hu", "Név:", "Válasz:", "törékeny"),
        ("zh", "姓名：", "答案：", "易碎"),
    ] {
        let text = shell.out(&format!(
            "qturn render six.json --sheet --language {language} -o s.pdf && pdftotext s.pdf -"
        ));
        let counts = ["\u{c}", name, answer, rule].map(|words| text.matches(words).count());
        assert_eq!(counts, [1, 1, 6, 1], "{text}");
    }
}

/// The paper itself aside.
fn lowest_ink(group: &resvg::usvg::Group) -> f32 {
    let bottom = |node: &resvg::usvg::Node| match node {
        resvg::usvg::Node::Group(inner) => Some(lowest_ink(inner)),
        _ => node.abs_bounding_box().filter(|area| area.height() < 800.0).map(|area| area.bottom()),
    };
    group.children().iter().filter_map(bottom).fold(0.0, f32::max)
}

#[test]
fn no_page_of_a_book_is_mostly_blank() {
    use quarterturn::draw::book::{Design, Typeface, compose};
    struct Typewriter;
    impl Typeface for Typewriter {
        fn advance(&self, _: char, _: bool) -> Option<f64> {
            Some(0.52)
        }
    }
    let (mut design, budget) = (Design::default(), quarterturn::Budget::default());
    design.has_answers = true;
    for (kind, count) in [("roll", 2), ("roll", 7), ("plumber", 3), ("plumber", 13), ("net", 5), ("net", 25)]
    {
        let text = Shell::new().out(&format!("qturn generate {kind} --size 7x6 --count {count} --seed 1"));
        let entries = Vec::from_iter(quarterturn::format::Reader::new(text.as_bytes()).map(Result::unwrap));
        let analyses = Vec::from_iter(entries.iter().map(|entry| entry.puzzle.analyze(&budget)));
        let book = compose(&Vec::from_iter(entries.iter().zip(&analyses)), &design, &Typewriter).unwrap();
        for (number, page) in book.pages.iter().enumerate().skip(1) {
            let tree =
                resvg::usvg::Tree::from_str(&page.svg, &Default::default(), &Default::default()).unwrap();
            let bottom = lowest_ink(tree.root());
            assert!(bottom > 421.0, "{count} {kind}: page {} ends at {bottom}", number + 1);
        }
    }
}

#[test]
fn an_answer_is_drawn_up_to_its_fault() {
    let shell = Shell::new().with("net", r#"{"kind": "net", "rows": ["><"]}"#);
    for (puzzle, right, wrong, fault) in [
        ("examples/s33.txt", "R2, D, R, D, R2", "R4", "falls into the void"),
        (
            "examples/plumber.txt",
            "(1,1) (1,2) (2,2) (3,2) (3,3) (3,4) (4,4) (5,4)",
            "(1,1) (2,1) (900,1)",
            "turns in a straight",
        ),
        ("net", "╺╸", "╺╺", "loose end"),
    ] {
        let draw =
            |answer| shell.run(&format!("echo '{answer}' | qturn render {puzzle} --answer - --style pencil"));
        let (right, wrong, red) = (draw(right), draw(wrong), "#d42f3f");
        assert!(right.code == Some(0) && right.err.is_empty() && !right.out.contains(red), "{right:?}");
        assert!(wrong.code == Some(0) && wrong.err.contains(fault) && wrong.out.contains(red), "{wrong:?}");
    }
}
