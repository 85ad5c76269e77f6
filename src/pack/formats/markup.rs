//! The entities and tags that web pages and flashcard programs leave in text.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;
use quick_xml::escape::unescape;

use crate::engine::Puzzle;

/// No puzzle, category or clue needs more bytes, even when spelled with entities.
pub const MAX_FIELD: usize = Puzzle::MAX_CHARS * 16;
/// Room for the longest name in HTML, with its `&` and `;`.
const LONGEST_ENTITY: usize = 33;
/// Tags that may stand within a word. Any other separates words.
const INLINE_TAGS: &str = "b i u s em strong span font sub sup a img strike del ins mark small big \
    code kbd tt abbr cite q ruby rb wbr";
/// With these, the tags that are known even with no attribute and no end tag.
const BLOCK_TAGS: &str = "br hr div p li ul ol dl dt dd h1 h2 h3 h4 h5 h6 table tr td th tbody \
    thead center details summary";

pub fn shorten(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_FIELD)]
}

/// What one entity, from its `&` to its `;`, stands for.
pub fn entity(text: &str) -> Option<String> {
    let meaning = unescape(text).ok().filter(|meaning| meaning != text)?;
    Some(match meaning.chars().next().map(u8::try_from) {
        // As in a browser, `&#146;` is the apostrophe of Windows-1252.
        Some(Ok(byte @ 0x80..=0x9F)) => WINDOWS_1252.decode(&[byte]).0.into(),
        _ => meaning.into(),
    })
}

/// Whether the semicolon that ends `text` closes an entity, as in `&amp;`.
pub fn ends_in_entity(text: &str) -> bool {
    let tail = &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_ENTITY))..];
    let last = tail.rfind('&').map(|start| &tail[start..]);
    last.is_some_and(|last| last.find(';') == Some(last.len() - 1) && entity(last).is_some())
}

/// `text` without tags, and with its entities decoded once. A bare `&` is just an ampersand.
pub fn plain(text: &str) -> Cow<'_, str> {
    replace(without_tags(text), "&", ';', entity)
}

pub fn is_in(text: &str) -> bool {
    plain(text) != text
}

/// The name, in small letters, of the start or end tag that `text` begins with.
pub fn tag_name(text: &str) -> Option<String> {
    let inner = text.strip_prefix('<')?.trim_start_matches('/');
    let name = inner.split([' ', '\r', '\n', '/', '>']).next()?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.contains(':');
    is_name.then(|| name.to_ascii_lowercase())
}

pub fn is_html(name: &str) -> bool {
    is_inline(name) || BLOCK_TAGS.split(' ').any(|known| known == name)
}

fn is_inline(name: &str) -> bool {
    INLINE_TAGS.split(' ').any(|known| known == name)
}

pub fn without_tags(text: &str) -> Cow<'_, str> {
    let has_end_tag = text.contains("</");
    let text = replace(text.into(), "<", '>', |tag| {
        let Some(name) = tag_name(tag) else {
            return tag.starts_with("<!--").then(|| " ".into());
        };
        // `<noun>` and `a <b and c> d` are text.
        let is_bare = !tag.contains(' ') && (is_html(&name) || has_end_tag);
        let gap = if is_inline(&name) { "" } else { " " };
        (is_bare || tag.contains('=') || tag.ends_with("/>")).then(|| gap.into())
    });
    let text = replace(text, "[sound:", ']', |_| Some(String::new()));
    let text = replace(text, "\x1b[", 'm', |code| {
        let is_colour = code
            .bytes()
            .skip(2)
            .all(|byte| b"0123456789;m".contains(&byte));
        is_colour.then(String::new)
    });
    // Puzzles copied from a program have `\n` where the board breaks the line.
    let text = replace(text, "\\n", 'n', |_| Some(" ".into()));
    // Otherwise a break within a cell would be two spaces on Windows and one elsewhere.
    replace(text, "\r", '\n', |_| Some(" ".into()))
}

/// Replaces each stretch from `open` to `close` for which `meaning` has one.
fn replace<'a>(
    text: Cow<'a, str>,
    open: &str,
    close: char,
    meaning: impl Fn(&str) -> Option<String>,
) -> Cow<'a, str> {
    if !text.contains(open) {
        return text;
    }
    let (mut result, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices(open) {
        let rest = &text[start + open.len()..];
        let near = &text[start..start + open.len() + rest.find(open).unwrap_or(rest.len())];
        let found = near
            .find(close)
            .and_then(|end| Some((end, meaning(&near[..=end])?)));
        if let Some((end, meaning)) = found.filter(|_| start >= done) {
            result += &text[done..start];
            // Several tags in a row make one gap.
            if meaning != " " || !result.ends_with(' ') {
                result += &meaning;
            }
            done = start + end + 1;
        }
    }
    (result + &text[done..]).into()
}
