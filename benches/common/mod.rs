//! What the benchmarks share.

use std::fs;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hangwheel");

/// The most memory that a running process has held, in MiB. Only Linux tells.
pub fn peak_memory(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}
