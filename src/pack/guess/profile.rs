//! What the values in a column are like.

use std::collections::HashSet;

use super::decoration::{Decoration, unmarked};
use crate::pack::names::{self, is_joining};
use crate::pack::scale::{MOST, count, is_capitals, is_lower, share, when, words};

/// A run of words with no full stop is a list at this length, whatever they are.
const ENDLESS: usize = 25;

/// One column. Apart from the counts, each number is the share of its filled cells that are so.
#[derive(Default)]
pub struct Profile {
    pub decoration: Decoration,
    pub filled: usize,
    pub distinct: usize,
    /// The mean number of words in a cell.
    pub length: f64,
    /// Text, rather than a number, a date, a code or a flag.
    pub wording: f64,
    pub lettered: f64,
    /// Has a letter that cannot be played.
    pub foreign: f64,
    /// A usual category, such as `Animals` or `Week 2`.
    pub familiar: f64,
    /// Has a character beyond ASCII.
    pub accented: f64,
    /// Has a blank to fill in.
    pub gapped: f64,
    pub capitals: f64,
    /// Starts with a small letter.
    pub lower: f64,
    /// Has three words or more.
    pub long: f64,
    /// Long, and written as a sentence is, without capitals on most words.
    pub prose: f64,
    /// Has a separator where prose would not, as `cat,dog` has.
    pub glued: f64,
    /// A run of words that form no phrase, as in `cat, dog, hen, pig`.
    pub listed: f64,
    /// Starts with a joining word, such as `the` or `to`.
    pub joining: f64,
    /// Stops in the middle of a phrase, as `A BOWL OF` does.
    pub unfinished: f64,
    /// Has a comma or a semicolon.
    pub commas: f64,
    /// Had a bullet or a number in front.
    pub marked: f64,
}

impl Profile {
    pub fn of(cells: &[&str], decoration: Decoration) -> Self {
        let marked = share(count(cells, |cell| unmarked(cell).is_some()), cells.len());
        let cells: Vec<_> = cells.iter().map(|cell| decoration.strip(cell)).collect();
        let filled = cells.len();
        let share = |test: &dyn Fn(&str) -> bool| share(count(&cells, |cell| test(cell)), filled);
        // In a single row of words, `no` is a word too.
        let is_flag = |cell: &str| filled > 1 && names::is_flag(cell);
        let distinct: HashSet<_> = cells.iter().map(|cell| cell.to_lowercase()).collect();
        Self {
            filled,
            distinct: distinct.len(),
            length: cells.iter().map(|c| words(c) as f64 / filled as f64).sum(),
            wording: share(&|cell| names::is_wording(cell) && !is_flag(cell)),
            lettered: share(&|cell| cell.contains(char::is_alphabetic)),
            foreign: share(&|cell| cell.contains(names::is_foreign)),
            familiar: share(&names::is_familiar),
            accented: share(&|cell| !cell.is_ascii()),
            gapped: share(&|cell| cell.contains("___")),
            capitals: share(&is_capitals),
            lower: share(&is_lower),
            long: share(&|cell| words(cell) > 2),
            prose: share(&is_prose),
            glued: share(&is_glued),
            listed: share(&is_listed),
            joining: share(&|cell| cell.split(' ').take(1).any(is_joining)),
            unfinished: share(&|cell| cell.split(' ').skip(1).last().is_some_and(is_joining)),
            commas: share(&|cell| cell.contains([',', ';'])),
            marked,
            decoration,
        }
    }

    /// A list of words may well have `animal` in it, so only a majority of usual categories counts.
    pub fn familiarity(&self) -> f64 {
        when(self.familiar > MOST) * self.familiar * share(self.filled, self.filled + 1)
    }

    /// Whether its values are as long as definitions, beside those of `other`.
    pub fn explains(&self, other: &Self) -> bool {
        self.length >= 2.5 && self.length >= 2.0 * other.length
    }
}

fn is_prose(cell: &str) -> bool {
    let later = cell.split(' ').skip(1);
    let capitalised = later.filter(|word| word.starts_with(char::is_uppercase));
    words(cell) > 2 && capitalised.count() * 3 < words(cell) && !is_listed(cell)
}

fn is_glued(cell: &str) -> bool {
    let is_mark = |(at, mark): (usize, &str)| {
        let is_entity = mark == ";" && cell[..at].contains('&');
        cell[at + 1..].starts_with(char::is_alphabetic) && !is_entity
    };
    cell.contains(['\t', '|'])
        || cell.contains(" - ")
        || cell.match_indices([',', ';']).any(is_mark)
}

fn is_listed(cell: &str) -> bool {
    let is_item = |item: &str| words(item) < 3 && !item.to_lowercase().starts_with(" and ");
    let is_link = |w: &&str| w.chars().count() < 3 || is_joining(w);
    let links = || cell.split_whitespace().filter(is_link).count();
    // A phrase usually has a capital, so less is asked of a cell that has none.
    let is_plain = !cell.contains(char::is_uppercase);
    match (cell.split([',', ';']).count(), words(cell)) {
        (..=4, _) if cell.ends_with(['.', '!', '?']) => false,
        (1, ENDLESS..) => !cell.contains('.'),
        (1, words @ 10..) if is_plain => links() * 5 <= words,
        (1, words) => words >= if is_plain { 4 } else { 7 } && links() == 0,
        (items, _) => items + usize::from(is_plain) > 3 && cell.split([',', ';']).all(is_item),
    }
}
