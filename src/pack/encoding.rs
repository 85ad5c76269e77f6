//! Bytes to text, and the files that are not text at all.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, KOI8_U, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
};
use memchr::memmem;

use super::PackError;
use super::options::Options;
use crate::text::unmarked_utf16;

/// How many bytes at the start of a file tell what it is.
const HEAD: usize = 4096;
/// With fewer bytes outside ASCII than this, the guess at a code page is in doubt.
const ENOUGH_EVIDENCE: usize = 24;
/// The letters beyond ASCII of each language that a Latin code page serves.
static ALPHABETS: [(&Encoding, &str); 3] = [
    (
        WINDOWS_1252,
        "àâçéèêëîïôùûüœñ äöüßéå áéíóúñü áéíóúàâãçêôõ àèéìòùíóúïüç æøåé",
    ),
    (
        WINDOWS_1250,
        "ąćęłńóśźż áčďéěíňóřšťúůýžäôľĺŕ áéíóöőúüű čćđšž ăâîşţ",
    ),
    (WINDOWS_1254, "çğıöşüâîû\u{307}"),
];

/// Reads text in whichever encoding it seems to be in. Line ends are left alone.
///
/// # Errors
///
/// If the bytes are not text.
pub fn decode(bytes: Vec<u8>) -> Result<String, PackError> {
    Ok(decode_with(bytes, &Options::default())?.0)
}

/// Also returns the code pages that the text may be in, if it had to guess. The first was used.
pub fn decode_with(
    mut bytes: Vec<u8>,
    options: &Options,
) -> Result<(String, Vec<&'static Encoding>), PackError> {
    if let Some(error) = foreign_format(&bytes) {
        return Err(error);
    }
    let head = &bytes[..bytes.len().min(HEAD)];
    let stated = || {
        options
            .encoding
            .or_else(|| unmarked_utf16(head))
            .or_else(|| declared(&bytes))
    };
    let known = Encoding::for_bom(&bytes).or_else(|| Some((stated()?, 0)));
    let (encoding, mark) = known.unwrap_or((UTF_8, 0));
    bytes.drain(..mark);
    let mut guesses = Vec::new();
    let mut text = if encoding != UTF_8 || options.encoding.is_some() {
        encoding.decode_without_bom_handling(&bytes).0.into_owned()
    } else {
        String::from_utf8(bytes).unwrap_or_else(|error| {
            guesses = guess(error.as_bytes(), options.language.as_deref());
            by_line(error.as_bytes(), guesses[0])
        })
    };
    text.shrink_to_fit();
    if is_binary(&text) {
        Err(PackError::Binary)
    } else {
        Ok((text, guesses))
    }
}

/// The likely code pages of the lines that are not UTF-8, the likeliest first.
fn guess(bytes: &[u8], language: Option<&str>) -> Vec<&'static Encoding> {
    let lines = byte_lines(bytes).filter(|line| str::from_utf8(line).is_err());
    let sample: Vec<u8> = lines.flatten().copied().take(HEAD * 16).collect();
    // The detector takes its hint as a country's domain.
    let country = language.map(|code| match code {
        "cs" | "sk" | "sl" | "pl" | "hu" | "hr" | "ro" | "bs" | "sr-latn" => "cz",
        "ru" | "uk" | "bg" | "be" | "sr" | "mk" => "ru",
        "el" => "gr",
        "tr" => "tr",
        "lt" | "lv" => "lt",
        _ => "fr",
    });
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let found = detector.guess(country.map(str::as_bytes), Utf8Detection::Deny);
    // The detector takes a list in capitals for KOI8, which has its small letters at those bytes.
    // Greek has no capital where Russian has А or Т.
    if found == KOI8_U && sample.iter().all(|&byte| byte < 0xE0) {
        return match sample.contains(&0xC0) || sample.contains(&0xD2) {
            true => vec![WINDOWS_1251, KOI8_U],
            false => vec![WINDOWS_1253, WINDOWS_1251, KOI8_U],
        };
    }
    let count = |test: fn(&u8) -> bool| sample.iter().filter(|byte| test(byte)).count();
    let evidence = count(|byte| *byte >= 0xC0);
    let fits = |(page, alphabets): &&(&'static Encoding, &str)| {
        let text = page.decode_without_bom_handling(&sample).0.to_lowercase();
        let letters = || {
            text.chars()
                .filter(|c| !c.is_ascii() && !"‘’“”„«»–—…•¡¿°€£\u{a0}".contains(*c))
        };
        alphabets
            .split(' ')
            .any(|known| letters().all(|c| known.contains(c)))
    };
    let mut pages: Vec<_> = ALPHABETS
        .iter()
        .filter(fits)
        .map(|(page, _)| *page)
        .collect();
    if language.is_some()
        || pages.first() == Some(&found)
        || evidence >= ENOUGH_EVIDENCE && pages.is_empty()
    {
        pages = vec![found];
    } else if evidence > count(u8::is_ascii_alphabetic) {
        pages = vec![found, WINDOWS_1251, WINDOWS_1253];
    } else if evidence >= ENOUGH_EVIDENCE || pages.is_empty() {
        pages.insert(0, found);
        pages.push(WINDOWS_1252);
    } else {
        pages.push(found);
    }
    pages
}

fn foreign_format(bytes: &[u8]) -> Option<PackError> {
    let has = |part: &[u8]| memmem::find(bytes, part).is_some();
    let word_processor = PackError::Document("a word processor's document");
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] if has(b"word/document") || has(b"opendocument.text") => {
            word_processor
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => word_processor,
        [b'P', b'K', 3, 4, ..] => PackError::Archive,
        [0x1F, 0x8B, ..] | [0xFD, b'7', b'z', b'X', b'Z', ..] => PackError::Archive,
        [b'%', b'P', b'D', b'F', b'-', ..] => PackError::Document("a PDF"),
        [b'{', b'\\', b'r', b't', b'f', ..] => PackError::Document("rich text (RTF)"),
        [0xFF, 0xD8, 0xFF, ..] | [0x89, b'P', b'N', b'G', ..] => PackError::Binary,
        // The byte-order marks of UTF-32.
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => PackError::Encoding,
        _ => return None,
    })
}

/// The encoding that an XML declaration names, unless an editor has since saved it as UTF-8.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let rest = bytes.strip_prefix(b"<?xml")?;
    let declaration = &rest[..memchr::memchr(b'>', rest)?];
    let value = &declaration[memmem::find(declaration, b"encoding")?..];
    let label = value.split(|byte| b"\"'".contains(byte)).nth(1)?;
    Encoding::for_label(label)
        .filter(|encoding| encoding.is_ascii_compatible() && str::from_utf8(bytes).is_err())
}

fn byte_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| b"\r\n".contains(byte))
}

/// Each line is judged alone, because a file that two editors have touched holds both encodings.
fn by_line(bytes: &[u8], code_page: &'static Encoding) -> String {
    let mut text = String::with_capacity(bytes.len());
    let mut seen_utf8 = false;
    for line in byte_lines(bytes) {
        match str::from_utf8(line) {
            // By chance, a pair such as `ÝŠ` is also the UTF-8 of a letter from a far script.
            Ok(line) if !line.contains(|c| ('\u{530}'..'\u{800}').contains(&c)) => {
                seen_utf8 |= !line.is_ascii();
                text.push_str(line);
            }
            // UTF-8 that was cut in the middle of its last character.
            Err(error)
                if error.error_len().is_none()
                    && (seen_utf8 || !line[..error.valid_up_to()].is_ascii()) =>
            {
                text.push_str(&String::from_utf8_lossy(line));
            }
            _ => text.push_str(&code_page.decode_without_bom_handling(line).0),
        }
    }
    text
}

fn is_binary(text: &str) -> bool {
    let head = || text.chars().take(HEAD);
    let is_noise = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\x1b';
    let noise = head().filter(is_noise).count();
    noise > 3 && noise * 16 > head().count()
}
