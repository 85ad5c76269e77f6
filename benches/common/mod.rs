//! What the benchmarks share.

use std::{env, fs};

pub const BINARY: &str = env!("CARGO_BIN_EXE_hangwheel");

/// Whether the command line asks for this part: by name, or by naming none. `cargo test
/// --all-targets` also runs benchmarks, unoptimised, and asks for nothing.
pub fn is_wanted(part: &str) -> bool {
    let (flags, names): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|arg| arg.starts_with('-'));
    flags.iter().any(|flag| flag == "--bench")
        && (names.is_empty() || names.iter().any(|name| name == part))
}

/// The most memory that a running process has held, in MiB. Only Linux tells.
pub fn peak_memory(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}
