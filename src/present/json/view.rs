//! What the players see.

use std::num::NonZeroU32;

use serde::Serialize;

use crate::engine::{self, Letter, Money, Segment, TossUpKind, Wheel};

/// Keeps each reply small, however long a round goes on.
const MOST_WRONG_ANSWERS: usize = 100;

/// What the players see. It holds no secret and no seed.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct View<'a> {
    round: Round,
    rounds: u32,
    pattern: String,
    cells: Vec<Option<&'a str>>,
    called: String,
    category: Option<&'a str>,
    clue: Option<&'a str>,
    wrong_answers: &'a [String],
    players: Vec<Player<'a>>,
    seat: Option<usize>,
    language: Option<&'a str>,
    letters: String,
    vowels: String,
    forgiving: bool,
    hints_left: Option<u32>,
    wild_card: Option<usize>,
    /// What a right answer pays now, in a toss-up whose prize falls.
    #[serde(skip_serializing_if = "Option::is_none")]
    prize: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<Money>,
    #[serde(flatten)]
    detail: Detail<'a>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Detail<'a> {
    Hangman {
        guesses: u32,
        wrong: u32,
        lives: Option<NonZeroU32>,
    },
    Wheel {
        wheel: Vec<Space>,
        position: usize,
        vowel_cost: Money,
        #[serde(skip_serializing_if = "Option::is_none")]
        turns_left: Option<u32>,
    },
    FinalSpin {
        wheel: Vec<Space>,
        position: usize,
        value: Option<Money>,
    },
    TossUp {
        may_buzz: &'a [bool],
    },
    Bonus {
        picked: String,
        categories: &'a [String],
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Player<'a> {
    name: &'a str,
    bot: Option<&'a str>,
    money: Money,
    bank: Money,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Round {
    kind: &'static str,
    number: Option<u32>,
}

/// A space on the wheel: its dollars, or else its name.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Space {
    Money(Money),
    Named(&'static str),
}

impl<'a> From<&'a engine::View> for View<'a> {
    fn from(view: &'a engine::View) -> Self {
        let player = |(seat, player): (usize, &'a engine::Player)| Player {
            name: &player.name,
            bot: player.bot.map(|level| level.name()),
            money: view.detail.money().map_or(0, |money| money[seat]),
            bank: view.banks[seat],
        };
        let (pattern, language) = (&view.pattern, view.pattern.language());
        let too_many = view.wrong_answers.len().saturating_sub(MOST_WRONG_ANSWERS);
        Self {
            round: view.segment.into(),
            rounds: view.rounds,
            pattern: pattern.masked("_"),
            cells: pattern.cells().collect(),
            called: letters(pattern.called()),
            category: view.category.as_deref(),
            clue: view.clue.as_deref(),
            wrong_answers: &view.wrong_answers[too_many..],
            players: view.players.iter().enumerate().map(player).collect(),
            seat: view.seat,
            language: language.code(),
            letters: letters(language.letters()),
            vowels: letters(language.letters().filter(|letter| letter.is_vowel())),
            forgiving: view.forgiving,
            hints_left: view.hints_left,
            wild_card: view.wild_card,
            prize: view.falling_prize(),
            par: view.par,
            detail: (&view.detail).into(),
        }
    }
}

impl<'a> From<&'a engine::Detail> for Detail<'a> {
    fn from(detail: &'a engine::Detail) -> Self {
        let spaces = |wheel: &Wheel| wheel.spaces().iter().map(|&space| space.into()).collect();
        match *detail {
            engine::Detail::Hangman(tally) => Self::Hangman {
                guesses: tally.guesses,
                wrong: tally.wrong,
                lives: tally.lives,
            },
            engine::Detail::Wheel {
                ref wheel,
                position,
                vowel_cost,
                turns_left,
                ..
            } => Self::Wheel {
                wheel: spaces(wheel),
                position,
                vowel_cost,
                turns_left,
            },
            engine::Detail::FinalSpin {
                ref wheel,
                position,
                value,
                ..
            } => Self::FinalSpin {
                wheel: spaces(wheel),
                position,
                value,
            },
            engine::Detail::TossUp { ref may_buzz } => Self::TossUp { may_buzz },
            engine::Detail::Bonus {
                ref picked,
                ref categories,
            } => Self::Bonus {
                picked: letters(picked.iter().copied()),
                categories,
            },
        }
    }
}

impl From<Segment> for Round {
    fn from(segment: Segment) -> Self {
        let (kind, number) = match segment {
            Segment::Hangman(number) => ("hangman", Some(number)),
            Segment::Spelling { word, again: false } => ("spelling", Some(word)),
            Segment::Spelling { word, again: true } => ("spelling_again", Some(word)),
            Segment::Wheel(number, _) => ("wheel", Some(number)),
            Segment::TossUp(
                TossUpKind::Opening | TossUpKind::First | TossUpKind::Second | TossUpKind::Falling,
            ) => ("toss_up", None),
            Segment::TossUp(TossUpKind::Triple(number)) => ("triple_toss_up", Some(number.into())),
            Segment::FinalSpin => ("final_spin", None),
            Segment::TossUp(TossUpKind::TieBreak) => ("tie_break", None),
            Segment::Bonus => ("bonus", None),
        };
        Self { kind, number }
    }
}

impl From<engine::Space> for Space {
    fn from(space: engine::Space) -> Self {
        match space {
            engine::Space::Money(amount) => Self::Money(amount),
            engine::Space::Bankrupt => Self::Named("bankrupt"),
            engine::Space::LoseATurn => Self::Named("lose_a_turn"),
            engine::Space::WildCard => Self::Named("wild_card"),
            engine::Space::Mystery => Self::Named("mystery"),
        }
    }
}

pub fn letters(letters: impl Iterator<Item = Letter>) -> String {
    letters.map(Letter::as_char).collect()
}
