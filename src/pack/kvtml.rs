//! Reads the vocabulary files of KHangMan and Parley, in both versions of their XML.

use quick_xml::Reader;
use quick_xml::errors::Error;
use quick_xml::events::{BytesStart, Event};

use super::collector::{Collector, Skip};
use super::{PackError, lines, markup};

const FORMAT: &str = "XML";
const MAX_DEPTH: usize = 64;

/// Whether `text` is XML or HTML, rather than a list whose first line has angle brackets.
pub fn is_markup(text: &str) -> bool {
    let start = text.trim_start().as_bytes();
    let opens = |tag: &&str| {
        (start.get(..tag.len())).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
    };
    ["<?xml", "<!", "<kvtml", "<html"].iter().any(opens)
        || start.starts_with(b"<") && text.contains("</")
}

/// An element that matters, told by its name and its parent.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Root,
    Information,
    Title,
    Identifiers,
    Identifier,
    Locale,
    Entries,
    Entry,
    Deactivated,
    FirstLanguage,
    LaterLanguage,
    Word,
    Hint,
    Translation,
    Other,
}

/// The entry being read.
#[derive(Default)]
struct Draft {
    at: usize,
    languages: usize,
    word: String,
    hint: String,
    translation: String,
    deactivated: String,
    has_unknown_entity: bool,
}

#[derive(Default)]
struct Document {
    open: Vec<Element>,
    title: String,
    identifiers: usize,
    locale: String,
    draft: Draft,
}

pub fn read(text: &str, out: &mut Collector) -> Result<(), PackError> {
    if out.options.columns.is_some() {
        let note = "--columns does not apply to a kvtml file, and was ignored";
        out.pack.notes.push(note.into());
    }
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut document = Document::default();
    let line = |at: u64| lines::number(text, at as usize);
    loop {
        let at = reader.buffer_position();
        match reader.read_event() {
            Ok(Event::Start(_)) if document.open.len() == MAX_DEPTH => {
                return Err(PackError::TooDeep { line: line(at) });
            }
            Ok(Event::Start(tag)) => document.start(&tag, at as usize)?,
            Ok(Event::End(_)) => document.end(out)?,
            Ok(Event::Text(text)) => document.write(&text),
            Ok(Event::CData(text)) => document.write(&text),
            Ok(Event::GeneralRef(name)) => document.write_entity(&name),
            Ok(Event::Eof) if document.open.is_empty() => return Ok(()),
            Ok(Event::Eof) | Err(Error::Syntax(_)) => {
                let (format, line) = (FORMAT, line(at));
                return Err(PackError::CutShort { format, line });
            }
            Ok(_) => {}
            // The parser's own messages quote the file.
            Err(_) => {
                return Err(PackError::Syntax {
                    format: FORMAT,
                    line: line(reader.error_position()),
                    cause: "a tag is malformed, or does not match its start".into(),
                });
            }
        }
    }
}

impl Document {
    fn start(&mut self, tag: &BytesStart<'_>, at: usize) -> Result<(), PackError> {
        use Element::*;
        let element = match (self.open.last(), tag.local_name().into_inner()) {
            (None, "kvtml") => Root,
            (None, "Workbook") => return Err(PackError::Workbook("it is in Excel's XML format")),
            (None, _) => return Err(PackError::Document("a web page, or XML other than kvtml")),
            (Some(Root), "information") => Information,
            (Some(Information), "title") => Title,
            (Some(Root), "identifiers") => Identifiers,
            (Some(Identifiers), "identifier") => Identifier,
            (Some(Identifier), "locale") if self.identifiers == 1 => Locale,
            (Some(Root), "entries") => Entries,
            (Some(Entries), "entry") | (Some(Root), "e") => Entry,
            // KHangMan plays entries that are only marked `inactive`, and ships whole files so.
            (Some(Entry), "deactivated") => Deactivated,
            (Some(Entry), "translation") if self.draft.languages == 0 => FirstLanguage,
            (Some(Entry), "translation") => LaterLanguage,
            (Some(FirstLanguage), "text") | (Some(Entry), "o") => Word,
            (Some(FirstLanguage), "comment") => Hint,
            (Some(LaterLanguage), "text") | (Some(Entry), "t")
                if self.draft.translation.is_empty() =>
            {
                Translation
            }
            _ => Other,
        };
        match element {
            // The first version has the title as an attribute.
            Root => {
                let mut attributes = tag.attributes();
                let mut attributes = attributes.with_checks(false).map_while(Result::ok);
                let title = attributes.find(|attribute| attribute.key.into_inner() == "title");
                self.title =
                    title.map_or_else(String::new, |title| markup::plain(&title.value).into());
            }
            Entry => (self.draft, self.draft.at) = (Draft::default(), at),
            Identifier => self.identifiers += 1,
            FirstLanguage | LaterLanguage => self.draft.languages += 1,
            _ => {}
        }
        self.open.push(element);
        Ok(())
    }

    fn end(&mut self, out: &mut Collector) -> Result<(), PackError> {
        let draft = &self.draft;
        match self.open.pop() {
            Some(Element::Locale) => {
                let mut parts = self.locale.trim().split(|c: char| !c.is_ascii_alphabetic());
                let base = parts.next().filter(|base| matches!(base.len(), 2 | 3));
                out.pack.language = base.map(str::to_lowercase);
            }
            Some(Element::Entry) if draft.has_unknown_entity => {
                out.skip(draft.at, Skip::Entity);
            }
            Some(Element::Entry) if matches!(draft.deactivated.trim(), "true" | "1") => {
                out.skip(draft.at, Skip::Deactivated);
            }
            Some(Element::Entry) => {
                let has_hint = !draft.hint.trim().is_empty();
                let clue = if has_hint {
                    &draft.hint
                } else {
                    &draft.translation
                };
                // Files that a converter made have their own name for a title.
                let category = self.title.strip_suffix(".kvtml").unwrap_or(&self.title);
                let [text, clue] = [&draft.word, clue].map(|text| markup::without_tags(text));
                out.add(draft.at, [&text, category, &clue])?;
            }
            _ => {}
        }
        Ok(())
    }

    fn field(&mut self) -> Option<&mut String> {
        match self.open.last()? {
            Element::Title => Some(&mut self.title),
            Element::Deactivated => Some(&mut self.draft.deactivated),
            Element::Locale => Some(&mut self.locale),
            Element::Word => Some(&mut self.draft.word),
            Element::Hint => Some(&mut self.draft.hint),
            Element::Translation => Some(&mut self.draft.translation),
            _ => None,
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(field) = self.field() {
            field.push_str(text);
        }
    }

    /// Entities that the file defines are never expanded, so none can blow up.
    fn write_entity(&mut self, name: &str) {
        if let Some(meaning) = markup::entity(&format!("&{name};")) {
            self.write(&meaning);
        } else if self.field().is_some() {
            self.draft.has_unknown_entity = true;
        }
    }
}
