//! Times the real program beside its peers, and fails if a target is missed.
//!
//! It needs Linux, and Debian's `bsdgames`, `wamerican` and `mawk`.

#[path = "../common/mod.rs"]
mod common;
mod measure;
mod piped;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod start;
#[cfg(unix)]
mod terminal;

use std::path::Path;
use std::process::ExitCode;

use measure::Report;

type Part = fn(&mut Report, &Path);

const PARTS: &[(&str, Part)] = &[
    #[cfg(unix)]
    ("start", start::start_up),
    #[cfg(unix)]
    ("history", start::long_history),
    #[cfg(unix)]
    ("keys", play::keys),
    #[cfg(unix)]
    ("frames", play::frames),
    #[cfg(unix)]
    ("waiting", play::waiting),
    ("refusals", piped::refusals),
    ("replay", piped::replays),
    ("evil", piped::evil),
    ("growth", piped::growth),
];

fn main() -> ExitCode {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut report = Report { all_hold: true };
    println!("| Work | hangwheel | Peer | Ratio | Target |");
    println!("| --- | --- | --- | --- | --- |");
    for (_, part) in PARTS.iter().filter(|(name, _)| common::is_wanted(name)) {
        part(&mut report, folder.path());
    }
    ExitCode::from(u8::from(!report.all_hold))
}
