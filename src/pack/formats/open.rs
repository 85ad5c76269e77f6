//! Tells a file's format from its content.

use encoding_rs::UTF_8;

use super::archive::Archive;
use super::sheet::{Form, Sheet, Source};
use super::{cards, json, kvtml, labelled, lines, markdown, office, workbook, xml};
use crate::pack::{Options, PackError, Separator};
use crate::text::{Decoded, decode_guessing};

/// How many characters at the start of a file tell whether it is text.
const HEAD: usize = 4096;

pub fn open(bytes: Vec<u8>, options: &Options) -> Result<Source, PackError> {
    match bytes[..] {
        [b'P', b'K', 3, 4, ..] => open_archive(&bytes),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => workbook::read_old(&bytes),
        [0x1F, 0x8B, ..] | [0xFD, b'7', b'z', b'X', b'Z', ..] => Err(PackError::Archive),
        [b'%', b'P', b'D', b'F', b'-', ..] => Err(PackError::Document("a PDF")),
        [b'{', b'\\', b'r', b't', b'f', ..] => Err(PackError::Document("rich text (RTF)")),
        [0xFF, 0xD8, 0xFF, ..] | [0x89, b'P', b'N', b'G', ..] => Err(PackError::Binary),
        // The byte-order marks of UTF-32.
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Err(PackError::Encoding),
        _ => open_text(bytes, options),
    }
}

fn open_archive(bytes: &[u8]) -> Result<Source, PackError> {
    let mut archive = Archive::open(bytes)?;
    let kind = archive.text("mimetype").unwrap_or_default();
    if let Some(body) = archive.text("word/document.xml") {
        office::read(&archive.text("word/styles.xml").unwrap_or_default(), &body)
    } else if kind.contains("opendocument.text") {
        office::read("", &archive.text("content.xml").unwrap_or_default())
    } else {
        workbook::read(bytes, archive)
    }
}

fn open_text(bytes: Vec<u8>, options: &Options) -> Result<Source, PackError> {
    let is_export = bytes.starts_with("\u{feff}category,puzzle,clue\r\n".as_bytes());
    let mut source = Source {
        unit: "line",
        ..Source::default()
    };
    let text = match options.encoding.or_else(|| xml::declared_encoding(&bytes)) {
        Some(encoding) => encoding.decode(&{ bytes }).0.into_owned(),
        None => {
            let Decoded { text, encoding } = decode_guessing(bytes, options.language.as_deref());
            let is_guess = encoding.output_encoding() != UTF_8 && options.language.is_none();
            source.code_page = is_guess.then_some(encoding);
            text
        }
    };
    let text = lines::unify(text);
    // Whoever names a separator does not mean a format that has its own.
    let is_open = options.separator.is_none();
    if is_binary(&text) {
        return Err(PackError::Binary);
    } else if text.trim_start().starts_with("hangwheel transcript ") {
        return Err(PackError::Transcript);
    } else if let Some(start) = json::start(&text).filter(|_| is_open) {
        json::read(&text, start, &mut source)?;
    } else if is_open && !is_export && cards::is_anki(&text) {
        cards::read_anki(&text, &mut source)?;
    } else if !is_export && markdown::is_markdown(&text) {
        markdown::read(&text, options, &mut source)?;
    } else if is_open && xml::is_markup(&text) {
        kvtml::read(&text, &mut source)?;
    } else if is_open && cards::is_dictionary(&text) {
        source.sheets.push(cards::read_dictionary(&text)?);
    } else if matches!(options.separator, None | Some(Separator::Newline))
        && labelled::is_labelled(&text)
    {
        labelled::read(&text, &mut source)?;
    } else if is_open && let Some(sheet) = cards::read_quizlet(&text, &mut source)? {
        source.sheets.push(sheet);
    } else {
        let mut sheet = Sheet::new(if is_export { Form::Export } else { Form::Lines });
        sheet.text = lines::without_brackets(text);
        source.sheets.push(sheet);
    }
    Ok(source)
}

fn is_binary(text: &str) -> bool {
    let head = || text.chars().take(HEAD);
    let is_noise = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\x1b';
    let noise = head().filter(is_noise).count();
    noise > 3 && noise * 16 > head().count()
}
