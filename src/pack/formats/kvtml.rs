//! Reads the vocabulary files of KHangMan and Parley, in both versions of their XML.

use super::sheet::{Form, Sheet, Source};
use super::xml::{self, Node};
use crate::pack::PackError;
use crate::pack::notes::Cause;

/// The entry being read.
#[derive(Default)]
struct Entry {
    line: usize,
    /// The word in each language.
    words: Vec<String>,
    hint: String,
    deactivated: String,
    has_own_entity: bool,
}

pub fn read(text: &str, source: &mut Source) -> Result<(), PackError> {
    let mut sheet = Sheet::new(Form::Records);
    let (mut title, mut locales, mut entry) = (String::new(), Vec::new(), Entry::default());
    xml::walk(text, |path, node, line| {
        let path = match path.strip_prefix("/kvtml") {
            Some(path) => path.strip_prefix("/entries").unwrap_or(path),
            None if path.is_empty() => return Ok(()),
            None => return Err(PackError::Document("a web page, or XML other than kvtml")),
        };
        match (path, node) {
            ("", Node::Open(tag)) => title.extend(tag.get("title")),
            ("/information/title", Node::Text(text)) => title += text,
            ("/identifiers/identifier/locale", Node::Text(text)) => locales.push(text.to_owned()),
            ("/entry" | "/e", Node::Open(_)) => (entry, entry.line) = (Entry::default(), line),
            ("/entry/translation" | "/e/o" | "/e/t", Node::Open(_)) => entry.words.push("".into()),
            ("/entry/translation/text" | "/e/o" | "/e/t", Node::Text(text)) => {
                entry
                    .words
                    .last_mut()
                    .into_iter()
                    .for_each(|word| *word += text);
            }
            ("/entry/translation/comment", Node::Text(text)) if entry.words.len() == 1 => {
                entry.hint += text;
            }
            // KHangMan plays entries that are only marked `inactive`, and ships whole files so.
            ("/entry/deactivated", Node::Text(text)) => entry.deactivated += text,
            (_, Node::OwnEntity) => entry.has_own_entity = true,
            ("/entry" | "/e", Node::Close) => {
                // Files that a converter made have their own name for a title.
                sheet.set_heading(entry.line, title.trim_end_matches(".kvtml"))?;
                entry.add(&mut sheet, source)?;
            }
            _ => {}
        }
        Ok(())
    })?;
    let locale = locales.first().map_or("", |locale| locale.trim());
    let base = locale.split(|c: char| !c.is_ascii_alphabetic()).next();
    source.language = (base.filter(|base| matches!(base.len(), 2 | 3))).map(str::to_lowercase);
    source.sheets.push(sheet);
    Ok(())
}

impl Entry {
    fn add(&self, sheet: &mut Sheet, source: &mut Source) -> Result<(), PackError> {
        let word = self.words.first().map_or("", |word| word.trim());
        let mut clues = [&self.hint].into_iter().chain(self.words.iter().skip(1));
        let clue = clues.find(|clue| !clue.trim().is_empty());
        let cause = match self.deactivated.trim() {
            _ if self.has_own_entity => Cause::Entity,
            "true" | "1" => Cause::Deactivated,
            _ if word.is_empty() => Cause::Missing,
            _ => {
                // The cells' entities will be decoded, and these have been already.
                let [word, clue] = [word, clue.map_or("", |c| c)].map(|t| t.replace('&', "&amp;"));
                return sheet.push_record(self.line, &[("word", &word), ("clue", &clue)]);
            }
        };
        source.note(cause, self.line);
        Ok(())
    }
}
