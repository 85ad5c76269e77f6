//! What stands around a list's items and is no part of them: numbers, bullets, quotes and counts.

const BULLETS: &str = "•◦▪▫■□●○‣⁃·∙►▸➢➤→✓✔☐★\u{f0a7}\u{f0b7}";
/// Bullets only before a space: `-ing` and `*NSYNC` are puzzles.
const SPACED_BULLETS: &str = "-*+>–—";
/// Each opens with its first half and closes with its second.
const WRAPPERS: &str = "\"\" '' “” ‘’ «» [[]] [] () {} <> **** ** `` ____";

/// Takes one kind of decoration off an item, if the item has it.
type Strip = fn(&str) -> Option<&str>;

/// The decorations that a column's items share.
#[derive(Clone, Default)]
pub struct Decoration {
    strips: Vec<Strip>,
    /// One of them may be part of the puzzles, as in `2 turtle doves`.
    pub is_doubtful: bool,
}

impl Decoration {
    /// `is_first` is for a row's first column, where even one bullet is a bullet. Unless
    /// `guesses`, nothing that could be part of a puzzle is taken off.
    pub fn of(items: &[&str], is_first: bool, is_only: bool, guesses: bool) -> Self {
        let numbers: Vec<_> = items
            .iter()
            .filter_map(|item| Some(count(item)?.0))
            .collect();
        let steps = numbers
            .windows(2)
            .filter(|pair| pair[0] + 1 == pair[1])
            .count();
        let counts_up = steps > 0 && (steps + 1) * 2 > items.len();
        let counts_down = numbers.len() > 3
            && numbers.is_sorted_by(|a, b| a >= b)
            && numbers.first() > numbers.last();
        let is_bare = |item: &&str| {
            count(item).is_some_and(|(_, rest)| {
                let marker = item[..item.len() - rest.len()].trim_end().as_bytes();
                matches!(
                    marker,
                    [b'A'..=b'Z', b'.'] | [b'0'..=b'9'] | [b'0'..=b'9', .., b'0'..=b'9']
                )
            })
        };
        // A Hunspell dictionary starts with its number of words.
        let is_dictionary = is_only
            && items
                .first()
                .is_some_and(|item| item.parse::<u32>().is_ok());
        // Each kind, whether it may apply, the share of items that must have it, and its doubt.
        let kinds: [(Strip, bool, f64, bool); 7] = [
            (
                |item| Some(count(item)?.1),
                guesses && (counts_up || counts_down),
                0.5,
                items.iter().any(is_bare),
            ),
            (unmarked, true, if is_first { 0.0 } else { 0.6 }, false),
            (
                without_count,
                is_only && guesses && items.len() > 2,
                0.9,
                items.len() < 20,
            ),
            (
                |item| Some(item.split_once('/')?.0),
                guesses && is_dictionary,
                0.0,
                false,
            ),
            (without_flags, guesses, 0.25, false),
            (unwrapped, items.len() > 1, 0.8, false),
            (without_remark, guesses && items.len() > 2, 0.8, true),
        ];
        let mut found = Self::default();
        for (strip, _, share, is_doubtful) in kinds.into_iter().filter(|kind| kind.1) {
            let having = items
                .iter()
                .filter_map(|item| strip(found.strip(item)))
                .count();
            if having as f64 >= share * items.len() as f64 {
                found.strips.push(strip);
                found.is_doubtful |= is_doubtful;
            }
        }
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

/// Hunspell's `carry/DRS`, but not `AC/DC` or `and/or`.
fn without_flags(item: &str) -> Option<&str> {
    let (word, flags) = item.split_once('/')?;
    let flags = flags.split(' ').next()?;
    let is_word = flags.chars().skip(1).all(char::is_lowercase) && flags.len() > 2 || flags == "or";
    let is_code = flags.chars().all(|c| c.is_alphanumeric() || c == ',') && !flags.is_empty();
    (word.ends_with(char::is_lowercase) && is_code && !is_word).then_some(word)
}

/// `cat (noun)` or `cat [kæt]`.
fn without_remark(item: &str) -> Option<&str> {
    let start = item.find(['(', '[']).filter(|&start| start > 0)?;
    item.ends_with([')', ']']).then(|| &item[..start])
}
