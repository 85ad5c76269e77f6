//! Steps through valid JSON without building a tree, which would dwarf the file.

use std::borrow::Cow;

use serde_json::Deserializer;
use serde_json::value::RawValue;

/// A key, which is empty in a list, and its value as it is written.
pub type Member<'a> = (Cow<'a, str>, &'a str);

/// The members of an object or a list. Any other value has none.
pub fn members(json: &str) -> impl Iterator<Item = Member<'_>> {
    let mut rest = json.strip_prefix(['[', '{']).unwrap_or("");
    let mut next = move || {
        let start = rest.trim_start().trim_start_matches([',', ':']);
        let mut values = Deserializer::from_str(start).into_iter::<&RawValue>();
        let value = values.next()?.ok()?.get();
        rest = &start[values.byte_offset()..];
        Some(value)
    };
    std::iter::from_fn(move || {
        let key = if json.starts_with('{') { next()? } else { "" };
        Some((text(key), next()?))
    })
}

pub fn is_container(json: &str) -> bool {
    json.starts_with(['[', '{'])
}

/// A string's text or a number's digits. Anything else has none.
pub fn text(json: &str) -> Cow<'_, str> {
    match json.as_bytes().first() {
        Some(b'"') if !json.contains('\\') => json[1..json.len() - 1].trim().into(),
        // Only half of a surrogate pair can fail here.
        Some(b'"') => serde_json::from_str(json).map_or("\u{fffd}".into(), Cow::Owned),
        Some(b'-' | b'0'..=b'9') => json.into(),
        _ => "".into(),
    }
}
