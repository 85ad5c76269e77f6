//! Reads a packed model in place.

use super::lexicon::{Lexicon, WordId};
use super::matrix::{GROUP, SparseMatrix};
use super::spelling::Spelling;
use crate::engine::Alphabet;

pub const MAGIC: &[u8] = b"hangwheel model 1\n";
/// The natural logarithms that a matrix's four bits stand for, when they are a lift.
pub const LIFTS: [f32; 16] = [
    -1.5, -0.7, 0.0, 0.5, 1.0, 1.5, 2.0, 2.6, 3.3, 4.0, 4.8, 5.7, 6.8, 8.0, 9.5, 11.5,
];
/// A pair's back-off is its four bits times this.
pub const BACKOFF_STEP: f32 = -0.3;

pub const CLASSES: usize = 256;
/// The logarithm of a lift between classes is a signed byte times this.
pub const CLASS_STEP: f32 = 0.1;

/// The number of a stored pair of words.
pub type PairId = u32;

/// A word that is stored as following another.
#[derive(Clone, Copy)]
pub struct Follower {
    /// Its place among the words of its length.
    pub rank: u32,
    pub pair: PairId,
    /// An index into [`LIFTS`].
    pub lift: u8,
}

pub struct Model<'a> {
    pub lexicon: Lexicon<'a>,
    pub spelling: Spelling<'a>,
    class_lifts: &'a [[u8; CLASSES]],
    pairs: SparseMatrix<'a>,
    triples: SparseMatrix<'a>,
}

impl<'a> Model<'a> {
    /// Reads what `ModelBuilder::write` wrote, for a puzzle in `alphabet`.
    pub fn new(bytes: &'a [u8], alphabet: Alphabet) -> Option<Self> {
        let mut rest = bytes.strip_prefix(MAGIC)?;
        let mut section = || {
            let (length, after) = rest.split_first_chunk()?;
            let (section, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            rest = after;
            Some(section)
        };
        Some(Self {
            lexicon: Lexicon::new([section()?, section()?, section()?, section()?]),
            spelling: Spelling::new([section()?, section()?], alphabet),
            class_lifts: section()?.as_chunks().0,
            pairs: SparseMatrix::new(section()?)?,
            triples: SparseMatrix::new(section()?)?,
        })
    }

    /// The lift of each class after a word of `class`, in [`CLASS_STEP`]s.
    pub fn class_lifts(&self, class: u8) -> &[u8; CLASSES] {
        self.class_lifts
            .get(usize::from(class))
            .unwrap_or(&[0; CLASSES])
    }

    /// The words of `length` symbols that are stored as following `word`.
    pub fn followers(&self, word: WordId, length: usize) -> impl Iterator<Item = Follower> {
        let elements = self.pairs.row(row(word, length));
        elements.map(|(pair, element)| Follower {
            rank: element.column,
            pair,
            lift: element.value,
        })
    }

    /// The lifts that `pair` adds: each is a place in its second word's [`Self::followers`], and
    /// an index into [`LIFTS`].
    pub fn lifts(&self, pair: PairId, length: usize) -> impl Iterator<Item = (usize, u8)> {
        let elements = self.triples.row(row(pair, length));
        elements.map(|(_, element)| (element.column as usize, element.value))
    }

    pub fn backoff(&self, pair: PairId) -> f32 {
        let stored = self.triples.row(row(pair, 0)).next();
        stored.map_or(0.0, |(_, element)| f32::from(element.value) * BACKOFF_STEP)
    }
}

/// A context has a row for each length of next word. The first holds a pair's back-off; the last
/// is always empty, and stands for every greater length.
pub fn row(context: u32, length: usize) -> u32 {
    context * GROUP + (length as u32).min(GROUP - 1)
}
