//! What happens in a match.

use super::{Letter, Mark, Money, Segment, Space, Tally, View};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Event {
    /// The first round is next. The players and the secret may be still to come.
    Opened(Segment),
    /// Another round is next.
    Announced {
        segment: Segment,
        /// The one seat that plays it, in the bonus round.
        finalist: Option<usize>,
    },
    Started {
        segment: Segment,
        category: Option<String>,
        /// Where the wheel stands, in the first round that uses it.
        space: Option<Space>,
    },
    /// A guess in Hangman, of a letter or of the whole secret.
    Guessed {
        letter: Option<Letter>,
        right: bool,
        tally: Tally,
    },
    /// The verdict on a word of a lesson.
    Marked {
        mark: Mark,
        typed: Option<String>,
        /// The form of the entry that the answer is compared with.
        wanted: String,
    },
    /// A word that was shown for study is hidden again.
    Covered,
    Wheel(WheelEvent),
    /// One of a limited number of turns has ended.
    TurnLost {
        left: u32,
    },
    OnlyVowelsLeft,
    NoVowelsLeft,
    CellTurned(usize),
    Buzzed {
        seat: usize,
        answer: Option<String>,
    },
    LockedOut(usize),
    LettersGiven(Vec<Letter>),
    LettersPicked {
        letters: Vec<Letter>,
        count: usize,
    },
    /// A forgiving round's puzzle has a letter such as ß, which an answer may spell as two.
    LigatureHidden,
    /// A seat has chosen not to answer, or its turn has been skipped.
    Passed(usize),
    /// This line has been taken back, with all that followed it.
    Undone(String),
    WildCardTaken(usize),
    WildCardPlayed {
        seat: usize,
        value: Money,
    },
    WildCardLost(usize),
    /// `prize` is what the Mystery wedge hid, or `None` for Bankrupt.
    Flipped {
        seat: usize,
        prize: Option<Money>,
    },
    /// A seat has left the Mystery wedge unflipped.
    Kept {
        seat: usize,
        amount: Money,
    },
    /// A seat has won all of the Triple Toss-Up, for this much in all.
    Swept {
        seat: usize,
        total: Money,
    },
    /// The Final Spin has fixed what each consonant is worth.
    ValueFixed(Money),
    /// A letter called in the Final Spin, where a vowel neither earns nor costs.
    FinalCall {
        seat: usize,
        letter: Letter,
        count: usize,
        amount: Money,
    },
    CategoryChosen {
        seat: usize,
        category: String,
    },
    TimeUp,
    /// A team's right guess in Hangman.
    Scored {
        seat: usize,
        points: u64,
    },
    /// Every team's points, after a round of Hangman.
    Scores(Vec<u64>),
    /// The end of a match between teams. More than one seat is a tie.
    TeamsWon {
        seats: Vec<usize>,
        points: u64,
    },
    Clue(String),
    Ended(Box<Ending>),
    /// Every seat's bank.
    Standings(Vec<Money>),
    /// The end of a match for money. More than one seat is a tie.
    Champions {
        seats: Vec<usize>,
        total: Money,
    },
    /// The end of a match of Hangman.
    Summary {
        rounds: u32,
        missed: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// The last view of the round: the secret shows, the prize is banked, and it is nobody's move.
    pub view: View,
    /// In a lesson it is the whole entry, of which the board has one form.
    pub secret: String,
    pub winner: Option<usize>,
    /// What the winner banks, or what a lost bonus round would have paid.
    pub prize: Money,
    pub hints: u32,
}

/// What came of a move in a [`WheelRound`](crate::WheelRound).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum WheelEvent {
    /// The wheel stopped.
    #[non_exhaustive]
    Spun {
        /// Who spun.
        seat: usize,
        /// Where it stopped.
        space: Space,
    },
    /// A consonant was guessed, or a vowel bought.
    #[non_exhaustive]
    Called {
        /// Who called it.
        seat: usize,
        /// The plain letter.
        letter: Letter,
        /// How many cells it filled.
        count: usize,
        /// What the consonant earned, or the vowel cost.
        amount: Money,
    },
    /// An answer was given.
    #[non_exhaustive]
    Answered {
        /// Who gave it.
        seat: usize,
        /// Whether it solved the puzzle.
        right: bool,
    },
}
