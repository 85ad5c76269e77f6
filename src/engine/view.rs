//! What the players can see. It holds no seed, and no secret unless that is shown for study.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::{Letter, Money, Pattern, Player, Programme, Segment, TossUpKind, Wheel};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub segment: Segment,
    /// How many numbered rounds the match has.
    pub rounds: u32,
    pub pattern: Pattern,
    pub category: Option<String>,
    /// Once it has been asked for.
    pub clue: Option<String>,
    pub wrong_answers: Vec<String>,
    pub players: Arc<[Player]>,
    pub banks: Vec<Money>,
    /// Whose move it is. In a toss-up it is nobody's until someone buzzes.
    pub seat: Option<usize>,
    pub turn: Turn,
    pub detail: Detail,
    pub programme: Programme,
    /// Whether answers are compared by their letters alone, and refused if they cannot fit.
    pub forgiving: bool,
    /// Whether people may `undo` and `skip`.
    pub house_rules: bool,
    /// How many hints are left for whoever may move, if they are limited.
    pub hints_left: Option<u32>,
    /// The seat that holds the Wild Card.
    pub wild_card: Option<usize>,
    /// The winnings to beat.
    pub par: Option<Money>,
}

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A letter or an answer, in Hangman.
    Guess,
    /// Solving is always allowed.
    Action {
        spin: bool,
        buy: bool,
        /// The Wild Card may be played.
        wild: bool,
    },
    Consonant {
        value: Money,
    },
    Vowel,
    Answer,
    Buzz,
    Pick {
        consonants: usize,
        vowels: usize,
    },
    Try {
        left: u32,
    },
    /// Flip the Mystery wedge, or keep what its consonant earned.
    Mystery {
        stake: Money,
    },
    /// The spin that fixes the Final Spin's value.
    FinalSpin,
    /// Any letter, in the Final Spin.
    Letter,
    /// An answer or a pass, in the Final Spin.
    SolveOrPass,
    /// One of the bonus round's categories. The board is empty until then.
    Choose,
    /// The word shows, until the learner is ready to have it covered.
    Study,
    /// The word that has just been corrected, from memory.
    Recall,
}

/// What only one kind of round has.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    Hangman(Tally),
    Wheel {
        money: Vec<Money>,
        vowel_cost: Money,
        /// The least that solving pays.
        minimum: Money,
        /// Counting the one in play, if they are limited.
        turns_left: Option<u32>,
        wheel: Wheel,
        position: usize,
        /// Whether anyone has spun in this round.
        is_spun: bool,
    },
    TossUp {
        may_buzz: Vec<bool>,
    },
    Bonus {
        picked: Vec<Letter>,
        /// The categories to choose from, until one is chosen.
        categories: Vec<String>,
    },
    FinalSpin {
        money: Vec<Money>,
        /// What each consonant pays, once the wheel has been spun.
        value: Option<Money>,
        wheel: Wheel,
        position: usize,
    },
}

/// The counts of a round of Hangman.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub guesses: u32,
    pub wrong: u32,
    pub lives: Option<NonZeroU32>,
}

/// What the better Mystery wedge hides.
pub const MYSTERY_PRIZE: Money = 10_000;

impl Detail {
    /// The counts, if the round is one of Hangman.
    pub fn tally(&self) -> Option<Tally> {
        match *self {
            Self::Hangman(tally) => Some(tally),
            _ => None,
        }
    }

    /// The bonus round's categories, until one is chosen.
    pub fn categories(&self) -> &[String] {
        match self {
            Self::Bonus { categories, .. } => categories,
            _ => &[],
        }
    }

    /// Each seat's money in this round, if it is played for money.
    pub fn money(&self) -> Option<&[Money]> {
        match self {
            Self::Wheel { money, .. } | Self::FinalSpin { money, .. } => Some(money),
            Self::Hangman(_) | Self::TossUp { .. } | Self::Bonus { .. } => None,
        }
    }

    /// The round's wheel and where it stands, if it has one.
    pub fn wheel(&self) -> Option<(&Wheel, usize)> {
        match self {
            Self::Wheel {
                wheel, position, ..
            }
            | Self::FinalSpin {
                wheel, position, ..
            } => Some((wheel, *position)),
            Self::Hangman(_) | Self::TossUp { .. } | Self::Bonus { .. } => None,
        }
    }
}

impl Tally {
    /// `None` if the round has no limit.
    pub fn lives_left(self) -> Option<u32> {
        Some(self.lives?.get().saturating_sub(self.wrong))
    }
}

impl Turn {
    /// Whether an answer may be given now.
    pub fn allows_answer(self) -> bool {
        match self {
            Self::Guess
            | Self::Action { .. }
            | Self::Answer
            | Self::Buzz
            | Self::Try { .. }
            | Self::SolveOrPass
            | Self::Recall => true,
            Self::Consonant { .. }
            | Self::Vowel
            | Self::Pick { .. }
            | Self::Mystery { .. }
            | Self::FinalSpin
            | Self::Letter
            | Self::Choose
            | Self::Study => false,
        }
    }

    /// Whether a line is an answer as it stands.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Answer | Self::Try { .. } | Self::Recall)
    }
}

impl View {
    /// Whether this is Hangman between teams, whose banks are then their points.
    pub fn has_teams(&self) -> bool {
        matches!(self.detail, Detail::Hangman(_)) && Player::are_teams(&self.players)
    }

    /// What a right answer pays now, in a toss-up whose prize falls.
    pub fn falling_prize(&self) -> Option<Money> {
        let kind = TossUpKind::Falling;
        (self.segment == Segment::TossUp(kind)).then(|| kind.prize_at(&self.pattern))
    }

    /// Whether it is someone's turn, and another seat could have it.
    pub fn has_turn_to_skip(&self) -> bool {
        self.seat.is_some() && self.players.len() > 1 && self.segment != Segment::Bonus
    }

    pub fn player(&self) -> Option<&Player> {
        self.players.get(self.seat?)
    }

    /// The letters that may be named now: guessed, bought or picked.
    pub fn legal_letters(&self) -> impl Iterator<Item = Letter> + Clone {
        let (consonant, vowel) = match self.turn {
            Turn::Guess | Turn::Letter => (true, true),
            Turn::Consonant { .. } => (true, false),
            Turn::Vowel => (false, true),
            Turn::Action { buy, .. } => (false, buy),
            Turn::Pick { consonants, vowels } => (consonants > 0, vowels > 0),
            Turn::Answer
            | Turn::Buzz
            | Turn::Try { .. }
            | Turn::Mystery { .. }
            | Turn::FinalSpin
            | Turn::SolveOrPass
            | Turn::Choose
            | Turn::Study
            | Turn::Recall => (false, false),
        };
        let wanted = move |letter: &Letter| if letter.is_vowel() { vowel } else { consonant };
        self.letters_left().filter(wanted)
    }

    /// The letters that nobody has called or picked.
    pub fn letters_left(&self) -> impl Iterator<Item = Letter> + Clone {
        let picked = match &self.detail {
            Detail::Bonus { picked, .. } => picked.as_slice(),
            _ => &[],
        };
        let uncalled = self.pattern.uncalled();
        uncalled.filter(|letter| !picked.contains(letter))
    }

    /// The seats that may buzz in now.
    pub fn buzzers(&self) -> impl Iterator<Item = usize> + Clone {
        let may_buzz = match (self.turn, &self.detail) {
            (Turn::Buzz, Detail::TossUp { may_buzz }) => may_buzz.as_slice(),
            _ => &[],
        };
        (0..may_buzz.len()).filter(|&seat| may_buzz[seat])
    }

    /// The seats of the people who may buzz in now.
    pub fn people_at_buzzers(&self) -> impl Iterator<Item = usize> {
        self.buzzers()
            .filter(|&seat| self.players[seat].is_person())
    }

    pub fn person_may_buzz(&self) -> bool {
        self.people_at_buzzers().next().is_some()
    }

    pub fn bot_may_buzz(&self) -> bool {
        self.buzzers().any(|seat| !self.players[seat].is_person())
    }
}
