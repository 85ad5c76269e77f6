//! The ZIP archive that a workbook or a document is.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::sheet::MAX_BYTES;
use crate::pack::PackError;
use crate::text::decode;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// Fails if the archive is damaged, is a deck of Anki's, or unpacks to more than a pack may be.
    pub fn open(bytes: &'a [u8]) -> Result<Self, PackError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).or(Err(PackError::Damaged))?;
        if zip.index_for_name("collection.anki2").is_some() {
            return Err(PackError::AnkiDeck);
        }
        // The sizes that an archive states may be false, so its parts are unpacked and counted.
        let mut room = MAX_BYTES as u64;
        for index in 0..zip.len() {
            let part = zip.by_index(index).or(Err(PackError::Damaged))?;
            let size = io::copy(&mut part.take(room + 1), &mut io::sink());
            let left = room.checked_sub(size.or(Err(PackError::Damaged))?);
            room = left.ok_or(PackError::LargeArchive)?;
        }
        Ok(Self(zip))
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        let mut bytes = Vec::new();
        self.0.by_name(name).ok()?.read_to_end(&mut bytes).ok()?;
        Some(decode(bytes).text)
    }
}
