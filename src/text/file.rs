//! Whole files as text, by the rules of [`super::decode`].

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::decode::{decode_line_in, utf16};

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

/// `text` as it must be written to be added to a file that begins with `start`.
pub fn encode_like(start: &[u8], text: &str) -> Vec<u8> {
    let units = text.encode_utf16();
    match utf16(start) {
        Some(own) if own == UTF_16LE => units.flat_map(u16::to_le_bytes).collect(),
        Some(own) if own == UTF_16BE => units.flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

fn decode_with(mut bytes: Vec<u8>, code_page: impl FnOnce(&[u8]) -> &'static Encoding) -> Decoded {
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
