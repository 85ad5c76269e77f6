//! A transcript as a stream of marked lines.

use std::io::Read;

use super::TranscriptError;
use crate::session::Origin;
use crate::text::{LineReader, RawLine, clean};

const MAGIC: &str = "hangwheel transcript";
pub(super) const FIRST_LINE: &str = "hangwheel transcript 1";
pub(super) const DIVIDER: &str = "---";
/// Room for the board of a thousand players with the longest names.
const MAX_LINE: usize = 1 << 20;

/// The kind of a line, which its first character gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Output,
    Prompt,
    Input,
    Refused,
    Unseen,
    Decision,
    /// A blank line counts as one.
    Comment,
}

impl Mark {
    const ALL: [Self; 7] = [
        Self::Output,
        Self::Prompt,
        Self::Input,
        Self::Refused,
        Self::Unseen,
        Self::Decision,
        Self::Comment,
    ];

    pub fn of(origin: Origin, refused: bool) -> Self {
        match origin {
            Origin::Unseen => Self::Unseen,
            Origin::Decided => Self::Decision,
            Origin::Typed if refused => Self::Refused,
            Origin::Typed => Self::Input,
        }
    }

    pub fn symbol(self) -> char {
        ['|', '?', '>', '!', '*', '@', '#'][self as usize]
    }

    /// Whether the line is fed to the session.
    pub fn is_entry(self) -> bool {
        !matches!(self, Self::Output | Self::Prompt | Self::Comment)
    }

    pub fn write(self, out: &mut String, text: &str) {
        let text = text.trim_ascii_end();
        out.push(self.symbol());
        out.push_str(if text.is_empty() { "" } else { " " });
        out.push_str(text);
        out.push('\n');
    }
}

/// A line of the dialogue.
#[derive(Debug)]
pub(super) struct Marked {
    pub number: u64,
    pub mark: Mark,
    /// The whole line, mark included.
    pub whole: String,
}

impl Marked {
    /// The clean text after the mark, which an entry feeds to the session. A blank line has neither.
    pub fn entry(&self) -> String {
        clean(self.whole.get(1..).unwrap_or_default()).into_owned()
    }
}

/// Whether a stream has the first line of a transcript, of any version.
pub fn is_transcript(source: impl Read) -> bool {
    let mut lines = LineReader::new(source.take(1024), 1024);
    matches!(lines.next_line(), Ok(Some(RawLine::Text(first))) if clean(&first).starts_with(MAGIC))
}

pub(super) struct Reader<R> {
    lines: LineReader<R>,
}

impl<R: Read> Reader<R> {
    /// Reads the first line.
    pub fn open(source: R) -> Result<Self, TranscriptError> {
        let mut reader = Self {
            lines: LineReader::new(source, MAX_LINE),
        };
        let first = reader.next_text()?.unwrap_or_default();
        let cause = match clean(&first).strip_prefix(MAGIC).map(str::trim) {
            Some("1") => return Ok(reader),
            Some(version) => format!(
                "transcript version \"{version:.20}\" is unknown; this hangwheel reads version 1"
            ),
            None => format!("not a transcript, which starts with \"{FIRST_LINE}\""),
        };
        Err(TranscriptError::new(1, cause))
    }

    pub fn number(&self) -> u64 {
        self.lines.number()
    }

    /// Whether the line last read may have been cut short.
    pub fn is_torn(&self) -> bool {
        !self.lines.terminated()
    }

    pub fn fault(&self, cause: impl std::fmt::Display) -> TranscriptError {
        TranscriptError::new(self.number(), cause)
    }

    pub fn next_text(&mut self) -> Result<Option<String>, TranscriptError> {
        let number = self.number() + 1;
        match self.lines.next_line() {
            Ok(Some(RawLine::Text(text))) => Ok(Some(text.trim_end().to_owned())),
            Ok(Some(RawLine::TooLong)) => {
                Err(TranscriptError::new(number, "it is longer than 1 MiB"))
            }
            Ok(None) => Ok(None),
            Err(error) => Err(TranscriptError::reading(number, error)),
        }
    }

    pub fn next_marked(&mut self) -> Result<Option<Marked>, TranscriptError> {
        let Some(whole) = self.next_text()? else {
            return Ok(None);
        };
        let symbol = whole.chars().next().unwrap_or('#');
        let mark = Mark::ALL.into_iter().find(|mark| mark.symbol() == symbol);
        let mark = mark
            .ok_or_else(|| self.fault("unknown prefix; a line starts with one of | ? > ! * @ #"))?;
        // An empty input is skipped, as it is in a script.
        let is_empty_input = mark == Mark::Input && clean(&whole).len() == 1;
        Ok(Some(Marked {
            number: self.number(),
            mark: if is_empty_input { Mark::Comment } else { mark },
            whole,
        }))
    }
}
