//! The `kdmforge` command.

fn main() -> std::process::ExitCode {
    kdmforge::run()
}
