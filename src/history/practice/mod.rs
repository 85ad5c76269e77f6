//! Chooses the words to practise.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;

use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::log::History;
use super::word::PractisedWord;
use crate::engine::Puzzle;
use crate::session::{Purpose, derive_seed};

/// The days for which a known word rests after its first good result. Each later one doubles them.
const FIRST_INTERVAL: i32 = 2;
const LONGEST_INTERVAL: i32 = 128;
/// One place in this many is kept for a word that is due, or a long list would never repeat one.
const PLACES_FOR_EACH_REVIEW: usize = 3;

/// The words of a list, and which of them a result belongs to, whichever list it came from.
pub struct WordList<'a> {
    pub words: &'a [Puzzle],
    is_reversed: bool,
    /// The key and the place of each word, sorted.
    index: Vec<(String, usize)>,
}

/// What one learner has shown of each word of a list, by its place there.
pub struct Learner {
    words: HashMap<usize, Repetition>,
    listed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Known,
    /// Found, but with help or with a flaw.
    Nearly,
    /// It comes first next time.
    Wrong,
    New,
}

#[derive(Clone, Copy)]
struct Repetition {
    /// The days from `since` until the word is due. Zero means that it was missed or misspelt.
    interval: i32,
    since: Date,
    /// The place of its latest result in the history.
    last_played: usize,
}

/// How many words of a list are at each stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub known: usize,
    pub learning: usize,
    pub new: usize,
}

/// One learner's practice, over all lists.
#[derive(Debug, PartialEq)]
pub struct LearnerStats {
    /// `None` is the record that teams and unnamed learners share.
    pub name: Option<String>,
    pub lessons: usize,
    pub known: usize,
    pub learning: usize,
}

impl LearnerStats {
    /// The shared record comes first, and then the learners by name.
    pub fn all(history: &History) -> Vec<Self> {
        let stats = |results: Vec<PractisedWord>| {
            let name = results.first().and_then(|first| first.learner.clone());
            let lessons: HashSet<_> = results.iter().map(|result| result.lesson).collect();
            let word = |result: &PractisedWord| vec![(key(&result.word), result.is_reversed)];
            let words = repetitions(&latest(results), word);
            let known = words.values().filter(|own| own.is_known()).count();
            Self {
                name,
                lessons: lessons.len(),
                known,
                learning: words.len() - known,
            }
        };
        by_learner(history.all()).map(stats).collect()
    }
}

/// The results of each learner. The shared record comes first, and then the learners by name.
pub(super) fn by_learner(
    results: impl Iterator<Item = PractisedWord>,
) -> impl Iterator<Item = Vec<PractisedWord>> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for result in results {
        let name = result.learner.as_deref().map(key);
        by_name.entry(name).or_default().push(result);
    }
    by_name.into_values()
}

pub(super) fn is_by(result: &PractisedWord, name: Option<&str>) -> bool {
    result.learner.as_deref().map(key) == name.map(key)
}

/// The last record of each round, if it shows anything. The oldest come first.
pub(super) fn latest(mut results: Vec<PractisedWord>) -> Vec<PractisedWord> {
    let mut seen = HashSet::new();
    results.reverse();
    results.retain(|result| {
        seen.insert((result.lesson, result.round))
            && (result.solved.is_some() || result.needs_work())
    });
    results.reverse();
    results
}

/// `words` names the words that a result counts for.
fn repetitions<K: Eq + Hash>(
    results: &[PractisedWord],
    words: impl Fn(&PractisedWord) -> Vec<K>,
) -> HashMap<K, Repetition> {
    let mut repetitions = HashMap::new();
    for (place, result) in results.iter().enumerate() {
        for word in words(result) {
            let repetition = Repetition::after(repetitions.get(&word).copied(), result, place);
            repetitions.insert(word, repetition);
        }
    }
    repetitions
}

impl<'a> WordList<'a> {
    pub fn new(words: &'a [Puzzle], is_reversed: bool) -> Self {
        let mut index: Vec<_> = words.iter().map(|word| key(word.text())).zip(0..).collect();
        index.sort_unstable();
        Self {
            words,
            is_reversed,
            index,
        }
    }

    pub(super) fn results(&self, history: &History) -> impl Iterator<Item = PractisedWord> {
        let results = history.matching("word", |word| self.senses(word).next().is_some());
        results.filter(|result: &PractisedWord| result.is_reversed == self.is_reversed)
    }

    /// A clue matters only where the list has its word twice. A result without one counts for both.
    pub(super) fn places(&self, result: &PractisedWord) -> Vec<usize> {
        let mut places: Vec<_> = self.senses(&result.word).collect();
        if let (Some(clue), 2..) = (&result.clue, places.len()) {
            places.retain(|&place| self.words[place].clue().map(key) == Some(key(clue)));
        }
        places
    }

    /// The place of each entry that is this word.
    fn senses(&self, word: &str) -> impl Iterator<Item = usize> {
        let word = key(word);
        let from = &self.index[self.index.partition_point(|(other, _)| *other < word)..];
        from.iter()
            .map_while(move |(other, place)| (*other == word).then_some(*place))
    }
}

impl Repetition {
    fn is_known(self) -> bool {
        self.interval >= FIRST_INTERVAL
    }

    fn days_overdue(self, today: Date) -> i32 {
        (today - self.since).get_days() - self.interval
    }

    fn after(earlier: Option<Self>, result: &PractisedWord, place: usize) -> Self {
        let (interval, since) = match earlier {
            _ if result.needs_work() => (0, result.date),
            _ if !result.was_spelt() => (1, result.date),
            // Getting a word right again before it is due shows nothing new.
            Some(earlier) if earlier.is_known() && earlier.days_overdue(result.date) < 0 => {
                (earlier.interval, earlier.since)
            }
            _ => {
                let doubled = earlier.map_or(0, |earlier| earlier.interval * 2);
                (doubled.clamp(FIRST_INTERVAL, LONGEST_INTERVAL), result.date)
            }
        };
        Self {
            interval,
            since,
            last_played: place,
        }
    }
}

impl Learner {
    /// What is known of the words of `list`. `None` is the record that teams and unnamed learners
    /// share. Names ignore case.
    pub fn of(history: &History, name: Option<&str>, list: &WordList<'_>) -> Self {
        let own = list.results(history).filter(|result| is_by(result, name));
        Self::with(&latest(own.collect()), list)
    }

    pub(super) fn with(results: &[PractisedWord], list: &WordList<'_>) -> Self {
        Self {
            words: repetitions(results, |result| list.places(result)),
            listed: list.words.len(),
        }
    }

    /// Up to `count` of `list`, in the order of play: the words that were missed or misspelt, the
    /// new ones, those that are due, and then those that have rested longest. Equals keep the
    /// list's order.
    pub fn choose(&self, list: &[Puzzle], count: usize, today: Date) -> Vec<Puzzle> {
        let [mut missed, mut new, mut due, mut resting] = [const { Vec::new() }; 4];
        // Each word goes with a rank. The lowest ranks are chosen when a group has too many.
        for place in 0..list.len() {
            match self.words.get(&place) {
                None => new.push((0, place)),
                Some(own) if own.interval == 0 => missed.push((own.last_played as i64, place)),
                Some(own) => match own.days_overdue(today) {
                    days @ 0.. => due.push((-i64::from(days), place)),
                    _ => resting.push((own.last_played as i64, place)),
                },
            }
        }
        let left = count.saturating_sub(missed.len());
        new.truncate(left - due.len().min(left / PLACES_FOR_EACH_REVIEW));
        let mut chosen = Vec::new();
        for mut group in [missed, new, due, resting] {
            group.sort_unstable();
            group.truncate(count - chosen.len());
            group.sort_unstable_by_key(|&(_, place)| place);
            chosen.extend(group.iter().map(|&(_, place)| list[place].clone()));
        }
        chosen
    }

    pub fn stage(&self, place: usize) -> Stage {
        match self.words.get(&place) {
            None => Stage::New,
            Some(own) if own.is_known() => Stage::Known,
            Some(own) if own.interval == 0 => Stage::Wrong,
            Some(_) => Stage::Nearly,
        }
    }

    pub fn progress(&self) -> Progress {
        let known = self.words.values().filter(|own| own.is_known()).count();
        Progress {
            known,
            learning: self.words.len() - known,
            new: self.listed - self.words.len(),
        }
    }
}

/// Each different word once for each of its clues, shuffled if there is a seed.
pub fn distinct_words(mut list: Vec<Puzzle>, seed: Option<i64>) -> Vec<Puzzle> {
    let mut seen = HashSet::new();
    list.retain(|puzzle| {
        let clue = key(puzzle.clue().unwrap_or_default());
        seen.insert(key(puzzle.text()) + "\t" + &clue)
    });
    if let Some(seed) = seed {
        let stream = derive_seed(seed, Purpose::Draw, 0);
        list.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(stream));
    }
    list
}

/// What stays the same when a list is retyped. Accents count, since `si` and `sí` are two words.
fn key(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    words.join(" ").to_lowercase().replace(['’', '‘'], "'")
}
