//! A lesson is one game of `hangwheel practice`, however often it is resumed.

use std::num::NonZeroU32;

use jiff::civil::{Date, DateTime};

use super::line::{Fields, Record};
use super::log::History;
use super::word::PractisedWord;
use crate::engine::{Event, Mark, MarkScheme, Pattern, Segment};
use crate::session::{Hint, Note, Reply, Seat, Session, Settings, is_attempt, play_lines};

/// For each word, unless the teacher gives another number.
pub const LIVES: NonZeroU32 = NonZeroU32::new(6).unwrap();

/// How many different misspellings are kept of one word. Only a script reaches it.
const MAX_MISSPELLINGS: usize = 100;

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
    const KINDS: &[&str] = &["lesson"];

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
    round: Round,
}

/// What must be remembered about the round in play.
#[derive(Default)]
struct Round {
    /// The place of its word in the lesson.
    place: usize,
    is_repeat: bool,
    /// Whether the word has its verdict, and is only being corrected now.
    is_marked: bool,
    /// The different hints that have been given.
    hints: Vec<Hint>,
}

impl Results {
    pub fn new(lesson: u64, today: Date) -> Self {
        Self {
            lesson,
            today,
            words: Vec::new(),
            round: Round::default(),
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
        play_lines(&mut session, moves, |_, reply| {
            _ = self.follow(settings, reply)
        });
        let lesson = self.lesson;
        for kept in (history.all::<PractisedWord>()).filter(|kept| kept.lesson == lesson) {
            let place = (kept.round as usize).wrapping_sub(1);
            if kept.solved.is_none() && place == self.round.place {
                self.add_word(settings);
            }
            if let Some(own) = (self.words.get_mut(place)).filter(|own| own.solved == kept.solved) {
                own.misspellings = kept.misspellings;
            }
        }
    }

    /// Takes the reply to a line. Returns the word if it has just been marked or misspelt, which the
    /// history must then keep.
    pub fn follow(&mut self, settings: &Settings, reply: &Reply) -> Option<&PractisedWord> {
        let place = self.round.place;
        let is_move = matches!(reply.note, Some(Note::Hint(_)))
            || reply.answer.is_some()
            || reply.events.iter().any(|event| *event != Event::Covered);
        let mut is_news = false;
        if is_move && !self.round.is_marked {
            self.add_word(settings);
            let word = self.words.get_mut(place)?;
            let scheme = settings.mark_scheme(place as u32 + 1)?;
            let misspellings = word.misspellings.len();
            self.round.follow(word, &scheme, reply);
            is_news = self.round.is_marked || word.misspellings.len() > misspellings;
        }
        for event in &reply.events {
            let (number, is_repeat) = match *event {
                Event::Started {
                    segment: Segment::Hangman(number),
                    ..
                } => (number, false),
                Event::Started {
                    segment: Segment::Spelling { word, again },
                    ..
                } => (word, again),
                _ => continue,
            };
            self.round = Round {
                place: number as usize - 1,
                is_repeat,
                ..Round::default()
            };
        }
        self.words.get(place).filter(|_| is_news)
    }

    /// The place in the lesson of the word in play.
    pub fn place(&self) -> usize {
        self.round.place
    }

    /// Adds the word in play, unless it has been attempted already.
    fn add_word(&mut self, settings: &Settings) {
        let place = self.round.place;
        let lesson = settings.rules.lesson.as_ref();
        if place == self.words.len()
            && let Some(puzzle) = settings.puzzles.get(place)
        {
            self.words.push(PractisedWord {
                lesson: self.lesson,
                round: place as u32 + 1,
                date: self.today,
                learner: learner_in(&settings.seats).map(str::to_owned),
                word: puzzle.text().to_owned(),
                clue: puzzle.clue().map(str::to_owned),
                is_reversed: lesson.is_some_and(|lesson| lesson.is_reversed),
                is_test: settings.rules.tests_spelling(),
                ..PractisedWord::default()
            });
        }
    }
}

impl Round {
    fn follow(&mut self, word: &mut PractisedWord, scheme: &MarkScheme, reply: &Reply) {
        let verdict = reply.events.iter().find_map(|event| match event {
            Event::Marked { mark, .. } => Some(*mark),
            _ => None,
        });
        let ending = reply.events.iter().find_map(|event| match event {
            Event::Ended(ending) => Some(ending),
            _ => None,
        });
        let is_found = match verdict {
            Some(mark) => Some(mark < Mark::Misspelt),
            None => ending.map(|ending| ending.winner.is_some()),
        };
        self.is_marked = is_found.is_some();
        if let Some(typed) = reply.answer.as_ref().filter(|_| is_found != Some(true))
            && is_attempt(typed, reply.refusal(), scheme)
            && word.misspellings.len() < MAX_MISSPELLINGS
            && (word.misspellings.iter()).all(|own| own.to_lowercase() != typed.to_lowercase())
        {
            word.misspellings.push(typed.clone());
        }
        if self.is_repeat {
            word.right_again = verdict.map(|mark| mark == Mark::Right);
            return;
        }
        if let Some(Note::Hint(hint)) = reply.note
            && !self.hints.contains(&hint)
        {
            self.hints.push(hint);
            word.hints += 1;
        }
        for event in &reply.events {
            if let Event::Guessed {
                letter: Some(letter),
                right: false,
                ..
            } = event
            {
                word.wrong_letters.push(letter.as_char());
            }
        }
        word.solved = is_found;
        if is_found == Some(true) {
            word.flawed = reply
                .answer
                .as_ref()
                .and_then(|typed| match scheme.mark(typed).0 {
                    Mark::Flawed(flaw) => Some((flaw, typed.clone())),
                    _ => None,
                });
            word.was_helped = match ending.filter(|_| !word.is_test) {
                Some(ending) => is_mostly_called(&ending.view.pattern),
                None => verdict == Some(Mark::Helped),
            };
        }
    }
}

/// Whether calling letters filled more than half of a board that now shows whole.
fn is_mostly_called(pattern: &Pattern) -> bool {
    let letters = pattern
        .text()
        .chars()
        .filter_map(|c| pattern.language().letter(c));
    let (called, others): (Vec<_>, Vec<_>) = letters.partition(|&letter| pattern.is_called(letter));
    called.len() > others.len()
}
