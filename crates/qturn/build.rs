//! Tells the compiler where the studio's page is, and Cargo to build again when a file comes or goes there.

use std::path::Path;

fn main() {
    // A package has a copy where the link `page` is. A checkout on Windows may have no links.
    let folder = if Path::new("page").is_dir() { "page" } else { "../../web/studio" };
    println!("cargo::rerun-if-changed={folder}");
    println!("cargo::rustc-env=STUDIO_PAGE={folder}");
}
