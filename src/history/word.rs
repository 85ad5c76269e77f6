//! The result of one word in `hangwheel practice`.

use jiff::civil::Date;

use super::line::{Fields, Record};

#[derive(Clone, Debug, PartialEq)]
pub struct PractisedWord {
    /// The lesson's id. A later record of the same lesson and round replaces this one.
    pub lesson: u64,
    pub round: u32,
    pub date: Date,
    /// `None` is the record that teams and unnamed learners share.
    pub learner: Option<String>,
    pub word: String,
    /// `None` until the round has ended.
    pub solved: Option<bool>,
    /// In lower case, in the order in which they were called.
    pub wrong_letters: String,
    pub misspellings: Vec<String>,
    /// The right answer as it was typed, if its accents were not the word's.
    pub accents_typed: Option<String>,
    pub hints: u32,
}

/// A word's result, in short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordOutcome {
    Solved,
    /// Solved, by an answer whose accents were missing or wrong.
    Accents,
    /// Solved after a misspelling.
    Misspelt,
    Missed,
    Unfinished,
}

impl PractisedWord {
    pub fn outcome(&self) -> WordOutcome {
        match self.solved {
            None => WordOutcome::Unfinished,
            Some(false) => WordOutcome::Missed,
            Some(true) if !self.misspellings.is_empty() => WordOutcome::Misspelt,
            Some(true) if self.accents_typed.is_some() => WordOutcome::Accents,
            Some(true) => WordOutcome::Solved,
        }
    }

    /// Whether the word was missed or misspelt, and so comes first next time.
    pub fn needs_work(&self) -> bool {
        self.solved == Some(false) || !self.misspellings.is_empty()
    }
}

impl Record for PractisedWord {
    const KIND: &'static str = "word";

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("date", self.date)
            .add("lesson", self.lesson)
            .add("round", self.round)
            .add_each("learner", &self.learner)
            .add("word", &self.word)
            .add_each("solved", self.solved)
            .add("wrong", &self.wrong_letters)
            .add_each("misspelling", &self.misspellings)
            .add_each("accents", &self.accents_typed)
            .add("hints", self.hints);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        Some(Self {
            lesson: fields.parsed("lesson")?,
            round: fields.parsed("round")?,
            date: fields.parsed("date")?,
            learner: fields.text("learner"),
            word: fields.text("word")?,
            solved: fields.parsed("solved"),
            wrong_letters: fields.text("wrong")?,
            misspellings: fields.texts("misspelling").collect(),
            accents_typed: fields.text("accents"),
            hints: fields.parsed("hints")?,
        })
    }
}
