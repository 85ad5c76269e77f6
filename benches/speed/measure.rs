//! Times commands, and prints each comparison as a row of a table.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use crate::common::BINARY;

pub struct Report {
    pub all_hold: bool,
}

impl Report {
    /// Runs both sides in turn, so that a busy spell slows both, and reports their medians.
    pub fn compare(
        &mut self,
        work: &str,
        unit: &str,
        target: f64,
        runs: usize,
        mut pair: impl FnMut() -> [f64; 2],
    ) {
        let pairs: Vec<[f64; 2]> = (0..runs).map(|_| pair()).collect();
        let [own, peer] = [0, 1].map(|side| {
            let mut figures: Vec<f64> = pairs.iter().map(|pair| pair[side]).collect();
            figures.sort_by(f64::total_cmp);
            figures[runs / 2]
        });
        let ratio = own / peer;
        self.all_hold &= ratio <= target;
        let verdict = if ratio <= target { "" } else { ", missed" };
        println!(
            "| {work} | {own:.2} {unit} | {peer:.2} {unit} | {ratio:.3} | {target}{verdict} |"
        );
    }

    /// Reports the median and the slowest of `times`, each of which must be within `limit`.
    #[cfg(unix)]
    pub fn within(&mut self, work: &str, limit: f64, mut times: Vec<f64>) {
        times.sort_by(f64::total_cmp);
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        self.all_hold &= slowest <= limit;
        let verdict = if slowest <= limit { "" } else { ", missed" };
        println!("| {work} | {median:.2} ms, at most {slowest:.2} | | | {limit} ms{verdict} |");
    }
}

pub struct Build {
    pub name: &'static str,
    pub path: PathBuf,
}

/// The ordinary build, and the static one if `STATIC` names it.
pub fn builds() -> Vec<Build> {
    let mut builds = vec![Build {
        name: "ordinary",
        path: BINARY.into(),
    }];
    builds.extend(env::var_os("STATIC").map(|path| Build {
        name: "static",
        path: fs::canonicalize(path).expect("STATIC names a file"),
    }));
    builds
}

pub fn millis(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

/// Milliseconds for a shell command, in which `$H` is the program.
pub fn shell(folder: &Path, script: &str) -> f64 {
    let mut command = Command::new("sh");
    command
        .args(["-ec", script])
        .env("H", BINARY)
        .current_dir(folder)
        .stdout(Stdio::null());
    let start = Instant::now();
    assert!(command.status().expect("a shell").success(), "{script}");
    millis(start)
}

pub fn write(folder: &Path, name: &str, text: &str) {
    fs::write(folder.join(name), text).expect("a file can be written");
}
