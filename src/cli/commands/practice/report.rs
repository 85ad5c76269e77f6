//! The file of `--report`. Each lesson adds its rows, and no other kind of file is ever replaced.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use crate::cli::failure::{Failure, shown};
use crate::cli::output::{tell, warn};
use crate::cli::save::folder;
use crate::cli::save::replace::replace;
use crate::pack::{write_csv_header, write_csv_row};
use crate::present::practice::{REPORT_COLUMNS, ReportRow};
use crate::text::{Decoded, decode};

const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Report {
    path: PathBuf,
    /// This lesson's lines, and those of them that the file has.
    lines: Vec<String>,
    written: Vec<String>,
    /// Why the last update failed. The next one tries again.
    error: Option<io::Error>,
}

impl Report {
    /// Makes sure, before the lesson, that the report can be written.
    ///
    /// # Errors
    ///
    /// Fails if `path` is one of the `others`, holds anything but a report, or cannot be written.
    pub fn start(path: &Path, others: &[(Option<&PathBuf>, &str)]) -> Result<Self, Failure> {
        let resolved = |path: &Path| {
            fs::canonicalize(path)
                .or_else(|_| path::absolute(path))
                .ok()
        };
        for (other, what) in others {
            if other.is_some_and(|other| resolved(other) == resolved(path)) {
                let why = format!("that is {what}; give --report another name");
                return Err(Failure::file(path, why));
            }
        }
        let report = Self::continuing(path);
        match report.write(path) {
            Ok(()) => Ok(report),
            Err(why) => Err(Failure::file(
                path,
                format_args!("cannot write the report: {why}"),
            )),
        }
    }

    pub fn continuing(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            lines: Vec::new(),
            written: Vec::new(),
            error: None,
        }
    }

    /// A path that finds the report from any folder.
    pub fn location(&self) -> Option<String> {
        path::absolute(&self.path)
            .ok()?
            .into_os_string()
            .into_string()
            .ok()
    }

    /// Takes `rows` to be what an earlier run of this lesson left in the file.
    pub fn assume_written(&mut self, rows: Vec<ReportRow>) {
        self.written = rows.iter().map(|row| line(row)).collect();
    }

    /// Puts `rows` in the place of this lesson's earlier ones.
    pub fn update(&mut self, rows: Vec<ReportRow>) {
        let lines: Vec<_> = rows.iter().map(|row| line(row)).collect();
        if lines != self.lines || self.error.is_some() {
            self.lines = lines;
            self.error = self.write(&self.path).err();
            if self.error.is_none() {
                self.written.clone_from(&self.lines);
            }
        }
    }

    /// Says where the report is.
    ///
    /// # Errors
    ///
    /// Fails if it could not be written, as when a spreadsheet on Windows has it open. The rows
    /// then go to another file, or as a last resort to standard error.
    pub fn finish(self) -> Result<(), Failure> {
        let Some(error) = &self.error else {
            if !self.lines.is_empty() {
                tell(format_args!("The report is in {}", shown(&self.path)));
            }
            return Ok(());
        };
        warn(format_args!(
            "{}: cannot write the report: {error}",
            shown(&self.path)
        ));
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push("-rescued.csv");
        let in_own_folder = folder::data().map(|folder| folder.join(&name));
        let mut places = [self.path.with_file_name(&name)]
            .into_iter()
            .chain(in_own_folder);
        match places.find(|place| self.write(place).is_ok()) {
            Some(place) => tell(format_args!("This lesson is in {} instead", shown(&place))),
            None => tell(self.lines.concat()),
        }
        Err(Failure::Silent(2))
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        replace(path, |out| {
            let mut text = without(&earlier_text(path)?, &self.written);
            if !text.ends_with('\n') {
                text += "\r\n";
            }
            out.write_all((text + &self.lines.concat()).as_bytes())
        })
    }
}

fn line(row: &[String]) -> String {
    let mut line = String::new();
    write_csv_row(
        &mut line,
        &row.iter().map(String::as_str).collect::<Vec<_>>(),
    );
    line
}

/// The report as it stands, or only its header if the file is empty or missing.
fn earlier_text(path: &Path) -> io::Result<String> {
    let foreign = || {
        let why = "the file holds something else, so it is left as it is; choose another name";
        io::Error::other(why)
    };
    let Decoded { text, encoding } = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => decode(Vec::new()),
        bytes => decode(bytes?),
    };
    if encoding != encoding_rs::UTF_8 {
        return Err(foreign());
    }
    let mut header = String::new();
    write_csv_header(&mut header, &REPORT_COLUMNS);
    // A spreadsheet that saves the file may drop the mark and add quotes, and a teacher add columns.
    let names = text.lines().next().unwrap_or_default().split(',');
    let names = names.map(|name| name.trim().trim_matches('"'));
    match names.take(REPORT_COLUMNS.len()).eq(REPORT_COLUMNS) {
        true => Ok(format!("{BYTE_ORDER_MARK}{text}")),
        false if text.trim().is_empty() => Ok(header),
        false => Err(foreign()),
    }
}

/// `text` less the last occurrence of each of `lines`.
fn without(text: &str, lines: &[String]) -> String {
    let mut unwanted = HashMap::<&str, usize>::new();
    for line in lines {
        *unwanted.entry(line).or_default() += 1;
    }
    let is_kept = |line: &&str| match unwanted.get_mut(*line) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    let kept: Vec<_> = text.split_inclusive('\n').rev().filter(is_kept).collect();
    kept.into_iter().rev().collect()
}
