//! `qturn publish`, which can do its work only after `web/build`.

use crate::shell::{Shell, repository};

#[test]
fn a_build_publishes_a_game_or_says_how_to_get_its_engine() {
    let shell = Shell::new().with("lost.toml", "kind = 'roll'\nname = 'Gap'\nrows = ['S#G']");
    let publish = "qturn publish examples/drawbridge.toml --language hu -o game.html";
    if !repository().join("web/studio/game.html").exists() {
        shell.expect(publish, 2, "run `web/build`");
        shell.out("test ! -e game.html");
        return;
    }
    let game = shell.out(&format!("{publish} && cat game.html"));
    assert!(game.starts_with("<!doctype html>") && game.contains("Drawbridge") && game.contains("Játék"));
    shell.expect("qturn publish lost.toml -o game.html", 2, "level 1 “Gap” cannot be won");
    assert_eq!(shell.out("cat game.html"), game);
    shell.expect("qturn publish lost.toml -o lost.toml", 2, "same file");
}
