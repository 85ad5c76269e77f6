//! Joins each phrase so far to the words that may come next.

use super::model::{CLASS_STEP, LIFTS, Model, PairId, WordId};
use super::resample::{Quota, Weighted, resample};
use super::slot::Slot;
use super::symbol::Symbol;
use super::weights::ContextWeights;

/// The penalty factor for a word that breaks an alliteration.
const OTHER_INITIAL: f32 = 1e-3;
/// Each phrase is extended with at least this many words that the model has not seen after it.
const FEWEST_UNSEEN: usize = 8;

/// The part of a phrase that affects its next word.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub word: Option<WordId>,
    pub class: u8,
    /// The stored pair that its last two words make.
    pub pair: Option<PairId>,
    /// The letter that every word should start with.
    pub initial: Option<Symbol>,
}

/// A phrase, one word longer.
#[derive(Clone, Copy)]
pub struct Step {
    /// An index into the previous beam.
    pub parent: u32,
    /// An index into the slot's candidates.
    pub candidate: u32,
    pub pair: Option<PairId>,
}

/// A candidate that is stored as following the word before.
struct Follower {
    /// Its place among all that word's followers of its length.
    place: usize,
    candidate: u32,
    pair: PairId,
    weight: f32,
}

pub struct Linker<'a> {
    model: &'a Model<'a>,
    weights: ContextWeights,
    /// The factor for each stored lift, with `weights` applied.
    pair_factors: [f32; LIFTS.len()],
    triple_factors: [f32; LIFTS.len()],
    class_factors: [f32; 256],
}

impl<'a> Linker<'a> {
    pub fn new(model: &'a Model<'a>, weights: ContextWeights) -> Self {
        let class_lift = |byte: usize| CLASS_STEP * f32::from((byte as u8).cast_signed());
        Self {
            model,
            weights,
            pair_factors: LIFTS.map(|lift| libm::expf(weights.pair * lift)),
            triple_factors: LIFTS.map(|lift| libm::expf(weights.triple * lift)),
            class_factors: std::array::from_fn(|byte| libm::expf(weights.class * class_lift(byte))),
        }
    }

    /// Extends each phrase with every candidate that the model has seen after its last word, and
    /// with others. About `unseen` of those others are shared among the phrases.
    pub fn extend(
        &self,
        beam: &[Weighted<Context>],
        slot: &Slot,
        unseen: usize,
    ) -> Vec<Weighted<Step>> {
        let candidates = (0..).zip(&slot.candidates);
        let mut common: Vec<_> = candidates
            .map(|(place, word)| word.then((place, word.item.class), 1.0))
            .collect();
        let share = FEWEST_UNSEEN + unseen / beam.len().max(1);
        resample(&mut common, Quota::new(share, share));

        let mut parents: Vec<_> = (0..).zip(beam).collect();
        parents.sort_by_key(|(_, parent)| parent.item.word);
        let mut steps = Vec::new();
        for group in parents.chunk_by(|(_, a), (_, b)| a.item.word == b.item.word) {
            let context = group[0].1.item;
            let seen = context
                .word
                .map(|word| self.seen(word, slot))
                .unwrap_or_default();
            let class_lifts = self.model.class_lifts(context.class);
            let unseen = common.iter().filter_map(|word| {
                let (candidate, class) = word.item;
                seen.binary_search_by_key(&candidate, |seen| seen.candidate)
                    .err()?;
                Some(word.then(
                    candidate,
                    self.class_factors[usize::from(class_lifts[usize::from(class)])],
                ))
            });
            let unseen: Vec<_> = unseen.collect();
            for &(parent, phrase) in group {
                let phrase = phrase.times(self.backoff(phrase.item));
                let step = |candidate, pair| Step {
                    parent,
                    candidate,
                    pair,
                };
                let first = steps.len();
                steps.extend(
                    seen.iter().map(|word| {
                        phrase.then(step(word.candidate, Some(word.pair)), word.weight)
                    }),
                );
                self.lift_triples(phrase.item, &seen, slot.cells.len(), &mut steps[first..]);
                steps.extend(unseen.iter().map(|word| Weighted {
                    item: step(word.item, None),
                    own: phrase.own * word.own,
                    mass: phrase.mass * word.mass,
                }));
                if let Some(initial) = phrase.item.initial {
                    alliterate(&mut steps[first..], slot, initial);
                }
            }
        }
        steps
    }

    fn seen(&self, word: WordId, slot: &Slot) -> Vec<Follower> {
        let mut seen = Vec::new();
        for (place, follower) in self.model.followers(word, slot.cells.len()).enumerate() {
            match slot.by_rank.get(follower.rank as usize) {
                Some(&Some(candidate)) => seen.push(Follower {
                    place,
                    candidate,
                    pair: follower.pair,
                    weight: slot.candidates[candidate as usize].own
                        * self.pair_factors[usize::from(follower.lift)],
                }),
                Some(None) => {}
                None => break,
            }
        }
        seen
    }

    /// Applies the trigram lifts to `steps`, which correspond to `seen`.
    fn lift_triples(
        &self,
        context: Context,
        seen: &[Follower],
        length: usize,
        steps: &mut [Weighted<Step>],
    ) {
        let pair = context.pair.filter(|_| !seen.is_empty());
        for (place, lift) in pair
            .into_iter()
            .flat_map(|pair| self.model.lifts(pair, length))
        {
            if let Ok(found) = seen.binary_search_by_key(&place, |word| word.place) {
                steps[found] = steps[found].times(self.triple_factors[usize::from(lift)]);
            }
        }
    }

    fn backoff(&self, context: Context) -> f32 {
        let word = context
            .word
            .map_or(0.0, |word| self.model.lexicon.stats(word).backoff);
        let pair = context.pair.map_or(0.0, |pair| self.model.backoff(pair));
        libm::expf(self.weights.pair * word + self.weights.triple * pair)
    }
}

fn alliterate(steps: &mut [Weighted<Step>], slot: &Slot, initial: Symbol) {
    for step in steps {
        let word = &slot.candidates[step.item.candidate as usize].item.word;
        if word.first() != Some(&initial) {
            *step = step.times(OTHER_INITIAL);
        }
    }
}
