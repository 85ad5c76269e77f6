//! What a solver knows, and how hard it looks.

use std::sync::LazyLock;

use super::belief::Belief;
use super::category::Category;
use super::encoded::EncodedPattern;
use super::model::{Model, Traits};
use super::resample::Quota;
use super::search;
use super::slot::{Lookup, SearchLimits};
use super::symbol;
use super::weights::ContextWeights;
use super::word_list::WordList;
use crate::engine::Alphabet;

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
        static EMPTY: LazyLock<WordList> = LazyLock::new(WordList::default);
        let alphabet = board.pattern.alphabet();
        let model = match self {
            Self::Listed(list) => list.model(alphabet),
            _ if alphabet != Alphabet::Latin => EMPTY.model(alphabet),
            Self::Full(bytes) | Self::Quick(bytes) | Self::Basic(bytes) => {
                Model::new(bytes, alphabet)
            }
        };
        let Some(model) = &model else {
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

/// Whether the model has every part of `text` that is made of letters. A name may end in ’s.
pub fn is_english_word(text: &str) -> bool {
    let Some(model) = Model::new(ENGLISH, Alphabet::Latin) else {
        return true;
    };
    let has = |word: &[symbol::Symbol]| model.lexicon.words(word.len()).any(|(_, own)| own == word);
    let possessive = [symbol::APOSTROPHE, b's' - b'a'];
    symbol::words(&symbol::encode(text, Alphabet::Latin)).all(|word| {
        word.contains(&symbol::OTHER)
            || has(word)
            || word.strip_suffix(&possessive).is_some_and(has)
    })
}

fn has_entry(model: &Model, board: &EncodedPattern) -> bool {
    let mut entries = model.lexicon.words(board.symbols.len());
    entries.any(|(id, entry)| {
        board.fits(&board.symbols, entry) && model.lexicon.stats(id).traits.rarity == 0
    })
}
