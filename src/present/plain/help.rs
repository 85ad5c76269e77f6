//! The wording of `help` and `hint`.

use super::lesson;
use crate::engine::{Detail, MYSTERY_PRIZE, Turn, View};
use crate::present::{Page, Style, Voice};
use crate::session::{Hint, Verb};

pub fn help(page: &mut Page, view: Option<&View>) {
    let voice = page.voice();
    let test = view.filter(|view| view.segment.is_spelling());
    match view.map(|view| &view.detail) {
        _ if let Some(view) = test => page.plain(lesson::help(view.turn)),
        _ if view.is_some_and(|view| view.turn.takes_text()) => {
            page.plain("Type the whole answer. Anything but these commands counts as one.")
        }
        None => {
            page.plain("Type how many will play. Then name each; bot or bot hard is a computer.")
        }
        Some(Detail::Hangman(_)) => {
            page.plain("Find the secret word, a letter at a time or all at once.")
        }
        Some(Detail::Wheel { vowel_cost, .. }) => page.show(
            Style::Plain,
            format_args!(
                "Consonants earn money and vowels cost {}. Only the solver keeps any.",
                voice.money(*vowel_cost)
            ),
        ),
        Some(Detail::FinalSpin { .. }) => {
            page.plain("Call one letter each in turn. After a right one, solve or pass.")
        }
        Some(Detail::TossUp { .. }) if view.and_then(View::falling_prize).is_some() => {
            page.plain("You have one answer, and each letter that shows lowers the prize.")
        }
        Some(Detail::TossUp { .. }) => {
            page.plain("The first right answer wins. A person alone need not give a name.")
        }
        Some(Detail::Bonus { .. }) => {
            page.plain("Pick your letters, then solve in three tries to win the prize.")
        }
    }
    .end_line();
    if test.is_none() && view.is_some_and(|view| view.forgiving && view.turn.allows_answer()) {
        page.plain(
            "An answer needs no solve or punctuation, and is free if it cannot fit the board.\n",
        );
    }
    if let Some(left @ 1..) = view.and_then(|view| view.hints_left) {
        page.line(
            Style::Plain,
            format_args!("Hints left in this round: {left}"),
        );
    }
    for verb in Verb::offered(view) {
        let (name, argument) = (verb.name(), verb.argument());
        match voice {
            Voice::Written => {
                let width = 17 - name.len();
                page.plain("  ").styled(Style::Command, name);
                page.plain(&format!(" {argument:width$}"))
            }
            Voice::Spoken if argument.is_empty() => page.plain(&format!("{name}: ")),
            Voice::Spoken => page.plain(&format!("{name} {argument}: ")),
        };
        page.plain(match (verb, test) {
            (Verb::Next, Some(_)) => "cover the word",
            (Verb::GiveUp, Some(view)) if view.turn == Turn::Recall => "go on to the next word",
            (Verb::GiveUp, Some(_)) => "see the word, which then counts as missed",
            _ => verb.purpose(),
        });
        if verb == Verb::Flip {
            page.plain(&format!(": {} or Bankrupt", voice.money(MYSTERY_PRIZE)));
        }
        page.end_line();
    }
}

pub fn hint(page: &mut Page, hint: Hint, view: Option<&View>) {
    let turn = view.map(|view| view.turn);
    let naming = if matches!(turn, Some(Turn::Pick { .. })) {
        "pick"
    } else {
        "guess"
    };
    let solving = if turn == Some(Turn::Buzz) {
        "buzz in"
    } else {
        "solve"
    };
    let likely = |letter, chance| format!("{} ({chance}% likely).", page.voice().letter(letter));
    let text = match hint {
        Hint::InSecret(letter) => format!("try the letter {}.", letter.as_char()),
        Hint::Spin { letter, chance } => format!("spin, then guess {}", likely(letter, chance)),
        Hint::Buy { letter, chance } => format!("buy {}", likely(letter, chance)),
        Hint::Guess { letter, chance } => format!("{naming} {}", likely(letter, chance)),
        Hint::Solve { chance } => {
            format!("{solving}. The computer is {chance}% sure of the answer.")
        }
        Hint::Wild { letter, chance } => format!(
            "play the Wild Card with wild {} ({chance}% likely).",
            letter.as_char()
        ),
        Hint::Flip(true) => "flip the wedge.".to_owned(),
        Hint::Flip(false) => "keep the money.".to_owned(),
        Hint::Wait if turn == Some(Turn::SolveOrPass) => "pass.".to_owned(),
        Hint::Wait => "wait for another letter.".to_owned(),
    };
    page.line(Style::Advice, format_args!("Hint: {text}"));
}
