//! One look at a board: its likely answers and letters.

use super::belief::{Belief, Odds};
use super::board::Board;
use super::category::Category;
use super::knowledge::Knowledge;
use super::survival;
use super::unspoken::is_unspoken;
use crate::engine::{Letter, Pattern};

/// A way to complete a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    text: String,
    chance: f32,
    pub(super) invented: bool,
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
}

pub struct Reading<'a> {
    board: Board<'a>,
    belief: Belief,
    /// Every letter that may be called, likeliest first.
    pub odds: Vec<Odds>,
    /// The words are the user's own, and need no censor.
    is_listed: bool,
}

impl<'a> Reading<'a> {
    pub fn new(
        knowledge: &Knowledge,
        pattern: &'a Pattern,
        category: Option<&str>,
        wrong_answers: &[String],
    ) -> Self {
        let board = Board::new(pattern);
        let category = category.map(Category::new).unwrap_or_default();
        let belief = knowledge
            .believe(&board, category)
            .without(&board, wrong_answers);
        Self {
            odds: belief.odds(pattern),
            is_listed: matches!(knowledge, Knowledge::Listed(_)),
            board,
            belief,
        }
    }

    /// Likeliest first. None puts a slur or an obscenity where the board does not show one.
    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        let answers = self.belief.fills.iter().map(|fill| Answer {
            text: self.board.fill(&fill.item.hidden),
            chance: fill.own,
            invented: fill.item.invented,
        });
        answers.filter(|answer| match self.is_listed {
            true => !answer.invented,
            false => !is_unspoken(&self.blank_shown_words(&answer.text)),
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
    pub fn clarity_after(&self, letter: Letter) -> f32 {
        self.belief.clarity_after(letter)
    }
}

/// Never 100: the secret may be a word that the solver does not know.
pub fn percent(chance: f32) -> u8 {
    ((100.0 * chance).round() as u8).min(99)
}
