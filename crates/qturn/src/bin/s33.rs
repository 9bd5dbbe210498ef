//! The program that KöMaL S.33 asks for: `s33 IN OUT`.

fn main() -> std::process::ExitCode {
    qturn::s33()
}
