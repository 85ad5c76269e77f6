//! What a solver knows, and how hard it looks.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::belief::Belief;
use super::board::Board;
use super::category::Category;
use super::model::{Draft, Facts, LONGEST_HISTORY, Model, Traits};
use super::search::{Effort, Search};
use super::symbol;
use super::thin::Quota;
use super::weights::Trust;
use crate::engine::{Alphabet, Puzzle};

pub static ENGLISH: &[u8] = &MODEL;
/// An array has a name for `cold.ld` to place it by.
static MODEL: [u8; include_bytes!("../../data/model.bin").len()] =
    *include_bytes!("../../data/model.bin");

const THOROUGH: Effort = Effort {
    beam: Quota {
        best: 200,
        sampled: 100,
    },
    candidates: 8_000,
    spellings: Quota {
        best: 16,
        sampled: 24,
    },
    rarest: Traits::UNLISTED,
};
const BRISK: Effort = Effort {
    beam: Quota {
        best: 50,
        sampled: 50,
    },
    candidates: 3_000,
    ..THOROUGH
};
const CHILDLIKE: Effort = Effort {
    beam: Quota {
        best: 20,
        sampled: 20,
    },
    rarest: 1,
    ..BRISK
};
/// Every entry of a list that fits the whole board, up to more than any dictionary has.
const ENTRIES: Effort = Effort {
    beam: Quota {
        best: 3_000,
        sampled: 250,
    },
    candidates: usize::MAX,
    rarest: 0,
    ..THOROUGH
};
/// With no entry that fits, spelling has to carry the guess.
const BEYOND_ENTRIES: Effort = Effort {
    spellings: Quota {
        best: 100,
        sampled: 300,
    },
    ..THOROUGH
};

pub enum Knowledge {
    /// A model of English. Puzzles in other alphabets get only the frequencies of their letters.
    Fluent(&'static [u8]),
    /// The same, with a third of the search. A game asks far more often than a person does.
    Brisk(&'static [u8]),
    /// Its commonest words alone, and nothing of how they go together.
    Childlike(&'static [u8]),
    Listed(Box<WordList>),
}

impl Knowledge {
    pub fn believe(&self, board: &Board, category: Category) -> Belief {
        static NOTHING: OnceLock<Vec<u8>> = OnceLock::new();
        let alphabet = board.pattern.alphabet();
        let bytes = match self {
            Self::Listed(list) => list.model(alphabet),
            Self::Fluent(bytes) | Self::Brisk(bytes) | Self::Childlike(bytes)
                if alphabet == Alphabet::Latin =>
            {
                bytes
            }
            _ => &NOTHING.get_or_init(|| Draft::default().write())[..],
        };
        let Some(model) = &Model::new(bytes, alphabet) else {
            return Belief::default();
        };
        let mut words: Vec<_> = symbol::words(&board.symbols).collect();
        let (trust, category, effort) = match self {
            Self::Fluent(_) => (Trust::FULL, category, THOROUGH),
            Self::Brisk(_) => (Trust::FULL, category, BRISK),
            Self::Childlike(_) => (Trust::NONE, Category::default(), CHILDLIKE),
            Self::Listed(_) if has_entry(model, board) => {
                words = vec![&board.symbols];
                (Trust::NONE, Category::default(), ENTRIES)
            }
            Self::Listed(_) => (Trust::NONE, Category::default(), BEYOND_ENTRIES),
        };
        Search {
            model,
            board,
            trust,
            category,
            effort,
        }
        .run(&words)
    }

    /// The alphabet of a board that shows no letter.
    pub fn alphabet(&self) -> Alphabet {
        match self {
            Self::Listed(list) => list.main_alphabet(),
            _ => Alphabet::Latin,
        }
    }
}

fn has_entry(model: &Model, board: &Board) -> bool {
    let mut entries = model.lexicon.words(board.symbols.len());
    entries.any(|(id, entry)| {
        board.fits(&board.symbols, entry) && model.lexicon.facts(id).traits.rarity == 0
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
                    Facts {
                        log_probability,
                        traits,
                        ..Facts::default()
                    },
                )
            });
            let draft = Draft {
                words: words.collect(),
                spelling_depth: LONGEST_HISTORY,
                ..Draft::default()
            };
            draft.write()
        })
    }
}
