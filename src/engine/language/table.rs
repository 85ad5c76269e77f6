//! The languages in `data/alphabets.tsv`.

use std::sync::LazyLock;

use super::alphabet::Letter;

/// One row of the file. `data/README.md` describes the columns.
#[derive(Debug)]
pub struct LanguageRow {
    pub code: &'static str,
    pub name: &'static str,
    pub letters: Vec<Letter>,
    pub counts_as: Vec<(char, char)>,
    pub may_be_typed: Vec<(char, &'static str)>,
    pub capitals: Vec<(char, char)>,
    pub given: &'static str,
    pub by_frequency: &'static str,
}

/// Only a game with a language reads it.
pub static ROWS: LazyLock<Vec<LanguageRow>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/alphabets.tsv").lines();
    lines.skip(1).map(row).collect()
});

fn row(line: &'static str) -> LanguageRow {
    let mut cells = line.split('\t');
    let [
        code,
        name,
        letters,
        vowels,
        counts_as,
        may_be_typed,
        capitals,
        given,
        by_frequency,
    ] = std::array::from_fn(|_| cells.next().unwrap_or_default());
    let capitals = character_pairs(capitals);
    let mut added = 0;
    let letter = |c: char| {
        let plain = Letter::new(c).filter(|plain| plain.as_char() == c);
        let mut letter = plain.unwrap_or_else(|| {
            added += 1;
            Letter::added(c, added)
        });
        letter.is_vowel = vowels.contains(c);
        letter.upper = paired_with(&capitals, c).unwrap_or(letter.upper);
        letter
    };
    LanguageRow {
        code,
        name,
        letters: letters.chars().map(letter).collect(),
        counts_as: character_pairs(counts_as),
        may_be_typed: pairs(may_be_typed).collect(),
        capitals,
        given,
        by_frequency,
    }
}

/// Reads a list such as `ä=ae ö=oe`.
fn pairs(list: &str) -> impl Iterator<Item = (char, &str)> {
    let pairs = list.split(' ').filter_map(|pair| pair.split_once('='));
    pairs.filter_map(|(left, right)| Some((left.parse().ok()?, right)))
}

fn character_pairs(list: &str) -> Vec<(char, char)> {
    pairs(list)
        .filter_map(|(left, right)| Some((left, right.parse().ok()?)))
        .collect()
}

pub fn paired_with<T: Copy>(pairs: &[(char, T)], c: char) -> Option<T> {
    pairs.iter().find(|pair| pair.0 == c).map(|pair| pair.1)
}
