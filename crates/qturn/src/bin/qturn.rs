//! The `qturn` command line.

fn main() {}
