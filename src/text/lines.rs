//! Reads lines from a stream in bounded memory, however they were saved.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use encoding_rs::Decoder;

use super::decode::{decode_line, utf16};

const CHUNK: usize = 16 * 1024;
/// A line this long is taken to have no end.
const ENDLESS: usize = 64 << 20;
const UTF_8_MARK: &[u8] = b"\xEF\xBB\xBF";

pub enum RawLine<'a> {
    /// Decoded, without its ending, and not yet cleaned.
    Text(Cow<'a, str>),
    TooLong,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {0} is longer than 64 MiB")]
    Endless(u64),
}

enum Encoding {
    Undecided,
    /// UTF-8, or Windows-1252 for a line that is not.
    Bytes,
    Utf16(Box<Decoder>),
}

/// Lines end in LF, CRLF or CR.
pub struct LineReader<R> {
    source: R,
    encoding: Encoding,
    buffer: Vec<u8>,
    start: usize,
    /// The last line ended in CR, and what follows has not been read yet.
    after_cr: bool,
    at_end: bool,
    limit: usize,
    number: u64,
    terminated: bool,
}

impl<R: Read> LineReader<R> {
    /// A line of more than `limit` bytes is skipped without being held.
    pub fn new(source: R, limit: usize) -> Self {
        Self {
            source,
            encoding: Encoding::Undecided,
            buffer: Vec::new(),
            start: 0,
            after_cr: false,
            at_end: false,
            limit,
            number: 0,
            terminated: true,
        }
    }

    /// The number of the line last read, from one.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether the line last read had a line ending.
    pub fn terminated(&self) -> bool {
        self.terminated
    }

    /// Whether reading a line may wait for the source, so that output should be flushed first.
    pub fn may_wait(&self) -> bool {
        !self.at_end && self.line_end(0).is_none()
    }

    pub fn next_line(&mut self) -> Result<Option<RawLine<'_>>, ReadError> {
        let (mut dropped, mut searched) = (0, 0);
        let end = loop {
            if let Some(end) = self.line_end(searched) {
                break end;
            }
            searched = self.buffer.len() - self.start;
            if self.at_end {
                if searched + dropped == 0 {
                    return Ok(None);
                }
                break self.buffer.len();
            }
            if searched > self.limit {
                dropped += std::mem::take(&mut searched);
                self.start = self.buffer.len();
            }
            if dropped > ENDLESS {
                return Err(ReadError::Endless(self.number + 1));
            }
            self.fill()?;
        };
        let start = self.start;
        self.number += 1;
        self.pass_ending(end);
        Ok(Some(match dropped + (end - start) {
            length if length > ENDLESS => return Err(ReadError::Endless(self.number)),
            length if length > self.limit => RawLine::TooLong,
            _ => RawLine::Text(decode_line(&self.buffer[start..end])),
        }))
    }

    fn line_end(&self, skip: usize) -> Option<usize> {
        let from = self.start + skip;
        self.buffer[from..]
            .iter()
            .position(|byte| matches!(byte, b'\n' | b'\r'))
            .map(|offset| from + offset)
    }

    fn pass_ending(&mut self, end: usize) {
        let rest = &self.buffer[end..];
        self.terminated = !rest.is_empty();
        self.after_cr = rest == b"\r";
        self.start = match rest {
            [] => end,
            [b'\r', b'\n', ..] => end + 2,
            _ => end + 1,
        };
    }

    fn fill(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let mut fresh = self.buffer.len();
        self.read_chunk()?;
        if matches!(self.encoding, Encoding::Undecided) {
            // A mark may arrive a byte at a time; a whole line must not be waited on.
            while self.buffer.len() < UTF_8_MARK.len() && self.may_wait() {
                self.read_chunk()?;
            }
            self.encoding = match utf16(&self.buffer) {
                Some(utf16) => Encoding::Utf16(Box::new(utf16.new_decoder_with_bom_removal())),
                None => Encoding::Bytes,
            };
            if self.buffer.starts_with(UTF_8_MARK) {
                self.start = UTF_8_MARK.len();
                fresh = self.start;
            }
        }
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            let units = self.buffer.split_off(fresh);
            let mut text = String::with_capacity(units.len() * 3 + 8);
            let _all_fits = decoder.decode_to_string(&units, &mut text, self.at_end);
            self.buffer.extend_from_slice(text.as_bytes());
        }
        if let Some(&next) = self.buffer.get(fresh)
            && std::mem::take(&mut self.after_cr)
            && next == b'\n'
        {
            self.start += 1;
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let held = self.buffer.len();
        self.buffer.resize(held + CHUNK, 0);
        let read = loop {
            match self.source.read(&mut self.buffer[held..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => break read,
            }
        };
        self.buffer.truncate(held + read.as_ref().unwrap_or(&0));
        self.at_end = read? == 0;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn read_all(source: impl Read) -> Vec<String> {
        let mut reader = LineReader::new(source, 8);
        let mut lines = Vec::new();
        while let Some(line) = reader.next_line().unwrap() {
            lines.push(match line {
                RawLine::Text(text) => text.into_owned(),
                RawLine::TooLong => "too long".to_owned(),
            });
        }
        lines
    }

    /// The same whether the bytes come at once or one by one.
    fn lines(bytes: &[u8]) -> Vec<String> {
        assert_eq!(read_all(bytes), read_all(Trickle(bytes)));
        read_all(bytes)
    }

    #[test]
    fn endings_marks_and_encodings_make_no_difference() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for saved in [
            "café\n\nb\n".into(),
            "café\r\n\r\nb".into(),
            "café\r\rb\r".into(),
            "\u{feff}café\n\nb\n".into(),
            b"caf\xE9\n\nb\n".to_vec(),
            utf16("\u{feff}café\r\n\r\nb\r\n", u16::to_le_bytes),
            utf16("\u{feff}café\n\nb", u16::to_be_bytes),
            utf16("café\n\nb\n", u16::to_le_bytes),
            utf16("café\n\nb\n", u16::to_be_bytes),
        ] {
            assert_eq!(lines(&saved), ["café", "", "b"], "{saved:?}");
        }
        assert_eq!(lines(&utf16("ж\nω\n", u16::to_le_bytes)), ["ж", "ω"]);
    }

    #[test]
    fn a_line_past_the_limit_is_skipped_whole() {
        let read = lines(b"\xEF\xBB\xBF12345678\r\n123456789\nok\n123456789012345678");
        assert_eq!(read, ["12345678", "too long", "ok", "too long"]);
    }

    #[test]
    fn an_endless_line_is_an_error_and_is_not_held() {
        let mut reader = LineReader::new(io::repeat(0), 8);
        assert!(matches!(reader.next_line(), Err(ReadError::Endless(1))));
        assert!(reader.buffer.capacity() <= 4 * CHUNK);
    }

    #[test]
    fn it_knows_when_it_may_wait() {
        let mut reader = LineReader::new(&b"a\r\nb\r\nc"[..], 8);
        let mut waits = Vec::new();
        for _ in 0..3 {
            waits.push(reader.may_wait());
            reader.next_line().unwrap();
        }
        assert_eq!(waits, [true, false, true]);
        assert!(!reader.terminated());
    }
}
