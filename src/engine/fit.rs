//! Whether an answer could be what a board hides, judged only by what the players can see.

use std::collections::BTreeSet;

use super::language::{LIGATURES, key};
use super::{Letter, Pattern, Strictness};
use crate::text::inside_quotes;

/// Why an answer cannot be right. Lengths and places count letters and digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Misfit {
    Length {
        typed: usize,
        wanted: usize,
    },
    /// The board shows this at a place, counted from one, where the answer has something else.
    Shown {
        place: usize,
        shown: char,
    },
    /// The answer puts a letter that has been called into a hidden cell.
    Called(Letter),
    /// The answer puts something that is never hidden, such as a digit, into a hidden cell.
    NotALetter {
        place: usize,
    },
}

/// What one character of the board's key asks of an answer.
#[derive(Clone, Copy)]
enum KeySlot {
    Shown(char),
    Hidden,
}

impl Pattern {
    /// Checks that `text` could be the secret, when the two are compared with this `strictness`.
    ///
    /// # Errors
    /// The first thing on the board that rules `text` out.
    pub fn check_fit(&self, text: &str, strictness: Strictness) -> Result<(), Misfit> {
        let typed = key(text, self.language(), strictness);
        let slots = self.slots(strictness);
        let unquoted = inside_quotes(&typed).unwrap_or(&typed).trim();
        if self.can_spell(&slots, &typed) || self.can_spell(&slots, unquoted) {
            return Ok(());
        }
        let (count, wanted) = (typed.chars().count(), slots.len());
        let clash = (1..)
            .zip(typed.chars().zip(slots))
            .find_map(
                |(place, (c, slot))| match (slot, self.language().letter(c)) {
                    (KeySlot::Shown(shown), _) => {
                        (shown != c).then_some(Misfit::Shown { place, shown })
                    }
                    (KeySlot::Hidden, Some(letter)) => {
                        self.is_called(letter).then_some(Misfit::Called(letter))
                    }
                    (KeySlot::Hidden, None) => Some(Misfit::NotALetter { place }),
                },
            );
        Err(clash.filter(|_| count == wanted).unwrap_or(Misfit::Length {
            typed: count,
            wanted,
        }))
    }

    /// The letters that `text` puts into the hidden cells, if it is an answer or the start of one.
    #[cfg(feature = "cli")]
    pub fn letters_under(&self, text: &str) -> Option<Vec<Letter>> {
        let typed = key(text, self.language(), Strictness::Letters);
        let (mut slots, mut letters) = (self.slots(Strictness::Letters).into_iter(), Vec::new());
        for c in typed.chars() {
            match slots.next()? {
                KeySlot::Shown(shown) if shown == c => {}
                KeySlot::Shown(_) => return None,
                KeySlot::Hidden => letters.push(self.language().letter(c)?),
            }
        }
        Some(letters)
    }

    fn slots(&self, strictness: Strictness) -> Vec<KeySlot> {
        let mut slots = Vec::new();
        for cell in self.cells() {
            let after_space = matches!(slots.last(), Some(KeySlot::Shown(' ')) | None);
            match cell {
                None => slots.push(KeySlot::Hidden),
                Some(" ") if after_space || strictness == Strictness::Letters => {}
                Some(" ") => slots.push(KeySlot::Shown(' ')),
                Some(cell) => slots.extend(
                    key(cell, self.language(), strictness)
                        .chars()
                        .map(KeySlot::Shown),
                ),
            }
        }
        slots
    }

    /// A slot may take one character or two, so every way to match the start is followed.
    fn can_spell(&self, slots: &[KeySlot], typed: &str) -> bool {
        let ligatures = if self.hides_ligature() {
            &LIGATURES[..]
        } else {
            &[]
        };
        let spellings = || self.language().other_spellings().iter().chain(ligatures);
        let mut rests = BTreeSet::from([typed]);
        for &slot in slots {
            let takes = |c: char| match slot {
                KeySlot::Shown(shown) => shown == c,
                KeySlot::Hidden => {
                    (self.language().letter(c)).is_some_and(|letter| !self.is_called(letter))
                }
            };
            let mut next = BTreeSet::new();
            for rest in rests {
                next.extend(rest.strip_prefix(takes));
                let others = spellings().filter(|&&(c, _)| takes(c));
                next.extend(others.filter_map(|(_, spelt)| rest.strip_prefix(spelt)));
            }
            rests = next;
        }
        rests.contains("")
    }
}
