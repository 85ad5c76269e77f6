//! The entities and tags that web pages and flashcard programs leave in text.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;
use quick_xml::escape::unescape;

/// Room for the longest name in HTML, with its `&` and `;`.
const LONGEST_ENTITY: usize = 33;
const INLINE_TAGS: &str = "b i u em strong span font sub sup a img";
const BREAKING_TAGS: &str = "br div p li ul";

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

pub fn without_tags(text: &str) -> Cow<'_, str> {
    let text = replace(text.into(), "<", '>', |tag| {
        let name = tag
            .trim_start_matches(['<', '/'])
            .split([' ', '/', '>'])
            .next()?;
        let is_in = |list: &str| list.split(' ').any(|known| known == name);
        let is_tag = !tag.contains(' ') || tag.contains(['=', '/']);
        let gap = is_in(BREAKING_TAGS)
            .then_some(" ")
            .or(is_in(INLINE_TAGS).then_some(""));
        gap.filter(|_| is_tag).map(String::from)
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
    if !text.as_bytes().contains(&open.as_bytes()[0]) {
        return text;
    }
    let (mut result, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices(open) {
        let near = &text[start..text.floor_char_boundary(start + 300)];
        let found = near
            .find(close)
            .and_then(|end| Some((end, meaning(&near[..=end])?)));
        if let Some((end, meaning)) = found.filter(|_| start >= done) {
            result.extend([&text[done..start], &meaning]);
            done = start + end + 1;
        }
    }
    if done == 0 {
        text
    } else {
        (result + &text[done..]).into()
    }
}
