//! Reads JSON and JSON Lines.

mod walk;

use std::borrow::Cow;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::collector::{Collector, Entry, Skip};
use super::columns::{Columns, Role};
use super::header::{Header, Kind};
use super::layout::{Given, Layout};
use super::names::Name;
use super::rows::{Cell, Row};
use super::{PackError, SAMPLE_ROWS, lines};
use walk::{Field, Flow, Item, Place, Stop, Walk};

const FORMAT: &str = "JSON";
/// How many different keys count as columns.
const MAX_KEYS: usize = 64;

/// Where the JSON starts, past any comment or code fence, if `text` is JSON.
pub fn start(text: &str) -> Option<usize> {
    let first = lines::content(text).next()?;
    let mut marks = text[first.at..].chars().filter(|c| !c.is_whitespace());
    let is_json = match (marks.next()?, marks.next()) {
        ('{', Some('"' | '\'' | '}') | None) | ('[', Some('"' | '\'' | '{' | '[' | ']') | None) => {
            true
        }
        ('{', _) => first.text == "{" || first.text.contains(':'),
        // `[Animals]` and `[1] cat` start a plain list.
        ('[', _) => first.text == "[" || parse(&text[first.at..]).is_ok(),
        // Only an escape tells lines of JSON strings from a column of CSV.
        ('"', _) => {
            let top = lines::sample(lines::content(text), |line| line.at);
            top.iter().all(|line| parse(line.text).is_ok())
                && top.iter().any(|line| line.text.contains('\\'))
        }
        _ => false,
    };
    is_json.then_some(first.at)
}

pub fn read(
    text: &str,
    start: usize,
    columns: Option<&Columns>,
    collector: &mut Collector<'_>,
) -> Result<(), PackError> {
    let document = Document::parse(text, start)?;
    let mut sample = Sample::default();
    let mut seen = 0;
    document.walk(|at, _, item| {
        sample.take(at, item);
        seen += 1;
        (seen < SAMPLE_ROWS).then_some(()).ok_or(Stop::Enough)
    })?;

    let keys = row(start, sample.keys.iter().cloned());
    let found = Header::find(&sample.lists).filter(|h| h.index == 0 && h.kind == Kind::Named);
    let header = found.map(|_| sample.lists.remove(0));
    let mut choose = |rows: &[Row<'_>], header: Option<&Row<'_>>| {
        let given = Given {
            columns,
            header,
            labelled: false,
        };
        let layout = (!rows.is_empty()).then(|| Layout::choose(rows, given, collector));
        layout.transpose()
    };
    let records = choose(&sample.records, Some(&keys))?;
    let lists = choose(&sample.lists, header.as_ref())?;

    document.walk(|at, category, item| {
        let added = match (item, &records, &lists) {
            (Item::Text(puzzle), ..) => {
                let entry = Entry {
                    puzzle: &puzzle,
                    category,
                    clue: "",
                };
                collector.add(at, entry)
            }
            (Item::Record(fields), layout, _) => {
                let row = arrange(at, &sample.keys, &fields);
                let fits = |layout: &&Layout| columns.is_some() || fits(layout, &row, &fields);
                match layout.as_ref().filter(fits) {
                    Some(layout) => layout.add(&row, |_| category, collector),
                    None => collector.add(at, by_names(&fields, category)),
                }
            }
            (Item::Cells(_), ..) if header.as_ref().is_some_and(|row| row.at == at) => Ok(()),
            (Item::Cells(cells), _, Some(layout)) => {
                layout.add(&row(at, cells), |_| category, collector)
            }
            (Item::Cells(_), _, None) => collector.add(at, Entry::default()),
            (Item::Unusable(cause), ..) => {
                collector.skip(at, cause);
                Ok(())
            }
        };
        added.map_err(Stop::Failed)
    })
}

/// A file that is known to be JSON in one of its forms.
struct Document<'a> {
    source: &'a str,
    form: Form<'a>,
}

enum Form<'a> {
    Value(&'a str),
    /// One value after another, over any number of lines.
    Stream(&'a str),
    /// One value on each line, and some lines are not valid.
    Lines,
}

impl<'a> Document<'a> {
    fn parse(source: &'a str, start: usize) -> Result<Self, PackError> {
        let json = lines::trim(&source[start..]);
        let json = json.strip_suffix("```").unwrap_or(json);
        let mut values = stream(json);
        let (first, second) = (values.next(), values.next());
        let form = match (first, second) {
            (Some(Ok(value)), None) => Ok(Form::Value(value)),
            (first, second) => {
                let mut all = first.into_iter().chain(second).chain(values);
                all.find_map(Result::err)
                    .map_or(Ok(Form::Stream(json)), Err)
            }
        };
        let form = form.or_else(|error| match is_lines(source) {
            true => Ok(Form::Lines),
            false => Err(describe(&error, lines::number(source, start))),
        })?;
        Ok(Self { source, form })
    }

    fn walk(&self, visit: impl FnMut(usize, &str, Item<'a>) -> Flow) -> Result<(), PackError> {
        let source = self.source;
        let mut walk = Walk { source, visit };
        let flow = match self.form {
            Form::Value(json) => walk.value(json, Place::default()),
            Form::Stream(json) => {
                (stream(json).flatten()).try_for_each(|json| walk.value(json, Place::line()))
            }
            Form::Lines => lines::content(source).try_for_each(|line| match parse(line.text) {
                Ok(json) => walk.value(json, Place::line()),
                Err(_) => walk.emit(line.text, Place::line(), Item::Unusable(Skip::NotJson)),
            }),
        };
        match flow {
            Ok(()) | Err(Stop::Enough) => Ok(()),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

fn stream(json: &str) -> impl Iterator<Item = serde_json::Result<&str>> {
    let values = Deserializer::from_str(json).into_iter::<&RawValue>();
    values.map(|value| value.map(RawValue::get))
}

/// A line's value, with or without a comma after it.
fn parse(line: &str) -> serde_json::Result<&str> {
    serde_json::from_str(line.strip_suffix(',').unwrap_or(line)).map(RawValue::get)
}

/// Whether the lines are values each, rather than the parts of one that is broken.
fn is_lines(source: &str) -> bool {
    let mut top = lines::content(source).map(|line| line.text);
    let (first, second) = (top.next().unwrap_or(""), top.next().unwrap_or(""));
    let is_record = |line: &str| line.starts_with("{\"") && !line.contains('[');
    parse(first).is_ok() || is_record(first) && is_record(second) && parse(second).is_ok()
}

fn describe(error: &serde_json::Error, first_line: usize) -> PackError {
    let (format, line) = (FORMAT, first_line + error.line().saturating_sub(1));
    if error.is_eof() {
        return PackError::CutShort { format, line };
    }
    // A message about syntax quotes nothing from the file.
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    PackError::Syntax {
        format,
        line,
        cause: format!("{cause} at column {}", error.column()),
    }
}

/// The first items, as two tables: one of the objects and one of the lists.
#[derive(Default)]
struct Sample<'a> {
    keys: Vec<Cow<'a, str>>,
    records: Vec<Row<'a>>,
    lists: Vec<Row<'a>>,
}

impl<'a> Sample<'a> {
    fn take(&mut self, at: usize, item: Item<'a>) {
        match item {
            Item::Record(fields) => {
                for (key, _) in &fields {
                    if self.keys.len() < MAX_KEYS && !self.keys.contains(key) {
                        self.keys.push(key.clone());
                    }
                }
                self.records.push(arrange(at, &self.keys, &fields));
            }
            Item::Cells(cells) => self.lists.push(row(at, cells)),
            Item::Text(_) | Item::Unusable(_) => {}
        }
    }
}

fn row<'a>(at: usize, texts: impl IntoIterator<Item = Cow<'a, str>>) -> Row<'a> {
    let cells = texts.into_iter().map(Cell::from).collect();
    Row { at, cells }
}

/// A record's values in the order of `keys`.
fn arrange<'a>(at: usize, keys: &[Cow<'_, str>], fields: &[Field<'a>]) -> Row<'a> {
    let mut cells = Vec::new();
    for (key, value) in fields {
        if let Some(column) = keys.iter().position(|known| known == key) {
            cells.resize(cells.len().max(column + 1), Cell::default());
            cells[column] = value.clone().into();
        }
    }
    Row { at, cells }
}

/// Whether the columns chosen from the first records suit this one, which may have other keys.
fn fits(layout: &Layout, row: &Row<'_>, fields: &[Field<'_>]) -> bool {
    let has_puzzle = (layout.place(Role::Puzzle)).is_some_and(|column| !row.get(column).is_empty());
    let filled = fields.iter().filter(|(_, value)| !value.is_empty());
    has_puzzle && (row.filled().count() == filled.count() || by_names(fields, "").puzzle.is_empty())
}

/// A record read by its own keys alone.
fn by_names<'a>(fields: &'a [Field<'_>], category: &'a str) -> Entry<'a> {
    let filled = fields.iter().filter(|(_, value)| !value.is_empty());
    let named: Vec<_> = filled
        .filter_map(|(key, value)| Some((Name::of(key)?, &**value)))
        .collect();
    let best = |test: fn(Name) -> bool| {
        let fitting = named.iter().filter(|(name, _)| test(*name));
        fitting
            .min_by_key(|(name, _)| *name)
            .map(|(_, value)| *value)
    };
    Entry {
        puzzle: best(Name::is_puzzle).unwrap_or_default(),
        category: best(|name| name == Name::Category).unwrap_or(category),
        clue: best(|name| matches!(name, Name::Clue | Name::Definition)).unwrap_or_default(),
    }
}
