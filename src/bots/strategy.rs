//! Gives each level of bot its knowledge, and turns the hard bot's choices into hints.

use rand::Rng;

use super::bot::{Bot, Skill};
use super::contestant::{self, Contestant};
use super::position::{Position, narrowed, share_shown};
use super::stakes::Action;
use crate::engine::{BotLevel, Letter, Move, Turn, View};
use crate::session::Hint;
use crate::solver::{ENGLISH, Knowledge, Odds, percent};

/// The model that bots and hints use. They see only a [`View`].
#[derive(Clone, Copy)]
pub struct Strategy(pub(super) &'static [u8]);

impl Strategy {
    pub const ENGLISH: Self = Self(ENGLISH);

    /// The move of the bot in `seat`, which is always legal. In a toss-up `None` is a pass.
    pub fn choose(
        self,
        view: &View,
        seat: usize,
        level: BotLevel,
        rng: &mut impl Rng,
    ) -> Option<Move> {
        let (knowledge, skill) = match level {
            BotLevel::Easy => (Knowledge::Basic(self.0), Some(Skill::Easy)),
            BotLevel::Medium => (Knowledge::Quick(self.0), Some(Skill::Medium)),
            BotLevel::Hard => (Knowledge::Quick(self.0), Some(Skill::Hard)),
            BotLevel::Contestant => (Knowledge::Quick(self.0), None),
        };
        let buzzing = skill.map_or_else(|| contestant::thresholds(view, seat), Skill::buzzing);
        if view.turn == Turn::Buzz && share_shown(&view.pattern) < buzzing.shown {
            return None;
        }
        let pattern = narrowed(view);
        let position = &Position::new(&knowledge, view, &pattern);
        match skill {
            Some(skill) => Bot { skill, position }.choose(seat, rng),
            None => Contestant::new(position, seat).choose(rng),
        }
    }

    /// What the hard bot would do, without giving the answer.
    pub fn advise(self, view: &View) -> Hint {
        let (pattern, skill) = (narrowed(view), Skill::Hard);
        let position = &Position::new(&Knowledge::Quick(self.0), view, &pattern);
        let (bot, confidence) = (Bot { skill, position }, position.confidence());
        let parts = |odds: Odds| (odds.letter, percent(odds.chance));
        let guess = |odds: Option<Odds>| {
            odds.map(parts)
                .map(|(letter, chance)| Hint::Guess { letter, chance })
        };
        let hint = match view.turn {
            Turn::Action { spin, buy, wild } => match bot.action(spin, buy, wild) {
                Action::Spin(Odds { letter, chance, .. }) => Some(Hint::Spin {
                    letter,
                    chance: percent(chance),
                }),
                Action::Buy(Odds { letter, chance, .. }) => Some(Hint::Buy {
                    letter,
                    chance: percent(chance),
                }),
                Action::Wild(Odds { letter, chance, .. }) => Some(Hint::Wild {
                    letter,
                    chance: percent(chance),
                }),
                Action::Solve => None,
            },
            Turn::Buzz => (confidence < skill.buzzing().confidence).then_some(Hint::Wait),
            Turn::Guess => guess(position.analysis.letter(None)),
            Turn::Consonant { .. } => guess(bot.best_letter(false)),
            Turn::Vowel => guess(bot.best_letter(true)),
            Turn::Pick { consonants, .. } => guess(bot.best_letter(consonants == 0)),
            Turn::Mystery { stake } => Some(Hint::Flip(bot.flips(stake))),
            Turn::Letter => guess(bot.final_letter()),
            Turn::SolveOrPass => (!position.is_ready(skill.final_answer())).then_some(Hint::Wait),
            // The session gives no hint on these turns.
            Turn::FinalSpin | Turn::Choose | Turn::Study | Turn::Recall => Some(Hint::Wait),
            Turn::Answer | Turn::Try { .. } => None,
        };
        let chance = if pattern.is_complete() {
            100
        } else {
            percent(confidence)
        };
        hint.unwrap_or(Hint::Solve { chance })
    }

    /// Every letter that may be called, likeliest first.
    pub fn likeliest_letters(self, view: &View) -> Vec<Letter> {
        let position = Position::new(&Knowledge::Quick(self.0), view, &view.pattern);
        let odds = position.analysis.odds.iter();
        odds.map(|odds| odds.letter).collect()
    }
}
