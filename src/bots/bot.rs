//! The easy, medium and hard bots.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::position::{HANGMAN_ANSWER, Position, Thresholds};
use super::show;
use super::stakes::{Action, Stakes};
use crate::engine::{Money, Move, Turn};
use crate::solver::Odds;

/// An easy bot picks among this many of the likeliest letters.
const EASY_CHOICES: usize = 6;
/// The easy and medium bots buy a vowel that is at least this likely.
const LIKELY_VOWEL: f32 = 0.6;
/// They flip the Mystery wedge when they risk less than this share of its prize.
const SMALL_RISK: f32 = 0.3;
/// An easy bot answers in the Wheel, in a toss-up and in the Final Spin only when it is this sure.
const EASY_ANSWER: Thresholds = Thresholds::new(0.85, 0.6);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skill {
    Easy,
    Medium,
    Hard,
}

impl Skill {
    /// Even the hard bot waits for some letters, so that a person has a chance to buzz.
    pub fn buzzing(self) -> Thresholds {
        match self {
            Self::Easy => EASY_ANSWER,
            Self::Medium => Thresholds::new(0.55, 0.85),
            Self::Hard => Thresholds::new(0.35, 0.7),
        }
    }

    /// In the Final Spin a wrong answer costs no more than a pass, but it helps the others.
    pub fn final_answer(self) -> Thresholds {
        match self {
            Self::Easy => EASY_ANSWER,
            Self::Medium => Thresholds::new(0.0, 0.5),
            Self::Hard => Thresholds::new(0.0, 0.15),
        }
    }
}

/// A computer player in one position.
pub struct Bot<'a> {
    pub skill: Skill,
    pub position: &'a Position<'a>,
}

impl Bot<'_> {
    /// A legal move for `seat`. In a toss-up `None` is a pass.
    pub fn choose(&self, seat: usize, rng: &mut impl Rng) -> Option<Move> {
        let (position, is_easy) = (self.position, self.skill == Skill::Easy);
        let mut letter = |vowel| self.letter(vowel, rng).map(|odds| odds.letter.as_char());
        let choice = match position.view.turn {
            Turn::Buzz => Some(Move::Buzz(
                seat,
                Some(position.answer(self.skill.buzzing())?),
            )),
            Turn::Guess => self.hangman(rng),
            Turn::Action { spin, buy, wild } => match self.action(spin, buy, wild) {
                Action::Spin(_) => Some(Move::Spin),
                Action::Buy(_) => letter(true).map(|vowel| Move::Buy(Some(vowel))),
                Action::Wild(odds) => Some(Move::Wild(Some(odds.letter.as_char()))),
                Action::Solve => None,
            },
            Turn::Consonant { .. } => letter(false).map(Move::Guess),
            Turn::Vowel => letter(true).map(Move::Guess),
            Turn::Pick { consonants, vowels } => Some(self.pick(consonants, vowels, rng)),
            Turn::Mystery { stake } => Some(Move::Flip(self.flips(stake))),
            Turn::FinalSpin => Some(Move::Spin),
            Turn::Letter if is_easy => any_likely(&position.analysis.odds, rng).map(guess),
            Turn::Letter => self.final_letter().map(guess),
            Turn::SolveOrPass => {
                (!position.is_ready(self.skill.final_answer())).then_some(Move::Pass)
            }
            Turn::Choose if is_easy => {
                let count = position.view.detail.categories().len();
                Some(Move::Choose(rng.random_range(0..count.max(1))))
            }
            Turn::Choose => Some(Move::Choose(show::clearest_category(position.view))),
            Turn::Answer | Turn::Try { .. } | Turn::Study | Turn::Recall => None,
        };
        Some(choice.unwrap_or_else(|| position.solve()))
    }

    /// Only the hard bot weighs the money, and only in a round that is played with the wheel.
    fn stakes(&self) -> Option<Stakes<'_>> {
        (self.skill == Skill::Hard).then(|| Stakes::new(self.position))?
    }

    pub fn action(&self, spin: bool, buy: bool, wild: bool) -> Action {
        let view = self.position.view;
        if view.pattern.is_complete() {
            return Action::Solve;
        }
        let mut consonants = self.position.letters(false).take(5).filter(|_| wild);
        if let Some(odds) = consonants.find(|&odds| show::is_worth_wild_card(view, odds)) {
            return Action::Wild(odds);
        }
        let consonant = self.best_letter(false).filter(|_| spin);
        let vowel = self.best_letter(true).filter(|_| buy);
        if let Some(stakes) = self.stakes() {
            return stakes.best_action(consonant, vowel);
        }
        let thresholds = match self.skill {
            Skill::Easy => EASY_ANSWER,
            Skill::Medium | Skill::Hard => Thresholds::new(0.0, 0.8),
        };
        match (consonant, vowel) {
            _ if self.position.is_ready(thresholds) => Action::Solve,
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

    /// Whether it gives up `stake` to flip the Mystery wedge.
    pub fn flips(&self, stake: Money) -> bool {
        match self.stakes() {
            Some(stakes) => stakes.is_worth_flipping(stake),
            None => show::mystery_risk(self.position.view) < SMALL_RISK,
        }
    }

    /// In the Final Spin only consonants pay, so the hard bot prefers one that is nearly as likely.
    pub fn final_letter(&self) -> Option<Odds> {
        let likeliest = self.position.analysis.letter(None)?;
        let consonants = self.position.letters(false);
        let close = consonants.filter(|odds| odds.chance >= 0.9 * likeliest.chance);
        let richest = close.max_by(|a, b| a.count.total_cmp(&b.count));
        richest
            .filter(|_| self.skill == Skill::Hard)
            .or(Some(likeliest))
    }

    pub fn best_letter(&self, vowel: bool) -> Option<Odds> {
        match self.stakes() {
            Some(stakes) => stakes.most_valuable_letter(vowel),
            None => self.position.letters(vowel).next(),
        }
    }

    fn letter(&self, vowel: bool, rng: &mut impl Rng) -> Option<Odds> {
        match self.skill {
            Skill::Easy => any_likely(&self.position.letters(vowel).collect::<Vec<_>>(), rng),
            Skill::Medium | Skill::Hard => self.best_letter(vowel),
        }
    }

    fn pick(&self, consonants: usize, vowels: usize, rng: &mut impl Rng) -> Move {
        let spare = if self.skill == Skill::Easy { 2 } else { 0 };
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
        let Position { view, analysis } = self.position;
        let lives_left = view.detail.tally()?.lives_left();
        let odds = match self.skill {
            Skill::Easy => any_likely(&analysis.odds, rng),
            Skill::Medium | Skill::Hard if self.position.is_ready(HANGMAN_ANSWER) => None,
            Skill::Medium => analysis.letter(None),
            Skill::Hard => analysis.letter(lives_left),
        };
        odds.map(guess)
    }
}

fn guess(odds: Odds) -> Move {
    Move::Guess(odds.letter.as_char())
}

/// Draws one of the first few of `odds`, favouring the likelier ones.
fn any_likely(odds: &[Odds], rng: &mut impl Rng) -> Option<Odds> {
    let few = &odds[..odds.len().min(EASY_CHOICES)];
    let chosen = few.choose_weighted(rng, |odds| odds.chance + 0.15);
    chosen.ok().copied()
}
