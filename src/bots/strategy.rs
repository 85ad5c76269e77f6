//! Computer players, and the advice that the best of them gives. They see only a [`View`].

use rand::Rng;
use rand::seq::IndexedRandom;

use super::position::{HANGMAN_ANSWER, Position, Thresholds, narrowed, share_shown};
use super::stakes::{Action, Stakes};
use crate::engine::{BotLevel, Detail, Letter, Move, Pattern, Tally, Turn, View};
use crate::session::Hint;
use crate::solver::{ENGLISH, Knowledge, Odds, percent};

/// An easy bot picks among this many of the likeliest letters.
const EASY_CHOICES: usize = 6;
/// The easy and medium bots buy a vowel that is at least this likely.
const LIKELY_VOWEL: f32 = 0.6;

/// The model that bots and hints use.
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
        if view.turn == Turn::Buzz && share_shown(&view.pattern) < buzzing(level).shown {
            return None;
        }
        let pattern = narrowed(view);
        let bot = self.bot(view, &pattern, level);
        let mut letter = |vowel| bot.letter(vowel, rng).map(|odds| odds.letter.as_char());
        let choice = match view.turn {
            Turn::Buzz => {
                let answer = bot.position.answer(buzzing(level))?;
                Some(Move::Buzz(seat, Some(answer)))
            }
            Turn::Guess => bot.hangman(rng),
            Turn::Action { spin, buy, .. } => match bot.action(spin, buy) {
                Action::Spin(_) => Some(Move::Spin),
                Action::Buy(_) => letter(true).map(|vowel| Move::Buy(Some(vowel))),
                Action::Solve => bot.position.is_stuck().then_some(Move::GiveUp),
            },
            Turn::Consonant { .. } => letter(false).map(Move::Guess),
            Turn::Vowel => letter(true).map(Move::Guess),
            Turn::Pick { consonants, vowels } => Some(bot.pick(consonants, vowels, rng)),
            Turn::Answer | Turn::Try { .. } | Turn::SolveOrPass => None,
            Turn::Mystery { .. } => Some(Move::Flip(false)),
            Turn::FinalSpin => Some(Move::Spin),
            Turn::Letter => letter(false).or_else(|| letter(true)).map(Move::Guess),
            Turn::Choose => Some(Move::Choose(0)),
        };
        Some(choice.unwrap_or_else(|| Move::Solve(Some(bot.position.fallback_answer()))))
    }

    /// What the hard bot would do, without giving the answer.
    pub fn advise(self, view: &View) -> Hint {
        let pattern = narrowed(view);
        let bot = self.bot(view, &pattern, BotLevel::Hard);
        let confidence = bot.position.confidence();
        let odds = match view.turn {
            Turn::Action { spin, buy, .. } => match bot.action(spin, buy) {
                Action::Spin(odds) | Action::Buy(odds) => Some(odds),
                Action::Solve => None,
            },
            Turn::Buzz if confidence < buzzing(BotLevel::Hard).confidence => return Hint::Wait,
            Turn::Guess => bot.position.analysis.letter(None),
            Turn::Consonant { .. } => bot.best_letter(false),
            Turn::Vowel => bot.best_letter(true),
            Turn::Pick { consonants, .. } => bot.best_letter(consonants == 0),
            Turn::Letter => bot.best_letter(false),
            Turn::Mystery { .. } => return Hint::Flip(false),
            Turn::Answer
            | Turn::Buzz
            | Turn::Try { .. }
            | Turn::FinalSpin
            | Turn::SolveOrPass
            | Turn::Choose => None,
        };
        let is_action = matches!(view.turn, Turn::Action { .. });
        match odds.map(|odds| (odds.letter, percent(odds.chance))) {
            Some((letter, chance)) if !is_action => Hint::Guess { letter, chance },
            Some((letter, chance)) if letter.is_vowel() => Hint::Buy { letter, chance },
            Some((letter, chance)) => Hint::Spin { letter, chance },
            None if pattern.is_complete() => Hint::Solve { chance: 100 },
            None => Hint::Solve {
                chance: percent(confidence),
            },
        }
    }

    /// Every letter that may be called, likeliest first.
    pub fn likeliest_letters(self, view: &View) -> Vec<Letter> {
        let position = self.bot(view, &view.pattern, BotLevel::Hard).position;
        let odds = position.analysis.odds.iter();
        odds.map(|odds| odds.letter).collect()
    }

    fn bot<'a>(self, view: &'a View, pattern: &'a Pattern, level: BotLevel) -> Bot<'a> {
        let knowledge = match level {
            BotLevel::Easy => Knowledge::Basic(self.0),
            BotLevel::Contestant | BotLevel::Medium | BotLevel::Hard => Knowledge::Quick(self.0),
        };
        let position = Position::new(&knowledge, view, pattern);
        Bot { level, position }
    }
}

/// Even the hard bot waits for some letters, so that a person has a chance to buzz.
fn buzzing(level: BotLevel) -> Thresholds {
    match level {
        BotLevel::Easy => Thresholds::new(0.85, 0.6),
        BotLevel::Contestant | BotLevel::Medium => Thresholds::new(0.55, 0.85),
        BotLevel::Hard => Thresholds::new(0.35, 0.7),
    }
}

/// A computer player in one position.
struct Bot<'a> {
    level: BotLevel,
    position: Position<'a>,
}

impl Bot<'_> {
    /// Only the hard bot weighs the money, and only in a round that is played for it.
    fn stakes(&self) -> Option<Stakes<'_>> {
        (self.level == BotLevel::Hard).then(|| Stakes::new(&self.position))?
    }

    fn action(&self, spin: bool, buy: bool) -> Action {
        if self.position.view.pattern.is_complete() {
            return Action::Solve;
        }
        let consonant = self.best_letter(false).filter(|_| spin);
        let vowel = self.best_letter(true).filter(|_| buy);
        if let Some(stakes) = self.stakes() {
            return stakes.best_action(consonant, vowel);
        }
        let thresholds = match self.level {
            BotLevel::Easy => Thresholds::new(0.85, 0.6),
            BotLevel::Contestant | BotLevel::Medium | BotLevel::Hard => Thresholds::new(0.0, 0.8),
        };
        match (consonant, vowel) {
            _ if self.position.answer(thresholds).is_some() => Action::Solve,
            (Some(consonant), Some(vowel))
                if vowel.chance >= LIKELY_VOWEL.min(consonant.chance) =>
            {
                Action::Buy(vowel)
            }
            (Some(consonant), _) => Action::Spin(consonant),
            (None, Some(vowel)) => Action::Buy(vowel),
            (None, None) => Action::Solve,
        }
    }

    fn best_letter(&self, vowel: bool) -> Option<Odds> {
        match self.stakes() {
            Some(stakes) => stakes.most_valuable_letter(vowel),
            None => self.position.letters(vowel).next(),
        }
    }

    fn letter(&self, vowel: bool, rng: &mut impl Rng) -> Option<Odds> {
        match self.level {
            BotLevel::Easy => any_likely(&self.position.letters(vowel).collect::<Vec<_>>(), rng),
            BotLevel::Contestant | BotLevel::Medium | BotLevel::Hard => self.best_letter(vowel),
        }
    }

    fn pick(&self, consonants: usize, vowels: usize, rng: &mut impl Rng) -> Move {
        let spare = if self.level == BotLevel::Easy { 2 } else { 0 };
        let mut picks = Vec::new();
        for (vowel, count) in [(false, consonants), (true, vowels)] {
            let likeliest: Vec<_> = self.position.letters(vowel).take(count + spare).collect();
            let chosen = likeliest.sample(rng, count);
            picks.extend(chosen.map(|odds| odds.letter.as_char()));
        }
        Move::Pick(picks)
    }

    /// `None` if it is time to answer.
    fn hangman(&self, rng: &mut impl Rng) -> Option<Move> {
        let Position { view, analysis } = &self.position;
        let Detail::Hangman(Tally { lives, wrong, .. }) = view.detail else {
            return None;
        };
        let odds = match self.level {
            BotLevel::Easy => any_likely(&analysis.odds, rng),
            BotLevel::Contestant | BotLevel::Medium | BotLevel::Hard
                if self.position.answer(HANGMAN_ANSWER).is_some() =>
            {
                None
            }
            BotLevel::Contestant | BotLevel::Medium => analysis.letter(None),
            BotLevel::Hard => analysis.letter(lives.map(|lives| lives.get().saturating_sub(wrong))),
        };
        odds.map(|odds| Move::Guess(odds.letter.as_char()))
    }
}

/// Draws one of the first few of `odds`, favouring the likelier ones.
fn any_likely(odds: &[Odds], rng: &mut impl Rng) -> Option<Odds> {
    let few = &odds[..odds.len().min(EASY_CHOICES)];
    let chosen = few.choose_weighted(rng, |odds| odds.chance + 0.15);
    chosen.ok().copied()
}
