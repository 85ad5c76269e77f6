//! How every learner stands with each word of one list.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::lesson::learner_in;
use super::log::History;
use super::practice::{Learner, Stage, WordList, by_learner, is_by, latest};
use super::word::PractisedWord;
use crate::engine::Puzzle;
use crate::session::Seat;

const MOST_HARD_WORDS: usize = 5;
const MOST_MISSPELLINGS: usize = 3;

pub struct Class<'a> {
    pub words: &'a [Puzzle],
    /// Those who have tried any of the words, by name.
    pub learners: Vec<ClassMember>,
    /// The hardest first.
    pub hardest: Vec<HardWord<'a>>,
}

pub struct ClassMember {
    /// `None` is the record that teams and unnamed learners share.
    pub name: Option<String>,
    pub record: Learner,
}

pub struct HardWord<'a> {
    pub word: &'a Puzzle,
    /// How many learners have tried it, and how many of them have ever got it wrong.
    pub tried: usize,
    pub wrong: usize,
    /// What was typed instead and how often, the commonest first.
    pub misspellings: Vec<(String, usize)>,
}

/// The learners who got a word wrong, and how often each wrong spelling was typed.
type Mistakes = (BTreeSet<usize>, BTreeMap<String, usize>);

impl<'a> Class<'a> {
    /// With any `seats`, the class is only those learners.
    pub fn of(history: &History, list: &WordList<'a>, seats: &[Seat]) -> Self {
        let (mut learners, mut mistakes) = (Vec::new(), BTreeMap::<usize, Mistakes>::new());
        let is_wanted = |result: &PractisedWord| {
            let is_seat = |seat: &[Seat]| is_by(result, learner_in(seat));
            seats.is_empty() || seats.chunks(1).any(is_seat)
        };
        for results in by_learner(list.results(history).filter(is_wanted)) {
            let results = latest(results);
            for result in (results.iter()).filter(|own| own.needs_work() || own.flawed.is_some()) {
                for place in list.places(result) {
                    let (who, typed) = mistakes.entry(place).or_default();
                    who.insert(learners.len());
                    let flawed = result.flawed.iter().map(|(_, text)| text);
                    for text in result.misspellings.iter().chain(flawed) {
                        *typed.entry(text.clone()).or_default() += 1;
                    }
                }
            }
            learners.extend(results.first().map(|first| ClassMember {
                name: first.learner.clone(),
                record: Learner::with(&results, list),
            }));
        }
        let hard_word = |(place, (who, typed)): (usize, Mistakes)| {
            let mut misspellings = Vec::from_iter(typed);
            misspellings.sort_by_key(|&(_, times)| Reverse(times));
            misspellings.truncate(MOST_MISSPELLINGS);
            let has_tried = |own: &&ClassMember| own.record.stage(place) != Stage::New;
            HardWord {
                word: &list.words[place],
                tried: learners.iter().filter(has_tried).count(),
                wrong: who.len(),
                misspellings,
            }
        };
        let mut hardest: Vec<_> = mistakes.into_iter().map(hard_word).collect();
        hardest.sort_by_key(|hard| {
            let times: usize = hard.misspellings.iter().map(|(_, times)| times).sum();
            (Reverse(hard.wrong), hard.tried, Reverse(times))
        });
        hardest.truncate(MOST_HARD_WORDS);
        Self {
            words: list.words,
            learners,
            hardest,
        }
    }
}
