//! Where a transcript and the game that it plays part ways.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::reader::Marked;

/// One stretch between two inputs that differs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Hunk {
    line: u64,
    stored: Vec<String>,
    played: Vec<String>,
}

impl Hunk {
    /// `end` is the number of the line that follows `stored`.
    pub fn between(stored: &[&Marked], played: &str, end: u64) -> Option<Self> {
        let same = |(stored, played): &(&&Marked, &str)| {
            // An editor may have saved the accents decomposed.
            stored.whole == *played || stored.whole.nfc().eq(played.nfc())
        };
        let head = stored.iter().zip(played.lines()).take_while(same).count();
        let (stored, played): (_, Vec<&str>) =
            (&stored[head..], played.lines().skip(head).collect());
        if stored.is_empty() && played.is_empty() {
            return None;
        }
        let tail = stored
            .iter()
            .rev()
            .zip(played.iter().copied().rev())
            .take_while(same)
            .count();
        Some(Self {
            line: stored.first().map_or(end, |first| first.number),
            stored: stored[..stored.len() - tail]
                .iter()
                .map(|line| line.whole.clone())
                .collect(),
            played: played[..played.len() - tail]
                .iter()
                .map(|&line| line.to_owned())
                .collect(),
        })
    }

    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for Hunk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.stored {
            // Whatever cannot be seen is spelt out, since it may be the whole difference.
            let seen = |c: char| matches!(c, '"' | '\'' | '\\') || c.escape_debug().len() == 1;
            f.write_str("-")?;
            for c in line.chars() {
                if seen(c) {
                    write!(f, "{c}")
                } else {
                    write!(f, "{}", c.escape_debug())
                }?;
            }
            writeln!(f)?;
        }
        self.played
            .iter()
            .try_for_each(|line| writeln!(f, "+{line}"))
    }
}
