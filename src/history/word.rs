//! The result of one word in `hangwheel practice`.

use jiff::civil::Date;

use super::{Fields, Record};

#[derive(Clone, Debug, PartialEq)]
pub struct PractisedWord {
    /// The [game](super::game_id) and its round, so that a round which is resumed twice can be
    /// counted once.
    pub game: u64,
    pub round: u32,
    pub date: Date,
    pub learner: Option<String>,
    pub word: String,
    pub solved: bool,
    pub wrong_letters: String,
    pub misspellings: Vec<String>,
    pub hints: u32,
}

impl Record for PractisedWord {
    const KIND: &'static str = "word";

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("date", self.date)
            .add("game", self.game)
            .add("round", self.round)
            .add_each("learner", &self.learner)
            .add("word", &self.word)
            .add("solved", self.solved)
            .add("wrong", &self.wrong_letters)
            .add_each("misspelling", &self.misspellings)
            .add("hints", self.hints);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        Some(Self {
            game: fields.parsed("game")?,
            round: fields.parsed("round")?,
            date: fields.parsed("date")?,
            learner: fields.text("learner"),
            word: fields.text("word")?,
            solved: fields.parsed("solved")?,
            wrong_letters: fields.text("wrong")?,
            misspellings: fields.texts("misspelling").collect(),
            hints: fields.parsed("hints")?,
        })
    }
}
