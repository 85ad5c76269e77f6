//! Walks through XML, for the formats that are written in it.

use encoding_rs::{Encoding, UTF_8};
use quick_xml::Reader;
use quick_xml::errors::Error;
use quick_xml::events::{BytesStart, Event};

use super::{lines, markup};
use crate::pack::PackError;

const MAX_DEPTH: usize = 64;

pub enum Node<'a> {
    Open(Tag<'a>),
    Text(&'a str),
    /// An entity that the file defines. It is never expanded, so it cannot blow up.
    OwnEntity,
    Close,
}

pub struct Tag<'a>(&'a BytesStart<'a>);

impl Tag<'_> {
    /// The value of an attribute, whatever its namespace.
    pub fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let found = attributes.find(|found| found.key.local_name().into_inner() == name)?;
        Some(markup::plain(&found.value).into())
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }
}

/// Calls `visit` with each node, the line that it is on, and the path of its element without
/// namespaces, such as `/kvtml/entries/entry`.
pub fn walk(
    xml: &str,
    mut visit: impl FnMut(&str, Node<'_>, usize) -> Result<(), PackError>,
) -> Result<(), PackError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut path, mut parents, mut counter) = (String::new(), vec![], lines::Counter::new(xml));
    loop {
        let (format, line) = ("XML", counter.number(reader.buffer_position() as usize));
        match reader.read_event() {
            // A path is searched at every node, so its length is limited too.
            Ok(Event::Start(tag)) if parents.len() == MAX_DEPTH || tag.name().0.len() > 100 => {
                return Err(PackError::TooDeep { line });
            }
            Ok(Event::Start(tag)) => {
                parents.push(path.len());
                path.extend(["/", tag.local_name().into_inner()]);
                visit(&path, Node::Open(Tag(&tag)), line)?;
            }
            Ok(Event::End(_)) => {
                visit(&path, Node::Close, line)?;
                path.truncate(parents.pop().unwrap_or(0));
            }
            Ok(Event::Text(text)) => visit(&path, Node::Text(&text), line)?,
            Ok(Event::CData(text)) => visit(&path, Node::Text(&text), line)?,
            Ok(Event::GeneralRef(name)) => {
                let meaning = markup::entity(&format!("&{};", &*name));
                visit(
                    &path,
                    meaning.as_deref().map_or(Node::OwnEntity, Node::Text),
                    line,
                )?;
            }
            Ok(Event::Eof) if parents.is_empty() => return Ok(()),
            Ok(Event::Eof) | Err(Error::Syntax(_)) => {
                return Err(PackError::CutShort { format, line });
            }
            Ok(_) => {}
            // The parser's own messages quote the file.
            Err(_) => {
                let cause = "a tag is malformed, or does not match its start".into();
                return Err(PackError::Syntax {
                    format,
                    line,
                    cause,
                });
            }
        }
    }
}

/// Whether `text` is XML or a whole web page, rather than a list with some HTML in it.
pub fn is_markup(text: &str) -> bool {
    let mut start = text.trim_start();
    while let Some((_, rest)) = start.strip_prefix("<!--").and_then(|s| s.split_once("-->")) {
        start = rest.trim_start();
    }
    let first = start.lines().next().unwrap_or("");
    let opens = |tag: &str| (start.get(..tag.len())).is_some_and(|s| s.eq_ignore_ascii_case(tag));
    let is_own = markup::tag_name(first).is_some_and(|name| !markup::is_html(&name));
    ["<?xml", "<!", "<kvtml", "<html"].into_iter().any(opens)
        || is_own && text.contains("</") && !first.contains('\t')
}

/// The encoding that a declaration names, unless an editor has since saved the file as UTF-8.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let Ok(Event::Decl(declaration)) = Reader::from_reader(bytes).read_event() else {
        return None;
    };
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
        .filter(|encoding| encoding.output_encoding() != UTF_8 && str::from_utf8(bytes).is_err())
}
