//! A copy of what the players see. It outlives the move, so that the next drawing can tell what
//! is new, a spin can start from it, and a round that has ended can still be shown.

use crate::engine::{Detail, Letter, LetterSet, Money, Pattern, Segment, Tally, Turn, View, Wheel};
use crate::session::{Verb, legal_moves};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub segment: Segment,
    pub rounds: u32,
    pub pattern: Pattern,
    pub category: Option<String>,
    pub clue: Option<String>,
    pub wrong_answers: Vec<String>,
    pub seats: Vec<Seat>,
    pub moves: Vec<Verb>,
    pub unused: LetterSet,
    /// The letters of which one must be named now.
    pub wanted: LetterSet,
    pub props: Props,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub name: String,
    pub score: Money,
    /// What earlier rounds won, when the score is this round's.
    pub bank: Option<Money>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting,
    Current,
    LockedOut,
    Winner,
}

/// What only one kind of round has.
#[derive(Clone, Debug, PartialEq)]
pub enum Props {
    Hangman(Tally),
    Wheel {
        wheel: Wheel,
        position: usize,
        vowel_cost: Money,
    },
    TossUp,
    Bonus {
        picked: Vec<Letter>,
    },
}

impl Table {
    pub fn new(view: &View) -> Self {
        let is_naming = matches!(
            view.turn,
            Turn::Consonant { .. } | Turn::Vowel | Turn::Pick { .. }
        );
        let moves = legal_moves(view).into_iter().map(|legal| legal.verb);
        Self {
            segment: view.segment,
            rounds: view.rounds,
            pattern: view.pattern.clone(),
            category: view.category.clone(),
            clue: view.clue.clone(),
            wrong_answers: view.wrong_answers.to_vec(),
            seats: seats(view),
            // A player who is giving an answer has no move left to choose.
            moves: moves.filter(|_| view.turn != Turn::Answer).collect(),
            unused: view.letters_left().collect(),
            wanted: view.legal_letters().filter(|_| is_naming).collect(),
            props: match &view.detail {
                Detail::Hangman(tally) => Props::Hangman(*tally),
                Detail::Wheel {
                    wheel,
                    position,
                    vowel_cost,
                    ..
                } => Props::Wheel {
                    wheel: wheel.clone(),
                    position: *position,
                    vowel_cost: *vowel_cost,
                },
                Detail::TossUp { .. } => Props::TossUp,
                Detail::FinalSpin {
                    wheel, position, ..
                } => Props::Wheel {
                    wheel: wheel.clone(),
                    position: *position,
                    vowel_cost: 0,
                },
                Detail::Bonus { picked, .. } => Props::Bonus {
                    picked: picked.to_vec(),
                },
            },
        }
    }

    /// This table with the wheel passing `passing`, while nothing can be chosen.
    pub fn spinning(&self, passing: usize) -> Self {
        let mut table = self.clone();
        table.moves.clear();
        if let Props::Wheel { position, .. } = &mut table.props {
            *position = passing;
        }
        table
    }

    /// The cells that show here and were hidden on `before`.
    pub fn revealed_since(&self, before: &Self) -> Vec<usize> {
        let pairs = before.pattern.cells().zip(self.pattern.cells()).enumerate();
        let fresh = pairs.filter(|(_, (then, now))| then.is_none() && now.is_some());
        fresh.map(|(place, _)| place).collect()
    }
}

fn seats(view: &View) -> Vec<Seat> {
    let any_banked = view.banks.iter().any(|&bank| bank > 0);
    let seat = |(number, &bank): (usize, &Money)| {
        let (score, bank) = match &view.detail {
            Detail::Wheel { money, .. } => (money[number], any_banked.then_some(bank)),
            _ => (bank, None),
        };
        let standing = match &view.detail {
            _ if view.seat == Some(number) => Standing::Current,
            Detail::TossUp { may_buzz } if !may_buzz[number] => Standing::LockedOut,
            _ => Standing::Waiting,
        };
        Seat {
            name: view.players[number].name.clone(),
            score,
            bank,
            standing,
        }
    };
    match &view.detail {
        Detail::Hangman(_) => Vec::new(),
        _ => view.banks.iter().enumerate().map(seat).collect(),
    }
}
