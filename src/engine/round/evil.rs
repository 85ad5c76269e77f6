//! The words that an evil secret may still turn out to be.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::board::disguise;
use crate::engine::language::Answer;
use crate::engine::{Letter, LetterSet, Pattern, Puzzle};

/// How a puzzle looks before any guess.
pub fn shape(puzzle: &Puzzle) -> Pattern {
    disguise(puzzle, LetterSet::default(), &[])
}

/// The words that evil secrets are taken from, grouped by shape once for the whole match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EvilWords(HashMap<Pattern, SameShape>);

#[derive(Clone, Debug, Default, PartialEq)]
struct SameShape {
    all: Arc<Vec<Puzzle>>,
    unplayed: Arc<Vec<Puzzle>>,
    mixes_categories: bool,
}

impl EvilWords {
    pub fn new(words: impl Iterator<Item = Puzzle>) -> Self {
        let mut groups = HashMap::<Pattern, SameShape>::new();
        for word in words {
            let group = groups.entry(shape(&word)).or_default();
            let differs = |first: &Puzzle| first.category() != word.category();
            group.mixes_categories |= group.all.first().is_some_and(differs);
            Arc::make_mut(&mut group.all).push(word.clone());
            Arc::make_mut(&mut group.unplayed).push(word);
        }
        Self(groups)
    }

    /// The unplayed words that look like `model`. Failing those it is the played ones, and failing
    /// those `model` alone.
    pub fn family(&self, model: Puzzle) -> Family {
        let (members, may_mix_categories) = match self.0.get(&shape(&model)) {
            Some(group) if group.unplayed.is_empty() => (group.all.clone(), group.mixes_categories),
            Some(group) => (group.unplayed.clone(), group.mixes_categories),
            None => (Arc::new(vec![model]), false),
        };
        Family {
            members,
            may_mix_categories,
        }
    }

    pub fn mark_played(&mut self, played: &Puzzle) {
        if let Some(group) = self.0.get_mut(&shape(played)) {
            Arc::make_mut(&mut group.unplayed).retain(|word| word != played);
        }
    }
}

/// Puzzles that all agree with everything the player has been told. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Family {
    members: Arc<Vec<Puzzle>>,
    may_mix_categories: bool,
}

impl Family {
    /// The member that stands as the secret for now.
    pub fn front(&self) -> &Puzzle {
        &self.members[0]
    }

    pub fn shares_category(&self) -> bool {
        let category = self.front().category();
        !self.may_mix_categories || self.members.iter().all(|word| word.category() == category)
    }

    /// Keeps the largest group of words that have `letter` in the same cells. A tie goes to the
    /// group that shows least.
    pub fn dodge_letter(&mut self, letter: Letter) {
        let mut groups = BTreeMap::<String, Vec<Puzzle>>::new();
        for word in self.members.iter().cloned() {
            let shown = disguise(&word, LetterSet::from_iter([letter]), &[]);
            groups.entry(shown.text().into()).or_default().push(word);
        }
        let best = groups.into_iter().min_by_key(|(shown, words)| {
            Reverse((words.len(), shown.matches(Pattern::HIDDEN).count()))
        });
        self.members = Arc::new(best.map(|(_, words)| words).unwrap_or_default());
    }

    pub fn dodge_answer(&mut self, answer: &Answer) {
        self.narrow(|word| !answer.matches(word.text()));
    }

    /// Keeps the members that pass, unless none does.
    pub fn narrow(&mut self, passes: impl Fn(&Puzzle) -> bool) {
        if self.members.iter().any(&passes) {
            Arc::make_mut(&mut self.members).retain(passes);
        }
    }
}
