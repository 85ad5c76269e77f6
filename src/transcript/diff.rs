//! How a stretch of stored dialogue differs from the one that was played.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::time::{Duration, Instant};

use similar::{Algorithm, ChangeTag, capture_diff_slices_deadline, group_diff_ops};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::reader::{DIVIDER, Mark, Marked};

const CONTEXT_LINES: usize = 2;
const CONTEXT_CHARS: usize = 60;
const MAX_LINES: usize = 60;
const MAX_LINE_CHARS: usize = 1_000;
/// After this long the diff is still correct, but no longer the shortest.
const SEARCH_TIME: Duration = Duration::from_secs(1);

/// One difference, as the lines of a unified diff.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Hunk {
    /// The first line of the transcript that differs.
    pub line: u64,
    /// Whether stored text is wrong, rather than only missing.
    pub removes: bool,
    text: String,
    lines: usize,
}

/// An editor may have saved the accents decomposed, which makes no difference.
fn composed(line: &str) -> Cow<'_, str> {
    match is_nfc(line) {
        true => line.into(),
        false => line.nfc().collect::<String>().into(),
    }
}

pub(super) fn is_same<'a>(mut stored: impl Iterator<Item = &'a Marked>, played: &str) -> bool {
    let is_alike = |own: &str, line: &str| own == line || composed(own) == composed(line);
    let mut played = played.lines();
    stored.all(|own| played.next().is_some_and(|line| is_alike(&own.whole, line)))
        && played.next().is_none()
}

impl Hunk {
    pub fn at(line: u64) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }

    /// Compares the lines from one input up to the next. `prompt` asked for the first input, and
    /// `end` is the number of the line that follows `stored`.
    pub fn between(prompt: &str, stored: &[&Marked], played: &str, end: u64) -> Self {
        let mut old: Vec<_> = stored.iter().map(|line| composed(&line.whole)).collect();
        let mut new: Vec<_> = played.lines().map(composed).collect();
        let has_input = stored.first().is_some_and(|first| first.mark.is_entry());
        let is_unseen = |line: &str| line.starts_with(Mark::Unseen.symbol());
        if let (true, Some(typed)) = (has_input, new.first_mut())
            && (is_unseen(typed) || is_unseen(&old[0]))
        {
            *typed = concealed(typed).into();
            old[0] = concealed(&old[0]).into();
        }
        let deadline = Some(Instant::now() + SEARCH_TIME);
        let operations = capture_diff_slices_deadline(Algorithm::Myers, &old, &new, deadline);
        let same_lines = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        if let (Some(old), Some(new)) = (old.get_mut(same_lines), new.get_mut(same_lines)) {
            skip_common_start(old, new);
        }
        let mut hunk = Self::at(stored.get(same_lines).map_or(end, |line| line.number));
        if !prompt.is_empty() {
            hunk.push(' ', prompt);
        }
        let mut shown = 0;
        for group in group_diff_ops(operations, CONTEXT_LINES) {
            let start = group[0].old_range().start;
            if has_input && shown == 0 && start > 0 {
                hunk.push(' ', &old[0]);
                shown = 1;
            }
            if start > shown {
                hunk.push(' ', "...");
            }
            for operation in group {
                for change in operation.iter_changes(&old, &new) {
                    let sign = match change.tag() {
                        ChangeTag::Equal => ' ',
                        ChangeTag::Delete => '-',
                        ChangeTag::Insert => '+',
                    };
                    hunk.push(sign, change.value_ref());
                }
                shown = operation.old_range().end;
            }
        }
        hunk
    }

    /// Adds a line after its sign, which is `-`, `+` or a space.
    pub fn push(&mut self, sign: char, line: &str) {
        self.removes |= sign == '-';
        self.lines += 1;
        if self.lines <= MAX_LINES {
            self.text.push(sign);
            self.text.extend([&visible(line), "\n"]);
        }
    }
}

/// The keys that blessing adds to a header, above the divider.
pub(super) fn added_keys(completed: &str, divider: u64) -> Option<Hunk> {
    let lines = (1..).zip(completed.lines());
    let mut hunk = None;
    for (_, key) in lines.filter(|&(number, line)| number >= divider && line != DIVIDER) {
        hunk.get_or_insert_with(|| Hunk::at(divider)).push('+', key);
    }
    hunk
}

/// A line of JSON is so long that its difference would be hard to find, or be cut off.
fn skip_common_start<'a>(old: &mut Cow<'a, str>, new: &mut Cow<'a, str>) {
    let same = old
        .chars()
        .zip(new.chars())
        .take_while(|(a, b)| a == b)
        .count();
    if same > 3 * CONTEXT_CHARS {
        for line in [old, new] {
            let rest: String = line.chars().skip(same - CONTEXT_CHARS).collect();
            *line = format!("{line:.2}...{rest}").into();
        }
    }
}

/// An input line with its mark, but without the secret that it holds.
pub(super) fn concealed(line: &str) -> String {
    format!("{line:.1} (unseen)")
}

/// Spells out whatever cannot be seen, since it may be the whole difference, and cuts a long line.
pub fn visible(line: &str) -> String {
    let mut text = String::new();
    let mut chars = line.chars();
    for c in chars.by_ref().take(MAX_LINE_CHARS) {
        if matches!(c, '"' | '\'' | '\\') || c.escape_debug().len() == 1 {
            text.push(c);
        } else {
            _ = write!(text, "{}", c.escape_debug());
        }
    }
    text + chars.next().map_or("", |_| "...")
}

impl fmt::Display for Hunk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        match self.lines.saturating_sub(MAX_LINES) {
            0 => Ok(()),
            more => writeln!(f, " ... and {more} more"),
        }
    }
}
