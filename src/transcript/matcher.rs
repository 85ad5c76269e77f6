//! Compares what another program prints with a transcript's dialogue, as it arrives.
//!
//! Spacing and the style of quotes are ignored, and so is anything before the first expected line.
//! An input may be echoed or not, and `C` could be either an echo or the start of `Correct`, so
//! every reading that is still possible is followed at once.

use unicode_normalization::char::decompose_canonical;

use super::diff::{Hunk, concealed};
use super::reader::{Mark, Marked, Reader};
use super::{TranscriptError, header, replay};
use crate::session::MAX_LINE;

/// How many of the program's lines are shown when the first expected line never comes.
const BANNER_LINES_SHOWN: usize = 5;

struct Line {
    stored: Marked,
    /// The characters that count.
    key: Vec<char>,
}

/// One way to read the output so far.
#[derive(Clone, Copy)]
struct Alignment {
    /// The expected line, and how much of its key has been printed.
    line: usize,
    column: usize,
    /// Where in the output that line starts.
    start: usize,
}

pub struct Matcher {
    seed: i64,
    lines: Vec<Line>,
    shows_ending: bool,
    printed: String,
    /// Never empty. After a difference, they stay as they were just before it.
    readings: Vec<Alignment>,
    in_banner: bool,
    /// Where in the output the first difference is.
    difference: Option<usize>,
    /// The first of `lines` that has not been considered for typing.
    typed: usize,
}

fn for_each_key_char(c: char, mut take: impl FnMut(char)) {
    match c {
        '‘' | '’' | '‚' | '‛' => take('\''),
        '“' | '”' | '„' | '‟' => take('"'),
        _ if c.is_whitespace() || c == '\u{feff}' => {}
        _ => decompose_canonical(c, take),
    }
}

impl Matcher {
    /// # Errors
    ///
    /// Fails if the transcript is damaged, or has no output to compare.
    pub fn new(transcript: &[u8]) -> Result<Self, TranscriptError> {
        let mut reader = Reader::open(transcript)?;
        let seed = header::read(&mut reader)?.settings.seed;
        let divider = reader.number();
        let mut lines = Vec::new();
        while let Some(stored) = reader.next_marked()? {
            let mut key = Vec::new();
            for c in stored.entry().chars() {
                for_each_key_char(c, |c| key.push(c));
            }
            if stored.mark.is_entry() || (stored.mark != Mark::Comment && !key.is_empty()) {
                lines.push(Line { stored, key });
            }
        }
        if lines.iter().all(|line| line.stored.mark.is_entry()) {
            let cause = "there is no output to compare; replay --bless fills it in";
            return Err(TranscriptError::new(divider, cause));
        }
        let mut matcher = Self {
            seed,
            lines,
            shows_ending: replay(transcript)?.shows_ending,
            printed: String::new(),
            readings: Vec::new(),
            in_banner: true,
            difference: None,
            typed: 0,
        };
        matcher.start_line(0, 0);
        Ok(matcher)
    }

    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// Whether the transcript goes on to the end of the game, so that the program should end too.
    pub fn shows_ending(&self) -> bool {
        self.shows_ending
    }

    /// How many lines of the dialogue have been passed.
    pub fn progress(&self) -> usize {
        self.furthest().line
    }

    /// Whether all that the transcript expects has been printed.
    pub fn is_complete(&self) -> bool {
        self.progress() == self.lines.len()
    }

    pub fn differs(&self) -> bool {
        self.difference.is_some()
    }

    pub fn input_count(&self) -> usize {
        let lines = 0..self.lines.len();
        lines.filter(|&line| self.is_input(line)).count()
    }

    /// The inputs that have been prompted for since the last call, or with `all`, every one left.
    pub fn take_inputs(&mut self, all: bool) -> String {
        let end = if all {
            self.lines.len()
        } else {
            self.progress()
        };
        let due = self.lines.get(self.typed..end).unwrap_or_default();
        self.typed = self.typed.max(end);
        let mut text = String::new();
        for Line { stored, key } in due {
            match stored.mark {
                // An empty entry stands for a line that was too long to keep.
                Mark::Refused | Mark::Unseen if key.is_empty() => text += &"x".repeat(MAX_LINE + 1),
                Mark::Input | Mark::Refused | Mark::Unseen => text += &stored.entry(),
                _ => continue,
            }
            text.push('\n');
        }
        text
    }

    /// Takes more of the program's output.
    pub fn feed(&mut self, text: &str) {
        let offset = self.printed.len();
        self.printed += text;
        for (at, c) in text.char_indices() {
            let at = offset + at;
            for_each_key_char(c, |key| self.step(key, at, at + c.len_utf8()));
        }
    }

    /// Follows every reading past `c`, which takes up the output from `at` to `end`.
    fn step(&mut self, c: char, at: usize, end: usize) {
        if self.differs() || (self.is_complete() && !self.shows_ending) {
            return;
        }
        let before = std::mem::take(&mut self.readings);
        for &reading in &before {
            let Some(line) = self.lines.get(reading.line) else {
                continue;
            };
            let column = reading.column + 1;
            if line.key.get(reading.column) != Some(&c) {
                continue;
            } else if column < line.key.len() {
                self.readings.push(Alignment { column, ..reading });
                continue;
            }
            if self.in_banner && !line.stored.mark.is_entry() {
                self.in_banner = false;
                self.readings.clear();
                return self.start_line(reading.line + 1, end);
            }
            self.start_line(reading.line + 1, end);
        }
        if self.in_banner {
            self.start_line(0, end);
        } else if self.readings.is_empty() {
            self.readings = before;
            self.difference = Some(at);
        }
    }

    /// Expects `line` next, and also the line after it wherever an echo may be left out.
    fn start_line(&mut self, first: usize, start: usize) {
        for line in first..=self.lines.len() {
            let is_same = |other: &Alignment| (other.line, other.column) == (line, 0);
            if self.readings.iter().any(is_same) {
                return;
            }
            let column = 0;
            self.readings.push(Alignment {
                line,
                column,
                start,
            });
            if !self.is_input(line) {
                return;
            }
        }
    }

    fn is_input(&self, line: usize) -> bool {
        let line = self.lines.get(line);
        line.is_some_and(|line| line.stored.mark.is_entry())
    }

    /// The reading that has come furthest. One that is inside an echo counts as just after it.
    fn furthest(&self) -> Alignment {
        let past_echo = |&(mut reading): &Alignment| {
            while self.is_input(reading.line) {
                (reading.line, reading.column) = (reading.line + 1, 0);
            }
            reading
        };
        let readings = self.readings.iter().map(past_echo);
        let furthest = readings.max_by_key(|reading| (reading.line, reading.column, reading.start));
        furthest.expect("there is always a reading")
    }

    /// The transcript's line that the program has not printed, and a diff that starts with the
    /// input that led there.
    pub fn first_difference(&self) -> (u64, String) {
        let reading = self.furthest();
        let (passed, rest) = self.lines.split_at(reading.line);
        let expected = rest.first();
        let last = expected.or(passed.last());
        let mut hunk = Hunk::at(last.map_or(0, |line| line.stored.number));
        let input = passed.iter().rposition(|line| line.stored.mark.is_entry());
        for Line { stored, .. } in &passed[input.unwrap_or(0).saturating_sub(1)..] {
            match stored.mark {
                Mark::Unseen => hunk.push(' ', &concealed(&stored.whole)),
                _ => hunk.push(' ', &stored.whole),
            }
        }
        if let Some(line) = expected {
            hunk.push('-', &line.stored.whole);
        }
        let mark = expected.map_or(Mark::Output, |line| line.stored.mark);
        for line in self.printed_instead(reading) {
            hunk.push('+', &format!("{} {line}", mark.symbol()));
        }
        let mut diff = hunk.to_string();
        let wanted = expected.and_then(|line| line.stored.whole.chars().find(|c| !c.is_ascii()));
        if wanted.is_some_and(|wanted| self.prints_question_mark_for(wanted, reading)) {
            diff += "The program prints ? for what is not ASCII. In Java, -Dstdout.encoding=UTF-8 mends that.\n";
        }
        (hunk.line, diff)
    }

    fn printed_instead(&self, reading: Alignment) -> impl Iterator<Item = &str> {
        let (text, most) = if self.in_banner {
            (self.printed.as_str(), BANNER_LINES_SHOWN)
        } else {
            let at = self.difference.unwrap_or(self.printed.len());
            let end = self.printed[at..].find('\n');
            let end = end.map_or(self.printed.len(), |length| at + length);
            (&self.printed[reading.start..end], usize::MAX)
        };
        let lines = text.lines().map(str::trim);
        lines.filter(|line| !line.is_empty()).take(most)
    }

    fn prints_question_mark_for(&self, wanted: char, reading: Alignment) -> bool {
        let expected = self.lines[reading.line].stored.entry().replace(wanted, "?");
        self.printed_instead(reading)
            .any(|line| line.starts_with(&expected))
    }
}
