//! Bytes to text, and the files that are not text at all.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use memchr::memmem;

use super::{PackError, most};
use crate::text::unmarked_utf16;

/// How many bytes at the start of a file tell what it is.
const HEAD: usize = 4096;

/// Reads UTF-8, UTF-16 or Windows-1252, without any byte-order mark. Line ends are left alone.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, PackError> {
    if let Some(error) = foreign_format(bytes) {
        return Err(error);
    }
    let head = &bytes[..bytes.len().min(HEAD)];
    let (encoding, mark) = Encoding::for_bom(bytes)
        .or_else(|| Some((unmarked_utf16(head).or_else(|| declared(bytes))?, 0)))
        .unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark..];
    let text = if encoding == UTF_8 {
        str::from_utf8(bytes).map_or_else(|_| by_line(bytes).into(), Cow::Borrowed)
    } else {
        encoding.decode_without_bom_handling(bytes).0
    };
    if is_binary(&text) {
        Err(PackError::Binary)
    } else if encoding == UTF_8 && is_other_code_page(bytes) {
        Err(PackError::Encoding)
    } else {
        Ok(text)
    }
}

fn foreign_format(bytes: &[u8]) -> Option<PackError> {
    let has = |part: &[u8]| memmem::find(bytes, part).is_some();
    let word_processor = PackError::Document("a word processor's document");
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] => {
            if has(b"xl/workbook") || has(b"opendocument.spreadsheet") {
                PackError::Workbook
            } else if has(b"word/document") || has(b"opendocument.text") {
                word_processor
            } else {
                PackError::Archive
            }
        }
        // Office's older container names its streams in UTF-16.
        [0xD0, 0xCF, 0x11, 0xE0, ..] if has(b"W\0o\0r\0d\0D\0o\0c\0") => word_processor,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => PackError::Workbook,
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
fn by_line(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    let mut seen_utf8 = false;
    for line in byte_lines(bytes) {
        match str::from_utf8(line) {
            Ok(line) => {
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
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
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

/// Western words have an accent here and there. Whole words of them are another script.
fn is_other_code_page(bytes: &[u8]) -> bool {
    let words = byte_lines(bytes)
        .take(HEAD)
        .filter(|line| str::from_utf8(line).is_err_and(|error| error.error_len().is_some()))
        .flat_map(|line| line.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()))
        .filter(|word| word.len() >= 3 && !word.is_ascii());
    let (foreign, all) = words.fold((0, 0), |(foreign, all), word| {
        let is_foreign = !word.iter().any(u8::is_ascii);
        (foreign + usize::from(is_foreign), all + 1)
    });
    most(foreign, all)
}
