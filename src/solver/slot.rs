//! The words that could stand at one place on the board.

use std::borrow::Cow;
use std::collections::HashSet;

use super::invent::spellings;
use super::model::WordId;
use super::search::Search;
use super::symbol::{APOSTROPHE, HIDDEN, Symbol};
use super::thin::Weighted;
use super::weights::{self, Position};

const POSSESSIVE: [Symbol; 2] = [APOSTROPHE, b's' - b'a'];
/// With more known words than this, unknown ones hardly matter.
const PLENTY: usize = 150;

pub struct Candidate<'a> {
    pub word: Cow<'a, [Symbol]>,
    /// `None` if the lexicon lacks it. A possessive may go by its stem's.
    pub id: Option<WordId>,
    pub class: u8,
}

/// A candidate, and the logarithm of what its weights have still to be multiplied by.
type Scored<'a> = (Weighted<Candidate<'a>>, f32);

pub struct Slot<'a> {
    pub cells: &'a [Symbol],
    /// Weighted without regard to their neighbours, and none above 1.
    pub candidates: Vec<Weighted<Candidate<'a>>>,
    /// For each word of this length, as far as the last that fits, its place in `candidates`.
    pub by_rank: Vec<Option<u32>>,
}

impl<'a> Slot<'a> {
    pub fn new(search: &Search<'a>, cells: &'a [Symbol], position: Position) -> Self {
        let mut scored = known(search, cells, position);
        let first_id = search.model.lexicon.first_id(cells.len());
        let mut by_rank = Vec::new();
        for (place, id) in (0..).zip(scored.iter().filter_map(|(known, _)| known.item.id)) {
            by_rank.resize((id - first_id) as usize, None);
            by_rank.push(Some(place));
        }

        if let Some((stem, ending)) = cells.split_last_chunk::<2>()
            && search.board.fits(ending, &POSSESSIVE)
        {
            let owners = known(search, stem, position)
                .into_iter()
                .map(|(mut owner, score)| {
                    owner.item.word.to_mut().extend(POSSESSIVE);
                    (owner, score + weights::POSSESSIVE)
                });
            add_new(&mut scored, owners);
        }
        if scored.is_empty() || scored.len() <= PLENTY && cells.contains(&HIDDEN) {
            add_new(&mut scored, invented(search, cells, position));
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

fn known<'a>(search: &Search<'a>, cells: &[Symbol], position: Position) -> Vec<Scored<'a>> {
    let Search {
        model,
        board,
        effort,
        ..
    } = search;
    let fitting = model
        .lexicon
        .words(cells.len())
        .filter(|(_, word)| board.fits(cells, word));
    let scored = fitting.filter_map(|(id, word)| {
        let facts = model.lexicon.facts(id);
        let candidate = Candidate {
            word: word.into(),
            id: Some(id),
            class: facts.class,
        };
        let is_known = facts.traits.rarity <= effort.rarest;
        is_known.then(|| (Weighted::new(candidate, 1.0), position.score(word, facts)))
    });
    let most = if cells.contains(&HIDDEN) {
        effort.candidates
    } else {
        1
    };
    scored.take(most).collect()
}

fn invented<'a>(
    search: &Search,
    cells: &[Symbol],
    position: Position,
) -> impl Iterator<Item = Scored<'a>> {
    let (words, log_chance) = spellings(
        &search.model.spelling,
        search.board,
        cells,
        search.effort.spellings,
    );
    words.into_iter().map(
        move |Weighted {
                  item: word,
                  own,
                  mass,
              }| {
            let score = log_chance + position.score_invented(&word);
            let item = Candidate {
                word: word.into(),
                id: None,
                class: 0,
            };
            (Weighted { item, own, mass }, score)
        },
    )
}

fn add_new<'a>(scored: &mut Vec<Scored<'a>>, more: impl Iterator<Item = Scored<'a>>) {
    let had: HashSet<_> = scored
        .iter()
        .map(|(had, _)| had.item.word.clone())
        .collect();
    scored.extend(more.filter(|(new, _)| !had.contains(&new.item.word)));
}
