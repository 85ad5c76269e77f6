//! Computer players, and the advice that the best of them gives. They see only a [`View`].

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::engine::{Detail, Letter, Level, Move, Pattern, Tally, Turn, View};
use crate::solver::{ENGLISH, Knowledge, Odds, Reading, Tried, percent};

use super::wheel::{self, Action};
use crate::session::Hint;

/// An easy bot picks among this many of the likeliest letters.
const EASY_CHOICES: usize = 6;
/// In Hangman a letter is never riskier than an answer, so an answer must be all but certain.
const HANGMAN_SURE: f32 = 0.99;
/// Wrong answers after which bots that can call no letter give the round up.
pub(super) const PATIENCE: usize = 8;

/// When a bot is ready to answer.
#[derive(Clone, Copy)]
pub(super) struct Thresholds {
    /// The share of the letters that must show.
    pub(super) shown: f32,
    /// The chance that the answer must have.
    pub(super) sure: f32,
}

/// A bot thinking about one position.
pub(super) struct Bot<'a> {
    pub(super) level: Level,
    pub(super) view: &'a View,
    pub(super) reading: Reading<'a>,
}

/// The model that bots and hints think with.
#[derive(Clone, Copy)]
pub struct Strategy(pub(super) &'static [u8]);

impl Strategy {
    pub const ENGLISH: Self = Self(ENGLISH);

    /// The move of the bot in `seat`, which is always legal. In a toss-up `None` is a pass.
    pub fn choose(
        self,
        view: &View,
        seat: usize,
        level: Level,
        rng: &mut impl Rng,
    ) -> Option<Move> {
        if view.turn == Turn::Buzz && shown(&view.pattern) < buzzing(level).shown {
            return None;
        }
        let pattern = narrowed(view);
        let bot = Bot::new(self, view, &pattern, level);
        let mut letter = |vowel| bot.letter(vowel, rng).map(|odds| odds.letter.as_char());
        let choice = match view.turn {
            Turn::Buzz => {
                return bot
                    .answer(buzzing(level))
                    .map(|answer| Move::Buzz(seat, Some(answer)));
            }
            Turn::Guess => bot.hangman(rng),
            Turn::Action { .. } => match wheel::action(&bot) {
                Action::Spin(_) => Some(Move::Spin),
                Action::Buy(_) => letter(true).map(|vowel| Move::Buy(Some(vowel))),
                Action::Solve => bot.is_stuck().then_some(Move::GiveUp),
            },
            Turn::Consonant { .. } => letter(false).map(Move::Guess),
            Turn::Vowel => letter(true).map(Move::Guess),
            Turn::Pick { consonants, vowels } => {
                Some(Move::Pick(bot.picks(consonants, vowels, rng)))
            }
            Turn::Answer | Turn::Try { .. } => None,
        };
        Some(choice.unwrap_or_else(|| Move::Solve(Some(bot.last_resort()))))
    }

    /// What the hard bot would do, short of the answer.
    pub fn advise(self, view: &View) -> Hint {
        let pattern = narrowed(view);
        let bot = Bot::new(self, view, &pattern, Level::Hard);
        let odds = match view.turn {
            Turn::Action { .. } => match wheel::action(&bot) {
                Action::Spin(Odds { letter, chance, .. }) => {
                    return Hint::Spin {
                        letter,
                        chance: percent(chance),
                    };
                }
                Action::Buy(Odds { letter, chance, .. }) => {
                    return Hint::Buy {
                        letter,
                        chance: percent(chance),
                    };
                }
                Action::Solve => None,
            },
            Turn::Buzz if bot.sure() < buzzing(Level::Hard).sure => return Hint::Wait,
            Turn::Guess => bot.reading.letter(None),
            Turn::Consonant { .. }
            | Turn::Pick {
                consonants: 1.., ..
            } => bot.best_letter(false),
            Turn::Vowel | Turn::Pick { .. } => bot.best_letter(true),
            Turn::Answer | Turn::Buzz | Turn::Try { .. } => None,
        };
        match odds {
            Some(Odds { letter, chance, .. }) => Hint::Guess {
                letter,
                chance: percent(chance),
            },
            None if pattern.is_complete() => Hint::Solve { chance: 100 },
            None => Hint::Solve {
                chance: percent(bot.sure()),
            },
        }
    }

    /// Every letter that may be called, likeliest first.
    pub fn likeliest_letters(self, view: &View) -> Vec<Letter> {
        let odds = Bot::new(self, view, &view.pattern, Level::Hard)
            .reading
            .odds;
        odds.iter().map(|odds| odds.letter).collect()
    }
}

/// Even the hard bot waits for some letters, so that a person has a chance to buzz.
fn buzzing(level: Level) -> Thresholds {
    match level {
        Level::Easy => Thresholds {
            shown: 0.85,
            sure: 0.6,
        },
        Level::Medium => Thresholds {
            shown: 0.55,
            sure: 0.85,
        },
        Level::Hard => Thresholds {
            shown: 0.35,
            sure: 0.7,
        },
    }
}

/// The share of the letters that show.
fn shown(pattern: &Pattern) -> f32 {
    let text = pattern.text();
    let shown = text
        .chars()
        .filter_map(|c| pattern.alphabet().letter(c))
        .count();
    shown as f32 / (shown + text.matches(Pattern::HIDDEN).count()).max(1) as f32
}

/// The pattern, less the letters that the game has said are not hidden in it.
fn narrowed(view: &View) -> Pattern {
    let pattern = &view.pattern;
    let (
        Turn::Action { spin, buy },
        Detail::Wheel {
            money, vowel_cost, ..
        },
        Some(seat),
    ) = (view.turn, &view.detail, view.seat)
    else {
        return pattern.clone();
    };
    let no_vowels = !buy && money[seat] >= *vowel_cost;
    let is_out = |&letter: &Letter| {
        pattern.is_called(letter) || if letter.is_vowel() { no_vowels } else { !spin }
    };
    let called = pattern.alphabet().letters().filter(is_out).collect();
    Pattern::new(pattern.text().to_owned(), pattern.alphabet(), called)
}

impl<'a> Bot<'a> {
    pub(super) fn new(
        Strategy(model): Strategy,
        view: &'a View,
        pattern: &'a Pattern,
        level: Level,
    ) -> Self {
        let knowledge = match level {
            Level::Easy => Knowledge::Childlike(model),
            Level::Medium | Level::Hard => Knowledge::Brisk(model),
        };
        let reading = Reading::new(
            &knowledge,
            pattern,
            view.category.as_deref(),
            &view.wrong_answers,
        );
        Self {
            level,
            view,
            reading,
        }
    }

    /// The vowels or consonants that nobody has called or picked, likeliest first.
    pub(super) fn letters(&self, vowel: bool) -> impl Iterator<Item = Odds> {
        let left: Vec<_> = self.view.letters_left().collect();
        let odds = self.reading.odds.iter().copied();
        odds.filter(move |odds| odds.letter.is_vowel() == vowel && left.contains(&odds.letter))
    }

    pub(super) fn best_letter(&self, vowel: bool) -> Option<Odds> {
        match self.level {
            Level::Hard => wheel::richest_letter(self, vowel),
            Level::Easy | Level::Medium => None,
        }
        .or_else(|| self.letters(vowel).next())
    }

    pub(super) fn letter(&self, vowel: bool, rng: &mut impl Rng) -> Option<Odds> {
        match self.level {
            Level::Easy => carelessly(&self.letters(vowel).collect::<Vec<_>>(), rng),
            Level::Medium | Level::Hard => self.best_letter(vowel),
        }
    }

    pub(super) fn picks(&self, consonants: usize, vowels: usize, rng: &mut impl Rng) -> Vec<char> {
        let spare = if self.level == Level::Easy { 2 } else { 0 };
        let mut picks = Vec::new();
        for (vowel, count) in [(false, consonants), (true, vowels)] {
            let likeliest: Vec<_> = self.letters(vowel).take(count + spare).collect();
            picks.extend(
                likeliest
                    .sample(rng, count)
                    .map(|odds| odds.letter.as_char()),
            );
        }
        picks
    }

    pub(super) fn hangman(&self, rng: &mut impl Rng) -> Option<Move> {
        let lives = match self.view.detail {
            Detail::Hangman(Tally { lives, wrong, .. }) => {
                lives.map(|lives| lives.get().saturating_sub(wrong))
            }
            _ => None,
        };
        let odds = match self.level {
            Level::Easy => carelessly(&self.reading.odds, rng),
            _ if self
                .answer(Thresholds {
                    shown: 0.5,
                    sure: HANGMAN_SURE,
                })
                .is_some() =>
            {
                None
            }
            Level::Medium => self.reading.letter(None),
            Level::Hard => self.reading.letter(lives),
        };
        odds.map(|odds| Move::Guess(odds.letter.as_char()))
    }

    /// The chance that the best answer is right.
    pub(super) fn sure(&self) -> f32 {
        self.reading
            .answers()
            .next()
            .map_or(0.0, |answer| answer.chance())
    }

    pub(super) fn answer(&self, thresholds: Thresholds) -> Option<String> {
        let answer = self.reading.answers().next()?;
        let is_ready =
            shown(&self.view.pattern) >= thresholds.shown && answer.chance() >= thresholds.sure;
        is_ready.then(|| answer.text().to_owned())
    }

    /// The best answer that nobody has tried. With none left it is the board and a shrug, which
    /// passes the turn.
    pub(super) fn last_resort(&self) -> String {
        if let Some(answer) = self.reading.answers().next() {
            return answer.text().to_owned();
        }
        let tried = Tried::new(&self.view.wrong_answers);
        let board = self.view.pattern.masked("?");
        let shrugs = (1..).map(|number| format!("{board} ({number})"));
        let mut untried = std::iter::once(board.clone()).chain(shrugs);
        untried.find(|shrug| !tried.has(shrug)).unwrap_or_default()
    }

    /// Whether only bots are playing, none can call a letter, and their answers have failed.
    pub(super) fn is_stuck(&self) -> bool {
        let view = self.view;
        let Detail::Wheel {
            money, vowel_cost, ..
        } = &view.detail
        else {
            return false;
        };
        view.turn
            == Turn::Action {
                spin: false,
                buy: false,
            }
            && !view.pattern.is_complete()
            && view.wrong_answers.len() >= PATIENCE
            && view.players.iter().all(|player| player.bot.is_some())
            && (money.iter().all(|&money| money < *vowel_cost)
                || self.letters(true).next().is_none())
    }
}

/// One of the first few of `odds`, the likelier the more often.
fn carelessly(odds: &[Odds], rng: &mut impl Rng) -> Option<Odds> {
    let few = &odds[..odds.len().min(EASY_CHOICES)];
    few.choose_weighted(rng, |odds| odds.chance + 0.15)
        .ok()
        .copied()
}
