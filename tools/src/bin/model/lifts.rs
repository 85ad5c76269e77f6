//! Turns Sphinx's n-grams into lifts, and adds those of WordNet's compounds.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use hangwheel::internals::blocklist::is_blocked;
use hangwheel::internals::model::{ModelBuilder, WordStats};

use crate::sphinx::Sphinx;
use crate::vocabulary::Vocabulary;
use crate::wordnet::WordNet;

/// What a compound of WordNet adds to the probability of each pair of words in it.
const COMPOUND: f32 = 3e-7;
/// The most that one compound adds to a pair's lift, as a factor.
const COMPOUND_CAP: f32 = 1_000.0;
/// The least lift of three words in a compound.
const COMPOUND_TRIPLE: f32 = 2.5;
/// A lift nearer to nothing than this is not worth its bits.
const LEAST_PAIR: f32 = 0.8;
const LEAST_TRIPLE: f32 = 0.7;

#[derive(Clone, Copy, Default)]
struct Pair {
    lift: f32,
    backoff: f32,
}

/// Lifts and back-offs are natural logarithms.
pub struct Lifts<'a> {
    vocabulary: &'a Vocabulary,
    pairs: BTreeMap<[u32; 2], Pair>,
    triples: BTreeMap<[u32; 3], f32>,
}

impl<'a> Lifts<'a> {
    pub fn new(vocabulary: &'a Vocabulary, sphinx: &Sphinx) -> Self {
        let place = |word: u32| vocabulary.from_sphinx[word as usize];
        let mut lifts = Self {
            vocabulary,
            pairs: BTreeMap::new(),
            triples: BTreeMap::new(),
        };
        for (words, gram) in &sphinx.bigrams {
            if let [Some(a), Some(b)] = words.map(place) {
                let lift = gram.probability - lifts.backed_off(a, b);
                lifts.pairs.insert(
                    [a, b],
                    Pair {
                        lift,
                        backoff: gram.backoff,
                    },
                );
            }
        }
        for (words, probability) in &sphinx.trigrams {
            if let [Some(a), Some(b), Some(c)] = words.map(place)
                && let (Some(first), Some(second)) =
                    (lifts.pairs.get(&[a, b]), lifts.pairs.get(&[b, c]))
            {
                let lift = probability - first.backoff - second.lift - lifts.backed_off(b, c);
                lifts.triples.insert([a, b, c], lift);
            }
        }
        lifts
    }

    fn facts(&self, word: u32) -> WordStats {
        self.vocabulary.words[word as usize].1
    }

    /// The logarithm of the chance of `second` after `first`, before any lift.
    fn backed_off(&self, first: u32, second: u32) -> f32 {
        self.facts(first).backoff + self.facts(second).log_probability
    }

    pub fn add_compounds(&mut self, wordnet: &WordNet) {
        let lemmas: BTreeSet<_> = wordnet
            .synsets
            .iter()
            .flat_map(|synset| &synset.lemmas)
            .collect();
        for lemma in lemmas.into_iter().filter(|lemma| !is_blocked(lemma)) {
            let words = self.vocabulary.find(lemma);
            for &[first, second] in words.array_windows() {
                self.add_pair(first.zip(second), COMPOUND);
            }
            if let [.., first, plural] = self.vocabulary.find(&format!("{lemma}s"))[..] {
                self.add_pair(first.zip(plural), COMPOUND / 2.0);
            }
            for three in words.array_windows() {
                if let [Some(a), Some(b), Some(c)] = *three {
                    let lift = self.triples.entry([a, b, c]).or_default();
                    *lift = lift.max(COMPOUND_TRIPLE);
                }
            }
        }
    }

    fn add_pair(&mut self, words: Option<(u32, u32)>, probability: f32) {
        if let Some((a, b)) = words {
            let expected = (self.facts(a).log_probability + self.backed_off(a, b)).exp();
            let pair = self.pairs.entry([a, b]).or_default();
            pair.lift =
                (pair.lift.exp() + probability / (expected + probability / COMPOUND_CAP)).ln();
        }
    }

    /// Keeps the lifts that matter, and the pairs that those of triples are stored by.
    pub fn prune_into(mut self, draft: &mut ModelBuilder) {
        self.triples.retain(|_, lift| lift.abs() >= LEAST_TRIPLE);
        let contexts: HashSet<_> = self.triples.keys().map(|&[a, b, _]| [a, b]).collect();
        let endings: HashSet<_> = self.triples.keys().map(|&[_, b, c]| [b, c]).collect();
        for (words, pair) in self.pairs {
            if contexts.contains(&words) {
                draft.pairs.push((words, pair.lift, pair.backoff));
            } else if pair.lift.abs() >= LEAST_PAIR || endings.contains(&words) {
                draft.pairs.push((words, pair.lift, 0.0));
            }
        }
        draft.triples = self.triples.into_iter().collect();
    }
}
