//! The wording of `help` and `hint`.

use super::lesson;
use crate::engine::{Detail, MYSTERY_PRIZE, Turn, View};
use crate::present::{Page, Style, Voice};
use crate::session::{Hint, Verb};

pub fn help(page: &mut Page, view: Option<&View>) {
    match view {
        Some(view) => page.line(Style::Plain, goal(view, page.voice())),
        None => page.line(
            Style::Plain,
            "Type how many will play. Then name each; bot or bot hard is a computer.",
        ),
    }
    let (voice, test) = (page.voice(), view.filter(|view| view.segment.is_spelling()));
    if test.is_none() && view.is_some_and(|view| view.forgiving && view.turn.allows_answer()) {
        page.line(
            Style::Plain,
            "An answer needs no solve or punctuation, and is free if it cannot fit the board.",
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

/// The first line of `help` in a round.
fn goal(view: &View, voice: Voice) -> String {
    match view.detail {
        _ if view.segment.is_spelling() => lesson::help(view.turn),
        _ if view.turn.takes_text() => {
            "Type the whole answer. Anything but these commands counts as one."
        }
        Detail::Hangman(_) => "Find the secret word, a letter at a time or all at once.",
        Detail::Wheel { vowel_cost, .. } => {
            let cost = voice.money(vowel_cost);
            return format!(
                "Consonants earn money and vowels cost {cost}. Only the solver keeps any."
            );
        }
        Detail::FinalSpin { .. } => {
            "Call one letter each in turn. After a right one, solve or pass."
        }
        Detail::TossUp { .. } if view.falling_prize().is_some() => {
            "You have one answer, and each letter that shows lowers the prize."
        }
        Detail::TossUp { .. } => {
            "The first right answer wins. A person alone need not give a name."
        }
        Detail::Bonus { .. } => "Pick your letters, then solve in three tries to win the prize.",
    }
    .to_owned()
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
