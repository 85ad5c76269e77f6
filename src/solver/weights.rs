//! How much each kind of evidence counts. `docs/solver.md` tells how the weights were fitted.

use super::category::{Category, Shape};
use super::model::{Traits, WordStats};
use super::symbol::Symbol;

/// How much the words before a word count, as exponents of the model's lifts and back-offs.
#[derive(Clone, Copy, Debug)]
pub struct ContextWeights {
    pub pair: f32,
    pub triple: f32,
    /// For two words that are not a stored pair.
    pub class: f32,
}

impl ContextWeights {
    pub const FULL: Self = Self {
        pair: 1.12,
        triple: 1.35,
        class: 0.7,
    };
    pub const NONE: Self = Self {
        pair: 0.0,
        triple: 0.0,
        class: 0.0,
    };

    /// For the first word. The model learnt from sentences, and few puzzles start as they do.
    pub fn at_start(self, shape: Shape) -> Self {
        let share = if shape == Shape::Saying { 0.7 } else { 0.3 };
        Self {
            pair: self.pair * share,
            ..Self::NONE
        }
    }

    pub fn at_end(self) -> Self {
        Self {
            pair: self.pair * 0.76,
            triple: self.triple * 0.76,
            class: self.class * 0.25,
        }
    }
}

/// Puzzles use rare words more than speech does, so log frequencies are pulled towards this value.
const PIVOT: f32 = -12.0;
const FREQUENCY: f32 = 0.73;
const NOUN_FREQUENCY: f32 = 0.49;

// The rest are added to a word's log probability. Those for a graded trait count once per grade.
const RARITY: f32 = -0.37;
const UNLISTED: f32 = -1.0;
const INVENTED: f32 = -3.0;
/// A possessive that the lexicon has only the stem of.
pub const POSSESSIVE: f32 = -6.0;
const NAME: f32 = -1.0;
const EXPECTED_NAME: f32 = 2.5;
const ABBREVIATION: f32 = -2.0;
const ENDING_LINK: f32 = -4.4;
const NOT_DOING: f32 = -5.0;
const CONVERSATIONAL: f32 = -0.7;
const CONVERSATIONAL_IN_NOUN: f32 = -2.0;
const CONTENT_WORD: f32 = 0.4;
const HEAD_NOUN: f32 = 0.2;
const HEAD_NAMES: f32 = 1.1;
const HEAD_DESCRIBES: f32 = 0.7;
const WRONG_NUMBER: f32 = -2.0;
const MODIFIER: f32 = 0.9;
const MODIFIER_DESCRIBES: f32 = 1.1;

const ING: [Symbol; 3] = [b'i' - b'a', b'n' - b'a', b'g' - b'a'];

/// Where a word stands in its puzzle.
#[derive(Clone, Copy, Default)]
pub struct WordPosition {
    pub category: Category,
    pub first: bool,
    pub last: bool,
    /// The next word is short and not the last, as "of" is in "pack of wolves".
    pub before_link: bool,
}

impl WordPosition {
    /// The logarithm of how likely a known word is here, whatever its neighbours.
    pub fn score(self, word: &[Symbol], stats: WordStats) -> f32 {
        let frequency = if self.is_in_noun() {
            NOUN_FREQUENCY
        } else {
            FREQUENCY
        };
        PIVOT + frequency * (stats.log_probability - PIVOT) + self.suitability(word, stats.traits)
    }

    /// What is added to the logarithm of an unknown word's spelling.
    pub fn score_invented(self, word: &[Symbol]) -> f32 {
        let traits = Traits {
            rarity: Traits::UNLISTED,
            noun: 2,
            ..Traits::default()
        };
        INVENTED + self.suitability(word, traits)
    }

    fn is_in_noun(self) -> bool {
        matches!(self.category.shape, Shape::Noun | Shape::Name)
    }

    fn suitability(self, word: &[Symbol], traits: Traits) -> f32 {
        let shape = self.category.shape;
        let is_unlisted = traits.rarity == Traits::UNLISTED;
        let grammar = match shape {
            Shape::Noun | Shape::Name => {
                self.in_noun(traits) + when(traits.conversational, CONVERSATIONAL_IN_NOUN)
            }
            Shape::Any => {
                when(traits.conversational, CONVERSATIONAL)
                    + when(!traits.link, CONTENT_WORD * content_grade(traits))
            }
            Shape::Doing => when(traits.conversational, CONVERSATIONAL),
            Shape::Saying => 0.0,
        };
        grammar
            + RARITY * f32::from(traits.rarity)
            + when(is_unlisted, UNLISTED)
            + when(traits.name, NAME)
            + when(
                shape == Shape::Name && (traits.name || is_unlisted),
                EXPECTED_NAME,
            )
            + when(word.len() < 3 && traits.rarity > 0, ABBREVIATION)
            + when(traits.link && self.last, ENDING_LINK)
            + when(
                shape == Shape::Doing && self.first && !word.ends_with(&ING),
                NOT_DOING,
            )
    }

    /// The head is the last word, or perhaps one before a link. The others describe it.
    fn in_noun(self, traits: Traits) -> f32 {
        let domains = self.category.domains.iter();
        let names = domains.clone().map(|&domain| traits.names(domain)).max();
        let describes = domains.map(|&domain| traits.describes(domain)).max();
        let describes = describes.map_or(0.0, |grade| f32::from(grade) - 1.0);
        let as_head = HEAD_NOUN * f32::from(traits.noun)
            + HEAD_NAMES * names.map_or(0.0, f32::from)
            + HEAD_DESCRIBES * describes
            + when(self.category.plural == Some(!traits.plural), WRONG_NUMBER);
        let as_modifier = MODIFIER * content_grade(traits) + MODIFIER_DESCRIBES * describes;
        if self.last {
            as_head
        } else if traits.link {
            0.0
        } else if self.before_link {
            as_head.midpoint(as_modifier)
        } else {
            as_modifier
        }
    }
}

/// Above 0 for a word that is mostly a noun or an adjective.
fn content_grade(traits: Traits) -> f32 {
    f32::from(traits.noun.max(traits.adjective)) - 2.0
}

fn when(condition: bool, weight: f32) -> f32 {
    if condition { weight } else { 0.0 }
}
