//! Reads JSON and JSON Lines.

mod walk;

use std::borrow::Cow;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::collector::{Collector, Skip};
use super::entries::Reading;
use super::lines::{self, SAMPLE_ROWS};
use super::names::Name;
use super::options::{Columns, Role};
use super::rows::Row;
use super::table::Table;
use super::{PackError, choice, header};
use walk::{Field, Flow, Item, Place, Stop, Walk};

const FORMAT: &str = "JSON";
/// How many different keys count as columns.
const MAX_KEYS: usize = 64;

/// Where the JSON starts, past any comment or code fence, if `text` is JSON.
pub fn start(text: &str) -> Option<usize> {
    let first = lines::content(text).next()?;
    let at = lines::offset(text, first);
    let mut marks = text[at..].chars().filter(|c| !c.is_whitespace());
    let is_json = match (marks.next()?, marks.next()) {
        ('[', Some('[')) if marks.next().is_some_and(char::is_alphabetic) => false,
        ('{', Some('"' | '\'' | '}') | None) | ('[', Some('"' | '\'' | '{' | '[' | ']') | None) => {
            true
        }
        ('{', _) => first == "{" || first.contains(':'),
        // `[Animals]` and `[1] cat` start a plain list.
        ('[', _) => first == "[" || parse(&text[at..]).is_ok(),
        // Only an escape tells lines of JSON strings from a column of CSV.
        ('"', _) => {
            let top = lines::top(text);
            top.iter().all(|line| parse(line).is_ok()) && top.iter().any(|line| line.contains('\\'))
        }
        _ => false,
    };
    is_json.then_some(at)
}

pub fn read<'a>(text: &'a str, start: usize, out: &mut Collector) -> Result<(), PackError> {
    let document = Document::parse(text, start)?;
    let mut sample = Sample::default();
    let mut seen = 0;
    document.walk(|at, _, item| {
        sample.take(at, item);
        seen += 1;
        (seen < SAMPLE_ROWS).then_some(()).ok_or(Stop::Enough)
    })?;

    let keys = Row::of(start, sample.keys.clone());
    let first = sample.lists.first();
    let is_named = first.is_some_and(|row| header::is_named(row, &sample.lists[1..]));
    let has_header = first.is_some() && out.options.header.unwrap_or(is_named);
    let header = has_header.then(|| sample.lists.remove(0));
    let header_at = header.as_ref().map(|row| row.at);
    let mut choose = |rows: Vec<Row<'a>>, header| match rows.is_empty() {
        true => Ok(None),
        false => choice::choose(vec![Table::of(rows, header)], out).map(Some),
    };
    let records = choose(sample.records, Some(keys))?;
    let lists = choose(sample.lists, header)?;
    let roles = [Role::Puzzle, Role::Category, Role::Clue];
    let named = Reading::new(Table::default(), Columns::of(&roles, false));
    let is_given = out.options.columns.is_some();

    document.walk(|at, category, item| {
        let (row, reading) = match item {
            Item::Text(puzzle) => (Row::of(at, [puzzle]), None),
            Item::Record(fields) => {
                let row = arrange(at, &sample.keys, &fields);
                let suits = |own: &&Reading| is_given || fits(&own.columns, &row, &fields);
                match records.as_ref().filter(suits) {
                    None => (by_names(at, &fields), None),
                    reading => (row, reading),
                }
            }
            Item::Cells(_) if header_at == Some(at) => return Ok(()),
            Item::Cells(cells) => (Row::of(at, cells), lists.as_ref()),
            Item::Unusable(cause) => {
                out.skip(at, cause);
                return Ok(());
            }
        };
        let added = reading.unwrap_or(&named).add(&row, category, out);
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
            Form::Lines => lines::content(source).try_for_each(|line| match parse(line) {
                Ok(json) => walk.value(json, Place::line()),
                Err(_) => walk.emit(line, Place::line(), Item::Unusable(Skip::NotJson)),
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
    let mut top = lines::content(source);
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
            Item::Cells(cells) => self.lists.push(Row::of(at, cells)),
            Item::Text(_) | Item::Unusable(_) => {}
        }
    }
}

/// A record's values in the order of `keys`.
fn arrange<'a>(at: usize, keys: &[Cow<'_, str>], fields: &[Field<'a>]) -> Row<'a> {
    let value = |key| {
        fields
            .iter()
            .rfind(|(own, _)| own == key)
            .map(|(_, value)| value.clone())
    };
    Row::of(at, keys.iter().map(|key| value(key).unwrap_or_default()))
}

/// Whether the columns chosen from the first records suit this one, which may have other keys.
fn fits(columns: &Columns, row: &Row<'_>, fields: &[Field<'_>]) -> bool {
    let has_puzzle = !row.get(columns.puzzle()).is_empty();
    let filled = fields.iter().filter(|(_, value)| !value.is_empty());
    has_puzzle && (row.filled().count() == filled.count() || by_names(0, fields).get(0).is_empty())
}

/// A record's puzzle, category and clue, going by its own keys alone.
fn by_names<'a>(at: usize, fields: &[Field<'a>]) -> Row<'a> {
    let best = |wanted: &[Name]| {
        let filled = fields.iter().filter(|(_, value)| !value.is_empty());
        let named = filled.filter_map(|(key, value)| Some((Name::of(key)?, value)));
        let best = named
            .filter(|(name, _)| wanted.contains(name))
            .min_by_key(|(name, _)| *name);
        best.map(|(_, value)| value.clone()).unwrap_or_default()
    };
    let puzzle = best(&[Name::Answer, Name::Puzzle, Name::Phrase]);
    Row::of(
        at,
        [
            puzzle,
            best(&[Name::Category]),
            best(&[Name::Clue, Name::Definition]),
        ],
    )
}
