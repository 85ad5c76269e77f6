//! What the values in a column are like.

use std::collections::HashSet;

use super::decoration::Decoration;
use super::names;

/// Whether `part` is more than half of `whole`.
pub fn most(part: usize, whole: usize) -> bool {
    part * 2 > whole
}

pub fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// One column. Apart from the counts, each number is the share of its filled cells that are so.
#[derive(Clone, Default)]
pub struct Profile {
    pub decoration: Decoration,
    pub filled: usize,
    pub distinct: usize,
    /// The mean number of words in a cell.
    pub length: f64,
    /// Text, rather than a number, a date, a code or a flag.
    pub wording: f64,
    pub lettered: f64,
    /// In a script that cannot be played.
    pub foreign: f64,
    /// A usual category, such as `Animals` or `Week 2`.
    pub familiar: f64,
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
    /// Stops in the middle of a phrase, as `A BOWL OF` does.
    pub unfinished: f64,
}

impl Profile {
    pub fn of(cells: &[&str], decoration: Decoration) -> Self {
        let cells: Vec<_> = cells.iter().map(|cell| decoration.strip(cell)).collect();
        let filled = cells.len();
        let share = |test: &dyn Fn(&str) -> bool| {
            share(cells.iter().filter(|cell| test(cell)).count(), filled)
        };
        let words = |cell: &str| cell.split_whitespace().count();
        let capitalised = |cell: &str| {
            cell.split(' ')
                .skip(1)
                .filter(|word| word.starts_with(char::is_uppercase))
                .count()
        };
        Self {
            filled,
            distinct: cells
                .iter()
                .map(|cell| cell.to_lowercase())
                .collect::<HashSet<_>>()
                .len(),
            length: cells
                .iter()
                .map(|cell| words(cell) as f64 / filled as f64)
                .sum(),
            // In a single row of words, `no` is a word too.
            wording: share(&|cell| {
                names::is_wording(cell) && !(filled > 1 && names::is_flag(cell))
            }),
            lettered: share(&|cell| cell.contains(char::is_alphabetic)),
            foreign: share(&|cell| names::foreign_script(cell).is_some()),
            familiar: share(&|cell| names::is_category(cell) || names::is_section(cell)),
            capitals: share(&|cell| {
                cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase)
            }),
            lower: share(&|cell| cell.starts_with(char::is_lowercase)),
            long: share(&|cell| words(cell) > 2),
            prose: share(&|cell| {
                words(cell) > 2 && capitalised(cell) * 3 < words(cell) && !is_listed(cell)
            }),
            glued: share(&is_glued),
            listed: share(&is_listed),
            unfinished: share(&|cell| {
                cell.rsplit_once(' ')
                    .is_some_and(|(_, last)| names::is_joining(last))
            }),
            decoration,
        }
    }

    pub fn is_text(&self) -> bool {
        self.wording >= 0.5
    }

    /// Whether its values are as long as definitions, beside those of `other`.
    pub fn explains(&self, other: &Self) -> bool {
        self.length >= 2.5 && self.length >= 2.0 * other.length
    }
}

fn is_glued(cell: &str) -> bool {
    let is_mark = |(at, mark): (usize, &str)| {
        let is_entity = mark == ";" && cell[..at].contains('&');
        cell[at + 1..].starts_with(char::is_alphabetic) && !is_entity
    };
    cell.contains(['\t', '|']) || cell.match_indices([',', ';']).any(is_mark)
}

fn is_listed(cell: &str) -> bool {
    let is_item = |item: &str| {
        item.split_whitespace().nth(2).is_none() && !item.to_lowercase().starts_with(" and ")
    };
    let (items, words) = (
        cell.split([',', ';']).count(),
        cell.split_whitespace().count(),
    );
    let is_plain = !cell.contains(char::is_uppercase);
    let is_link =
        |word: &str| word.chars().count() < 3 || names::is_joining(word) || word.contains('\'');
    match items {
        _ if cell.ends_with(['.', '!', '?']) => false,
        1 => {
            let links = cell.split_whitespace().filter(|word| is_link(word)).count();
            words >= 25 && !cell.contains('.')
                || links * 5 <= words && words >= 10 && is_plain
                || links == 0 && words >= 7 - usize::from(is_plain)
        }
        _ => items >= if is_plain { 3 } else { 4 } && cell.split([',', ';']).all(is_item),
    }
}
