//! The `hangwheel` program.

/// The static build's own allocator touches more pages before the first prompt.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    hangwheel::main()
}
