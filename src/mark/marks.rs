//! A program's verdicts as text, as JSON, and as a row of the sheet.

use std::fmt;

use serde_json::{Map, json};

use super::checks::CHECKS;
use super::verdict::{Outcome, Verdict};
use crate::pack::{write_csv_header, write_csv_row};

/// A verdict for each of [`CHECKS`].
#[derive(Debug)]
pub struct Marks(pub(super) [Verdict; CHECKS.len()]);

impl Marks {
    /// The same verdict for every check.
    pub fn all(verdict: &Verdict) -> Self {
        Self(CHECKS.map(|_| verdict.clone()))
    }

    pub fn all_pass(&self) -> bool {
        self.0.iter().all(|mark| mark.outcome == Outcome::Pass)
    }

    /// One line.
    pub fn json(&self, folder: &str) -> String {
        let (mut checks, mut details) = (Map::new(), Map::new());
        for (name, mark) in self.named() {
            checks.insert(name.to_owned(), mark.outcome.name().into());
            if mark.outcome != Outcome::Pass {
                let detail = json!({"reason": mark.reason, "dialogue": mark.dialogue});
                details.insert(name.to_owned(), detail);
            }
        }
        json!({"folder": folder, "checks": checks, "details": details}).to_string() + "\n"
    }

    pub(super) fn named(&self) -> impl Iterator<Item = (&'static str, &Verdict)> {
        CHECKS.iter().map(|check| check.name).zip(&self.0)
    }

    /// A reason is given only once, since every check has the same one if nothing could be played.
    fn has_new_reason(&self, at: usize) -> bool {
        let (earlier, mark) = (&self.0[..at], &self.0[at]);
        mark.outcome != Outcome::Pass && earlier.iter().all(|other| other.reason != mark.reason)
    }

    fn totals(&self) -> [usize; 3] {
        let count = |outcome| self.0.iter().filter(|mark| mark.outcome == outcome).count();
        [Outcome::Pass, Outcome::Fail, Outcome::Unknown].map(count)
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, (name, mark)) in self.named().enumerate() {
            write!(f, "{:8} {name}", mark.outcome.name())?;
            if self.has_new_reason(at) {
                write!(f, ": {}", mark.reason)?;
                for line in &mark.dialogue {
                    write!(f, "\n           {line}")?;
                }
            }
            writeln!(f)?;
        }
        let [passed, failed, unknown] = self.totals();
        writeln!(f, "{passed} passed, {failed} failed, {unknown} unknown")
    }
}

/// The CSV text for a class, with a row for each folder.
pub struct Sheet(String);

impl Sheet {
    pub fn new() -> Self {
        let mut columns = vec!["folder"];
        columns.extend(CHECKS.map(|check| check.name));
        columns.extend(["passed", "failed", "unknown", "reasons"]);
        let mut text = String::new();
        write_csv_header(&mut text, &columns);
        Self(text)
    }

    /// Whether a file that begins so is empty or an earlier sheet. Any other column may be a
    /// teacher's own work.
    pub fn may_replace(&self, start: &str) -> bool {
        let header = self.0.trim_start_matches('\u{feff}').lines().next();
        start.is_empty() || start.lines().next() == header
    }

    pub fn add(&mut self, folder: &str, marks: &Marks) {
        let explained = (marks.named().enumerate()).filter(|&(at, _)| marks.has_new_reason(at));
        let reasons = explained.map(|(_, (name, mark))| format!("{name}: {}.", mark.reason));
        let reasons = reasons.collect::<Vec<_>>().join(" ");
        let totals = marks.totals().map(|total| total.to_string());
        let mut cells = vec![folder];
        cells.extend(marks.0.iter().map(|mark| mark.outcome.name()));
        cells.extend(totals.iter().chain([&reasons]).map(String::as_str));
        write_csv_row(&mut self.0, &cells);
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}
