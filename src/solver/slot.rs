//! The words that could stand at one place on the board.

use std::borrow::Cow;
use std::collections::HashSet;

use super::encoded::EncodedPattern;
use super::invent::spellings;
use super::model::{Model, WordId};
use super::resample::{Quota, Weighted, resample};
use super::symbol::{APOSTROPHE, HIDDEN, Symbol};
use super::weights::{self, WordPosition};

const POSSESSIVE: [Symbol; 2] = [APOSTROPHE, b's' - b'a'];
/// With more known words than this, unknown ones hardly matter.
const ENOUGH_KNOWN_WORDS: usize = 150;

/// Millions of a list's entries may fit a board. This is as many as the linker goes on to use.
const MOST_HELD: Quota = Quota::new(192_008, 192_008);

/// Bounds on the work of one search.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    /// Phrases kept after each word.
    pub beam: Quota,
    /// Known words tried at each place.
    pub candidates: usize,
    /// Unknown words tried at each place.
    pub spellings: Quota,
    /// Words of a greater rarity are not known.
    pub rarest: u8,
}

/// Finds the known and unknown words that fit a part of the board.
pub struct Lookup<'a> {
    pub model: &'a Model<'a>,
    pub board: &'a EncodedPattern<'a>,
    pub limits: SearchLimits,
}

pub struct Candidate<'a> {
    pub word: Cow<'a, [Symbol]>,
    /// `None` if the lexicon lacks it. A possessive may have the id of its stem.
    pub id: Option<WordId>,
    pub class: u8,
}

/// A candidate, and the logarithm of a factor that is not yet applied to its weights.
type Scored<'a> = (Weighted<Candidate<'a>>, f32);

pub struct Slot<'a> {
    pub cells: &'a [Symbol],
    /// Weighted without regard to their neighbours, and none above 1.
    pub candidates: Vec<Weighted<Candidate<'a>>>,
    /// Maps a word's rank among those of its length to its index in `candidates`.
    pub by_rank: Vec<Option<u32>>,
}

impl<'a> Slot<'a> {
    pub fn new(lookup: &Lookup<'a>, cells: &'a [Symbol], position: WordPosition) -> Self {
        let mut scored = known(lookup, cells, position);
        let first_id = lookup.model.lexicon.first_id(cells.len());
        let mut by_rank = Vec::new();
        for (place, id) in (0..).zip(scored.iter().filter_map(|(known, _)| known.item.id)) {
            let rank = (id - first_id) as usize;
            by_rank.resize(by_rank.len().max(rank + 1), None);
            by_rank[rank] = Some(place);
        }

        if let Some((stem, ending)) = cells.split_last_chunk::<2>()
            && lookup.board.fits(ending, &POSSESSIVE)
        {
            let owners = known(lookup, stem, position)
                .into_iter()
                .map(|(mut owner, score)| {
                    owner.item.word.to_mut().extend(POSSESSIVE);
                    (owner, score + weights::POSSESSIVE)
                });
            add_new(&mut scored, owners);
        }
        if scored.is_empty() || scored.len() <= ENOUGH_KNOWN_WORDS && cells.contains(&HIDDEN) {
            add_new(&mut scored, invented(lookup, cells, position));
        }

        let best = scored
            .iter()
            .map(|&(_, score)| score)
            .fold(f32::MIN, f32::max);
        let candidates = scored
            .into_iter()
            .map(|(candidate, score)| candidate.times(libm::expf(score - best)));
        Self {
            cells,
            candidates: candidates.collect(),
            by_rank,
        }
    }
}

fn known<'a>(lookup: &Lookup<'a>, cells: &[Symbol], position: WordPosition) -> Vec<Scored<'a>> {
    let (lexicon, limits) = (lookup.model.lexicon, lookup.limits);
    let is_known = |id| lexicon.stats(id).traits.rarity <= limits.rarest;
    let most = if cells.contains(&HIDDEN) {
        limits.candidates
    } else {
        1
    };
    let words = lexicon.words(cells.len());
    let fitting = words.filter(|&(id, word)| lookup.board.fits(cells, word) && is_known(id));
    let mut ids: Vec<_> = fitting
        .take(most)
        .map(|(id, _)| Weighted::new(id, 1.0))
        .collect();
    resample(&mut ids, MOST_HELD);
    let scored = ids.iter().map(
        |&Weighted {
             item: id,
             own,
             mass,
         }| {
            let (word, stats) = (lexicon.word(id, cells.len()), lexicon.stats(id));
            let item = Candidate {
                word: word.into(),
                id: Some(id),
                class: stats.class,
            };
            (Weighted { item, own, mass }, position.score(word, stats))
        },
    );
    scored.collect()
}

fn invented<'a>(
    lookup: &Lookup,
    cells: &[Symbol],
    position: WordPosition,
) -> impl Iterator<Item = Scored<'a>> {
    let (spelling, quota) = (&lookup.model.spelling, lookup.limits.spellings);
    let (words, log_chance) = spellings(spelling, lookup.board, cells, quota);
    words.into_iter().map(move |Weighted { item, own, mass }| {
        let score = log_chance + position.score_invented(&item);
        let item = Candidate {
            word: item.into(),
            id: None,
            class: 0,
        };
        (Weighted { item, own, mass }, score)
    })
}

fn add_new<'a>(scored: &mut Vec<Scored<'a>>, more: impl Iterator<Item = Scored<'a>>) {
    let had: HashSet<_> = scored
        .iter()
        .map(|(had, _)| had.item.word.clone())
        .collect();
    scored.extend(more.filter(|(new, _)| !had.contains(&new.item.word)));
}
