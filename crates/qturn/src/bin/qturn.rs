//! The command line of Quarterturn.

fn main() -> std::process::ExitCode {
    qturn::qturn()
}
