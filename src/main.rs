//! The `hangwheel` program.

/// This touches fewer pages before the first prompt than the static build's default allocator.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    hangwheel::main()
}
