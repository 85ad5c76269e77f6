//! The wording of refusals: why, and what would work.

use std::borrow::Cow;

use super::events::tally;
use super::prompt::{actions, picks};
use crate::engine::{self, Letter, Misfit, Segment, Turn, View};
use crate::present::words::counted;
use crate::present::{Page, Style, Voice};
use crate::session::{MAX_LINE, MAX_NAME_CHARS, MAX_PLAYERS, Refusal, Verb};

type Text = Cow<'static, str>;

/// Hangman shows that a refused guess was not counted.
pub fn tally_after(page: &mut Page, view: &View) {
    if let Some(counts) = view.detail.tally().filter(|_| !view.segment.is_spelling()) {
        tally(page, counts);
    }
}

pub fn refusal(page: &mut Page, refusal: Refusal, view: Option<&View>) {
    page.styled(Style::Refusal, &reason(refusal, view, page.voice()))
        .end_line();
    if let Refusal::NotOneLetter {
        meant: Some(verb), ..
    }
    | Refusal::Misfit {
        meant: Some(verb), ..
    } = refusal
    {
        page.line(Style::Advice, did_you_mean(verb));
    }
}

pub fn not_a_game(page: &mut Page, open_quote: bool) {
    let text = match open_quote {
        true => "Sorry, a quotation mark is not closed.",
        false => "Sorry, type hangman or wheel, with any options; or resume, help or quit.",
    };
    page.line(Style::Refusal, text);
}

fn reason(refusal: Refusal, view: Option<&View>, voice: Voice) -> Text {
    match refusal {
        Refusal::Rule(rule) => view.map_or("Sorry, no round is in play.".into(), |view| {
            broken_rule(rule, view, voice)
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
            Some(Turn::Mystery { .. } | Turn::FinalSpin | Turn::SolveOrPass)
                if let Some(view) = view =>
            {
                return format!("Sorry, that is not a move now. {}", what_works(view)).into();
            }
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
        Refusal::Misfit { why, .. } => {
            view.map_or("".into(), |view| cannot_fit(why, view, voice).into())
        }
        Refusal::Synonym => {
            "That is right too, but another word is wanted. It costs nothing.".into()
        }
        Refusal::Fragment => {
            "The list has that, but a longer answer is wanted. It costs nothing.".into()
        }
        Refusal::NotAnAnswer => {
            "That is not taken as an answer. To leave this word, type giveup.".into()
        }
        Refusal::UnknownCategory => "Sorry, type the number of one of the categories.".into(),
        Refusal::NothingToUndo => "Sorry, there is no move that can still be taken back.".into(),
        Refusal::HintsAreOff => "Sorry, this game has no hints.".into(),
        Refusal::NoHintsLeft => "Sorry, you have had all your hints for this round.".into(),
        Refusal::NoHintNow => "Sorry, no hint can help with this move.".into(),
        Refusal::NoClue if view.is_some_and(|view| view.turn == Turn::Choose) => {
            "Sorry, choose a category first.".into()
        }
        Refusal::NoClue if view.is_some_and(|view| view.hints_left == Some(0)) => {
            "Sorry, this puzzle has no clue.".into()
        }
        Refusal::NoClue => "Sorry, this puzzle has no clue. Try hint.".into(),
    }
}

fn cannot_fit(misfit: Misfit, view: &View, voice: Voice) -> String {
    let language = view.pattern.language();
    let why = match misfit {
        Misfit::Length { typed, wanted } => format!(
            "it has {}, and the puzzle has {wanted}",
            counted(typed as u64, "letter")
        ),
        Misfit::Shown { place, shown } => format!(
            "letter {place} must be {}",
            language.capitals(&shown.to_string())
        ),
        Misfit::Called(letter) if view.pattern.misses().any(|miss| miss == letter) => {
            format!("there is no {letter}")
        }
        Misfit::Called(letter) => format!("every {} is showing already", voice.letter(letter)),
        Misfit::NotALetter { place } => format!("letter {place} is not one that can be hidden"),
    };
    format!("Sorry, that does not fit: {why}. It costs nothing.")
}

fn not_now(verb: Option<Verb>, view: Option<&View>) -> Text {
    match (verb, view) {
        (Some(Verb::Wild), _) => {
            let when = "straight after a spin’s right consonant";
            format!("Sorry, only its holder can play the Wild Card, {when}.").into()
        }
        (Some(Verb::Skip), _) => {
            "Sorry, there is no turn to pass on. To leave this puzzle, type giveup.".into()
        }
        (Some(Verb::Pass), Some(view)) => {
            format!("Sorry, there is nothing to pass. {}", what_works(view)).into()
        }
        (Some(verb), Some(view)) if matches!(view.segment, Segment::Hangman(_)) => {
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
        (Some(verb), Some(view)) => format!(
            "Sorry, this round has no {}. {}",
            verb.name(),
            what_works(view)
        )
        .into(),
        _ => "Sorry, that does not fit the game here.".into(),
    }
}

fn broken_rule(rule: engine::Refusal, view: &View, voice: Voice) -> Text {
    use engine::Refusal::*;
    let next = || what_works(view);
    let typed = Letter::as_char;
    let text = match (rule, view.turn) {
        (NotALetter(alphabet), _) => match (view.pattern.language().name(), alphabet.ends()) {
            (Some(name), _) => {
                format!("Sorry, your guess must be a letter of the {name} alphabet.")
            }
            (None, (first, last)) => {
                let ends = match (voice, first) {
                    (Voice::Spoken, 'a') => "A, to Z".to_owned(),
                    _ => format!("{first} to {last}"),
                };
                format!("Sorry, your guess must be an alphabet character from {ends}")
            }
        },
        (AlreadyCalled(_), Turn::Guess) | (AlreadyTried, _) => {
            return "Sorry, you have already guessed that.".into();
        }
        (AlreadyCalled(letter), _) => {
            let letter = voice.letter(letter);
            format!("Sorry, {letter} has already been called. Choose a letter that is left.")
        }
        (EmptyAnswer, _) => "Sorry, the answer is empty. Type the whole of it.".to_owned(),
        (IsVowel(letter), Turn::Action { .. }) => {
            format!(
                "Sorry, {} is a vowel, and vowels are bought. Type buy {}.",
                voice.letter(letter),
                typed(letter)
            )
        }
        (IsVowel(letter), _) => format!("Sorry, {} is a vowel. {}", voice.letter(letter), next()),
        (IsConsonant(letter), Turn::Action { spin: true, .. }) => {
            format!(
                "Sorry, {letter} is a consonant. Type spin, then guess {}.",
                typed(letter)
            )
        }
        (IsConsonant(letter), _) => format!("Sorry, {letter} is a consonant. {}", next()),
        (SpinFirst, _) => "Sorry, a consonant needs a spin first. Type spin.".to_owned(),
        (CannotAfford { cost, money }, _) => {
            let (cost, money) = (voice.money(cost), voice.money(money));
            format!("Sorry, a vowel costs {cost} and you have {money}.")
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

fn what_works(view: &View) -> Text {
    match view.turn {
        Turn::Guess | Turn::Letter => "Guess a letter.",
        Turn::Action { spin, buy, wild } => {
            return format!("Type {}.", actions(spin, buy, wild)).into();
        }
        Turn::Mystery { .. } => "Type flip or keep.",
        Turn::FinalSpin => "Type spin.",
        Turn::SolveOrPass => "Type the answer, or pass.",
        Turn::Choose => "Type the number of a category.",
        Turn::Consonant { .. } => "Guess a consonant.",
        Turn::Vowel => "Guess a vowel.",
        Turn::Answer | Turn::Try { .. } | Turn::Recall => "Type the answer.",
        Turn::Study => "Type next.",
        Turn::Buzz if view.falling_prize().is_some() => "Type next, or the answer.",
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
