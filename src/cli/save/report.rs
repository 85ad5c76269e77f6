//! The file of `--report`. Each lesson adds its rows, and no other kind of file is ever replaced.

use std::fs;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{self, Path, PathBuf};

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::folder;
use super::lock::lock_beside;
use super::replace::replace;
use super::sheet::Sheet;
use crate::cli::failure::{Failure, shown};
use crate::cli::output::{tell, warn};
use crate::present::practice::ReportRow;
use crate::text::{Decoded, decode};

/// A lesson that seems to have started further ahead than this came from a clock that is wrong.
const LONGEST_QUEUE: SignedDuration = SignedDuration::from_mins(10);

pub struct Report {
    path: PathBuf,
    /// This lesson's rows.
    rows: Vec<ReportRow>,
    /// Whether they have changed since they were last written.
    is_stale: bool,
    /// Why the last write failed. The next update tries again.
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
        match read(path).and_then(|_| report.write(path)) {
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
            rows: Vec::new(),
            is_stale: false,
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

    /// The time for a new lesson to go by: `now`, or the next second that no other lesson of this
    /// report has had. The lock file holds the last one.
    pub fn reserve(&self, now: DateTime) -> DateTime {
        let reserved = || -> io::Result<DateTime> {
            let (mut file, mut last) = (lock_beside(&self.path)?, String::new());
            file.read_to_string(&mut last)?;
            let next = (last.parse::<DateTime>().ok())
                .map(|last| last.saturating_add(SignedDuration::from_secs(1)))
                .filter(|next| next.duration_since(now) < LONGEST_QUEUE);
            let started = next.map_or(now, |next| next.max(now));
            file.rewind()?;
            file.write_all(started.strftime("%FT%T").to_string().as_bytes())?;
            Ok(started)
        };
        reserved().unwrap_or(now)
    }

    /// Takes the rows that may have changed, in memory until [`Self::flush`]. New ones come in order.
    pub fn update(&mut self, rows: Vec<ReportRow>) {
        for row in rows {
            self.is_stale |= self.error.is_some() || self.rows.get(row.place) != Some(&row);
            match self.rows.get_mut(row.place) {
                Some(old) => *old = row,
                None => self.rows.push(row),
            }
        }
    }

    pub fn flush(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            self.error = self.write(&self.path).err();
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
            if !self.rows.is_empty() {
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
            None => tell(self.added_to(Sheet::parse("").map_err(Failure::unusable)?)),
        }
        Err(Failure::Silent(2))
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let _lock = lock_beside(path)?;
        replace(path, |out| {
            out.write_all(self.added_to(read(path)?).as_bytes())
        })
    }

    fn added_to(&self, mut sheet: Sheet) -> String {
        sheet.merge(&self.rows);
        sheet.text()
    }
}

/// The report as it stands, or a new one if the file is missing.
fn read(path: &Path) -> io::Result<Sheet> {
    let bytes = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        Ok(found) if !found.is_file() => return Err(io::Error::other("it is not a regular file")),
        _ => fs::read(path)?,
    };
    // Any other encoding is a guess, and a wrong one would garble the teacher's rows for good.
    let Decoded { text, encoding } = decode(bytes);
    let sheet = Sheet::parse(&text)?;
    match encoding == encoding_rs::UTF_8 {
        true => Ok(sheet),
        false => Err(io::Error::other(
            "it is not in UTF-8; save it again as CSV UTF-8",
        )),
    }
}
