//! The wording of refusals: why, and what would work.

use std::borrow::Cow;

use super::events::tally;
use super::prompt::{actions, picks};
use crate::engine::{self, Detail, Letter, Segment, Turn, View};
use crate::present::{Page, Style};
use crate::session::{MAX_LINE, MAX_NAME_CHARS, MAX_PLAYERS, Refusal, Verb};

type Text = Cow<'static, str>;

pub fn refusal(page: &mut Page, refusal: Refusal, view: Option<&View>) {
    page.styled(Style::Refusal, &reason(refusal, view))
        .end_line();
    if let Refusal::NotOneLetter {
        meant: Some(verb), ..
    } = refusal
    {
        page.line(Style::Advice, did_you_mean(verb));
    }
    if let Some(Detail::Hangman(counts)) = view.map(|view| &view.detail) {
        tally(page, *counts);
    }
}

pub fn not_a_game(page: &mut Page, open_quote: bool) {
    let text = match open_quote {
        true => "Sorry, a quotation mark is not closed.",
        false => "Sorry, type hangman or wheel, with any options; or resume, help or quit.",
    };
    page.line(Style::Refusal, text);
}

/// Advice for a person at a terminal, which scripts and transcripts do not get.
pub fn tip(page: &mut Page, refusal: Refusal, view: &View) {
    if let (
        Refusal::NotOneLetter {
            as_long_as_secret: true,
            ..
        },
        Turn::Guess,
    ) = (refusal, view.turn)
    {
        page.line(
            Style::Advice,
            "Tip: to guess the whole word, type solve and then the word.",
        );
    }
}

fn reason(refusal: Refusal, view: Option<&View>) -> Text {
    match refusal {
        Refusal::Rule(rule) => view.map_or("Sorry, no round is in play.".into(), |view| {
            broken_rule(rule, view)
        }),
        Refusal::LineTooLong => format!("Sorry, a line may have at most {MAX_LINE} bytes.").into(),
        Refusal::NotAPositiveInteger => "Input must be a positive integer".into(),
        Refusal::TooManyPlayers => format!("Sorry, at most {MAX_PLAYERS} can play.").into(),
        Refusal::NameTooLong => {
            format!("Sorry, a name may have at most {MAX_NAME_CHARS} characters.").into()
        }
        Refusal::Puzzle(error) => format!("Sorry, {error}.").into(),
        Refusal::NotOneLetter { .. } => "Sorry, bad guess. Need a single letter.".into(),
        Refusal::UnknownCommand { meant: Some(verb) } => {
            format!("Sorry, that is not a command. {}", did_you_mean(verb)).into()
        }
        Refusal::UnknownCommand { meant: None } => match view.map(|view| view.turn) {
            Some(Turn::Buzz) => {
                "Sorry, that is not a command. To answer, type buzz and your name; or type help."
            }
            _ => "Sorry, that is not a command. To answer, start with solve; or type help.",
        }
        .into(),
        Refusal::NotNow(verb) => not_now(verb, view),
        Refusal::NeedsArgument(verb) => format!(
            "Sorry, that needs more. Type {} {}.",
            verb.name(),
            verb.argument()
        )
        .into(),
        Refusal::TakesNoArgument(verb) => format!("Sorry, type {} on its own.", verb.name()).into(),
        Refusal::UnknownPlayer => {
            "Sorry, say who is answering. Type buzz and a name, or a seat such as #0.".into()
        }
        Refusal::NoClue => "Sorry, this puzzle has no clue. Try hint.".into(),
    }
}

fn not_now(verb: Option<Verb>, view: Option<&View>) -> Text {
    match (verb, view.map(|view| (view.segment, view.turn))) {
        (Some(verb), Some((Segment::Hangman(_), _))) => {
            let tv = if matches!(verb, Verb::Spin | Verb::Buy) {
                ""
            } else {
                " --tv"
            };
            format!(
                "Sorry, hangman has no {}. Guess a letter, or play hangwheel wheel{tv}.",
                verb.name()
            )
            .into()
        }
        (Some(verb), Some((_, turn))) => format!(
            "Sorry, this round has no {}. {}",
            verb.name(),
            what_works(turn)
        )
        .into(),
        _ => "Sorry, that does not fit the game here.".into(),
    }
}

fn broken_rule(rule: engine::Refusal, view: &View) -> Text {
    use engine::Refusal::*;
    let next = || what_works(view.turn);
    let typed = Letter::as_char;
    let text = match (rule, view.turn) {
        (NotALetter(alphabet), _) => {
            let (first, last) = alphabet.ends();
            let mut text = String::with_capacity(64);
            text.push_str("Sorry, your guess must be an alphabet character from ");
            text.extend([first, ' ', 't', 'o', ' ', last]);
            text
        }
        (AlreadyCalled(_), Turn::Guess) | (AlreadyTried, _) => {
            return "Sorry, you have already guessed that.".into();
        }
        (AlreadyCalled(letter), _) => {
            format!("Sorry, {letter} has already been called. Choose a letter that is left.")
        }
        (EmptyAnswer, _) => "Sorry, the answer is empty. Type the whole of it.".to_owned(),
        (IsVowel(letter), Turn::Action { .. }) => {
            format!(
                "Sorry, {letter} is a vowel, and vowels are bought. Type buy {}.",
                typed(letter)
            )
        }
        (IsVowel(letter), _) => format!("Sorry, {letter} is a vowel. {}", next()),
        (IsConsonant(letter), Turn::Action { spin: true, .. }) => {
            format!(
                "Sorry, {letter} is a consonant. Type spin, then guess {}.",
                typed(letter)
            )
        }
        (IsConsonant(letter), _) => format!("Sorry, {letter} is a consonant. {}", next()),
        (SpinFirst, _) => "Sorry, a consonant needs a spin first. Type spin.".to_owned(),
        (CannotAfford { cost, money }, _) => {
            format!("Sorry, a vowel costs ${cost} and you have ${money}.")
        }
        (NoVowelsLeft, Turn::Pick { .. }) => format!("Sorry, that is too many vowels. {}", next()),
        (NoConsonantsLeft, Turn::Pick { .. }) => {
            format!("Sorry, that is too many consonants. {}", next())
        }
        (NoVowelsLeft, _) => format!("Sorry, no vowels are left to find. {}", next()),
        (NoConsonantsLeft, _) => format!("Sorry, no consonants are left to find. {}", next()),
        (Committed, _) => format!("Sorry, finish this move first. {}", next()),
        (LockedOut, _) => "Sorry, that player is out of this toss-up.".to_owned(),
        (NoSuchMove, _) => format!("Sorry, that is not a move now. {}", next()),
    };
    text.into()
}

fn what_works(turn: Turn) -> Text {
    match turn {
        Turn::Guess => "Guess a letter.",
        Turn::Action { spin, buy } => return format!("Type {}.", actions(spin, buy)).into(),
        Turn::Consonant { .. } => "Guess a consonant.",
        Turn::Vowel => "Guess a vowel.",
        Turn::Answer | Turn::Try { .. } => "Type the answer.",
        Turn::Buzz => "Type next or buzz.",
        Turn::Pick { consonants, vowels } => {
            return format!("Pick {}.", picks(consonants, vowels)).into();
        }
    }
    .into()
}

fn did_you_mean(verb: Verb) -> String {
    format!("Did you mean {}?", verb.name())
}
