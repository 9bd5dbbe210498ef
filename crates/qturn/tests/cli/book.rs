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
