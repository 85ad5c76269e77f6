//! Compares what another program prints with a transcript's dialogue, as it arrives.
//!
//! Spacing outside a board and the style of quotes are ignored, and so is anything before the first
//! expected line. An input may be echoed or not, and `C` could be either an echo or the start of
//! `Correct`, so every reading that is still possible is followed at once.

use super::TranscriptError;
use super::diff::{Hunk, concealed};
use super::expected::{Expected, Gaps, for_each_key_char, key};
use super::other_program::{Script, typed};
use super::reader::{Mark, Marked};
use super::replay;

/// How many of the program's lines are shown when nothing like the first expected line comes.
const BANNER_LINES_SHOWN: usize = 5;
/// How alike, from 0 to 1, a printed line must be to be taken for an attempt at the first line.
const ALIKE: f64 = 0.6;

struct Line {
    stored: Marked,
    /// The characters that count.
    key: Vec<Expected>,
}

/// One way to read the output so far.
#[derive(Clone, Copy, Default)]
struct Alignment {
    /// The expected line, and how much of its key has been printed.
    line: usize,
    column: usize,
    /// Where in the output that line starts.
    start: usize,
    has_begun: bool,
    gaps: Gaps,
}

/// A printed character that counts.
#[derive(Clone, Copy)]
struct Printed {
    key: char,
    /// Where in the output it ends.
    end: usize,
    /// How many blanks came just before it, and whether a line break is among them.
    gap: usize,
    starts_line: bool,
}

pub struct Matcher {
    lines: Vec<Line>,
    shows_ending: bool,
    /// How many of `lines` a program must print. The rest are hangwheel's own closing summary.
    required: usize,
    printed: String,
    /// Never empty. After a difference, they stay as they were just before it.
    readings: Vec<Alignment>,
    in_banner: bool,
    /// Where in the output the first difference is.
    difference: Option<usize>,
    /// Set while the output ends in the last expected word or number, which may yet go on.
    open_word: Option<(char, Alignment)>,
    /// Where the last character that counts ends.
    last_end: usize,
    /// The first of `lines` that has not been considered for typing.
    typed: usize,
}

impl Matcher {
    /// # Errors
    ///
    /// Fails if the transcript is damaged, or has no output to compare.
    pub fn new(transcript: &[u8]) -> Result<Self, TranscriptError> {
        let script = Script::read(transcript)?;
        let mut lines = Vec::new();
        for stored in script.lines {
            let key = key(&stored);
            if stored.mark.is_entry() || (stored.mark != Mark::Comment && !key.is_empty()) {
                lines.push(Line { stored, key });
            }
        }
        if lines.iter().all(|line| line.stored.mark.is_entry()) {
            let cause = "there is no output to compare; replay --bless fills it in";
            return Err(TranscriptError::new(script.divider, cause));
        }
        let replay = replay(transcript)?;
        let is_required = |line: &&Line| replay.summary.is_none_or(|at| line.stored.number < at);
        let mut matcher = Self {
            required: lines.iter().filter(is_required).count(),
            lines,
            shows_ending: replay.shows_ending,
            printed: String::new(),
            readings: Vec::new(),
            in_banner: true,
            difference: None,
            open_word: None,
            last_end: 0,
            typed: 0,
        };
        matcher.start_line(0, 0);
        Ok(matcher)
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

    /// Whether the next character could still spoil the last line, as `2` would spoil `made 1`.
    pub fn may_go_on(&self) -> bool {
        self.open_word.is_some()
    }

    /// Whether the program may stop here.
    pub fn is_enough(&self) -> bool {
        let reading = self.furthest();
        !self.differs() && reading.line >= self.required && reading.column == 0
    }

    pub fn has_output(&self) -> bool {
        self.last_end > 0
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
        let inputs = due.iter().filter_map(|line| typed(&line.stored));
        inputs.map(|input| input + "\n").collect()
    }

    /// Takes more of the program's output.
    pub fn feed(&mut self, text: &str) {
        let offset = self.printed.len();
        self.printed += text;
        for (at, c) in text.char_indices() {
            let (at, end) = (offset + at, offset + at + c.len_utf8());
            if let Some((last, reading)) = self.open_word.take()
                && c.is_alphanumeric()
                && c.is_numeric() == last.is_numeric()
            {
                self.readings = vec![reading];
                self.difference = Some(at);
            }
            for_each_key_char(c, |key| {
                let blanks = self.printed.get(self.last_end..at).unwrap_or_default();
                let printed = Printed {
                    key,
                    end,
                    gap: blanks.chars().count(),
                    starts_line: blanks.contains('\n'),
                };
                self.last_end = end;
                self.step(printed, at);
            });
        }
    }

    /// Follows every reading past a character, which starts `at` that place in the output.
    fn step(&mut self, printed: Printed, at: usize) {
        if self.differs() || (self.is_complete() && !self.shows_ending) {
            return;
        }
        let before = std::mem::take(&mut self.readings);
        let was_in_banner = self.in_banner;
        for &reading in &before {
            self.advance(reading, printed);
        }
        if self.in_banner {
            self.start_line(0, printed.end);
        } else if self.readings.is_empty() {
            self.readings = before;
            self.difference = Some(at);
        } else if was_in_banner {
            // Other attempts at the first line are dropped, unless they are in its last wildcard.
            let lines = &self.lines;
            let first = lines.iter().position(|line| !line.stored.mark.is_entry());
            self.readings.retain(|reading| {
                Some(reading.line) > first
                    || lines[reading.line].key[reading.column..] == [Expected::Anything]
            });
        }
    }

    fn advance(&mut self, mut reading: Alignment, printed: Printed) {
        let Some(line) = self.lines.get(reading.line) else {
            return;
        };
        match line.key.get(reading.column) {
            Some(Expected::Anything) if !(printed.starts_line && reading.has_begun) => {}
            Some(&Expected::Char(key, spacing))
                if key == printed.key && reading.gaps.admit(spacing, printed.gap) =>
            {
                reading.column += 1
            }
            _ => return,
        }
        let is_last = (reading.line + 1, reading.column) == (self.lines.len(), line.key.len())
            && !line.stored.mark.is_entry();
        if is_last && !self.shows_ending && printed.key.is_alphanumeric() {
            self.open_word = Some((printed.key, reading));
        }
        reading.has_begun = true;
        self.follow(reading, printed.end);
    }

    /// Keeps `reading`, and all that it can become without more output, which so far stops at `end`.
    fn follow(&mut self, reading: Alignment, end: usize) {
        let line = &self.lines[reading.line];
        let Some(&expected) = line.key.get(reading.column) else {
            self.in_banner &= line.stored.mark.is_entry();
            return self.start_line(reading.line + 1, end);
        };
        let place = |it: &Alignment| (it.line, it.column, it.has_begun);
        if self.readings.iter().all(|it| place(it) != place(&reading)) {
            self.readings.push(reading);
            if expected == Expected::Anything {
                let column = reading.column + 1;
                self.follow(Alignment { column, ..reading }, end);
            }
        }
    }

    /// Expects `line` next, and also the line after it wherever an echo may be left out.
    fn start_line(&mut self, first: usize, start: usize) {
        for line in first..=self.lines.len() {
            let is_same = |it: &Alignment| (it.line, it.column, it.has_begun) == (line, 0, false);
            if self.readings.iter().any(is_same) {
                return;
            }
            let reading = Alignment {
                line,
                start,
                ..Alignment::default()
            };
            self.readings.push(reading);
            match self.lines.get(line).map(|line| line.key.as_slice()) {
                _ if self.is_input(line) => {}
                Some([Expected::Anything, _, ..]) => {
                    let column = 1;
                    return self.readings.push(Alignment { column, ..reading });
                }
                _ => return,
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

    fn printed_instead(&self, reading: Alignment) -> Vec<&str> {
        let lines = |text| {
            str::lines(text)
                .map(str::trim)
                .filter(|line| !line.is_empty())
        };
        if !self.in_banner {
            let at = self.difference.unwrap_or(self.printed.len());
            let end = self.printed[at..].find('\n');
            let end = end.map_or(self.printed.len(), |length| at + length);
            return lines(&self.printed[reading.start..end]).collect();
        }
        let wanted = format!("{:.200}", self.lines[reading.line].stored.entry());
        let is_alike =
            |line: &&str| strsim::normalized_levenshtein(&format!("{line:.200}"), &wanted) >= ALIKE;
        match lines(&self.printed).find(is_alike) {
            Some(attempt) => vec![attempt],
            None => lines(&self.printed).take(BANNER_LINES_SHOWN).collect(),
        }
    }

    fn prints_question_mark_for(&self, wanted: char, reading: Alignment) -> bool {
        let expected = self.lines[reading.line].stored.entry().replace(wanted, "?");
        (self.printed_instead(reading).iter()).any(|line| line.starts_with(&expected))
    }
}
