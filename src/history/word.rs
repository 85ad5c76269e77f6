//! The result of one word in `hangwheel practice`.

use jiff::civil::Date;

use super::line::{Fields, Record};
use crate::engine::{Flaw, Mark};

/// With this many wrong letters, a word was guessed rather than known.
const GUESSWORK: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PractisedWord {
    /// The lesson's id. A later record of the same lesson and round replaces this one.
    pub lesson: u64,
    pub round: u32,
    pub date: Date,
    /// `None` is the record that teams and unnamed learners share.
    pub learner: Option<String>,
    pub word: String,
    /// Tells apart the senses of a word that a list has more than once.
    pub clue: Option<String>,
    /// Whether the word is a clue of its list, which `--reverse` asks for.
    pub is_reversed: bool,
    /// Whether the lesson was a test of spelling, and not Hangman.
    pub is_test: bool,
    /// `None` until the word has its verdict.
    pub solved: Option<bool>,
    /// In lower case, in the order in which they were called.
    pub wrong_letters: String,
    pub misspellings: Vec<String>,
    /// What was wrong with the answer that was taken, and that answer.
    pub flawed: Option<(Flaw, String)>,
    pub hints: u32,
    /// Whether the board gave too much of the word away for the learner to have spelt it.
    pub was_helped: bool,
    /// Whether it was right when it came again at the end of a test.
    pub right_again: Option<bool>,
}

impl PractisedWord {
    /// `None` if the word is unfinished. Hangman is solved by its letters, so there that is right.
    pub fn mark(&self) -> Option<Mark> {
        let was_misspelt = !self.misspellings.is_empty();
        Some(match (self.solved?, &self.flawed) {
            (true, Some((flaw, _))) if self.is_test || !was_misspelt => Mark::Flawed(*flaw),
            (true, _) if self.is_test && self.was_helped => Mark::Helped,
            (solved, _) if was_misspelt && (solved || self.is_test) => Mark::Misspelt,
            (true, _) => Mark::Right,
            (false, _) => Mark::Missed,
        })
    }

    /// Whether the word comes first next time.
    pub fn needs_work(&self) -> bool {
        let has_failed_test = self.is_test && self.mark().is_some_and(|mark| mark != Mark::Right);
        has_failed_test || self.solved == Some(false) || !self.misspellings.is_empty()
    }

    /// Whether this result makes the word known.
    pub fn was_spelt(&self) -> bool {
        self.mark() == Some(Mark::Right)
            && !self.was_helped
            && self.hints == 0
            && self.wrong_letters.chars().count() < GUESSWORK
    }
}

impl Record for PractisedWord {
    const KINDS: &[&str] = &["word"];

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("date", self.date)
            .add("lesson", self.lesson)
            .add("round", self.round)
            .add_each("learner", &self.learner)
            .add("word", &self.word)
            .add_each("clue", &self.clue)
            .add_each("reverse", self.is_reversed.then_some(true))
            .add_each("spell", self.is_test.then_some(true))
            .add_each("solved", self.solved)
            .add("wrong", &self.wrong_letters)
            .add_each("misspelling", &self.misspellings)
            .add_each("accents", self.flawed.iter().map(|(_, typed)| typed))
            .add_each("flaw", self.flawed.iter().map(|(flaw, _)| flaw.name()))
            .add("hints", self.hints)
            .add_each("helped", self.was_helped.then_some(true))
            .add_each("again", self.right_again);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        let flag = |name| fields.parsed(name).unwrap_or(false);
        let flaw = fields.text("flaw").and_then(|name| Flaw::named(&name));
        Some(Self {
            lesson: fields.parsed("lesson")?,
            round: fields.parsed("round")?,
            date: fields.parsed("date")?,
            learner: fields.text("learner"),
            word: fields.text("word")?,
            clue: fields.text("clue"),
            is_reversed: flag("reverse"),
            is_test: flag("spell"),
            solved: fields.parsed("solved"),
            wrong_letters: fields.text("wrong")?,
            misspellings: fields.texts("misspelling").collect(),
            flawed: (fields.text("accents"))
                .map(|typed| (flaw.unwrap_or(Flaw::WrongAccents), typed)),
            hints: fields.parsed("hints")?,
            was_helped: flag("helped"),
            right_again: fields.parsed("again"),
        })
    }
}
