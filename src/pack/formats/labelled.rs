//! Reads records in which each line names its field, as in `Word: cat` above `Hint: it purrs`.

use std::collections::HashSet;

use super::sheet::{Form, MAX_KEYS, Sheet, Source};
use super::{lines, markup, rows};
use crate::pack::PackError;
use crate::pack::names::{self, Name};
use crate::pack::notes::Cause;
use crate::pack::scale::{count, nearly_all, words};

/// The label and the value of a line, past any bullet or number.
fn field(line: &str) -> Option<(String, String)> {
    let line = markup::without_tags(line);
    let cells = rows::cut(
        line.trim_start_matches(|c: char| !c.is_alphabetic()),
        ":",
        2,
    );
    let [label, value] = &cells[..] else {
        return None;
    };
    (words(label) < 4 && !value.is_empty()).then(|| (label.to_string(), value.to_string()))
}

/// Whether the same few labels come round again and again, each once in a record.
pub fn is_labelled(text: &str) -> bool {
    let top = lines::top(text);
    let labels = Vec::from_iter(top.iter().filter_map(|line| Some(field(line)?.0)));
    let records = Vec::from_iter(labels.chunk_by(|_, next| *next != labels[0]));
    let is_like_the_first = |record: &&[String]| {
        let distinct = HashSet::<_>::from_iter(*record).len();
        record.get(1) == labels.get(1) && distinct == record.len()
    };
    // `Phrase: ...` and `Thing: ...` may take turns by chance, as categories.
    let is_regular = || {
        records.iter().all(|record| *record == records[0])
            && !records[0].iter().all(|label| names::is_familiar(label))
    };
    let is_meaning =
        |label: &String| matches!(Name::of(label), Some(Name::Clue | Name::Definition));
    records.len() > 1
        && labels[0] != labels[1]
        && nearly_all(labels.len() + 1, top.len())
        && nearly_all(count(&records, is_like_the_first), records.len())
        && (is_regular() || records[0].iter().any(is_meaning))
}

pub fn read(text: &str, source: &mut Source) -> Result<(), PackError> {
    let (mut sheet, mut counter) = (Sheet::new(Form::Records), lines::Counter::new(text));
    let (mut record, mut start) = (Vec::<(String, String)>::new(), 1);
    for line in lines::content(text) {
        let (number, field) = (counter.number(lines::offset(text, line)), field(line));
        let is_more = |own: &(String, _)| record.iter().all(|known| known.0 != own.0);
        let heading = line
            .strip_suffix(':')
            .filter(|name| !sheet.titles.iter().any(|title| title == name));
        let is_next = field
            .as_ref()
            .map_or(heading.is_some(), |own| !is_more(own));
        if is_next || record.len() == MAX_KEYS {
            add(start, &std::mem::take(&mut record), &mut sheet)?;
        }
        start = if record.is_empty() { number } else { start };
        match (field, heading) {
            (Some(field), _) => record.push(field),
            (None, Some(heading)) => sheet.set_heading(number, heading)?,
            (None, None) => source.note(Cause::Aside, number),
        }
    }
    add(start, &record, &mut sheet)?;
    source.sheets.push(sheet);
    Ok(())
}

fn add(number: usize, record: &[(String, String)], sheet: &mut Sheet) -> Result<(), PackError> {
    let fields = record.iter().map(|(label, value)| (&**label, &**value));
    sheet.push_record(number, &Vec::from_iter(fields))
}
