//! The wording of prompts. Each ends in one space.

use super::board::disguised_word;
use super::lesson;
use crate::engine::{MYSTERY_PRIZE, Turn, View};
use crate::present::words::{list, name};
use crate::present::{Page, Style, Voice};
use crate::session::{Prompt, PublicState};

pub fn menu(page: &mut Page) {
    page.plain("Which game, ")
        .styled(Style::Command, "hangman")
        .plain(" or ");
    page.styled(Style::Command, "wheel").plain("? ");
}

/// Adds nothing when the session is not prompting anyone.
pub fn prompt(page: &mut Page, state: PublicState<'_>) {
    let (number_sign, question_mark) = match page.voice() {
        Voice::Written => ("#", "?"),
        Voice::Spoken => ("", "a question mark"),
    };
    match (state.prompt, state.view) {
        (Some(Prompt::Turn(_)), Some(view)) => turn(page, view),
        (Some(Prompt::PlayerCount), _) => {
            page.plain("Enter number of players (must be at least 1): ")
        }
        (Some(Prompt::Name(seat)), _) => page.show(
            Style::Plain,
            format_args!("Enter name of player {number_sign}{seat}: "),
        ),
        (Some(Prompt::Secret), _) => {
            let secret = if state.has_wheel {
                "puzzle"
            } else {
                "secret word"
            };
            page.plain(&format!(
                "Ask a non-player to enter a {secret} ({question_mark} draws one): "
            ))
        }
        _ => page,
    };
}

fn turn<'p>(page: &'p mut Page, view: &View) -> &'p mut Page {
    // A screen reader has been told the board in words.
    if matches!(view.turn, Turn::Guess | Turn::Recall) && page.voice() == Voice::Written {
        disguised_word(page, view).plain(" ");
    }
    without_board(page, view)
}

/// The prompt for a move, where Hangman's board has been drawn or spoken already.
pub fn without_board<'p>(page: &'p mut Page, view: &View) -> &'p mut Page {
    let in_hangman = view.segment.is_hangman();
    let wanted = match view.turn {
        Turn::Study | Turn::Recall => return lesson::prompt(page, view),
        Turn::Guess if view.segment.is_spelling() => return lesson::prompt(page, view),
        Turn::Guess if view.has_teams() => "guess a letter",
        Turn::Answer if view.forgiving => return page.plain("Enter the answer, or pass: "),
        Turn::Guess => return page.plain("Guess a letter: "),
        Turn::Answer if in_hangman => return page.plain("Enter the whole secret word: "),
        Turn::Answer => return page.plain("Enter complete puzzle exactly as displayed: "),
        Turn::Buzz if let Some(prize) = view.falling_prize() => {
            &format!("next, or solve for {}", page.voice().money(prize))
        }
        Turn::Buzz => return page.plain("Anyone, next or buzz: "),
        Turn::Action { spin, buy, wild } => &actions(spin, buy, wild),
        Turn::Mystery { stake } => {
            let [stake, prize] = [stake, MYSTERY_PRIZE].map(|amount| page.voice().money(amount));
            &format!("keep {stake}, or flip for {prize} or Bankrupt")
        }
        Turn::FinalSpin => "spin",
        Turn::Letter => "guess any letter",
        Turn::SolveOrPass => "solve or pass",
        Turn::Choose => "choose a category by its number",
        Turn::Consonant { .. } => "guess a consonant",
        Turn::Vowel => "guess a vowel",
        Turn::Pick { consonants, vowels } => &format!("pick {}", picks(consonants, vowels)),
        Turn::Try { left: 1 } => "solve (last try)",
        Turn::Try { left } => &format!("solve ({left} tries left)"),
    };
    let player = name(&view.players, view.seat.unwrap_or_default());
    page.styled(Style::Current, player)
        .plain(", ")
        .plain(wanted)
        .plain(": ")
}

pub fn picks(consonants: usize, vowels: usize) -> String {
    let consonants = match consonants {
        0 => return "a vowel".to_owned(),
        1 => "a consonant".to_owned(),
        count => format!("{count} consonants"),
    };
    if vowels == 0 {
        consonants
    } else {
        consonants + " and a vowel"
    }
}

/// The actions that a turn of the Wheel allows. Solving always is.
pub fn actions(spin: bool, buy: bool, wild: bool) -> String {
    let actions = [
        ("spin", spin),
        ("buy", buy),
        ("wild", wild),
        ("solve", true),
    ];
    list(
        actions
            .iter()
            .filter(|action| action.1)
            .map(|action| action.0),
        "or",
    )
}
