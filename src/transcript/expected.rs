//! What counts in an expected line, when another program is to print it.

use std::ops::Range;

use unicode_normalization::char::decompose_canonical;

use super::reader::Marked;
use super::wildcard::WILDCARD;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    Char(char, Spacing),
    Anything,
}

/// The blanks before an expected character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Free,
    WithinWord,
    BetweenWords,
}

/// The widths of the gaps printed so far in a board. Its cells may be spaced or not, as long as
/// they are spaced evenly and its words are further apart.
#[derive(Clone, Copy, Default)]
pub(super) struct Gaps {
    within_words: Option<usize>,
    least_between_words: Option<usize>,
}

impl Gaps {
    /// Notes a printed gap, and returns whether the board is still spaced as expected.
    pub fn admit(&mut self, spacing: Spacing, width: usize) -> bool {
        match spacing {
            Spacing::Free => return true,
            Spacing::WithinWord if *self.within_words.get_or_insert(width) != width => {
                return false;
            }
            Spacing::WithinWord => {}
            Spacing::BetweenWords => {
                self.least_between_words =
                    Some(width.min(self.least_between_words.unwrap_or(width)))
            }
        }
        (self.least_between_words).is_none_or(|least| least > self.within_words.unwrap_or(0))
    }
}

pub(super) fn for_each_key_char(c: char, mut take: impl FnMut(char)) {
    match c {
        '‘' | '’' | '‚' | '‛' => take('\''),
        '“' | '”' | '„' | '‟' => take('"'),
        _ if c.is_whitespace() || c == '\u{feff}' => {}
        _ => decompose_canonical(c, take),
    }
}

pub(super) fn key(line: &Marked) -> Vec<Expected> {
    let mut key = Vec::new();
    let text = line.entry();
    if line.mark.is_entry() {
        add_piece(&mut key, &text, 0..0);
        return key;
    }
    for (number, piece) in text.split(WILDCARD).enumerate() {
        if number > 0 && key.last() != Some(&Expected::Anything) {
            key.push(Expected::Anything);
        }
        add_piece(&mut key, piece, board(piece).unwrap_or_default());
    }
    key
}

fn add_piece(key: &mut Vec<Expected>, text: &str, board: Range<usize>) {
    let gap_before = |at: usize| at - text[..at].trim_end_matches(' ').len();
    let cells = text[board.clone()]
        .char_indices()
        .filter(|(_, c)| *c != ' ');
    let cell_gap = cells.skip(1).map(|(at, _)| gap_before(board.start + at));
    let cell_gap = cell_gap.min();
    for (at, c) in text.char_indices().filter(|(_, c)| *c != ' ') {
        let mut spacing = match at > board.start && at < board.end {
            true if Some(gap_before(at)) == cell_gap => Spacing::WithinWord,
            true => Spacing::BetweenWords,
            false => Spacing::Free,
        };
        for_each_key_char(c, |c| {
            // A letter's accent follows it directly, however the cells are spaced.
            let spacing = std::mem::replace(&mut spacing, Spacing::Free);
            key.push(Expected::Char(c, spacing));
        });
    }
}

/// What is between `<` and `>`, or else from the first `_` or `??` to the last.
fn board(text: &str) -> Option<Range<usize>> {
    let between =
        |open: &str, close: &str| Some(text.find(open)?..text.rfind(close)? + close.len());
    let bracketed = between("<", ">").map(|found| found.start + 1..found.end - 1);
    let found = bracketed.or_else(|| between("_", "_").or_else(|| between("??", "??")));
    found.filter(|found| !found.is_empty())
}
