//! How the hard bot weighs spinning, buying and solving.

use super::position::{MANY_WRONG_ANSWERS, Position};
use super::show;
use crate::engine::{Detail, MYSTERY_PRIZE, Money, Space, Turn};
use crate::solver::Odds;

/// An action, with the letter that the bot has in mind.
#[derive(Clone, Copy)]
pub enum Action {
    Spin(Odds),
    Buy(Odds),
    Wild(Odds),
    Solve,
}

/// The hard bot tries no answer less likely than this while it can call a likelier letter.
const MIN_CONFIDENCE: f32 = 0.5;
/// The confidence that it needs after many wrong answers, which show that its odds are poor.
const CAUTIOUS_CONFIDENCE: f32 = 0.8;
/// What winning a round is worth in itself, in typical spins. Money alone would make the bot
/// spin away most rounds.
const WIN_VALUE: f32 = 14.0;

fn first_best<T>(options: impl Iterator<Item = (T, f32)>) -> Option<T> {
    let best = options.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|(option, _)| option)
}

/// Values a position as the chance of winning the round, times what winning it would be worth.
pub struct Stakes<'a> {
    position: &'a Position<'a>,
    spaces: &'a [Space],
    money: f32,
    minimum: f32,
    vowel_cost: f32,
    typical_value: f32,
    /// What the richest rival would win instead, or `None` for a player alone.
    rival: Option<f32>,
    /// The chance that the best answer is right.
    confidence: f32,
    /// What the consonants still hidden may yet pay.
    hidden_value: f32,
}

impl<'a> Stakes<'a> {
    /// `None` unless the round is played with the wheel.
    pub fn new(position: &'a Position<'a>) -> Option<Self> {
        let Detail::Wheel {
            ref money,
            vowel_cost,
            minimum,
            ref wheel,
            ..
        } = position.view.detail
        else {
            return None;
        };
        let seat = position.view.seat?;
        let (spaces, typical_value) = (wheel.spaces(), show::typical_value(wheel));
        let rivals = money.iter().enumerate().filter(|&(other, _)| other != seat);
        let consonants: f32 = position.letters(false).map(|odds| odds.count).sum();
        Some(Self {
            position,
            spaces,
            money: money[seat] as f32,
            minimum: minimum as f32,
            vowel_cost: vowel_cost as f32,
            typical_value,
            rival: rivals
                .map(|(_, &money)| money.max(minimum) as f32)
                .reduce(f32::max),
            confidence: position.confidence(),
            hidden_value: 0.3 * consonants * typical_value,
        })
    }

    /// The vowel or consonant that is worth most.
    pub fn most_valuable_letter(&self, vowel: bool) -> Option<Odds> {
        let (money, value) = if vowel {
            (self.money - self.vowel_cost, 0.0)
        } else if let Turn::Consonant { value } = self.position.view.turn {
            (self.money, value as f32)
        } else {
            (self.money, self.typical_value)
        };
        let letters = self.position.letters(vowel).take(5);
        first_best(letters.map(|odds| (odds, self.calling(odds, money, value))))
    }

    pub fn best_action(&self, consonant: Option<Odds>, vowel: Option<Odds>) -> Action {
        let likeliest = consonant
            .iter()
            .chain(&vowel)
            .map(|odds| odds.chance)
            .fold(0.0, f32::max);
        let least = if self.position.view.wrong_answers.len() < MANY_WRONG_ANSWERS {
            MIN_CONFIDENCE.min(likeliest)
        } else {
            CAUTIOUS_CONFIDENCE
        };
        let solve = (self.confidence > least).then(|| (Action::Solve, self.solving()));
        let spin = consonant.map(|odds| (Action::Spin(odds), self.spinning(odds)));
        let change = self.money - self.vowel_cost;
        let buy = vowel.map(|odds| (Action::Buy(odds), self.calling(odds, change, 0.0)));
        first_best([solve, spin, buy].into_iter().flatten()).unwrap_or(Action::Solve)
    }

    /// Whether to give up `stake` for an even chance of the Mystery prize or Bankrupt.
    pub fn is_worth_flipping(&self, stake: Money) -> bool {
        let richer = self.money - stake as f32 + MYSTERY_PRIZE as f32;
        let flipping = self
            .with_turn(richer, self.confidence)
            .midpoint(self.without_turn(0.0));
        flipping > self.with_turn(self.money, self.confidence)
    }

    fn solving(&self) -> f32 {
        self.confidence * self.prize(self.money)
            + (1.0 - self.confidence) * self.without_turn(self.money)
    }

    fn spinning(&self, consonant: Odds) -> f32 {
        let confidence = self.position.analysis.confidence_after(consonant.letter);
        let outcomes = self.spaces.iter().map(|space| match *space {
            Space::Money(_) | Space::WildCard | Space::Mystery => {
                self.outcome(consonant, confidence, self.money, space.value() as f32)
            }
            Space::LoseATurn => self.without_turn(self.money),
            Space::Bankrupt => self.without_turn(0.0),
        });
        outcomes.sum::<f32>() / self.spaces.len() as f32
    }

    fn calling(&self, odds: Odds, money: f32, value: f32) -> f32 {
        let confidence = self.position.analysis.confidence_after(odds.letter);
        self.outcome(odds, confidence, money, value)
    }

    /// The worth of calling a letter that pays `value` a cell. `confidence` applies if it is found.
    fn outcome(&self, odds: Odds, confidence: f32, money: f32, value: f32) -> f32 {
        let earned = value * odds.count / odds.chance.max(f32::MIN_POSITIVE);
        let found = self.with_turn(money + earned, confidence);
        odds.chance * found + (1.0 - odds.chance) * self.without_turn(money)
    }

    /// The worth of keeping the turn.
    fn with_turn(&self, money: f32, confidence: f32) -> f32 {
        (0.5 + 0.5 * confidence) * (self.prize(money) + self.unearned())
    }

    /// The worth of losing the turn. The more obvious the answer, the less often it comes back.
    fn without_turn(&self, money: f32) -> f32 {
        let chance = match self.rival {
            Some(_) => 0.05 + 0.25 * (1.0 - self.confidence),
            None => 0.6 + 0.35 * self.confidence,
        };
        chance * (self.prize(money) + self.unearned())
    }

    /// Expected later earnings. They fall to nothing as the answer becomes known.
    fn unearned(&self) -> f32 {
        (1.0 - self.confidence) * self.hidden_value
    }

    /// The worth of winning, which includes keeping a rival from winning.
    fn prize(&self, money: f32) -> f32 {
        money.max(self.minimum) + self.rival.unwrap_or(0.0) + WIN_VALUE * self.typical_value
    }
}
