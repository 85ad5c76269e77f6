//! The words that an evil secret may still turn out to be.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::board::disguise;
use crate::engine::language::Answer;
use crate::engine::{Letter, LetterSet, Pattern, Puzzle};

/// How a puzzle looks before any guess.
pub fn shape(puzzle: &Puzzle) -> Pattern {
    disguise(puzzle, LetterSet::default(), &[])
}

/// Puzzles that all agree with everything the player has been told. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::engine) struct Family(Vec<Puzzle>);

impl Family {
    /// The `words` that look like `model`, or `model` alone if none does.
    pub fn like<'a>(model: &Puzzle, words: impl Iterator<Item = &'a Puzzle>) -> Self {
        let wanted = shape(model);
        let mut members: Vec<_> = words.filter(|w| shape(w) == wanted).cloned().collect();
        if members.is_empty() {
            members.push(model.clone());
        }
        Self(members)
    }

    /// The member that stands as the secret for now.
    pub fn front(&self) -> &Puzzle {
        &self.0[0]
    }

    pub fn shares_category(&self) -> bool {
        let category = self.front().category();
        self.0.iter().all(|word| word.category() == category)
    }

    /// Keeps the largest group that `letter` leaves alike; of equals, the one that shows least.
    pub fn dodge_letter(&mut self, letter: Letter) {
        let mut groups = BTreeMap::<String, Vec<Puzzle>>::new();
        for word in self.0.drain(..) {
            let shown = disguise(&word, LetterSet::from_iter([letter]), &[]);
            groups.entry(shown.text().into()).or_default().push(word);
        }
        let best = groups.into_iter().min_by_key(|(shown, words)| {
            Reverse((words.len(), shown.matches(Pattern::HIDDEN).count()))
        });
        self.0 = best.map(|(_, words)| words).unwrap_or_default();
    }

    pub fn dodge_answer(&mut self, answer: &Answer) {
        self.narrow(|word| !answer.matches(word.text()));
    }

    /// Keeps the members that pass, unless none does.
    pub fn narrow(&mut self, passes: impl Fn(&Puzzle) -> bool) {
        if self.0.iter().any(&passes) {
            self.0.retain(passes);
        }
    }
}
