//! The numbers and bullets in front of a list's items.

use super::{Columns, most};

const BULLETS: &str = "•◦▪▫■□●○‣⁃·∙►▸➢➤→✓✔☐★\u{f0a7}\u{f0b7}";
/// Bullets only before a space: `-ing` and `*NSYNC` are puzzles.
const SPACED_BULLETS: &str = "-*+>–—";

pub const DOUBT: &str = "the numbers or letters that start the lines count up, and were dropped; \
    if they are part of the puzzles, name the columns, as in --columns puzzle";

/// How a file marks its items.
#[derive(Clone, Copy, Default)]
pub struct Markers {
    /// The items count up, so `3 mice` and `c. mice` are numbered. Alone, either may be a puzzle.
    counted: bool,
}

impl Markers {
    /// Who gives `--columns` gets no guess.
    pub fn of<'a>(items: impl Iterator<Item = &'a str>, columns: Option<&Columns>) -> Self {
        let counts: Vec<_> = items.map(|item| Some(count(item)?.0)).collect();
        let numbers: Vec<_> = counts.iter().flatten().collect();
        let steps = numbers.windows(2).filter(|pair| pair[0] + 1 == *pair[1]);
        let steps = steps.count();
        Self {
            counted: columns.is_none() && steps > 0 && most(steps + 1, counts.len()),
        }
    }

    /// `item` without its marker.
    pub fn strip(self, item: &str) -> &str {
        let counted = || count(item).filter(|_| self.counted).map(|(_, rest)| rest);
        let rest = bullet(item).or_else(|| number(item)).or_else(counted);
        rest.map_or(item, str::trim_start)
    }

    /// Whether `item` loses what could be the start of its puzzle: a bare number, or an initial.
    pub fn is_doubtful(self, item: &str) -> bool {
        let marker = item[..item.len() - self.strip(item).len()].trim_end();
        matches!(
            marker.as_bytes(),
            [b'A'..=b'Z', b'.'] | [b'0'..=b'9', .., b'0'..=b'9'] | [b'0'..=b'9']
        )
    }

    pub fn marks(self, item: &str) -> bool {
        self.strip(item).len() < item.len()
    }
}

fn bullet(item: &str) -> Option<&str> {
    let spaced = item.strip_prefix(|c| SPACED_BULLETS.contains(c));
    let rest = spaced
        .filter(|rest| rest.starts_with(char::is_whitespace))
        .or_else(|| item.strip_prefix(|c: char| !c.is_ascii() && BULLETS.contains(c)))?
        .trim_start();
    let checkbox = ["[ ] ", "[x] "].iter().find_map(|b| rest.strip_prefix(b));
    Some(checkbox.unwrap_or(rest))
}

/// `1.`, `1)`, `(1)`, `[1]` or `1.)`, but not the start of `3.14`, `3...2...1` or `1984. A year`.
fn number(item: &str) -> Option<&str> {
    let (number, rest) = digits(item.strip_prefix(['(', '[']).unwrap_or(item))?;
    let rest = [".)", ".", ")", "]"]
        .iter()
        .find_map(|end| rest.strip_prefix(end))?;
    let goes_on = rest.is_empty() || rest.starts_with(|c: char| c == '.' || c.is_ascii_digit());
    (!goes_on && number < 1000).then_some(rest)
}

/// The place in a sequence that `item` may start with, and what follows it.
fn count(item: &str) -> Option<(u32, &str)> {
    let item = item.strip_prefix(['#', '(', '[']).unwrap_or(item);
    if let [letter, b'.' | b')', b' ' | b'\t', ..] = item.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some((letter.to_ascii_lowercase().into(), &item[2..]));
    }
    let (number, after) = digits(item)?;
    let rest = after.trim_start();
    let rest = [".)", ".", ")", "]", ":", "-", "–"]
        .iter()
        .find_map(|end| rest.strip_prefix(end))
        .unwrap_or(rest);
    (rest.len() < after.len() && !rest.is_empty()).then_some((number, rest))
}

fn digits(text: &str) -> Option<(u32, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let (number, rest) = text.split_at(length);
    Some((number.parse().ok().filter(|_| length < 9)?, rest))
}
