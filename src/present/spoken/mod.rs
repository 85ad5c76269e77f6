//! The dialogue for a screen reader. It speaks the board in words, and after that says only what
//! has changed. Its other sentences are the plain dialogue's, in the spoken [`Voice`].

mod board;
pub(super) mod spelling;

use super::plain::events::{self, labelled};
use super::words::{counted, list, name};
use super::{Page, Style, Voice, plain};
use crate::engine::{
    Detail, Ending, Event, Letter, Mark, Money, Pattern, Player, Turn, View, WheelEvent,
};
use crate::session::{PublicState, Reply};

/// How many of the latest wrong answers `board` reads out.
const MOST_WRONG_ANSWERS: usize = 5;

pub fn reply(page: &mut Page, state: PublicState<'_>, reply: &Reply) {
    let mut text = Page::spoken();
    // A move that ends a round belongs to that round's last view, not to the next round's.
    let (closing, current) = reply.events_by_round();
    let last_view = reply.ending().map(|ending| &ending.view);
    for (events, view) in [(closing, last_view), (current, state.view)] {
        for happened in events {
            event(&mut text, happened, state.players, view);
        }
    }
    plain::note(&mut text, reply, state.view);
    if let Some(view) = state.view {
        if reply.recaps() {
            recap(&mut text, view);
        }
        plain::tips::whole_word(&mut text, reply, view);
        plain::tips::punctuation(&mut text, reply, view);
        if current.iter().any(brings_new_board) {
            puzzle(&mut text, view);
        }
    }
    page.append(&text);
}

fn brings_new_board(event: &Event) -> bool {
    matches!(
        event,
        Event::Started { .. } | Event::CategoryChosen { .. } | Event::LettersPicked { .. }
    )
}

/// Adds nothing when nobody is being prompted.
pub fn prompt(page: &mut Page, state: PublicState<'_>) {
    let mut text = Page::spoken();
    match state.view.filter(|view| view.turn == Turn::Study) {
        Some(View { pattern, .. }) => {
            let (word, spelt) = (
                pattern.text(),
                spelling::in_language(pattern.text(), pattern.language()),
            );
            text.plain(&format!(
                "Study {word}: {spelt}. Press Enter when you are ready: "
            ));
        }
        None => plain::prompt(&mut text, state),
    }
    page.append(&text);
}

fn event(page: &mut Page, event: &Event, players: &[Player], view: Option<&View>) {
    let Some(view) = view else {
        return events::event(page, event, players);
    };
    match *event {
        Event::Guessed {
            letter,
            right,
            tally,
        } => {
            match letter {
                Some(letter) => called(page, letter, &view.pattern, right),
                None => page.line(Style::Plain, if right { "Correct." } else { "Incorrect." }),
            }
            if !right {
                events::lives_left(page, tally);
            }
        }
        Event::Wheel(WheelEvent::Called {
            seat,
            letter,
            count,
            amount,
        })
        | Event::FinalCall {
            seat,
            letter,
            count,
            amount,
        } => {
            called(page, letter, &view.pattern, count > 0);
            if let Some(money) = view.detail.money().filter(|_| amount > 0) {
                let verb = if letter.is_vowel() { "pays" } else { "earns" };
                page.line(
                    Style::Plain,
                    format_args!(
                        "{} {verb} {}, and has {}.",
                        name(players, seat),
                        dollars(amount),
                        dollars(money[seat])
                    ),
                );
            }
        }
        Event::CellTurned(cell) => {
            let shown = view.pattern.cells().nth(cell).flatten().unwrap_or_default();
            let place = board::places(&view.pattern, |place, _| place == cell);
            page.line(
                Style::Plain,
                format_args!(
                    "{}, at {place}.",
                    spelling::name(shown, view.pattern.language())
                ),
            );
        }
        Event::LettersGiven(ref letters) => page.line(
            Style::Plain,
            format_args!("Given: {}", letter_list(letters.iter().copied())),
        ),
        Event::LettersPicked { ref letters, count } => {
            let (picks, shown) = (
                letter_list(letters.iter().copied()),
                counted(count as u64, "more letter"),
            );
            page.line(
                Style::Plain,
                format_args!("Picked: {picks}. That shows {shown}."),
            );
        }
        Event::Marked {
            mark, ref typed, ..
        } => {
            page.line(Style::Plain, plain::lesson::verdict(mark).1);
            if let (Mark::Flawed(_) | Mark::Misspelt, Some(typed)) = (mark, typed) {
                let typed = spelling::in_language(typed, view.pattern.language());
                page.line(Style::Plain, format_args!("You typed: {typed}"));
            }
        }
        Event::Started {
            ref category,
            space: Some(_),
            ..
        } => {
            page.line(Style::Plain, "Nobody has spun yet.");
            events::category(page, category.as_deref());
        }
        Event::Ended(ref ending) => {
            events::event(page, event, players);
            spell_missed_word(page, ending);
        }
        _ => events::event(page, event, players),
    }
}

fn called(page: &mut Page, letter: Letter, pattern: &Pattern, right: bool) {
    let holds = |_, cell: &str| pattern.language().letter_of_cell(cell) == Some(letter);
    events::verdict(page, right);
    match right {
        true => page.line(
            Style::Plain,
            format_args!("{letter}, at {}.", board::places(pattern, holds)),
        ),
        false => events::absent(page, letter).end_line(),
    }
}

fn spell_missed_word(page: &mut Page, ending: &Ending) {
    let (secret, pattern) = (&ending.secret, &ending.view.pattern);
    if ending.view.segment.is_hangman() && ending.winner.is_none() && !secret.contains(' ') {
        page.line(
            Style::Plain,
            format_args!(
                "It is spelt: {}",
                spelling::in_language(secret, pattern.language())
            ),
        );
    }
}

fn puzzle(page: &mut Page, view: &View) {
    match view.turn {
        Turn::Choose => {
            for (number, name) in (1..).zip(view.detail.categories()) {
                page.line(Style::Plain, format_args!("{number}: {name}"));
            }
        }
        Turn::Study => {}
        _ => page.line(Style::Plain, board::whole(&view.pattern)),
    }
}

/// What `board` says.
fn recap(page: &mut Page, view: &View) {
    plain::board::round_so_far(page, view);
    let name = |seat| name(&view.players, seat);
    let money = view.detail.money().unwrap_or_default().iter().enumerate();
    let money = money.map(|(seat, &amount)| format!("{} {}", name(seat), dollars(amount)));
    let wrong_answers = view.wrong_answers.iter().rev().take(MOST_WRONG_ANSWERS);
    labelled(page, "This round", &list(money, "and"));
    labelled(page, "Wild Card", view.wild_card.map_or("", name));
    labelled(page, "May buzz", &list(view.buzzers().map(name), "and"));
    labelled(page, "Wrong letters", &letter_list(view.pattern.misses()));
    labelled(page, "Wrong answers", &list(wrong_answers, "and"));
    match &view.detail {
        &Detail::Hangman(tally) => events::lives_left(page, tally),
        &Detail::FinalSpin {
            value: Some(value), ..
        } => labelled(page, "Each consonant pays", &dollars(value)),
        Detail::Bonus { picked, .. } => {
            labelled(page, "Picked", &letter_list(picked.iter().copied()))
        }
        Detail::Wheel { .. } | Detail::TossUp { .. } | Detail::FinalSpin { value: None, .. } => {}
    }
    if view.detail.money().is_some() {
        let vowels = view.letters_left().filter(|letter| letter.is_vowel());
        labelled(page, "Vowels left", &letter_list(vowels));
    }
    puzzle(page, view);
}

fn dollars(amount: Money) -> String {
    Voice::Spoken.money(amount)
}

/// A comma after each makes a voice say A as a letter, and not as a word.
fn letter_list(letters: impl Iterator<Item = Letter>) -> String {
    letters
        .map(|letter| letter.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}
