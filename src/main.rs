//! The `hangwheel` program.

fn main() -> std::process::ExitCode {
    hangwheel::main()
}
