//! Works out from English what the cells must be that a program never showed.

use super::board::HIDDEN;
use super::round::{Ending, Round};
use crate::engine::Alphabet;
use crate::solver::{ENGLISH, model::Model, symbol};

/// What follows the apostrophe in a contraction.
const CONTRACTIONS: [&str; 7] = ["s", "t", "d", "m", "ll", "re", "ve"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unshown {
    Letters,
    Punctuation,
}

/// What the cells that never showed must be, if English allows only one answer.
pub fn in_round(round: &Round<'_>) -> Option<Unshown> {
    let text = round
        .text()
        .filter(|_| round.ending == Some(Ending::Stuck))?;
    let lexicon = Model::new(ENGLISH, Alphabet::Latin)?.lexicon;
    let is_word = |word: &str| {
        let word = symbol::encode(&word.replace('_', &HIDDEN.to_string()), Alphabet::Latin);
        let fits = |known: &[u8]| {
            let is_same = |(&a, &b)| a == b || (a == symbol::HIDDEN && b != symbol::APOSTROPHE);
            word.iter().zip(known).all(is_same)
        };
        lexicon.words(word.len()).any(|(_, known)| fits(known))
    };
    let text = text.to_lowercase();
    let pieces = || text.split([' ', '_']).filter(|piece| !piece.is_empty());
    let is_piece = |piece: &str| match piece.len() {
        _ if CONTRACTIONS.contains(&piece) => !text.starts_with('_'),
        1 => piece == "a" || piece == "i",
        _ => is_word(piece),
    };
    match (
        text.split(' ').all(is_word),
        pieces().all(is_piece) && !text.contains("___"),
    ) {
        (true, false) => Some(Unshown::Letters),
        (false, true) => Some(Unshown::Punctuation),
        _ => None,
    }
}
