//! Finds the entries in a JSON value.

use std::borrow::Cow;
use std::collections::HashSet;

use super::members::{Member, is_container, members, text};
use crate::pack::PackError;
use crate::pack::formats::lines;
use crate::pack::formats::sheet::{Form, MAX_KEYS, Sheet, Source};
use crate::pack::names::{self, Name};
use crate::pack::notes::Cause;
use crate::pack::scale::{USUAL, commonest, count, most, share};

/// Each level reads its text again, so this also bounds the time.
const MAX_DEPTH: usize = 8;
/// An object that stands alone with more keys than this is a map from words to meanings.
const MAX_FIELDS: usize = 12;
/// A longer list within an object is a group of entries, and not one entry's meanings.
const MAX_MEANINGS: usize = 4;
/// Keys that hold the list, and are not its category.
const WRAPPERS: &str = "puzzles words phrases categories data items entries list results rows \
    wordlist questions vocabulary vocab cards terms";
const LOOKS: &str = "color colour icon emoji";
const METADATA: &str = "meta metadata info tags settings config authors";

/// Where a value stands.
#[derive(Clone, Copy, Default)]
pub struct Place<'p> {
    category: &'p str,
    /// Its key in the object around it, unless that only wraps or numbers it.
    key: Option<&'p str>,
    in_list: bool,
    siblings: Siblings,
    depth: usize,
}

/// What the objects that stand side by side show about each other, whatever their keys are called.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Siblings {
    #[default]
    Unclear,
    /// They have the same key for some text, so each is one entry.
    Entries,
    /// They have few keys in common, so the keys are words.
    Maps,
}

impl Siblings {
    fn of(values: &[Member]) -> Self {
        let objects = values.iter().filter(|(_, json)| json.starts_with('{'));
        let fields = objects.map(|(_, json)| Vec::from_iter(members(json).take(MAX_KEYS)));
        let objects = Vec::from_iter(fields);
        let keys = || objects.iter().flatten().map(|field| &*field.0);
        let telling = objects.iter().flatten().filter(|field| is_telling(field));
        let (_, sharing) = commonest(telling.map(|field| &*field.0));
        let groups = count(&objects, |fields| fields.iter().any(is_group));
        let variety = share(HashSet::<_>::from_iter(keys()).len(), keys().count());
        let are_alike = sharing > 1 && most(sharing, values.len()) && variety < USUAL;
        if are_alike && !most(groups, objects.len()) {
            Self::Entries
        } else if variety >= USUAL && (objects.len() > 1 || keys().count() > MAX_FIELDS) {
            Self::Maps
        } else {
            Self::Unclear
        }
    }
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

pub struct Walk<'a> {
    text: &'a str,
    counter: lines::Counter<'a>,
    source: &'a mut Source,
    /// Strings, and objects with a key that names the puzzle.
    named: Sheet,
    /// The first key that named the puzzle.
    puzzle_key: Option<String>,
    unnamed: Sheet,
    /// Lists within a list, and keys with their values.
    lists: Sheet,
}

impl<'a> Walk<'a> {
    pub fn new(text: &'a str, source: &'a mut Source) -> Self {
        let [named, unnamed, lists] = [Form::Records; 3].map(Sheet::new);
        let counter = lines::Counter::new(text);
        Self {
            text,
            counter,
            source,
            named,
            puzzle_key: None,
            unnamed,
            lists,
        }
    }

    pub fn finish(self) {
        self.source.sheets = vec![self.named, self.unnamed, self.lists];
        self.source.sheets.retain(|sheet| !sheet.text.is_empty());
    }

    pub fn note(&mut self, cause: Cause, json: &str) {
        let line = self.line(json);
        self.source.note(cause, line);
    }

    fn line(&mut self, json: &str) -> usize {
        self.counter.number(lines::offset(self.text, json))
    }

    /// `json` is a valid value, and a slice of the file.
    pub fn value(&mut self, json: &str, place: Place<'_>) -> Result<(), PackError> {
        let first = Vec::from_iter(members(json).take(MAX_KEYS));
        let is_flat = !first.iter().any(|(_, value)| is_container(value));
        let is_list = json.starts_with('[');
        if place.depth > MAX_DEPTH {
            Err(PackError::TooDeep {
                line: self.line(json),
            })
        } else if !is_container(json) {
            self.record(json, &[("word".into(), json)], None, place.category)
        } else if is_list && is_flat && place.in_list && (2..MAX_KEYS).contains(&first.len()) {
            let cells = Vec::from_iter(first.iter().map(|(_, value)| text(value)));
            self.row(json, &cells, place.category)
        } else if is_list {
            let inner = Place {
                category: place.category,
                key: None,
                in_list: true,
                siblings: Siblings::of(&first),
                depth: place.depth + 1,
            };
            members(json).try_for_each(|(_, value)| self.value(value, inner))
        } else if is_record(&first, place) {
            self.record(json, &first, None, place.category)
        } else if place.key.is_some() && describes_its_key(&first, place) {
            self.record(json, &first, place.key, "")
        } else if is_flat {
            members(json).try_for_each(|(key, v)| self.row(v, &[key, text(v)], place.category))
        } else {
            self.groups(json, &first, place)
        }
    }

    /// An object whose members are lists of entries, or entries filed under their puzzles.
    fn groups(&mut self, json: &str, first: &[Member], place: Place<'_>) -> Result<(), PackError> {
        // At the top, a name is the whole pack's.
        let is_label = |name| name == Name::Category || name == Name::Label && place.depth > 0;
        let scalars = first.iter().filter(|(_, value)| !is_container(value));
        // In a list of groups, a key that says nothing, such as `c`, may hold the label too.
        let name = |(key, value): &Member| {
            Name::of(key).or((place.in_list && value.starts_with('"')).then_some(Name::Label))
        };
        let labels = scalars.filter_map(|member| Some((name(member)?, member)));
        let labels = labels.filter(|(name, _)| is_label(*name));
        let label = labels.min_by_key(|(name, (key, _))| (*name, Name::of(key).is_none()));
        let label = label.map(|(_, (key, value))| (key, text(value)));
        // Beside a wrapped list of entries, plain lists are labels for them.
        let holds_objects = |json: &str| members(json).take(1).any(|(_, v)| v.starts_with('{'));
        let has_entries = first.iter().any(|m| is_wrapper(m) && holds_objects(m.1));
        let has_main_list = has_entries || place.in_list && first.iter().any(is_wrapper);
        let is_list = |member @ (key, value): &Member| {
            let is_beside =
                has_main_list && !is_wrapper(member) || has_entries && !holds_objects(value);
            is_container(value) && !names::has(METADATA, key) && !is_beside
        };
        let is_only_list = count(first, is_list) == 1;
        let siblings = Siblings::of(first);
        for member in members(json) {
            let (key, value) = (&*member.0, member.1);
            let is_wrapping = is_only_list && is_wrapper(&member);
            // `{"1": {"word": ...}}` only numbers its records.
            let is_numbered = value.starts_with('{') && key.parse::<u64>().is_ok();
            let inner = Place {
                category: match &label {
                    Some((_, label)) if is_only_list => label,
                    _ if is_wrapping || is_numbered => place.category,
                    _ => key,
                },
                key: Some(key).filter(|_| !is_wrapping && !is_numbered),
                in_list: is_numbered,
                siblings,
                depth: place.depth + 1,
            };
            let is_used = is_only_list && label.as_ref().is_some_and(|label| label.0 == key);
            if is_list(&member) {
                self.value(value, inner)?;
            } else if is_container(value)
                || value.starts_with('"') && Name::of(key).is_none() && !is_used
            {
                self.note(Cause::Metadata, value);
            }
        }
        Ok(())
    }

    fn row(&mut self, json: &str, cells: &[Cow<str>], category: &str) -> Result<(), PackError> {
        let line = self.line(json);
        self.lists.set_heading(line, category)?;
        self.lists.push_row(line, cells)
    }

    /// `puzzle` is for an object that is filed under its puzzle.
    fn record(
        &mut self,
        json: &str,
        fields: &[Member],
        puzzle: Option<&str>,
        category: &str,
    ) -> Result<(), PackError> {
        let line = self.line(json);
        let values = Vec::from_iter(fields.iter().map(|(_, value)| first_text(value, MAX_DEPTH)));
        let keyed = fields
            .iter()
            .zip(&values)
            .map(|((key, _), value)| (&**key, &**value));
        let mut cells = Vec::from_iter(puzzle.map(|word| ("word", word)).into_iter().chain(keyed));
        if cells.iter().all(|(_, value)| value.is_empty()) {
            self.source.note(Cause::Missing, line);
            return Ok(());
        } else if fields
            .iter()
            .any(|(_, value)| members(value).nth(1).is_some())
        {
            self.source.note(Cause::FurtherValues, line);
        }
        // Objects that call the puzzle by different names share one column for it.
        let (own, sheet) = match &self.puzzle_key {
            Some(known) if cells.iter().any(|(key, _)| key == known) => (None, &mut self.named),
            _ => match cells
                .iter()
                .position(|(key, _)| Name::of(key).is_some_and(Name::is_puzzle))
            {
                None => (None, &mut self.unnamed),
                own => (own, &mut self.named),
            },
        };
        if let Some(own) = own {
            cells[own].0 = self.puzzle_key.get_or_insert(cells[own].0.into());
        }
        sheet.set_heading(line, category)?;
        sheet.push_record(line, &cells)
    }
}

fn is_wrapper((key, value): &Member) -> bool {
    is_container(value) && names::has_exactly(WRAPPERS, key)
}

/// Whether a field is one that an entry has and a group does not, as a name or a description may be.
fn is_telling((key, value): &Member) -> bool {
    match Name::of(key) {
        Some(Name::Clue | Name::Definition) => key != "description",
        Some(_) => false,
        None => (value.starts_with('"') || *value == "null") && !names::has(LOOKS, key),
    }
}

fn is_group(member @ (key, value): &Member) -> bool {
    let is_long = value.starts_with('[') && members(value).nth(MAX_MEANINGS).is_some();
    is_wrapper(member) || is_long && Name::of(key).is_none()
}

/// Whether an object is one entry, even if some of its values are lists.
fn is_record(fields: &[Member], place: Place<'_>) -> bool {
    let texts = fields.iter().filter(|(_, value)| !is_container(value));
    let names = Vec::from_iter(texts.map(|(key, _)| Name::of(key)));
    let has_puzzle = names
        .iter()
        .flatten()
        .any(|n| n.is_puzzle() || *n == Name::Sentence);
    // A map from words to clues may have `word` among its words.
    let is_described = most(names.iter().flatten().count(), fields.len());
    let is_unnamed = |(key, value): &Member| value.starts_with('"') && Name::of(key).is_none();
    let is_flat = names.len() == fields.len();
    let is_entry = match place.siblings {
        _ if !place.in_list => has_puzzle && is_described,
        Siblings::Entries => true,
        Siblings::Maps => has_puzzle && is_described,
        Siblings::Unclear => is_flat || has_puzzle || count(fields, is_unnamed) > 1,
    };
    is_entry && !fields.iter().any(is_wrapper)
}

/// Whether an object tells about the word that it is filed under.
fn describes_its_key(fields: &[Member], place: Place<'_>) -> bool {
    let name = |(key, value): &Member| match names::is_language(key) && !is_container(value) {
        true => Some(Name::Definition),
        false => Name::of(key),
    };
    let names = Vec::from_iter(fields.iter().filter_map(name));
    let is_wanted = |name: &Name| matches!(name, Name::Clue | Name::Definition | Name::Category);
    let has_list = fields
        .iter()
        .any(|field| is_wrapper(field) || members(field.1).count() > 20);
    let is_named = names.len() * 2 >= fields.len() && names.iter().any(is_wanted);
    (place.siblings == Siblings::Entries || is_named) && !has_list
}

/// Of several hints or meanings, the first.
fn first_text(json: &str, depth: usize) -> Cow<'_, str> {
    match members(json).next() {
        Some((_, first)) if depth > 0 => first_text(first, depth - 1),
        _ => text(json),
    }
}
