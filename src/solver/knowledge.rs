//! What a solver knows, and how hard it looks.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::belief::Belief;
use super::category::Category;
use super::encoded::EncodedPattern;
use super::model::{LONGEST_HISTORY, Model, ModelBuilder, Traits, WordStats};
use super::resample::Quota;
use super::search;
use super::slot::{Lookup, SearchLimits};
use super::symbol;
use super::weights::ContextWeights;
use crate::engine::{Alphabet, Puzzle};

pub static ENGLISH: &[u8] = include_bytes!("../../data/model.bin");

const THOROUGH: SearchLimits = SearchLimits {
    beam: Quota::new(200, 100),
    candidates: 8_000,
    spellings: Quota::new(16, 24),
    rarest: Traits::UNLISTED,
};
const QUICK: SearchLimits = SearchLimits {
    beam: Quota::new(50, 50),
    candidates: 3_000,
    ..THOROUGH
};
const BASIC: SearchLimits = SearchLimits {
    beam: Quota::new(20, 20),
    rarest: 1,
    ..QUICK
};
/// For a list with entries that fit the whole board. The beam holds all of a dictionary's.
const LIST_ENTRIES: SearchLimits = SearchLimits {
    beam: Quota::new(3_000, 250),
    candidates: usize::MAX,
    rarest: 0,
    ..THOROUGH
};
/// For a list with no entry that fits, where the guess depends on the spelling model.
const UNLISTED_WORDS: SearchLimits = SearchLimits {
    spellings: Quota::new(100, 300),
    ..THOROUGH
};

pub enum Knowledge {
    /// A model of English. Puzzles in other alphabets get only the frequencies of their letters.
    Full(&'static [u8]),
    /// The same model with a third of the search, because bots ask many times in a game.
    Quick(&'static [u8]),
    /// Only the model's commonest words, without their context.
    Basic(&'static [u8]),
    Listed(Box<WordList>),
}

impl Knowledge {
    pub fn search(&self, board: &EncodedPattern, category: Category) -> Belief {
        static EMPTY_MODEL: OnceLock<Vec<u8>> = OnceLock::new();
        let alphabet = board.pattern.alphabet();
        let bytes = match self {
            Self::Listed(list) => list.model(alphabet),
            Self::Full(bytes) | Self::Quick(bytes) | Self::Basic(bytes)
                if alphabet == Alphabet::Latin =>
            {
                bytes
            }
            _ => &EMPTY_MODEL.get_or_init(|| ModelBuilder::default().write())[..],
        };
        let Some(model) = &Model::new(bytes, alphabet) else {
            return Belief::default();
        };
        let mut words: Vec<_> = symbol::words(&board.symbols).collect();
        let (weights, category, limits) = match self {
            Self::Full(_) => (ContextWeights::FULL, category, THOROUGH),
            Self::Quick(_) => (ContextWeights::FULL, category, QUICK),
            Self::Basic(_) => (ContextWeights::NONE, Category::default(), BASIC),
            Self::Listed(_) if has_entry(model, board) => {
                words = vec![&board.symbols];
                (ContextWeights::NONE, Category::default(), LIST_ENTRIES)
            }
            Self::Listed(_) => (ContextWeights::NONE, Category::default(), UNLISTED_WORDS),
        };
        let lookup = Lookup {
            model,
            board,
            limits,
        };
        search::run(&lookup, &words, weights, category)
    }

    /// The alphabet of a board that shows no letter.
    pub fn alphabet(&self) -> Alphabet {
        match self {
            Self::Listed(list) => list.main_alphabet(),
            _ => Alphabet::Latin,
        }
    }
}

fn has_entry(model: &Model, board: &EncodedPattern) -> bool {
    let mut entries = model.lexicon.words(board.symbols.len());
    entries.any(|(id, entry)| {
        board.fits(&board.symbols, entry) && model.lexicon.stats(id).traits.rarity == 0
    })
}

/// Words or phrases, all equally likely.
#[derive(Default)]
pub struct WordList {
    /// For each alphabet its entries, a line each, and their model once it is needed.
    by_alphabet: [(String, OnceLock<Vec<u8>>); Alphabet::ALL.len()],
}

impl WordList {
    /// Adds `entry` if it could be a puzzle.
    pub fn add(&mut self, entry: &str) {
        if let Ok(puzzle) = Puzzle::new(entry) {
            self.by_alphabet[puzzle.alphabet() as usize]
                .0
                .extend([puzzle.text(), "\n"]);
        }
    }

    fn main_alphabet(&self) -> Alphabet {
        let size = |&alphabet: &Alphabet| self.by_alphabet[alphabet as usize].0.len();
        Alphabet::ALL
            .into_iter()
            .rev()
            .max_by_key(size)
            .unwrap_or(Alphabet::Latin)
    }

    fn model(&self, alphabet: Alphabet) -> &[u8] {
        let (entries, model) = &self.by_alphabet[alphabet as usize];
        model.get_or_init(|| {
            // A word that is only part of an entry has rarity 1, and cannot be a whole secret.
            let mut rarities = BTreeMap::new();
            for entry in entries.lines().map(|entry| symbol::encode(entry, alphabet)) {
                for word in symbol::words(&entry).filter(|word| word.len() < entry.len()) {
                    rarities.entry(word.to_vec()).or_insert(1);
                }
                rarities.insert(entry, 0);
            }
            let log_probability = -libm::logf(rarities.len() as f32);
            let words = rarities.into_iter().map(|(word, rarity)| {
                let traits = Traits {
                    rarity,
                    ..Traits::default()
                };
                (
                    word,
                    WordStats {
                        log_probability,
                        traits,
                        ..WordStats::default()
                    },
                )
            });
            let draft = ModelBuilder {
                words: words.collect(),
                spelling_depth: LONGEST_HISTORY,
                ..ModelBuilder::default()
            };
            draft.write()
        })
    }
}
