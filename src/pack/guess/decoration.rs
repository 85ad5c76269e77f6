//! What stands around a list's items and is no part of them: numbers, bullets, quotes and counts.

use crate::pack::names::has_exactly;
use crate::pack::scale::{MOST, NEARLY_ALL, USUAL, is_lower, when};

/// Fewer items than this may all have a number by chance.
const ENOUGH_ITEMS: usize = 20;
/// Few phrases start with so large a number, so it is likelier to be a frequency.
const LARGE_COUNT: u64 = 102;
const BULLETS: &str = "•◦▪▫■□●○‣⁃·∙►▸➢➤→✓✔☐★\u{f0a7}\u{f0b7}";
/// Bullets only before a space: `-ing` and `*NSYNC` are puzzles.
const SPACED_BULLETS: &str = "-*+>–—";
/// Each opens with its first half and closes with its second.
const WRAPPERS: &str = "\"\" '' “” ‘’ «» [[]] [] () {} <> **** ** `` ____ __";
/// Parts of speech, and the levels of a language course.
const GRAMMAR_LABELS: &str = "n v vt vi adj adv prep pron conj det a. ad. num. & A1 A2 B1 B2 C1 C2";

/// Takes one kind of decoration off an item, if the item has it.
type Strip = fn(&str) -> Option<&str>;

/// The decorations that a column's items share.
#[derive(Default)]
pub struct Decoration {
    strips: Vec<Strip>,
    /// One of them may be part of the puzzles, as in `2 turtle doves`.
    pub is_doubtful: bool,
}

impl Decoration {
    /// For one `column` of `width`. Unless `guesses`, what could be part of a puzzle stays.
    pub fn of(items: &[&str], column: usize, width: usize, guesses: bool) -> Self {
        let numbers: Vec<_> = items.iter().filter_map(|i| Some(count(i)?.0)).collect();
        let steps = numbers.windows(2).filter(|n| n[0] + 1 == n[1]).count();
        let counts_up = steps > 0 && (steps + 1) * 2 > items.len();
        let is_tallied = numbers.iter().any(|&number| number >= LARGE_COUNT)
            && items.len() > 3
            && items
                .iter()
                .all(|item| count(item).is_some_and(|(_, word)| is_lower(word)));
        let (mut found, several) = (Self::default(), guesses && items.len() > 2);
        // Takes up a kind of decoration if it `applies` and this share of the items has it.
        let mut try_out = |strip: Strip, applies: bool, share: f64, is_doubtful: bool| {
            let having = items.iter().filter_map(|item| strip(found.strip(item)));
            if applies && having.count() as f64 >= share * items.len() as f64 {
                found.strips.push(strip);
                found.is_doubtful |= is_doubtful;
            }
        };
        let is_few = items.len() < ENOUGH_ITEMS;
        let is_bare = is_few && items.iter().copied().any(has_bare_count);
        let has_counts = guesses && (counts_up || is_tallied);
        try_out(|item| Some(count(item)?.1), has_counts, MOST, is_bare);
        try_out(unmarked, true, MOST * when(column > 0), false);
        try_out(
            |item| item.strip_prefix(['-', '#']),
            guesses && width > 1,
            USUAL,
            true,
        );
        try_out(without_count, several && width == 1, NEARLY_ALL, is_few);
        try_out(without_tick, true, 0.0, false);
        try_out(unwrapped, items.len() > 1, USUAL, false);
        try_out(without_remark, several, USUAL, true);
        found
    }

    pub fn strip<'a>(&self, item: &'a str) -> &'a str {
        (self.strips.iter()).fold(item, |item, strip| strip(item).map_or(item, str::trim))
    }
}

/// What follows a bullet or a number such as `1.`.
pub fn unmarked(item: &str) -> Option<&str> {
    bullet(item).or_else(|| number(item))
}

pub fn unwrapped(item: &str) -> Option<&str> {
    if item.starts_with(char::is_alphanumeric) {
        return None;
    }
    WRAPPERS.split(' ').find_map(|pair| {
        let (open, close) = pair.split_at(pair.len() / 2);
        let inner = item.strip_prefix(open)?.strip_suffix(close)?;
        (close == "'" || close == "’" || !inner.contains(close)).then_some(inner)
    })
}

fn bullet(item: &str) -> Option<&str> {
    let spaced = item.strip_prefix(|c| SPACED_BULLETS.contains(c));
    let rest = spaced
        .filter(|rest| rest.starts_with(char::is_whitespace))
        .or_else(|| item.strip_prefix(|c: char| !c.is_ascii() && BULLETS.contains(c)))?
        .trim_start();
    let checkbox = ["[ ] ", "[x] "].iter().find_map(|b| rest.strip_prefix(b));
    // YAML may put a comment after an item, and quotes only the items that need it.
    let rest = checkbox.unwrap_or(rest).split(" # ").next()?.trim_end();
    Some(
        unwrapped(rest)
            .filter(|_| rest.starts_with(['"', '\'']))
            .unwrap_or(rest),
    )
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
fn count(item: &str) -> Option<(u64, &str)> {
    let item = item.strip_prefix(['#', '(', '[']).unwrap_or(item);
    if let [letter, b'.' | b')', b' ' | b'\t', ..] = item.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some((letter.to_ascii_lowercase().into(), &item[2..]));
    }
    let (number, after) = digits(item)?;
    let rest = after.trim_start();
    let mut ends = [".)", ".", ")", "]", ":", "-", "–"].iter();
    let rest = ends.find_map(|end| rest.strip_prefix(end)).unwrap_or(rest);
    (rest.len() < after.len() && !rest.is_empty()).then_some((number, rest))
}

/// Whether `item` starts with what could be part of a puzzle: a bare number, or an initial.
fn has_bare_count(item: &str) -> bool {
    let marker = item[..count(item).map_or(0, |(_, rest)| item.len() - rest.len())].trim_end();
    matches!(marker.as_bytes(), [b'A'..=b'Z', b'.']) || marker.parse::<u64>().is_ok()
}

fn digits(text: &str) -> Option<(u64, &str)> {
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((number.parse().ok().filter(|_| number.len() < 16)?, rest))
}

/// `house 91234`, or `house 91,234 0.5%`.
fn without_count(item: &str) -> Option<&str> {
    let word = item.trim_end_matches(|c: char| c.is_ascii_digit() || " .,%-".contains(c));
    let (end, counts) = item[word.len()..].split_once(' ')?;
    let word = item[..word.len() + end.len()].trim_end_matches([',', ':']);
    counts
        .contains(|c: char| c.is_ascii_digit())
        .then_some(word)
}

/// A mark that someone put after a hard word, as in `balcony •` or `egg*`.
fn without_tick(item: &str) -> Option<&str> {
    let word = item.trim_end_matches(|c: char| c == '*' || !c.is_ascii() && BULLETS.contains(c));
    (word.len() > 2 && !word.contains('*')).then_some(word)
}

/// `cat (noun)`, `cat [kæt]`, `cat /kæt/`, `Katze {f}`, `cat n` or `cat n. A1`.
fn without_remark(item: &str) -> Option<&str> {
    let mut word = item;
    while let Some((rest, last)) = word.rsplit_once(' ')
        && [last, last.trim_end_matches(['.', ','])]
            .iter()
            .any(|l| has_exactly(GRAMMAR_LABELS, l))
    {
        word = rest;
    }
    let start = word
        .find(['(', '[', '{'])
        .filter(|_| word.ends_with([')', ']', '}']));
    let start = word.find(" /").filter(|_| word.ends_with('/')).or(start);
    let word = start
        .filter(|&start| start > 0)
        .map_or(word, |start| &word[..start]);
    (word != item).then_some(word)
}
