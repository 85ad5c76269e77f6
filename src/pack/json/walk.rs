//! Finds the entries in a JSON value, without building a tree that would dwarf the file.

use std::borrow::Cow;
use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::super::collector::Skip;
use super::super::names::Name;
use super::super::scale::most;
use super::super::{PackError, lines};

/// Each level reads its text again, so this also bounds the time.
const MAX_DEPTH: usize = 8;
/// An object is judged by this many of its fields, and a record or a row has no more.
const MAX_FIELDS: usize = 64;

/// Keys that hold the list, and are not its category.
const WRAPPERS: &str =
    "puzzles words phrases categories data items entries list results rows wordlist questions";
const METADATA: [&str; 7] = [
    "meta", "metadata", "info", "tags", "settings", "config", "authors",
];

pub type Field<'a> = (Cow<'a, str>, Cow<'a, str>);

pub enum Item<'a> {
    Text(Cow<'a, str>),
    /// An object's keys and values.
    Record(Vec<Field<'a>>),
    /// A list within a list, or a key and its value.
    Cells(Vec<Cow<'a, str>>),
    Unusable(Skip),
}

/// Why a walk ended early.
pub enum Stop {
    Enough,
    Failed(PackError),
}

pub type Flow = Result<(), Stop>;

/// Where a value stands.
#[derive(Clone, Copy, Default)]
pub struct Place<'p> {
    category: &'p str,
    /// Its key in the object around it.
    key: Option<&'p str>,
    in_list: bool,
    depth: usize,
}

impl Place<'_> {
    /// A line of JSON Lines.
    pub fn line() -> Self {
        Self {
            in_list: true,
            ..Self::default()
        }
    }
}

pub struct Walk<'a, F> {
    pub source: &'a str,
    /// Is given each item's place in the source, and the category that it is under.
    pub visit: F,
}

impl<'a, F: FnMut(usize, &str, Item<'a>) -> Flow> Walk<'a, F> {
    /// `json` is a valid value, and a slice of the source.
    pub fn value(&mut self, json: &'a str, place: Place<'_>) -> Flow {
        if place.depth > MAX_DEPTH {
            let line = lines::number(self.source, lines::offset(self.source, json));
            return Err(Stop::Failed(PackError::TooDeep { line }));
        }
        match json.as_bytes().first() {
            Some(b'[') => self.list(json, place),
            Some(b'{') => self.object(json, place),
            _ => self.emit(json, place, Item::Text(text(json))),
        }
    }

    pub fn emit(&mut self, json: &str, place: Place<'_>, item: Item<'a>) -> Flow {
        (self.visit)(lines::offset(self.source, json), place.category, item)
    }

    fn list(&mut self, json: &'a str, place: Place<'_>) -> Flow {
        if place.in_list {
            let values = first_members(json);
            let is_flat = !values.iter().any(|(_, value)| is_container(value));
            if is_flat && (2..MAX_FIELDS).contains(&values.len()) {
                let cells = values.iter().map(|(_, value)| text(value)).collect();
                return self.emit(json, place, Item::Cells(cells));
            }
        }
        let inner = Place {
            key: None,
            in_list: true,
            depth: place.depth + 1,
            ..place
        };
        members(json, |_, value| self.value(value, inner))
    }

    fn object(&mut self, json: &'a str, place: Place<'_>) -> Flow {
        let fields = first_members(json);
        let is_flat = !fields.iter().any(|(_, value)| is_container(value));
        if place.in_list && is_flat {
            return self.emit(json, place, record(&fields, None));
        }
        let scalars = fields.iter().filter(|(_, value)| !is_container(value));
        let named: Vec<_> = scalars
            .filter_map(|(key, value)| Some((Name::of(key)?, *value)))
            .collect();
        let has = |test: fn(Name) -> bool| named.iter().any(|(name, _)| test(*name));
        // A map from words to clues may have `word` among its words.
        let is_described = most(named.len(), fields.len());
        let has_wrapper =
            (fields.iter()).any(|(key, value)| is_wrapper(key) && is_container(value));
        let has_puzzle = has(|name| name.is_puzzle() || name == Name::Sentence);
        if has_puzzle && !has_wrapper && (place.in_list || is_described) {
            return self.emit(json, place, record(&fields, None));
        }
        if let Some(key) = place.key
            && is_flat
            && named.len() * 2 >= fields.len()
            && has(|name| matches!(name, Name::Clue | Name::Definition | Name::Category))
        {
            let place = Place {
                category: "",
                ..place
            };
            return self.emit(json, place, record(&fields, Some(key)));
        }
        if is_flat {
            return members(json, |key, value| match is_container(value) {
                true => self.emit(value, place, Item::Unusable(Skip::Metadata)),
                false => self.emit(value, place, Item::Cells(vec![key, text(value)])),
            });
        }

        // At the top, a name is the whole pack's.
        let is_label = |name| name == Name::Category || name == Name::Label && place.depth > 0;
        let label = named.iter().filter(|(name, _)| is_label(*name)).min();
        let label = label.map(|(_, value)| text(value));
        let is_list = |key: &str, value| is_container(value) && !METADATA.contains(&key);
        let lists = fields.iter().filter(|(key, value)| is_list(key, value));
        let is_only_list = lists.count() == 1;
        members(json, |key, value| {
            let is_wrapping = is_only_list && is_wrapper(&key);
            let inner = Place {
                category: match &label {
                    Some(label) if is_only_list => label,
                    _ if is_wrapping => place.category,
                    // `{"1": {"word": ...}}` only numbers its records.
                    _ if value.starts_with('{') && key.parse::<u64>().is_ok() => place.category,
                    _ => &key,
                },
                key: Some(&*key).filter(|_| !is_wrapping),
                in_list: false,
                depth: place.depth + 1,
            };
            if is_list(&key, value) {
                self.value(value, inner)
            } else if is_container(value) || value.starts_with('"') && Name::of(&key).is_none() {
                self.emit(value, place, Item::Unusable(Skip::Metadata))
            } else {
                Ok(())
            }
        })
    }
}

fn is_wrapper(key: &str) -> bool {
    WRAPPERS.split(' ').any(|wrapper| wrapper == key)
}

fn is_container(json: &str) -> bool {
    json.starts_with(['[', '{'])
}

/// `puzzle` is for an object that is filed under its puzzle.
fn record<'a>(fields: &[(Cow<'a, str>, &'a str)], puzzle: Option<&str>) -> Item<'a> {
    let puzzle = puzzle.map(|puzzle| ("puzzle".into(), puzzle.to_owned().into()));
    let fields = fields.iter().map(|(key, value)| {
        // Of several hints, the first.
        let first = value.starts_with('[').then(|| first_members(value));
        let first = first.and_then(|values| Some(values.first()?.1));
        (key.clone(), text(first.unwrap_or(value)))
    });
    Item::Record(puzzle.into_iter().chain(fields).collect())
}

/// A string's text or a number's digits. Anything else has none.
fn text(json: &str) -> Cow<'_, str> {
    match json.as_bytes().first() {
        Some(b'"') if !json.contains('\\') => json[1..json.len() - 1].trim().into(),
        // Only half of a surrogate pair can fail here.
        Some(b'"') => serde_json::from_str(json).map_or("\u{fffd}".into(), Cow::Owned),
        Some(b'-' | b'0'..=b'9') => json.into(),
        _ => "".into(),
    }
}

fn first_members(json: &str) -> Vec<(Cow<'_, str>, &str)> {
    let mut first = Vec::new();
    let _enough = members(json, |key, value| {
        first.push((key, value));
        (first.len() < MAX_FIELDS).then_some(()).ok_or(Stop::Enough)
    });
    first
}

/// Calls `each` with the keys and values of an object, or the values of a list and empty keys.
fn members<'a>(json: &'a str, each: impl FnMut(Cow<'a, str>, &'a str) -> Flow) -> Flow {
    let mut flow = Ok(());
    let visitor = Members {
        each,
        flow: &mut flow,
    };
    // The text is known to be valid, so the only error is that of stopping before its end.
    let _stopped = Deserializer::from_str(json).deserialize_any(visitor);
    flow
}

struct Members<'f, F> {
    each: F,
    flow: &'f mut Flow,
}

impl<'a, F: FnMut(Cow<'a, str>, &'a str) -> Flow> Visitor<'a> for Members<'_, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<(), A::Error> {
        while self.flow.is_ok()
            && let Some(value) = list.next_element::<&RawValue>()?
        {
            *self.flow = (self.each)("".into(), value.get());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<(), A::Error> {
        while self.flow.is_ok()
            && let Some((key, value)) = object.next_entry::<&RawValue, &RawValue>()?
        {
            *self.flow = (self.each)(text(key.get()), value.get());
        }
        Ok(())
    }
}
