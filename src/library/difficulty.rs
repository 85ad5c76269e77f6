//! Sorts puzzles into easy, medium and hard.

use std::collections::HashSet;

use super::list::PuzzleList;
use crate::engine::{Letter, Level, Puzzle, answer_key};

static EARLY_WORDS: &str = include_str!("../../data/early-words.txt");
const MOST_EASY_WORDS: usize = 5;

/// Easy is what a seven-year-old can read. Of the rest, the half that is harder to guess is hard.
pub(super) fn keep_level(puzzles: &mut PuzzleList, level: Level) {
    let early: HashSet<&str> = EARLY_WORDS.lines().collect();
    puzzles.retain(|row| is_readable(row.text, &early) == (level == Level::Easy));
    if level == Level::Easy {
        return;
    }
    let resistances = puzzles
        .rows()
        .map(|row| row.puzzle().as_ref().map(resistance));
    let mut ranking: Vec<_> = resistances.zip(0_u32..).collect();
    ranking.sort_unstable();
    let mut is_hard = vec![false; puzzles.len()];
    for &(_, index) in &ranking[puzzles.len().div_ceil(2)..] {
        is_hard[index as usize] = true;
    }
    let mut is_hard = is_hard.into_iter();
    puzzles.retain(|_| is_hard.next() == Some(level == Level::Hard));
}

fn is_readable(text: &str, early: &HashSet<&str>) -> bool {
    let text = answer_key(text);
    let parts = text.split(|c: char| !c.is_alphabetic() && c != '\'');
    let mut words = parts
        .map(|part| part.trim_matches('\''))
        .filter(|word| !word.is_empty());
    words
        .by_ref()
        .take(MOST_EASY_WORDS)
        .all(|word| early.contains(word))
        && words.next().is_none()
}

/// For someone who calls letters from the commonest down: the misses until three quarters of the
/// puzzle show, and then how many calls that took.
fn resistance(puzzle: &Puzzle) -> (u8, u8) {
    let alphabet = puzzle.alphabet();
    let letters: Vec<Letter> = puzzle
        .text()
        .chars()
        .filter_map(|c| alphabet.letter(c))
        .collect();
    let (mut shown, mut misses, mut calls) = (0, 0, 0);
    for called in alphabet.by_frequency() {
        if shown * 4 >= letters.len() * 3 {
            break;
        }
        let count = letters.iter().filter(|&&letter| letter == called).count();
        shown += count;
        misses += u8::from(count == 0);
        calls += 1;
    }
    (misses, calls)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_divide_a_list_and_keep_its_order() {
        let list = [
            "syzygy",
            "The big dog",
            "orientate",
            "jazzily",
            "cat",
            "reiteration",
            "a cat and a big dog",
        ];
        let level = |level| {
            let mut puzzles = PuzzleList::from_iter(list.map(|text| Puzzle::new(text).unwrap()));
            keep_level(&mut puzzles, level);
            puzzles
                .rows()
                .map(|row| row.text.to_owned())
                .collect::<Vec<_>>()
        };
        assert_eq!(level(Level::Easy), ["The big dog", "cat"]);
        assert_eq!(
            level(Level::Medium),
            ["orientate", "reiteration", "a cat and a big dog"]
        );
        assert_eq!(level(Level::Hard), ["syzygy", "jazzily"]);
    }
}
