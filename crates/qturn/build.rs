//! Tells the compiler where the studio's page is, and Cargo to build again when a file comes or goes there.

use std::env;
use std::path::Path;

/// What Linux and macOS give the main thread. Windows would give it 1 MiB.
const STACK: usize = 8 << 20;

fn main() {
    // A package has a copy where the link `page` is. A checkout on Windows may have no links.
    let folder = if Path::new("page").is_dir() { "page" } else { "../../web/studio" };
    println!("cargo::rerun-if-changed={folder}");
    println!("cargo::rustc-env=STUDIO_PAGE={folder}");

    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
        println!("cargo::rustc-link-arg-bins={}{STACK}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
}
