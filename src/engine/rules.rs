//! The rules that a match is played by.

use std::num::NonZeroU32;

use super::{Language, LessonRules, MarkScheme, Money, Programme, Puzzle, Segment, Wheel};

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// How many numbered rounds there are; at least one.
    pub rounds: u32,
    pub format: Format,
    /// Whether answers are compared by their letters alone, and refused if they cannot fit.
    pub forgiving: bool,
    /// Whether people may `undo` and `skip`.
    pub house_rules: bool,
    /// How many hints each player may have in a round, if there is a limit.
    pub hints: Option<u32>,
    /// Whether each clue shows from the start of its round.
    pub shows_clues: bool,
    pub language: Option<Language>,
    pub lesson: Option<LessonRules>,
    /// The winnings to beat. A game that has a par has no champion.
    pub par: Option<Money>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Format {
    Hangman {
        lives: Option<NonZeroU32>,
        /// The words that an evil secret may be swapped for.
        evil: Option<Vec<Puzzle>>,
    },
    Wheel {
        wheel: Wheel,
        vowel_cost: Money,
        programme: Programme,
    },
}

impl Rules {
    pub const MAX_ROUNDS: u32 = 100_000;
    /// Television adds a toss-up, a tie-break and a bonus round.
    pub const MAX_PUZZLES: usize = Self::MAX_ROUNDS as usize + 3;

    /// The plain rules: exact answers, any number of hints, and no language.
    pub fn new(rounds: u32, format: Format) -> Self {
        Self {
            rounds,
            format,
            forgiving: false,
            house_rules: false,
            hints: None,
            shows_clues: false,
            language: None,
            lesson: None,
            par: None,
        }
    }

    pub fn programme(&self) -> Programme {
        match self.format {
            Format::Hangman { .. } => Programme::Plain,
            Format::Wheel { programme, .. } => programme,
        }
    }

    pub fn tests_spelling(&self) -> bool {
        (self.lesson.as_ref()).is_some_and(|lesson| lesson.tests_spelling)
    }

    /// How to mark `entry`, which is the word of this `number`, counted from one.
    pub fn mark_scheme(&self, number: u32, entry: Puzzle) -> MarkScheme {
        let lesson = self.lesson.as_ref();
        let card = lesson.and_then(|lesson| lesson.cards.get((number as usize).checked_sub(1)?));
        MarkScheme::new(
            entry.in_language(self.language),
            card.cloned().unwrap_or_default(),
            lesson.is_some_and(|lesson| lesson.marks_capitals),
        )
    }

    /// Every round that may be played, in order, apart from the words that a lesson repeats.
    pub fn schedule(&self) -> Vec<Segment> {
        let first_test = |word| Segment::Spelling { word, again: false };
        match self.format {
            _ if self.tests_spelling() => (1..=self.rounds).map(first_test).collect(),
            Format::Hangman { .. } => (1..=self.rounds).map(Segment::Hangman).collect(),
            Format::Wheel { programme, .. } => programme.schedule(self.rounds),
        }
    }

    /// The most puzzles that the match can use.
    pub fn puzzles_needed(&self) -> usize {
        self.schedule().len() + self.programme().bonus_choices() - 1
    }

    /// How many rounds the match has if there is no tie to break.
    pub fn puzzles_certainly_needed(&self) -> usize {
        self.schedule().len() - usize::from(self.schedule().contains(&Segment::TIE_BREAK))
    }

    pub fn wheel(&self) -> Option<&Wheel> {
        match &self.format {
            Format::Hangman { .. } => None,
            Format::Wheel { wheel, .. } => Some(wheel),
        }
    }
}
