//! A model in its packed form, which is read in place.

use super::lexicon::{self, Lexicon, WordId, WordStats};
use super::matrix::{self, GROUP, SparseMatrix};
use super::spelling::{self, LONGEST_HISTORY, Spelling};
use crate::engine::Alphabet;
use crate::solver::symbol::{self, Symbol};

pub const MAGIC: &[u8] = b"hangwheel model 1\n";
pub const SECTIONS: usize = 9;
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
        let mut sections = [&[][..]; SECTIONS];
        for place in &mut sections {
            *place = section()?;
        }
        Self::from_sections(sections, alphabet)
    }

    pub fn from_sections(sections: [&'a [u8]; SECTIONS], alphabet: Alphabet) -> Option<Self> {
        let [lexicon @ .., histories, shares, class_lifts, pairs, triples] = sections;
        Some(Self {
            lexicon: Lexicon::new(lexicon),
            spelling: Spelling::new([histories, shares], alphabet),
            class_lifts: class_lifts.as_chunks().0,
            pairs: SparseMatrix::new(pairs)?,
            triples: SparseMatrix::new(triples)?,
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

/// The parts of a model, in the order that they are stored.
pub type Sections = [Vec<u8>; SECTIONS];

/// A model that knows `words` and how they are spelled, but not which go together. They must be
/// distinct, and sorted by length and then from the likeliest.
pub fn words_only<'a>(words: impl Iterator<Item = (&'a [Symbol], WordStats)> + Clone) -> Sections {
    let spelled = words.clone().flat_map(|(word, _)| symbol::words(word));
    let [histories, shares] = spelling::write(spelled, LONGEST_HISTORY);
    let [lengths, symbols, records, traits] = lexicon::write(words);
    let [pairs, triples] = [(); 2].map(|()| matrix::write(&[], 0));
    [
        lengths,
        symbols,
        records,
        traits,
        histories,
        shares,
        Vec::new(),
        pairs,
        triples,
    ]
}

/// A context has a row for each length of next word. The first holds a pair's back-off; the last
/// is always empty, and stands for every greater length.
pub fn row(context: u32, length: usize) -> u32 {
    context * GROUP + (length as u32).min(GROUP - 1)
}
