//! The page's files, built into the binary as they are written: there is no bundler.

use include_dir::{Dir, include_dir};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/$STUDIO_PAGE");

/// Each file's name, with `/` between its folders, and its content.
pub(super) fn files() -> Vec<(String, &'static [u8])> {
    let (mut files, mut folders) = (Vec::new(), vec![&PAGE]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files
            .extend(folder.files().map(|file| (file.path().to_string_lossy().into_owned(), file.contents())));
    }
    files
}

/// The page of a game that has no levels yet. `web/build` puts it there, so a build with Rust alone has none.
pub(in crate::commands) fn game() -> Option<&'static str> {
    PAGE.get_file("game.html")?.contents_utf8()
}

/// Nothing for a file that is not for the browser, such as a declaration of types.
pub(super) fn media_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "css" => Some("text/css; charset=utf-8"),
        "html" => Some("text/html; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
