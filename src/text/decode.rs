//! The one place where bytes become text.
//!
//! UTF-16 is recognised, and a byte-order mark is dropped. Anything else is UTF-8, except that a
//! line which is not is read in a code page. Each line is judged alone, because a file that two
//! editors have touched holds both.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads a line that is not UTF-8 as Windows-1252.
pub(super) fn decode_line(line: &[u8]) -> Cow<'_, str> {
    decode_line_in(line, WINDOWS_1252)
}

pub(super) fn decode_line_in<'a>(line: &'a [u8], code_page: &'static Encoding) -> Cow<'a, str> {
    match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => code_page.decode_without_bom_handling(line).0,
    }
}

/// Which UTF-16 a text that begins with `start` is in, if any. Without a byte-order mark, it shows
/// in the high bytes, which are at most 4 for Latin, Greek and Cyrillic letters.
pub(super) fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(start) {
        return (marked != UTF_8).then_some(marked);
    }
    let (units, _) = start[..start.len().min(4096)].as_chunks::<2>();
    let is_high =
        |side: usize| 2 * units.iter().filter(|unit| unit[side] <= 4).count() > units.len();
    match (is_high(0), is_high(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}
