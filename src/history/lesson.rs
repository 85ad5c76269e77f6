//! A lesson is one game of `hangwheel practice`, however often it is resumed.

use jiff::civil::{Date, DateTime};
use unicode_normalization::char::is_combining_mark;

use super::line::{Fields, Record};
use super::log::History;
use super::word::PractisedWord;
use crate::engine::{Event, Language};
use crate::session::{Note, Refusal, Reply, Seat, Session, Settings};

/// How many different misspellings are kept of one word. Only a script reaches it.
const MAX_MISSPELLINGS: usize = 100;
/// How like the word a doubtful line must be to count as a try at it, from 0 to 1.
const RESEMBLANCE: f64 = 0.5;

/// What a lesson needs when it is resumed, and a saved game may not hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Tells apart two lessons with the same seed and words.
    pub id: u64,
    /// The [game](super::game_id) that it is.
    pub game: u64,
    /// In local time.
    pub started: DateTime,
    /// The absolute path of its report.
    pub report: Option<String>,
}

impl Record for Lesson {
    const KIND: &'static str = "lesson";

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("started", self.started.strftime("%FT%T"))
            .add("id", self.id)
            .add("game", self.game)
            .add_each("report", &self.report);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        Some(Self {
            id: fields.parsed("id")?,
            game: fields.parsed("game")?,
            started: fields.parsed("started")?,
            report: fields.exact("report").next().map(Into::into),
        })
    }
}

/// The one learner who has a record of their own, if there is one.
pub fn learner_in(seats: &[Seat]) -> Option<&str> {
    match seats {
        [Seat::Person(name)] => Some(name),
        _ => None,
    }
}

/// The result of each word that has been attempted in a lesson. Only the last can be unfinished.
pub struct Results {
    lesson: u64,
    today: Date,
    pub words: Vec<PractisedWord>,
}

impl Results {
    pub fn new(lesson: u64, today: Date) -> Self {
        Self {
            lesson,
            today,
            words: Vec::new(),
        }
    }

    /// Catches up with a saved game. Its `moves` lack the answers that were refused, so the
    /// misspellings are taken from the history where that has them.
    pub fn restore<'a>(
        &mut self,
        settings: &Settings,
        moves: impl Iterator<Item = &'a str>,
        history: &History,
    ) {
        let (mut session, _) = Session::start(settings.clone());
        for line in moves {
            self.follow(settings, &session.feed(line));
        }
        let lesson = self.lesson;
        for kept in (history.all::<PractisedWord>()).filter(|kept| kept.lesson == lesson) {
            let place = (kept.round as usize).wrapping_sub(1);
            if kept.solved.is_none() && place == self.finished() {
                self.current(settings);
            }
            if let Some(own) = (self.words.get_mut(place)).filter(|own| own.solved == kept.solved) {
                own.misspellings = kept.misspellings;
            }
        }
    }

    /// Takes the reply to a line. Returns the word if it has just ended or been misspelt, which the
    /// history must then keep.
    pub fn follow(&mut self, settings: &Settings, reply: &Reply) -> Option<&PractisedWord> {
        let is_hint = matches!(reply.note, Some(Note::Hint(_)));
        if !is_hint && reply.events.is_empty() && reply.answer.is_none() {
            return None;
        }
        let word = self.current(settings)?;
        word.hints += u32::from(is_hint);
        for event in &reply.events {
            match event {
                Event::Guessed {
                    letter: Some(letter),
                    right: false,
                    ..
                } => word.wrong_letters.push(letter.as_char()),
                Event::Ended(ending) => {
                    word.solved = Some(ending.winner.is_some());
                    word.hints = ending.hints;
                    let language = ending.view.pattern.language();
                    let differs = |typed: &String| {
                        spelling(typed, language) != spelling(&ending.secret, language)
                    };
                    let right = ending.winner.and(reply.answer.clone());
                    word.accents_typed = right.filter(differs);
                }
                _ => {}
            }
        }
        let wrong = reply.answer.as_ref().filter(|_| word.solved != Some(true));
        let misspelling = wrong.filter(|typed| is_new_misspelling(typed, reply, word));
        word.misspellings.extend(misspelling.cloned());
        (word.solved.is_some() || misspelling.is_some()).then_some(word)
    }

    fn finished(&self) -> usize {
        let is_in_play = self.words.last().is_some_and(|word| word.solved.is_none());
        self.words.len() - usize::from(is_in_play)
    }

    /// The word in play, which is added if it has not been attempted yet.
    fn current(&mut self, settings: &Settings) -> Option<&mut PractisedWord> {
        let place = self.finished();
        if place == self.words.len() {
            self.words.push(PractisedWord {
                lesson: self.lesson,
                round: place as u32 + 1,
                date: self.today,
                learner: learner_in(&settings.seats).map(str::to_owned),
                word: settings.puzzles.get(place)?.text().to_owned(),
                solved: None,
                wrong_letters: String::new(),
                misspellings: Vec::new(),
                accents_typed: None,
                hints: 0,
            });
        }
        self.words.last_mut()
    }
}

/// Two keys pressed at once, or a mistyped command, is not held against the word unless it
/// resembles it.
fn is_new_misspelling(typed: &str, reply: &Reply, word: &PractisedWord) -> bool {
    let typed = typed.to_lowercase();
    let may_be_slip = match reply.refusal() {
        Some(Refusal::Misfit { meant, .. }) => meant.is_some() || typed.chars().count() <= 2,
        _ => false,
    };
    let resemblance = || strsim::normalized_damerau_levenshtein(&typed, &word.word.to_lowercase());
    word.misspellings.len() < MAX_MISSPELLINGS
        && (word.misspellings.iter()).all(|earlier| earlier.to_lowercase() != typed)
        && (!may_be_slip || resemblance() >= RESEMBLANCE)
}

/// The letters and digits of `text` with their accents. Where a language has another spelling of a
/// letter, as German has ue for ü, both give the same result.
fn spelling(text: &str, language: Language) -> String {
    let mut spelt = String::new();
    let text = text.replace('&', "and");
    for c in (text.chars()).filter(|&c| c.is_alphanumeric() && !is_combining_mark(c)) {
        let lower = match language.letter(c) {
            Some(letter) if letter.to_string().starts_with(c) || c == 'ς' => letter.as_char(),
            _ => c.to_lowercase().next().unwrap_or(c),
        };
        match (language.other_spellings().iter()).find(|pair| pair.0 == lower) {
            Some((_, other)) => spelt.push_str(other),
            None => spelt.push(lower),
        }
    }
    spelt
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_accents_make_a_right_answer_differ() {
        for (code, typed, word, is_same) in [
            ("fr", "ÉLÈVE", "élève", true),
            ("fr", "eleve", "élève", false),
            ("fr", "èléve", "élève", false),
            ("fr", "coeur", "cœur", true),
            ("fr", "leau", "l’eau", true),
            ("de", "Bruecke", "Brücke", true),
            ("tr", "IŞIK İKİ", "ışık iki", true),
            ("el", "ΟΔΌΣ", "οδός", true),
            ("el", "οδος", "οδός", false),
            ("ru", "замок", "за\u{301}мок", true),
            ("en", "rock and roll", "Rock & Roll", true),
        ] {
            let language = Language::named(code).unwrap();
            let [typed, word] = [typed, word].map(|text| spelling(text, language));
            assert_eq!(typed == word, is_same, "{typed} {word}");
        }
    }
}
