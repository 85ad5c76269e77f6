//! A bot that plays like a person on the show.
//!
//! The solver reads a board far sooner than people do. So this bot ignores the solver's answer
//! until it "recognises" the puzzle, which takes a share of the letters that differs from one
//! puzzle to the next. Until then it calls popular letters, leaning towards those that fit.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::position::{Position, Thresholds, share_shown};
use super::show;
use crate::engine::{Detail, Letter, Move, Pattern, Turn, View};
use crate::solver::Odds;

/// The least and the most of a puzzle that must show before it is recognised.
const WHEEL_SHARE: (f32, f32) = (0.4, 0.7);
const TOSS_UP_SHARE: (f32, f32) = (0.45, 0.85);
const BONUS_SHARE: (f32, f32) = (0.55, 0.84);
const HANGMAN_SHARE: (f32, f32) = (0.5, 0.75);
/// How much less has to show for each wrong answer in the bonus round. Thinking aloud helps.
const BONUS_SECOND_THOUGHTS: f32 = 0.02;
/// With less than this showing in the bonus round, even a lucky guess would look like cheating.
const BONUS_GUESSING_SHARE: f32 = 0.4;
/// The chance of an answer that is probably wrong, but that a person might think of.
const NEAR_MISS: Range<f32> = 0.005..0.1;
/// How often it calls a letter that is popular without looking whether it fits.
const CARELESSNESS: f64 = 0.12;
/// People seldom call the rarest few letters unless they know the answer.
const RARE_LETTERS: usize = 4;
/// It buys a vowel this often when the best one seems certain, and less often otherwise.
const EAGERNESS_TO_BUY: f32 = 0.8;
/// The chance that it spins again when it knows the answer and has no money yet.
const DARING: f32 = 0.85;
/// With this many typical spins' worth of money at stake, it dares half as often.
const COMFORTABLE_SPINS: f32 = 5.0;
/// It never flips the Mystery wedge when it risks more than this share of the prize.
const MOST_MYSTERY_RISK: f32 = 0.7;

pub struct Contestant<'a> {
    position: &'a Position<'a>,
    seat: usize,
    /// The answer, once it has recognised the puzzle.
    answer: Option<String>,
}

/// What the contestant in `seat` needs in order to recognise the puzzle.
pub fn thresholds(view: &View, seat: usize) -> Thresholds {
    let ((least, most), confidence) = match view.detail {
        Detail::Hangman(_) => (HANGMAN_SHARE, 0.85),
        Detail::Wheel { .. } | Detail::FinalSpin { .. } => (WHEEL_SHARE, 0.7),
        Detail::TossUp { .. } => (TOSS_UP_SHARE, 0.7),
        Detail::Bonus { .. } => {
            let help = BONUS_SECOND_THOUGHTS * view.wrong_answers.len() as f32;
            ((BONUS_SHARE.0 - help, BONUS_SHARE.1 - help), 0.3)
        }
    };
    Thresholds::new(least + (most - least) * difficulty(view, seat), confidence)
}

/// How hard the puzzle is for `seat`, from 0 to 1. It is drawn from what stays the same through a
/// round, so that a contestant does not know the answer on one turn and forget it on the next.
fn difficulty(view: &View, seat: usize) -> f32 {
    let words = view.pattern.text().split(' ');
    let lengths = words.map(|word| crate::engine::cells(word).count() as u64);
    let category = view.category.iter().flat_map(|name| name.bytes());
    let parts = lengths
        .chain(category.map(u64::from))
        .chain(view.banks.iter().copied());
    let seed = parts.fold(seat as u64, |seed, part| {
        seed.wrapping_mul(1_000_003) ^ part
    });
    Xoshiro256PlusPlus::seed_from_u64(seed).random()
}

impl<'a> Contestant<'a> {
    pub fn new(position: &'a Position<'a>, seat: usize) -> Self {
        let view = position.view;
        let is_legible = !has_long_blank_word(&view.pattern);
        let answer = match view.pattern.is_complete() {
            true => Some(view.pattern.masked("")),
            false => position
                .answer(thresholds(view, seat))
                .filter(|_| is_legible),
        };
        Self {
            position,
            seat,
            answer,
        }
    }

    /// A legal move. In a toss-up `None` is a pass.
    pub fn choose(&self, rng: &mut impl Rng) -> Option<Move> {
        let view = self.position.view;
        let choice = match view.turn {
            Turn::Buzz => return Some(Move::Buzz(self.seat, Some(self.answer.clone()?))),
            Turn::Guess if self.answer.is_some() => None,
            Turn::Guess | Turn::Consonant { .. } | Turn::Vowel | Turn::Letter => {
                let legal: Vec<_> = view.legal_letters().collect();
                self.letter(&legal, rng)
                    .map(|letter| Move::Guess(letter.as_char()))
            }
            Turn::Action { wild: true, .. } if let Some(wild) = self.wild_card(rng) => Some(wild),
            Turn::Action { spin, buy, .. } => self.action(spin, buy, rng),
            Turn::Mystery { .. } => {
                let bearable = rng.random_range(0.05..MOST_MYSTERY_RISK);
                Some(Move::Flip(show::mystery_risk(view) < bearable))
            }
            Turn::FinalSpin => Some(Move::Spin),
            Turn::SolveOrPass => self.answer.is_none().then_some(Move::Pass),
            Turn::Choose => Some(Move::Choose(
                rng.random_range(0..view.detail.categories().len().max(1)),
            )),
            Turn::Pick { consonants, vowels } => Some(self.pick(consonants, vowels, rng)),
            Turn::Try { .. } if self.answer.is_none() => Some(self.flounder()),
            Turn::Try { .. } | Turn::Answer | Turn::Study | Turn::Recall => None,
        };
        Some(choice.unwrap_or_else(|| self.position.solve()))
    }

    /// Spends the Wild Card if the consonant that it has in mind seems worth it.
    fn wild_card(&self, rng: &mut impl Rng) -> Option<Move> {
        let consonants: Vec<_> = self
            .position
            .letters(false)
            .map(|odds| odds.letter)
            .collect();
        let letter = self.letter(&consonants, rng)?;
        let mut odds = self
            .position
            .letters(false)
            .find(|odds| odds.letter == letter)?;
        if self.answer.is_none() {
            (odds.chance, odds.count) = (self.hope(odds), self.hope(odds));
        }
        show::is_worth_wild_card(self.position.view, odds)
            .then_some(Move::Wild(Some(letter.as_char())))
    }

    /// `None` to solve.
    fn action(&self, spin: bool, buy: bool, rng: &mut impl Rng) -> Option<Move> {
        let view = self.position.view;
        if self.answer.is_some() {
            return (spin && rng.random::<f32>() < self.daring()).then_some(Move::Spin);
        }
        let vowels = self.position.letters(true);
        let hope = vowels.map(|odds| self.hope(odds)).fold(0.0, f32::max);
        if buy && (!spin || rng.random::<f32>() < EAGERNESS_TO_BUY * hope) {
            let vowels: Vec<_> = view.legal_letters().collect();
            return Some(Move::Buy(Some(self.letter(&vowels, rng)?.as_char())));
        }
        spin.then_some(Move::Spin)
    }

    /// The chance that it spins for more money although it knows the answer.
    fn daring(&self) -> f32 {
        let Some((wheel, _)) = self.position.view.detail.wheel() else {
            return 0.0;
        };
        let best = self.position.letters(false).next();
        if best.is_none_or(|odds| odds.chance < 0.7) {
            return 0.0;
        }
        let spins =
            show::own_money(self.position.view) as f32 / show::typical_value(wheel).max(1.0);
        DARING / (1.0 + spins / COMFORTABLE_SPINS)
    }

    fn pick(&self, consonants: usize, vowels: usize, rng: &mut impl Rng) -> Move {
        let mut picks = Vec::new();
        for (vowel, count) in [(false, consonants), (true, vowels)] {
            let mut left: Vec<_> = self
                .position
                .letters(vowel)
                .map(|odds| odds.letter)
                .collect();
            for _ in 0..count {
                picks.extend(self.letter(&left, rng).map(Letter::as_char));
                left.retain(|letter| !picks.contains(&letter.as_char()));
            }
        }
        Move::Pick(picks)
    }

    /// In the bonus round, without the answer: it tries near misses and then gives up.
    fn flounder(&self) -> Move {
        let view = self.position.view;
        let mut others = self.position.answers().skip(1).take(20);
        let near_miss =
            others.find(|answer| !answer.is_invented() && NEAR_MISS.contains(&answer.chance()));
        match near_miss.filter(|_| share_shown(&view.pattern) >= BONUS_GUESSING_SHARE) {
            Some(answer) => Move::Solve(Some(answer.text().to_owned())),
            None => Move::GiveUp,
        }
    }

    /// One of `legal`.
    fn letter(&self, legal: &[Letter], rng: &mut impl Rng) -> Option<Letter> {
        let odds = self.position.analysis.odds.iter().copied();
        let odds: Vec<_> = odds.filter(|odds| legal.contains(&odds.letter)).collect();
        let is_careless = rng.random_bool(CARELESSNESS);
        let appeal = |&odds: &Odds| match &self.answer {
            // In the Final Spin any letter may be called, but only a consonant pays.
            Some(_) if odds.letter.is_vowel() => 0.001 * odds.count.powi(4),
            Some(_) => odds.count.powi(4) * self.popularity(odds.letter),
            None if is_careless => self.popularity(odds.letter),
            None => self.hope(odds).powi(4),
        };
        let chosen = odds.choose_weighted(rng, appeal).ok().or(odds.first());
        chosen.map(|odds| odds.letter)
    }

    /// How likely a letter seems. The more of the board shows, the closer it is to the truth.
    fn hope(&self, odds: Odds) -> f32 {
        let insight = 0.1 + 0.7 * share_shown(&self.position.view.pattern);
        insight * odds.chance + (1.0 - insight) * self.popularity(odds.letter)
    }

    /// About how often a letter is in a phrase.
    fn popularity(&self, letter: Letter) -> f32 {
        let by_frequency = self.position.view.pattern.language().by_frequency();
        let rank = by_frequency
            .iter()
            .take_while(|&&other| other != letter)
            .count();
        if rank + RARE_LETTERS >= by_frequency.len() {
            return 0.005;
        }
        0.85 * 0.91_f32.powi(rank as i32)
    }
}

/// Naming a long word of which nothing shows would look like cheating.
fn has_long_blank_word(pattern: &Pattern) -> bool {
    let is_blank = |word: &str| {
        word.matches(Pattern::HIDDEN).count() >= 5 && !word.contains(char::is_alphabetic)
    };
    pattern.text().split([' ', '-']).any(is_blank)
}
