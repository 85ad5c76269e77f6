//! Gives each program's marks as text or JSON, and as a row of the sheet.

use std::path::Path;

use serde_json::{Map, json};

use crate::cli::commands::replay::start_of;
use crate::cli::failure::{Failure, shown};
use crate::cli::options::MarkArgs;
use crate::cli::output::print_all;
use crate::cli::save::replace::replace;
use crate::mark::{CHECKS, Marks, Outcome};
use crate::pack::{write_csv_header, write_csv_row};

const OUTCOMES: [Outcome; 3] = [Outcome::Pass, Outcome::Fail, Outcome::Unknown];

pub struct Report<'a> {
    args: &'a MarkArgs,
    sheet: String,
    all_pass: bool,
}

impl<'a> Report<'a> {
    /// # Errors
    ///
    /// Fails if the sheet would replace anything but an earlier sheet.
    pub fn start(args: &'a MarkArgs) -> Result<Self, Failure> {
        let mut columns = vec!["folder"];
        columns.extend(CHECKS.map(|check| check.0));
        columns.extend(["passed", "failed", "unknown", "reasons"]);
        let mut sheet = String::new();
        write_csv_header(&mut sheet, &columns);
        if let Some(path) = args.csv.as_deref().filter(|path| path.is_file()) {
            let start = start_of(path).map_err(|error| Failure::file(path, error))?;
            // Other columns may be a teacher's own work.
            let header = |text: &str| {
                text.trim_start_matches('\u{feff}')
                    .lines()
                    .next()
                    .map(str::to_owned)
            };
            if !start.is_empty() && header(&start) != header(&sheet) {
                return Err(Failure::file(
                    path,
                    "it is not a sheet as mark writes it, so it is left as it is",
                ));
            }
        }
        Ok(Self {
            args,
            sheet,
            all_pass: true,
        })
    }

    /// The sheet is written after each folder, so that an interrupted run loses nothing.
    pub fn add(&mut self, folder: &Path, marks: &Marks) -> Result<(), Failure> {
        let folder = shown(folder);
        self.all_pass &= marks.iter().all(|mark| mark.outcome == Outcome::Pass);
        let printed = print_all(match self.args.json {
            true => as_json(&folder, marks),
            false if self.args.folders.is_empty() => as_text(marks),
            false => format!("==> {folder} <==\n{}\n", as_text(marks)),
        });
        if let Some(path) = &self.args.csv {
            add_row(&mut self.sheet, &folder, marks);
            replace(path, |out| out.write_all(self.sheet.as_bytes()))
                .map_err(|error| Failure::file(path, error))?;
        }
        match printed {
            // A closed pipe changes neither the sheet nor the status.
            Err(Failure::Silent(_)) => Ok(()),
            printed => printed,
        }
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.all_pass.then_some(()).ok_or(Failure::Silent(1))
    }
}

fn totals(marks: &Marks) -> [usize; 3] {
    OUTCOMES.map(|outcome| marks.iter().filter(|mark| mark.outcome == outcome).count())
}

/// Whether a check has the reason of the one before it, as all have when nothing could be played.
fn repeats(marks: &Marks, at: usize) -> bool {
    marks[..at]
        .iter()
        .any(|earlier| earlier.reason == marks[at].reason)
}

fn as_text(marks: &Marks) -> String {
    let mut text = String::new();
    for (at, (mark, (name, ..))) in marks.iter().zip(CHECKS).enumerate() {
        text += &format!("{:8} {name}", mark.outcome.name());
        if mark.outcome != Outcome::Pass && !repeats(marks, at) {
            text.extend([": ", &mark.reason]);
            text.extend(
                mark.dialogue
                    .iter()
                    .flat_map(|line| ["\n           ", line]),
            );
        }
        text.push('\n');
    }
    let [passed, failed, unknown] = totals(marks);
    text + &format!("{passed} passed, {failed} failed, {unknown} unknown\n")
}

fn as_json(folder: &str, marks: &Marks) -> String {
    let (mut checks, mut details) = (Map::new(), Map::new());
    for (mark, (name, ..)) in marks.iter().zip(CHECKS) {
        checks.insert(name.to_owned(), mark.outcome.name().into());
        if mark.outcome != Outcome::Pass {
            details.insert(
                name.to_owned(),
                json!({"reason": mark.reason, "dialogue": mark.dialogue}),
            );
        }
    }
    json!({"folder": folder, "checks": checks, "details": details}).to_string() + "\n"
}

fn add_row(sheet: &mut String, folder: &str, marks: &Marks) {
    let explained =
        (0..marks.len()).filter(|&at| marks[at].outcome != Outcome::Pass && !repeats(marks, at));
    let reasons: Vec<_> = explained
        .map(|at| format!("{}: {}.", CHECKS[at].0, marks[at].reason))
        .collect();
    let (totals, reasons) = (
        totals(marks).map(|total| total.to_string()),
        reasons.join(" "),
    );
    let mut cells = vec![folder];
    cells.extend(marks.iter().map(|mark| mark.outcome.name()));
    cells.extend(totals.iter().chain([&reasons]).map(String::as_str));
    write_csv_row(sheet, &cells);
}
