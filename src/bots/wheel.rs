//! Whether to spin, buy or solve.

use super::strategy::{Bot, PATIENCE, Thresholds};
use crate::engine::{Detail, Level, Space, Turn};
use crate::solver::Odds;

/// An action, with the letter that the bot has in mind.
#[derive(Clone, Copy)]
pub enum Action {
    Spin(Odds),
    Buy(Odds),
    Solve,
}

const EASY: Thresholds = Thresholds {
    shown: 0.85,
    sure: 0.6,
};
const MEDIUM: Thresholds = Thresholds {
    shown: 0.0,
    sure: 0.8,
};
/// A plain player buys a vowel that is at least this likely.
const LIKELY_VOWEL: f32 = 0.6;
/// The hard bot tries no answer less likely than this while it can call a likelier letter.
const LEAST_SURE: f32 = 0.5;
/// What winning a round is worth in itself, in typical spins. Money alone would make the bot
/// spin away most rounds.
const GLORY: f32 = 14.0;

pub fn action(bot: &Bot) -> Action {
    let Turn::Action { spin, buy } = bot.view.turn else {
        return Action::Solve;
    };
    if bot.view.pattern.is_complete() {
        return Action::Solve;
    }
    let consonant = bot.best_letter(false).filter(|_| spin);
    let vowel = bot.best_letter(true).filter(|_| buy);
    let thresholds = match (bot.level, Stakes::new(bot)) {
        (Level::Hard, Some(stakes)) => return stakes.best_action(consonant, vowel),
        (Level::Easy, _) => EASY,
        _ => MEDIUM,
    };
    match (consonant, vowel) {
        _ if bot.answer(thresholds).is_some() => Action::Solve,
        (Some(consonant), Some(vowel)) if vowel.chance >= LIKELY_VOWEL.min(consonant.chance) => {
            Action::Buy(vowel)
        }
        (Some(consonant), _) => Action::Spin(consonant),
        (None, Some(vowel)) => Action::Buy(vowel),
        (None, None) => Action::Solve,
    }
}

/// The vowel or consonant that is worth most, if this is a round for money.
pub fn richest_letter(bot: &Bot, vowel: bool) -> Option<Odds> {
    let stakes = Stakes::new(bot)?;
    let value = match bot.view.turn {
        Turn::Consonant { value } => value as f32,
        _ => stakes.typical_value,
    };
    let worth = |odds: Odds| {
        if vowel {
            stakes.buying(odds)
        } else {
            stakes.calling(odds, value)
        }
    };
    let letters = bot.letters(vowel).take(5).map(|odds| (odds, worth(odds)));
    first_best(letters)
}

fn first_best<T>(options: impl Iterator<Item = (T, f32)>) -> Option<T> {
    let best = options.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|(option, _)| option)
}

/// Values a position as the chance of winning the round, times what winning it would be worth.
struct Stakes<'a> {
    bot: &'a Bot<'a>,
    spaces: &'a [Space],
    money: f32,
    minimum: f32,
    vowel_cost: f32,
    typical_value: f32,
    /// What the richest rival would win instead, or `None` for a player alone.
    rival: Option<f32>,
    /// The chance that the best answer is right.
    sure: f32,
    /// What the consonants still hidden may yet pay.
    prospects: f32,
}

impl<'a> Stakes<'a> {
    fn new(bot: &'a Bot<'a>) -> Option<Self> {
        let Detail::Wheel {
            ref money,
            vowel_cost,
            minimum,
            ref wheel,
            ..
        } = bot.view.detail
        else {
            return None;
        };
        let seat = bot.view.seat?;
        let pay = |space: &Space| match *space {
            Space::Money(value) => value as f32,
            Space::Bankrupt | Space::LoseATurn => 0.0,
        };
        let spaces = wheel.spaces();
        let typical_value = spaces.iter().map(pay).sum::<f32>() / spaces.len() as f32;
        let rivals = money.iter().enumerate().filter(|&(other, _)| other != seat);
        let consonants: f32 = bot.letters(false).map(|odds| odds.count).sum();
        Some(Self {
            bot,
            spaces,
            money: money[seat] as f32,
            minimum: minimum as f32,
            vowel_cost: vowel_cost as f32,
            typical_value,
            rival: rivals
                .map(|(_, &money)| money.max(minimum) as f32)
                .reduce(f32::max),
            sure: bot.sure(),
            prospects: 0.3 * consonants * typical_value,
        })
    }

    fn best_action(&self, consonant: Option<Odds>, vowel: Option<Odds>) -> Action {
        let likeliest = consonant
            .iter()
            .chain(&vowel)
            .map(|odds| odds.chance)
            .fold(0.0, f32::max);
        // After many wrong answers the odds are suspect, and letters are the way on.
        let least = if self.bot.view.wrong_answers.len() < PATIENCE {
            LEAST_SURE.min(likeliest)
        } else {
            MEDIUM.sure
        };
        let solve = (self.sure > least).then(|| (Action::Solve, self.solving()));
        let spin = consonant.map(|odds| (Action::Spin(odds), self.spinning(odds)));
        let buy = vowel.map(|odds| (Action::Buy(odds), self.buying(odds)));
        first_best([solve, spin, buy].into_iter().flatten()).unwrap_or(Action::Solve)
    }

    fn solving(&self) -> f32 {
        self.sure * self.prize(self.money) + (1.0 - self.sure) * self.without_turn(self.money)
    }

    fn spinning(&self, consonant: Odds) -> f32 {
        let sure = self.bot.reading.clarity_after(consonant.letter);
        let outcomes = self.spaces.iter().map(|space| match *space {
            Space::Money(value) => self.outcome(consonant, sure, self.money, value as f32),
            Space::LoseATurn => self.without_turn(self.money),
            Space::Bankrupt => self.without_turn(0.0),
        });
        outcomes.sum::<f32>() / self.spaces.len() as f32
    }

    fn calling(&self, consonant: Odds, value: f32) -> f32 {
        self.outcome(
            consonant,
            self.bot.reading.clarity_after(consonant.letter),
            self.money,
            value,
        )
    }

    fn buying(&self, vowel: Odds) -> f32 {
        self.outcome(
            vowel,
            self.bot.reading.clarity_after(vowel.letter),
            self.money - self.vowel_cost,
            0.0,
        )
    }

    /// Calling a letter that pays `value` a cell, and that if found leaves the bot this `sure`.
    fn outcome(&self, odds: Odds, sure: f32, money: f32, value: f32) -> f32 {
        let earned = value * odds.count / odds.chance.max(f32::MIN_POSITIVE);
        let found = (0.5 + 0.5 * sure) * (self.prize(money + earned) + self.unearned());
        odds.chance * found + (1.0 - odds.chance) * self.without_turn(money)
    }

    /// The plainer the answer, the less likely that the turn comes back.
    fn without_turn(&self, money: f32) -> f32 {
        let chance = match self.rival {
            Some(_) => 0.05 + 0.25 * (1.0 - self.sure),
            None => 0.6 + 0.35 * self.sure,
        };
        chance * (self.prize(money) + self.unearned())
    }

    /// Once the answer is known, each further spin is weighed by itself.
    fn unearned(&self) -> f32 {
        (1.0 - self.sure) * self.prospects
    }

    /// Winning also keeps a rival from winning.
    fn prize(&self, money: f32) -> f32 {
        money.max(self.minimum) + self.rival.unwrap_or(0.0) + GLORY * self.typical_value
    }
}
