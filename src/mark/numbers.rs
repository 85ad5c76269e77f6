//! Reads the numbers on a screen, and what the words beside them call them.

use std::collections::BTreeMap;

use super::screen::Screen;
use super::wording::{self, GUESSES, NOT_A_TOTAL, RIGHT, WRONG, has};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Total {
    Guesses,
    Wrong,
}

/// The words on either side of a number, and how many others in its reply have the same ones.
pub type Place = (String, String, usize);

pub fn numbers(screen: &Screen) -> BTreeMap<Place, (i64, Option<Total>)> {
    let mut numbers = BTreeMap::new();
    let lines = screen.lines.iter().rev();
    for clause in lines.flat_map(|line| line.split(['.', ',', ';', '!', '|'])) {
        let is_digit = |c: char| c.is_ascii_digit();
        let (mut before, mut rest) = split_before(clause, is_digit);
        while !rest.is_empty() {
            let (digits, tail) = split_before(rest, |c| !is_digit(c));
            let after;
            (after, rest) = split_before(tail, is_digit);
            let mut place = (
                stem(wording::words(before).last()),
                stem(wording::words(after).first()),
                0,
            );
            while numbers.contains_key(&place) {
                place.2 += 1;
            }
            // "Guesses: 3 Wrong: 1" has each label before its number, and "3 guesses 1 wrong" after.
            let own_after = if after.contains([':', '=']) {
                ""
            } else {
                after
            };
            let is_named_before =
                before.contains([':', '=']) || has(before, GUESSES) || has(before, WRONG);
            let label = total_called(if is_named_before { before } else { own_after })
                .filter(|_| !has(before, NOT_A_TOTAL) && !has(own_after, NOT_A_TOTAL));
            if let Ok(value) = digits.parse::<i32>() {
                numbers.insert(place, (value.into(), label));
            }
            let is_after_used = !is_named_before && !own_after.is_empty();
            before = if is_after_used { "" } else { after };
        }
    }
    numbers
}

fn split_before(text: &str, is_wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(is_wanted).unwrap_or(text.len()))
}

/// Enough of a word to be the same in the singular and the plural.
fn stem(word: Option<&String>) -> String {
    word.map_or(String::new(), |word| format!("{word:.3}"))
}

fn total_called(name: &str) -> Option<Total> {
    match has(name, WRONG) {
        true => Some(Total::Wrong),
        false => (has(name, GUESSES) && !has(name, RIGHT)).then_some(Total::Guesses),
    }
}
