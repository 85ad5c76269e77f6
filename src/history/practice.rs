//! Chooses the words to practise.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};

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
/// With this many wrong letters, a word was guessed rather than known.
const GUESSWORK: usize = 4;
/// One place in this many is kept for a word that is due, or a long list would never repeat one.
const PLACES_FOR_EACH_REVIEW: usize = 3;

/// What one learner has shown of each word, whichever list it came from.
pub struct Learner {
    words: HashMap<String, Repetition>,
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
        let mut by_name = BTreeMap::<_, Vec<PractisedWord>>::new();
        for result in history.all::<PractisedWord>() {
            let name = result.learner.as_deref().map(|name| key(name).into_owned());
            by_name.entry(name).or_default().push(result);
        }
        let stats = |results: Vec<PractisedWord>| {
            let name = results.first().and_then(|first| first.learner.clone());
            let lessons: HashSet<_> = results.iter().map(|result| result.lesson).collect();
            let words = Learner::with(results.into_iter()).words;
            let known = words.values().filter(|own| own.is_known()).count();
            Self {
                name,
                lessons: lessons.len(),
                known,
                learning: words.len() - known,
            }
        };
        by_name.into_values().map(stats).collect()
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
        let was_unsure = result.hints > 0
            || result.accents_typed.is_some()
            || result.wrong_letters.chars().count() >= GUESSWORK;
        let (interval, since) = match earlier {
            _ if result.needs_work() => (0, result.date),
            _ if was_unsure => (1, result.date),
            // Getting a word right again before it is due shows nothing new.
            Some(earlier) if earlier.interval > 0 && earlier.days_overdue(result.date) < 0 => {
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
    pub fn of(history: &History, name: Option<&str>, list: &[Puzzle]) -> Self {
        let listed: HashSet<_> = list.iter().map(|puzzle| key(puzzle.text())).collect();
        let name = name.map(key);
        let results = history.matching::<PractisedWord>("word", |word| listed.contains(&key(word)));
        Self::with(results.filter(|result| result.learner.as_deref().map(key) == name))
    }

    /// `results` are the oldest first.
    fn with(results: impl DoubleEndedIterator<Item = PractisedWord>) -> Self {
        let mut seen = HashSet::new();
        let newest_first: Vec<_> = (results.rev())
            .filter(|result| seen.insert((result.lesson, result.round)))
            .filter(|result| result.solved.is_some() || result.needs_work())
            .collect();
        let mut words = HashMap::new();
        for (place, result) in newest_first.iter().rev().enumerate() {
            let word = key(&result.word).into_owned();
            let repetition = Repetition::after(words.get(&word).copied(), result, place);
            words.insert(word, repetition);
        }
        Self { words }
    }

    /// Up to `count` of `list`, in the order of play: the words that were missed or misspelt, the
    /// new ones, those that are due, and then those that have rested longest. Equals keep the
    /// list's order.
    pub fn choose(&self, list: &[Puzzle], count: usize, today: Date) -> Vec<Puzzle> {
        let [mut missed, mut new, mut due, mut resting] = [const { Vec::new() }; 4];
        // Each word goes with a rank. The lowest ranks are chosen when a group has too many.
        for (place, puzzle) in list.iter().enumerate() {
            match self.words.get(&*key(puzzle.text())) {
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

    pub fn progress(&self, list: &[Puzzle]) -> Progress {
        let mut progress = Progress::default();
        for puzzle in list {
            match self.words.get(&*key(puzzle.text())) {
                None => progress.new += 1,
                Some(own) if own.is_known() => progress.known += 1,
                Some(_) => progress.learning += 1,
            }
        }
        progress
    }
}

/// Each different word once, shuffled if there is a seed.
pub fn distinct_words(mut list: Vec<Puzzle>, seed: Option<i64>) -> Vec<Puzzle> {
    let mut seen = HashSet::new();
    list.retain(|puzzle| seen.insert(key(puzzle.text()).into_owned()));
    if let Some(seed) = seed {
        let stream = derive_seed(seed, Purpose::Draw, 0);
        list.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(stream));
    }
    list
}

/// What stays the same when a list is retyped. Accents count, since `si` and `sí` are two words.
fn key(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return text.into();
    }
    let words: Vec<_> = text.split_whitespace().collect();
    words
        .join(" ")
        .to_lowercase()
        .replace(['’', '‘'], "'")
        .into()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn day(number: i32) -> Date {
        date(2026, 1, 1) + jiff::Span::new().days(number)
    }

    fn solved(word: &str, on: i32) -> PractisedWord {
        PractisedWord {
            lesson: crate::history::line::fingerprint([word, &on.to_string()]),
            round: 1,
            date: day(on),
            learner: None,
            word: word.to_owned(),
            solved: Some(true),
            wrong_letters: String::new(),
            misspellings: Vec::new(),
            accents_typed: None,
            hints: 0,
        }
    }

    fn missed(word: &str, on: i32) -> PractisedWord {
        PractisedWord {
            solved: Some(false),
            ..solved(word, on)
        }
    }

    fn learner(results: &[PractisedWord]) -> Learner {
        Learner::with(results.iter().cloned())
    }

    fn chosen(results: &[PractisedWord], list: &str, count: usize, on: i32) -> String {
        let list: Vec<_> = list.split(' ').flat_map(Puzzle::new).collect();
        let words = learner(results).choose(&list, count, day(on));
        words.iter().map(Puzzle::text).collect()
    }

    #[test]
    fn missed_words_come_first_then_new_due_and_resting_ones() {
        let misspelt = PractisedWord {
            misspellings: vec!["ee".to_owned()],
            ..solved("e", 4)
        };
        let results = [solved("b", 0), solved("a", 4), missed("D", 4), misspelt];
        assert_eq!(chosen(&results, "a b c d e", 10, 5), "decba");
    }

    #[test]
    fn a_known_word_is_due_at_doubling_intervals_however_often_it_is_played() {
        let mut results = vec![solved("a", 0)];
        let mut due_days = Vec::new();
        for today in 1..520 {
            if learner(&results).words["a"].days_overdue(day(today)) >= 0 {
                due_days.push(today);
            }
            if today < 20 || due_days.last() == Some(&today) {
                results.push(solved("a", today));
            }
        }
        assert_eq!(due_days, [2, 6, 14, 30, 62, 126, 254, 382, 510]);
    }

    #[test]
    fn a_miss_starts_the_intervals_again_and_an_unsure_word_returns_the_next_day() {
        let interval = |last: &[PractisedWord]| {
            learner(&[&[solved("a", 0), solved("a", 2)], last].concat()).words["a"].interval
        };
        assert_eq!(interval(&[missed("a", 6), solved("a", 7)]), 2);
        let unsure: [fn(&mut PractisedWord); 3] = [
            |result| result.hints = 1,
            |result| result.accents_typed = Some("á".to_owned()),
            |result| result.wrong_letters = "wxyz".to_owned(),
        ];
        for change in unsure {
            let mut result = solved("a", 6);
            change(&mut result);
            assert_eq!(interval(&[result]), 1);
        }
    }

    #[test]
    fn new_words_leave_room_for_those_that_are_due() {
        let results = ["a", "b", "c"].map(|word| solved(word, 0));
        let list = "a b c d e f g h i j";
        assert_eq!(chosen(&results, list, 6, 1), "defghi");
        assert_eq!(chosen(&results, list, 6, 2), "defgab");
    }

    #[test]
    fn resting_words_take_turns() {
        let results = ["c", "a", "b"].map(|word| solved(word, 0));
        assert_eq!(chosen(&results, "a b c", 2, 0), "ac");
    }

    #[test]
    fn a_word_that_was_left_counts_only_if_it_was_misspelt() {
        let mut left = solved("b", 0);
        left.solved = None;
        assert!(learner(&[left.clone()]).words.is_empty());
        left.misspellings.push("bb".to_owned());
        assert_eq!(chosen(&[left], "a b", 2, 0), "ba");
    }

    #[test]
    fn words_that_differ_in_an_accent_are_both_kept() {
        let list = ["si", "sí", "Si"].into_iter().flat_map(Puzzle::new);
        assert_eq!(distinct_words(list.collect(), Some(1)).len(), 2);
    }
}
