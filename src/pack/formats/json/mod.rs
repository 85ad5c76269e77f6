//! Reads JSON and JSON Lines.

mod members;
mod walk;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::lines;
use super::sheet::Source;
use crate::pack::PackError;
use crate::pack::notes::Cause;
use walk::{Place, Walk};

/// Where the JSON starts, past any comment or code fence, if `text` is JSON.
pub fn start(text: &str) -> Option<usize> {
    let first = lines::content(text).next()?;
    let at = lines::offset(text, first);
    let mut marks = text[at..].chars().filter(|c| !c.is_whitespace());
    let is_json = match (marks.next()?, marks.next()) {
        ('[', Some('[')) if marks.next().is_some_and(char::is_alphabetic) => false,
        ('{', Some('{')) => false,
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

pub fn read(text: &str, start: usize, source: &mut Source) -> Result<(), PackError> {
    let json = lines::trim(&text[start..]);
    let json = json.strip_suffix("```").unwrap_or(json);
    let values = || Deserializer::from_str(json).into_iter::<&RawValue>();
    let mut walk = Walk::new(text, source);
    match values().try_fold(0, |count, value| value.map(|_| count + 1)) {
        Ok(1) => walk.value(json.trim_end(), Place::default())?,
        Ok(_) => (values().flatten()).try_for_each(|v| walk.value(v.get(), Place::line()))?,
        Err(_) if is_lines(text) => {
            for line in lines::content(text) {
                match parse(line) {
                    Ok(json) => walk.value(json, Place::line())?,
                    Err(_) => walk.note(Cause::NotJson, line),
                }
            }
        }
        Err(error) => return Err(describe(&error, lines::Counter::new(text).number(start))),
    }
    walk.finish();
    Ok(())
}

/// A line's value, with or without a comma after it.
fn parse(line: &str) -> serde_json::Result<&str> {
    serde_json::from_str(line.strip_suffix(',').unwrap_or(line)).map(RawValue::get)
}

/// Whether the lines are values each, rather than the parts of one that is broken.
fn is_lines(text: &str) -> bool {
    let mut top = lines::content(text);
    let (first, second) = (top.next().unwrap_or(""), top.next().unwrap_or(""));
    let is_record = |line: &str| line.starts_with("{\"") && !line.contains('[');
    parse(first).is_ok() || is_record(first) && is_record(second) && parse(second).is_ok()
}

fn describe(error: &serde_json::Error, first_line: usize) -> PackError {
    let (format, line) = ("JSON", first_line + error.line().saturating_sub(1));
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
