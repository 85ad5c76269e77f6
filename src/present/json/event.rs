//! What happens in a game.

use serde::Serialize;

use super::daily::{Daily, DailyWheel};
use super::practice::{ClassProgress, Practice};
use super::view::{Round, Space, letters};
use crate::engine::{self, Letter, Money, WheelEvent};
use crate::session::Hint;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event<'a> {
    RoundAnnounced {
        round: Round,
    },
    RoundStarted {
        round: Round,
        category: Option<&'a str>,
    },
    Guessed {
        letter: Option<char>,
        correct: bool,
        guesses: u32,
        wrong: u32,
    },
    Marked {
        mark: String,
        typed: Option<&'a str>,
        wanted: &'a str,
    },
    Covered,
    Spun {
        seat: usize,
        space: Space,
    },
    Called(Call),
    Bought(Call),
    Answered {
        seat: usize,
        correct: bool,
    },
    TurnLost {
        left: u32,
    },
    OnlyVowelsLeft,
    NoVowelsLeft,
    CellTurned {
        cell: usize,
    },
    Buzzed {
        seat: usize,
        answer: Option<&'a str>,
    },
    LockedOut {
        seat: usize,
    },
    LettersGiven {
        letters: String,
    },
    LettersPicked {
        letters: String,
        count: usize,
    },
    LigatureHidden,
    Passed {
        seat: usize,
    },
    Undone {
        command: &'a str,
    },
    WildCardTaken {
        seat: usize,
    },
    WildCardPlayed {
        seat: usize,
        value: Money,
    },
    WildCardLost {
        seat: usize,
    },
    Flipped {
        seat: usize,
        prize: Option<Money>,
    },
    Kept {
        seat: usize,
        amount: Money,
    },
    Swept {
        seat: usize,
        total: Money,
    },
    ValueFixed {
        value: Money,
    },
    CategoryChosen {
        seat: usize,
        category: &'a str,
    },
    TimeUp,
    Scored {
        seat: usize,
        points: u64,
    },
    Clue {
        clue: &'a str,
    },
    RoundEnded {
        round: Round,
        secret: &'a str,
        winner: Option<usize>,
        prize: Money,
        hints: u32,
    },
    Standings {
        banks: &'a [Money],
    },
    Champions {
        seats: &'a [usize],
        total: Money,
    },
    Summary {
        rounds: u32,
        missed: &'a [String],
    },
    BotMoved {
        command: &'a str,
    },
    Hint {
        advice: &'a str,
        letter: Option<char>,
        chance: Option<u8>,
    },
    Help {
        text: &'a str,
    },
    Saved {
        ok: bool,
        error: Option<&'a str>,
    },
    StudentInfo {
        lines: &'a [String],
    },
    Daily(Daily<'a>),
    DailyWheel(DailyWheel<'a>),
    Practice(Practice<'a>),
    Progress(ClassProgress<'a>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Call {
    seat: usize,
    letter: char,
    count: usize,
    amount: Money,
}

impl<'a> From<&'a engine::Event> for Event<'a> {
    fn from(event: &'a engine::Event) -> Self {
        use engine::Event::*;
        match *event {
            Opened(segment) | Announced { segment, .. } => Self::RoundAnnounced {
                round: segment.into(),
            },
            Started {
                segment,
                ref category,
                ..
            } => Self::RoundStarted {
                round: segment.into(),
                category: category.as_deref(),
            },
            Guessed {
                letter,
                right,
                tally,
            } => Self::Guessed {
                letter: letter.map(Letter::as_char),
                correct: right,
                guesses: tally.guesses,
                wrong: tally.wrong,
            },
            Marked {
                mark,
                ref typed,
                ref wanted,
            } => Self::Marked {
                mark: mark.name().replace(' ', "_"),
                typed: typed.as_deref(),
                wanted,
            },
            Covered => Self::Covered,
            Wheel(WheelEvent::Spun { seat, space }) => Self::Spun {
                seat,
                space: space.into(),
            },
            Wheel(WheelEvent::Called {
                seat,
                letter,
                count,
                amount,
            })
            | FinalCall {
                seat,
                letter,
                count,
                amount,
            } => {
                let is_bought = letter.is_vowel() && matches!(event, Wheel(_));
                let kind = if is_bought {
                    Self::Bought
                } else {
                    Self::Called
                };
                kind(Call {
                    seat,
                    letter: letter.as_char(),
                    count,
                    amount,
                })
            }
            Wheel(WheelEvent::Answered { seat, right }) => Self::Answered {
                seat,
                correct: right,
            },
            TurnLost { left } => Self::TurnLost { left },
            OnlyVowelsLeft => Self::OnlyVowelsLeft,
            NoVowelsLeft => Self::NoVowelsLeft,
            CellTurned(cell) => Self::CellTurned { cell },
            Buzzed { seat, ref answer } => Self::Buzzed {
                seat,
                answer: answer.as_deref(),
            },
            LockedOut(seat) => Self::LockedOut { seat },
            LettersGiven(ref given) => Self::LettersGiven {
                letters: letters(given.iter().copied()),
            },
            LettersPicked {
                letters: ref picked,
                count,
            } => Self::LettersPicked {
                letters: letters(picked.iter().copied()),
                count,
            },
            LigatureHidden => Self::LigatureHidden,
            Passed(seat) => Self::Passed { seat },
            Undone(ref command) => Self::Undone { command },
            WildCardTaken(seat) => Self::WildCardTaken { seat },
            WildCardPlayed { seat, value } => Self::WildCardPlayed { seat, value },
            WildCardLost(seat) => Self::WildCardLost { seat },
            Flipped { seat, prize } => Self::Flipped { seat, prize },
            Kept { seat, amount } => Self::Kept { seat, amount },
            Swept { seat, total } => Self::Swept { seat, total },
            ValueFixed(value) => Self::ValueFixed { value },
            CategoryChosen { seat, ref category } => Self::CategoryChosen { seat, category },
            TimeUp => Self::TimeUp,
            Scored { seat, points } => Self::Scored { seat, points },
            Clue(ref clue) => Self::Clue { clue },
            Ended(ref ending) => Self::RoundEnded {
                round: ending.view.segment.into(),
                secret: &ending.secret,
                winner: ending.winner,
                prize: ending.prize,
                hints: ending.hints,
            },
            Standings(ref banks) | Scores(ref banks) => Self::Standings { banks },
            Champions { ref seats, total } => Self::Champions { seats, total },
            TeamsWon { ref seats, points } => Self::Champions {
                seats,
                total: points,
            },
            Summary { rounds, ref missed } => Self::Summary { rounds, missed },
        }
    }
}

impl From<Hint> for Event<'_> {
    fn from(hint: Hint) -> Self {
        let (advice, letter, chance) = hint.parts();
        Self::Hint {
            advice,
            letter: letter.map(Letter::as_char),
            chance,
        }
    }
}
