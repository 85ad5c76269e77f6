//! The text of a report, which a teacher may have sorted, added to, or saved from a spreadsheet.

use std::collections::HashMap;
use std::io;

use jiff::civil::{DateTime, datetime};

use crate::pack::{csv_guarded, csv_quoted};
use crate::present::practice::{REPORT_COLUMNS, ReportRow, UNFINISHED};

const SECONDS_IN_A_DAY: f64 = 86_400.0;
const SEPARATORS: [u8; 3] = *b",;\t";
/// Places in [`REPORT_COLUMNS`].
const LESSON: usize = 0;
const LEARNER: usize = 1;
const WORD: usize = 2;
const RESULT: usize = 3;

pub struct Sheet {
    separator: u8,
    /// Where each of the report's own columns is.
    columns: Vec<usize>,
    /// The header is one of them.
    rows: Vec<Row>,
}

#[derive(Default)]
struct Row {
    cells: Vec<String>,
    /// As the file has it, so that a row of another lesson stays exactly as it is.
    text: String,
}

impl Sheet {
    /// An empty text is a new report.
    pub fn parse(text: &str) -> io::Result<Self> {
        if text.trim().is_empty() {
            return Self::parse(&REPORT_COLUMNS.join(","));
        }
        let read = |separator| {
            let rows = split(text, separator)?;
            let columns = rows.iter().find_map(own_columns)?;
            Some(Self {
                separator,
                columns,
                rows,
            })
        };
        let why = "the file holds something else, so it is left as it is; choose another name";
        (SEPARATORS.into_iter().find_map(read)).ok_or_else(|| io::Error::other(why))
    }

    /// Brings one lesson's rows up to date, and adds those that are new.
    pub fn merge(&mut self, lesson: &[ReportRow]) {
        let Some(ReportRow { cells: first, .. }) = lesson.first() else {
            return;
        };
        let (mut by_word, mut unfinished) = (HashMap::<_, Vec<_>>::new(), None);
        for place in (0..self.rows.len()).rev() {
            let cell = |column| self.cell(place, column);
            if name_key(cell(LEARNER)) == name_key(&first[LEARNER])
                && is_same_time(cell(LESSON), &first[LESSON])
            {
                match cell(RESULT) == UNFINISHED {
                    true => unfinished = Some(place),
                    false => by_word.entry(name_key(cell(WORD))).or_default().push(place),
                }
            }
        }
        for row in lesson {
            let finished = by_word.get_mut(&name_key(&row.word)).and_then(Vec::pop);
            // An older save is playing this word again, and has no better result for it yet.
            if finished.is_some() && row.cells[RESULT] == UNFINISHED {
                continue;
            }
            // An unfinished row hides its word, which is the first that has no other row.
            let place = finished.or_else(|| unfinished.take()).unwrap_or_else(|| {
                self.rows.push(Row::default());
                self.rows.len() - 1
            });
            self.fill(place, &row.cells);
        }
    }

    /// The byte-order mark tells Excel that it is UTF-8.
    pub fn text(&self) -> String {
        let lines = self.rows.iter().flat_map(|row| [&row.text, "\r\n"]);
        ["\u{feff}"].into_iter().chain(lines).collect()
    }

    fn cell(&self, place: usize, column: usize) -> &str {
        let cell = self.rows[place].cells.get(self.columns[column]);
        cell.map_or("", |cell| cell.trim())
    }

    fn fill(&mut self, place: usize, cells: &[String]) {
        let row = &mut self.rows[place];
        for (&column, cell) in self.columns.iter().zip(cells) {
            row.cells
                .resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = csv_guarded(cell).into_owned();
        }
        let quoted: Vec<_> = row.cells.iter().map(|cell| csv_quoted(cell)).collect();
        row.text = quoted.join(&char::from(self.separator).to_string());
    }
}

/// `None` if a quote is left open, since it would swallow every row that is added.
fn split(text: &str, separator: u8) -> Option<Vec<Row>> {
    let text = format!("{text}\nend");
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut rows, mut record, mut start) = (Vec::new(), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).ok()? {
        let end = reader.position().byte() as usize;
        rows.push(Row {
            cells: record.iter().map(str::to_owned).collect(),
            text: text.get(start..end)?.trim_matches(['\r', '\n']).to_owned(),
        });
        start = end;
    }
    (rows.pop()?.text == "end").then_some(rows)
}

/// Where the report's columns are, if this row is its header.
fn own_columns(row: &Row) -> Option<Vec<usize>> {
    let place =
        |name: &&str| (row.cells.iter()).position(|cell| cell.trim().eq_ignore_ascii_case(name));
    REPORT_COLUMNS.iter().map(place).collect()
}

/// A spreadsheet may turn `true` into `TRUE`, `007` into `7`, and drop a cell's first apostrophe.
fn name_key(cell: &str) -> String {
    cell.trim_start_matches(['\'', '0']).to_lowercase()
}

/// Whether `cell` can be the time `started`, which is as in `2026-03-02 14:30:05`. A spreadsheet
/// may have put the date in another order, named the month, and dropped the century or the seconds.
fn is_same_time(cell: &str, started: &str) -> bool {
    let Ok(started) = started.parse::<DateTime>() else {
        return false;
    };
    // A cell that has lost its format counts days from the end of 1899.
    if let Ok(days) = cell.replace(',', ".").parse::<f64>() {
        let since = started.duration_since(datetime(1899, 12, 30, 0, 0, 0, 0));
        return (days * SECONDS_IN_A_DAY - since.as_secs_f64()).abs() < 0.5;
    }
    let digits = cell.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<_> = digits
        .flat_map(str::parse::<i16>)
        .map(|number| number % 100)
        .collect();
    let clock = 1 + cell.matches(':').count();
    let Some((date, &[hour, ref rest @ ..])) =
        numbers.split_at_checked(numbers.len().wrapping_sub(clock))
    else {
        return false;
    };
    let hour = match cell.to_ascii_lowercase() {
        text if text.ends_with("am") => hour % 12,
        text if text.ends_with("pm") => hour % 12 + 12,
        _ => hour,
    };
    let (year, month, day) = (
        started.year() % 100,
        started.month().into(),
        started.day().into(),
    );
    let orders: [&[i16]; 4] = [
        &[year, month, day],
        &[day, month, year],
        &[month, day, year],
        &[day, year],
    ];
    // With a full year in front, nothing has been moved.
    let is_in_order = cell.starts_with(&started.year().to_string());
    orders[..if is_in_order { 1 } else { 4 }].contains(&date)
        && hour == i16::from(started.hour())
        && [started.minute(), started.second()]
            .map(i16::from)
            .starts_with(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    const STARTED: &str = "2026-03-02 14:30:05";
    const HEADER: &str =
        "Lesson,Learner,Word,Result,Wrong letters,Hints,Misspellings,Accents typed";

    /// Each result is `word:result`.
    fn merged(text: &str, results: &str) -> String {
        let row = |result: &str| {
            let (word, result) = result.split_once(':').unwrap();
            let shown = if result == UNFINISHED { "___" } else { word };
            ReportRow {
                place: 0,
                word: word.to_owned(),
                cells: [STARTED, "Ann", shown, result, "", "0", "", ""].map(str::to_owned),
            }
        };
        let mut sheet = Sheet::parse(text).unwrap();
        sheet.merge(&results.split(' ').map(row).collect::<Vec<_>>());
        sheet.text()[3..].to_owned()
    }

    #[test]
    fn a_lesson_is_found_however_a_spreadsheet_writes_its_time() {
        for (cell, is_same) in [
            (STARTED, true),
            ("03/02/26 02:30 PM", true),
            ("3/2/2026 14:30", true),
            ("02.03.2026 14:30:05", true),
            ("2026/3/2 14:30", true),
            ("2026-02-03 14:30:05", false),
            ("2026-03-02 14:30:06", false),
            ("03/02/26 02:30 AM", false),
            ("2 March 2026 14:30", true),
            ("46083.604224537", true),
            ("46083.6", false),
            ("Lesson", false),
        ] {
            assert_eq!(is_same_time(cell, STARTED), is_same, "{cell}");
        }
    }

    #[test]
    fn a_teachers_cells_stay_with_their_rows_in_any_column_and_with_any_separator() {
        let header = HEADER.replace("Word,", "Word,Mark,").replace(',', ";");
        let other = "\"1/3/26 9:00\";Bob;cat;1;solved;;0;;";
        let saved = format!(
            "Class 4\n{header}\n2/3/26 14:30;Ann;___;=1+1;unfinished;;0;;;\"a\nb\"\n{other}\n\
             2/3/26 14:30;Ann;TRUE;-2;solved;;0;;"
        );
        let wanted = format!(
            "Class 4\r\n{header}\r\n{STARTED};Ann;cat;=1+1;missed;;0;;;\"a\nb\"\r\n{other}\r\n\
             {STARTED};Ann;true;-2;solved;;0;;\r\n{STARTED};Ann;dog;;solved;;0;;\r\n"
        );
        assert_eq!(merged(&saved, "true:solved cat:missed dog:solved"), wanted);
    }

    #[test]
    fn an_older_save_adds_no_row_and_a_repeated_word_has_one_for_each_time() {
        let whole = merged("", "bank:solved bank:missed cat:unfinished");
        assert_eq!(whole.lines().count(), 4);
        assert_eq!(merged(&whole, "bank:solved bank:unfinished"), whole);
        let again = merged(&whole, "bank:solved bank:solved cat:solved");
        assert_eq!(
            (again.lines().count(), again.matches("solved").count()),
            (4, 3)
        );
    }

    #[test]
    fn a_quote_that_is_left_open_is_not_written_after() {
        assert!(Sheet::parse(&format!("{HEADER}\n\"open,Ann")).is_err());
    }
}
