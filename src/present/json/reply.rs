//! A reply, with its refusal and its prompt.

use serde::Serialize;

use super::view::View;
use crate::engine::{self, Turn};
use crate::present::{Page, plain};
use crate::session::{self, PublicState, legal_lines};

pub const VERSION: u32 = 1;

/// All that follows from one line of input.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Reply<'a, Event> {
    version: u32,
    events: Vec<Event>,
    #[serde(flatten)]
    standing: Standing<'a>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Standing<'a> {
    pub refusal: Option<Refusal>,
    pub view: Option<View<'a>>,
    pub prompt: Option<Prompt>,
    pub over: bool,
}

/// Why a line was not taken. It has changed nothing.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Refusal {
    code: &'static str,
    message: String,
}

/// What is wanted next.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Prompt {
    kind: &'static str,
    text: String,
    legal: Vec<String>,
}

impl<Event> Reply<'_, Event> {
    /// The reply that follows a game, with a single event and no view or prompt.
    pub fn closing(event: Event, over: bool) -> Self {
        Self {
            version: VERSION,
            events: vec![event],
            standing: Standing {
                refusal: None,
                view: None,
                prompt: None,
                over,
            },
        }
    }
}

impl Refusal {
    pub fn new(why: session::Refusal, message: String) -> Self {
        let code = code(why);
        Self { code, message }
    }
}

impl Prompt {
    pub fn of(state: PublicState<'_>) -> Option<Self> {
        let mut text = Page::default();
        plain::prompt(&mut text, state);
        Some(Self {
            kind: kind(state.prompt?),
            text: text.text().trim_end().to_owned(),
            legal: state.view.map(legal_lines).unwrap_or_default(),
        })
    }
}

pub fn code(refusal: session::Refusal) -> &'static str {
    use engine::Refusal::*;
    use session::Refusal;
    match refusal {
        Refusal::Rule(NotALetter(_)) => "not_a_letter",
        Refusal::Rule(AlreadyCalled(_)) => "already_called",
        Refusal::Rule(AlreadyTried) => "already_tried",
        Refusal::Rule(EmptyAnswer) => "empty_answer",
        Refusal::Rule(IsVowel(_)) => "is_vowel",
        Refusal::Rule(IsConsonant(_)) => "is_consonant",
        Refusal::Rule(SpinFirst) => "spin_first",
        Refusal::Rule(CannotAfford { .. }) => "cannot_afford",
        Refusal::Rule(NoVowelsLeft) => "no_vowels_left",
        Refusal::Rule(NoConsonantsLeft) => "no_consonants_left",
        Refusal::Rule(Committed) => "committed",
        Refusal::Rule(LockedOut) => "locked_out",
        Refusal::Rule(NoSuchMove) | Refusal::NotNow(_) => "not_now",
        Refusal::LineTooLong => "line_too_long",
        Refusal::NotAPositiveInteger => "not_a_positive_integer",
        Refusal::TooManyPlayers => "too_many_players",
        Refusal::NameTooLong => "name_too_long",
        Refusal::Puzzle(engine::PuzzleError::NoLetters) => "puzzle_has_no_letters",
        Refusal::Puzzle(engine::PuzzleError::TooLong) => "puzzle_too_long",
        Refusal::NotOneLetter { .. } => "not_one_letter",
        Refusal::UnknownCommand { .. } => "unknown_command",
        Refusal::NeedsArgument(_) => "needs_argument",
        Refusal::TakesNoArgument(_) => "takes_no_argument",
        Refusal::UnknownPlayer => "unknown_player",
        Refusal::Misfit { .. } | Refusal::Fragment => "does_not_fit",
        Refusal::Synonym => "synonym",
        Refusal::NotAnAnswer => "not_an_answer",
        Refusal::UnknownCategory => "unknown_category",
        Refusal::HintsAreOff | Refusal::NoHintsLeft | Refusal::NoHintNow => "no_hint",
        Refusal::NothingToUndo => "nothing_to_undo",
        Refusal::NoClue => "no_clue",
    }
}

fn kind(prompt: session::Prompt) -> &'static str {
    use session::Prompt;
    match prompt {
        Prompt::PlayerCount => "player_count",
        Prompt::Name(_) => "name",
        Prompt::Secret => "secret",
        Prompt::Turn(Turn::Guess) => "guess",
        Prompt::Turn(Turn::Action { .. }) => "action",
        Prompt::Turn(Turn::Consonant { .. }) => "consonant",
        Prompt::Turn(Turn::Vowel) => "vowel",
        Prompt::Turn(Turn::Answer) => "answer",
        Prompt::Turn(Turn::Buzz) => "buzz",
        Prompt::Turn(Turn::Pick { .. }) => "pick",
        Prompt::Turn(Turn::Try { .. }) => "try",
        Prompt::Turn(Turn::Mystery { .. }) => "mystery",
        Prompt::Turn(Turn::FinalSpin) => "final_spin",
        Prompt::Turn(Turn::Letter) => "letter",
        Prompt::Turn(Turn::SolveOrPass) => "solve_or_pass",
        Prompt::Turn(Turn::Study) => "study",
        Prompt::Turn(Turn::Recall) => "recall",
        Prompt::Turn(Turn::Choose) => "category",
    }
}
