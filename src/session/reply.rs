//! What a session asks for, and what it answers.

use super::{HangmanPicture, Hint, Verb};
use crate::engine::{self, Ending, Event, Misfit, Player, PuzzleError, Turn, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    PlayerCount,
    Name(usize),
    /// Typed unseen.
    Secret,
    Turn(Turn),
}

/// Where a game stands, without its secrets or its seed.
#[derive(Clone, Copy, Debug)]
pub struct PublicState<'a> {
    /// Empty until everyone is seated.
    pub players: &'a [Player],
    /// `None` before, between and after rounds.
    pub view: Option<&'a View>,
    pub prompt: Option<Prompt>,
    pub has_wheel: bool,
    pub is_over: bool,
    pub can_undo: bool,
    /// Whether a drawn look leaves out the lines that only the coursework needs.
    pub is_friendly: bool,
    pub picture: HangmanPicture,
}

/// A line that the session was fed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub origin: Origin,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Typed,
    Unseen,
    Decided,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub events: Vec<Event>,
    pub note: Option<Note>,
    /// Whether the players should see the board afresh.
    pub shows_board: bool,
    /// A name or a secret read like a move, as when a script has skipped the set-up.
    pub looks_like_move: bool,
    /// The whole answer that a person offered, whether it was taken or refused.
    pub answer: Option<String>,
}

/// The part of a reply that is about the conversation rather than the game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Note {
    Refused(Refusal),
    Hint(Hint),
    Help,
    Board,
    /// For the front end to carry out.
    Save(String),
    Quit,
}

/// Why a line was not taken. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Refusal {
    Rule(engine::Refusal),
    LineTooLong,
    NotAPositiveInteger,
    TooManyPlayers,
    NameTooLong,
    Puzzle(PuzzleError),
    /// Several characters, or none, where one letter or a command was wanted.
    NotOneLetter {
        meant: Option<Verb>,
        as_long_as_secret: bool,
    },
    UnknownCommand {
        meant: Option<Verb>,
    },
    /// The command belongs to another kind of round, or the line is no decision that fits.
    NotNow(Option<Verb>),
    NeedsArgument(Verb),
    TakesNoArgument(Verb),
    UnknownPlayer,
    NoClue,
    NothingToUndo,
    /// In a forgiving game, the answer cannot be what the board hides.
    Misfit {
        why: Misfit,
        meant: Option<Verb>,
    },
    /// In a lesson, the answer suits the clue, but another word is wanted.
    Synonym,
    /// In a lesson, the answer is a piece of the entry that may not stand alone.
    Fragment,
    /// In a lesson, the line is a request such as `skip`.
    NotAnAnswer,
    UnknownCategory,
    HintsAreOff,
    NoHintsLeft,
    /// The turn has no choice that a hint could help with.
    NoHintNow,
}

impl From<engine::Refusal> for Refusal {
    fn from(refusal: engine::Refusal) -> Self {
        Self::Rule(refusal)
    }
}

impl Reply {
    /// What `board` answers, and what a resumed game opens with.
    pub fn board() -> Self {
        Self {
            note: Some(Note::Board),
            shows_board: true,
            ..Self::default()
        }
    }

    pub fn quits(&self) -> bool {
        matches!(self.note, Some(Note::Quit))
    }

    pub fn undoes(&self) -> bool {
        matches!(self.events[..], [Event::Undone(_)])
    }

    /// Whether the players are to be told all that is known of the round, as after `board`.
    pub fn recaps(&self) -> bool {
        self.note == Some(Note::Board) || self.undoes()
    }

    /// The end of a round, if the line has ended one. No line ends two.
    pub fn ending(&self) -> Option<&Ending> {
        self.events.iter().find_map(|event| match event {
            Event::Ended(ending) => Some(&**ending),
            _ => None,
        })
    }

    /// The events of the round that has ended, if one has, and those of the round now in play.
    pub fn events_by_round(&self) -> (&[Event], &[Event]) {
        let is_earlier = |event: &&Event| !matches!(event, Event::Announced { .. });
        let count = self
            .ending()
            .map_or(0, |_| self.events.iter().take_while(is_earlier).count());
        self.events.split_at(count)
    }

    pub fn refusal(&self) -> Option<Refusal> {
        match self.note {
            Some(Note::Refused(refusal)) => Some(refusal),
            _ => None,
        }
    }

    /// Whether the line moved the game on, so that a saved game must keep it.
    pub fn advanced(&self) -> bool {
        matches!(self.note, None | Some(Note::Hint(_)))
    }
}
