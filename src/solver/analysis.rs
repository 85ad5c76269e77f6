//! The likely answers and letters for one board.

use super::belief::{Belief, Odds, WrongAnswers};
use super::blocklist::is_blocked;
use super::category::Category;
use super::encoded::EncodedPattern;
use super::foreign::ForeignBoard;
use super::knowledge::Knowledge;
use super::survival;
use crate::engine::{Letter, Pattern};

/// A way to complete a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    text: String,
    chance: f32,
    invented: bool,
}

impl Answer {
    /// The whole puzzle.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The chance that it is right, from 0 to 1.
    pub fn chance(&self) -> f32 {
        self.chance
    }

    /// Whether one of its words is only a plausible spelling.
    pub(crate) fn is_invented(&self) -> bool {
        self.invented
    }
}

pub struct Analysis<'a> {
    board: EncodedPattern<'a>,
    belief: Belief,
    /// In a language that the model does not know, these take the place of `belief`.
    foreign_answers: Vec<Answer>,
    /// Every letter that may be called, likeliest first.
    pub odds: Vec<Odds>,
    /// The words are the user's own, so the blocklist does not apply.
    is_listed: bool,
}

impl<'a> Analysis<'a> {
    pub fn new(
        knowledge: &Knowledge,
        pattern: &'a Pattern,
        category: Option<&str>,
        wrong_answers: &[String],
    ) -> Self {
        let board = EncodedPattern::new(pattern);
        let language = pattern.language();
        if language.code().is_some_and(|code| code != "en") {
            let (foreign, tried) = (
                ForeignBoard::new(pattern),
                WrongAnswers::new(wrong_answers, language),
            );
            let untried = foreign
                .answers()
                .into_iter()
                .filter(|(text, _)| !tried.has(text));
            let answers = untried.map(|(text, chance)| Answer {
                text,
                chance,
                invented: true,
            });
            return Self {
                board,
                belief: Belief::default(),
                foreign_answers: answers.collect(),
                odds: foreign.odds(),
                is_listed: false,
            };
        }
        let category = category.map(Category::new).unwrap_or_default();
        let belief = knowledge
            .search(&board, category)
            .without(&board, wrong_answers);
        Self {
            odds: belief.odds(pattern),
            is_listed: matches!(knowledge, Knowledge::Listed(_)),
            board,
            belief,
            foreign_answers: Vec::new(),
        }
    }

    /// Likeliest first. A blocked word is left out unless the board already shows it.
    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        let answers = self.belief.fills.iter().map(|fill| Answer {
            text: self.board.fill(&fill.item.hidden),
            chance: fill.own,
            invented: fill.item.invented,
        });
        let answers = answers.chain(self.foreign_answers.iter().cloned());
        answers.filter(|answer| match self.is_listed {
            true => !answer.invented,
            false => !is_blocked(&self.blank_shown_words(&answer.text)),
        })
    }

    fn blank_shown_words(&self, answer: &str) -> String {
        let words = answer.split(' ').zip(self.board.pattern.text().split(' '));
        let words = words.map(|(word, cells)| {
            if cells.contains(Pattern::HIDDEN) {
                word
            } else {
                ""
            }
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// The likeliest letter, or with `lives` left the one that is likeliest to win in the end.
    pub fn letter(&self, lives: Option<u32>) -> Option<Odds> {
        match lives {
            Some(lives) => survival::safest(&self.belief, &self.odds, lives),
            None => self.odds.first().copied(),
        }
    }

    /// The chance that the first answer will be right, once `letter` is called and found.
    pub fn confidence_after(&self, letter: Letter) -> f32 {
        self.belief.confidence_after(letter)
    }
}

/// Never 100: the secret may be a word that the solver does not know.
pub fn percent(chance: f32) -> u8 {
    ((100.0 * chance).round() as u8).min(99)
}
