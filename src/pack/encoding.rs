//! Tells text from the files that are not text at all.

use encoding_rs::{Encoding, UTF_8};
use memchr::memmem;

use super::PackError;
use super::options::Options;
use crate::text::{Decoded, decode_guessing};

/// How many bytes at the start of a file tell what it is.
const HEAD: usize = 4096;

/// Also returns the code page, if it had to be guessed without a hint.
pub fn decode(
    bytes: Vec<u8>,
    options: &Options,
) -> Result<(String, Option<&'static Encoding>), PackError> {
    if let Some(error) = foreign_format(&bytes) {
        return Err(error);
    }
    let (text, guessed) = match options.encoding.or_else(|| declared(&bytes)) {
        Some(encoding) => (encoding.decode(&bytes).0.into_owned(), None),
        None => {
            let Decoded { text, encoding } = decode_guessing(bytes, options.language.as_deref());
            let is_guess = encoding.output_encoding() != UTF_8 && options.language.is_none();
            (text, is_guess.then_some(encoding))
        }
    };
    match is_binary(&text) {
        true => Err(PackError::Binary),
        false => Ok((text, guessed)),
    }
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
        .filter(|encoding| encoding.output_encoding() != UTF_8 && str::from_utf8(bytes).is_err())
}

fn is_binary(text: &str) -> bool {
    let head = || text.chars().take(HEAD);
    let is_noise = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\x1b';
    let noise = head().filter(is_noise).count();
    noise > 3 && noise * 16 > head().count()
}
