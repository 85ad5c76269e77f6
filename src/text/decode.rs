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

fn decode_line_in<'a>(line: &'a [u8], code_page: &'static Encoding) -> Cow<'a, str> {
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

#[cfg(feature = "cli")]
pub use files::{Decoded, decode, decode_guessing};

#[cfg(feature = "cli")]
mod files {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    use super::*;

    /// How much of a file a code page is guessed from.
    const SAMPLE_BYTES: usize = 1 << 16;

    /// A whole file, with its line ends as they were.
    pub struct Decoded {
        pub text: String,
        /// The code page if any line needed it, and otherwise UTF-8 or UTF-16.
        pub encoding: &'static Encoding,
    }

    /// Reads a file whose code page, if it needs one, is Windows-1252.
    pub fn decode(bytes: Vec<u8>) -> Decoded {
        decode_with(bytes, |_| WINDOWS_1252)
    }

    /// Reads a file in any code page. `language` is a code such as `pl`, and only a hint.
    pub fn decode_guessing(bytes: Vec<u8>, language: Option<&str>) -> Decoded {
        // The detector takes its hint as a country's domain.
        let country = language.map(|code| match code {
            "cs" | "sk" | "sl" | "pl" | "hu" | "hr" | "ro" | "bs" | "sr-latn" => "cz",
            "ru" | "uk" | "bg" | "be" | "sr" | "mk" => "ru",
            "el" => "gr",
            "tr" => "tr",
            "lt" | "lv" => "lt",
            _ => "fr",
        });
        decode_with(bytes, |bytes| {
            let unread = lines(bytes).filter(|line| str::from_utf8(line).is_err());
            let sample: Vec<u8> = unread.flatten().copied().take(SAMPLE_BYTES).collect();
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&sample, false);
            detector.guess(country.map(str::as_bytes), Utf8Detection::Deny)
        })
    }

    fn decode_with(
        mut bytes: Vec<u8>,
        code_page: impl FnOnce(&[u8]) -> &'static Encoding,
    ) -> Decoded {
        if let Some(encoding) = utf16(&bytes) {
            let text = encoding.decode_with_bom_removal(&bytes).0.into_owned();
            return Decoded { text, encoding };
        }
        bytes.drain(..Encoding::for_bom(&bytes).map_or(0, |(_, length)| length));
        let (text, encoding) = match String::from_utf8(bytes) {
            Ok(text) => (text, UTF_8),
            Err(error) => {
                let encoding = code_page(error.as_bytes());
                let lines = lines(error.as_bytes()).map(|line| decode_line_in(line, encoding));
                (lines.collect(), encoding)
            }
        };
        Decoded { text, encoding }
    }

    fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
        bytes.split_inclusive(|byte| b"\r\n".contains(byte))
    }
}
