//! The JUnit XML report, which CI systems read.

use std::fs;
use std::path::Path;
use std::time::Instant;

use quick_xml::escape::escape;

use super::case::{Case, Verdict};
use super::search::has_transcript_extension;
use crate::cli::failure::{Failure, shown};
use crate::cli::files::start_of_existing;
use crate::cli::save::replace::replace;
use crate::transcript::is_transcript;

/// A report replaces only an earlier report. With `--junit *.transcript`, its name was forgotten.
pub fn check_target(path: &Path) -> Result<(), Failure> {
    let start = start_of_existing(path)?;
    let is_report = start.starts_with('<') && start.contains("<testsuite");
    let cause = if has_transcript_extension(path) || is_transcript(start.as_bytes()) {
        "--junit will not write over a transcript; give it a name such as report.xml"
    } else if !is_report && !start.trim().is_empty() {
        "it is not a JUnit report, so it is left as it is"
    } else {
        return Ok(());
    };
    Err(Failure::file(path, cause))
}

pub struct Junit<'a> {
    path: &'a Path,
    started: Instant,
    cases: String,
    /// How many cases had each verdict.
    counts: [usize; 3],
}

/// Escapes `text`, and drops the characters that XML cannot hold at all.
fn xml(text: &str) -> String {
    let is_barred = |c: char| (c < ' ' && c != '\n') || matches!(c, '\u{fffe}' | '\u{ffff}');
    escape(text.replace(is_barred, "")).into_owned()
}

impl<'a> Junit<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self {
            path,
            started: Instant::now(),
            cases: String::new(),
            counts: [0; 3],
        }
    }

    pub fn add(&mut self, case: &Case<'_>) {
        self.counts[case.verdict as usize] += 1;
        let (name, time) = (xml(&shown(case.path)), case.time.as_secs_f64());
        let text = xml(&format!("{}{}", case.out, case.err));
        let message = text.lines().next().unwrap_or_default();
        let details = match case.verdict {
            Verdict::Passed if text.is_empty() => String::new(),
            Verdict::Passed => format!("<system-out>{text}</system-out>"),
            Verdict::Failed => format!(r#"<failure message="{message}">{text}</failure>"#),
            Verdict::Unusable => format!(r#"<error message="{message}">{text}</error>"#),
        };
        self.cases += &format!(
            r#"    <testcase classname="hangwheel.replay" name="{name}" file="{name}" time="{time:.3}">{details}</testcase>"#
        );
        self.cases.push('\n');
    }

    /// Writes the report, and any folders that lead to it.
    pub fn write(self) -> Result<(), Failure> {
        let [passed, failures, errors] = self.counts;
        let (tests, cases) = (passed + failures + errors, &self.cases);
        let time = self.started.elapsed().as_secs_f64();
        let totals = format!(
            r#"name="hangwheel replay" tests="{tests}" failures="{failures}" errors="{errors}" time="{time:.3}""#
        );
        let report = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <testsuites {totals}>\n  <testsuite {totals}>\n{cases}  </testsuite>\n</testsuites>\n"
        );
        (self.path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| replace(self.path, |out| out.write_all(report.as_bytes())))
            .map_err(|error| Failure::file(self.path, error))
    }
}
