//! The dialogue for a screen reader. It speaks the board in words, and after that says only what
//! has changed. Its other sentences are the plain dialogue's, in the spoken [`Voice`].

mod board;

use super::words::{counted, list, name};
use super::{Page, Style, Voice, plain};
use crate::engine::{
    Detail, Ending, Event, Letter, Mark, Money, Pattern, Player, Turn, View, WheelEvent,
};
use crate::session::{Note, PublicState, Reply};

pub fn reply(page: &mut Page, state: PublicState<'_>, reply: &Reply) {
    let mut text = Page::spoken();
    for (place, happened) in reply.events.iter().enumerate() {
        // A move that ends a round belongs to that round's last view, not to the next round's.
        let last_view = reply.events[place..].iter().find_map(|event| match event {
            Event::Ended(ending) => Some(&ending.view),
            _ => None,
        });
        event(&mut text, happened, state.players, last_view.or(state.view));
    }
    match (&reply.note, state.view) {
        (Some(Note::Board), Some(view)) => everything(&mut text, view),
        (None, Some(view)) if reply.undoes() => everything(&mut text, view),
        (Some(Note::Refused(why)), view) => {
            plain::refusal::reason_and_advice(&mut text, *why, view)
        }
        (Some(Note::Hint(hint)), view) => plain::help::hint(&mut text, *hint, view),
        (Some(Note::Help), view) => plain::help::help(&mut text, view),
        (Some(Note::Board | Note::Save(_) | Note::Quit) | None, _) => {}
    }
    if let Some(view) = state.view {
        reply
            .refusal()
            .iter()
            .for_each(|&why| plain::tip(&mut text, why, view));
        plain::punctuation_tip(&mut text, reply, view);
        let is_new = |event: &Event| {
            matches!(
                event,
                Event::Started { .. } | Event::CategoryChosen { .. } | Event::LettersPicked { .. }
            )
        };
        if reply.events.iter().any(is_new) {
            puzzle(&mut text, view);
        }
    }
    page.append(&text);
}

/// Adds nothing when nobody is being prompted.
pub fn prompt(page: &mut Page, state: PublicState<'_>) {
    let mut text = Page::spoken();
    match state.view.filter(|view| view.turn == Turn::Study) {
        Some(View { pattern, .. }) => {
            let (word, spelt) = (pattern.text(), board::spelling(pattern.text(), pattern));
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
        return plain::events::event(page, event, players);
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
            if let Some(lives) = tally.lives.filter(|_| !right) {
                page.line(
                    Style::Plain,
                    format_args!("Lives left: {}", lives.get() - tally.wrong),
                );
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
                format_args!("{}, at {place}.", board::name(shown, &view.pattern)),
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
                let typed = board::spelling(typed, &view.pattern);
                page.line(Style::Plain, format_args!("You typed: {typed}"));
            }
        }
        Event::Started {
            segment,
            ref category,
            space: Some(_),
        } => {
            page.line(Style::Plain, "Nobody has spun yet.");
            let (category, space) = (category.clone(), None);
            plain::events::event(
                page,
                &Event::Started {
                    segment,
                    category,
                    space,
                },
                players,
            );
        }
        Event::Ended(ref ending) => {
            plain::events::event(page, event, players);
            spell_missed_word(page, ending);
        }
        _ => plain::events::event(page, event, players),
    }
}

fn called(page: &mut Page, letter: Letter, pattern: &Pattern, right: bool) {
    let holds = |_, cell: &str| pattern.language().letter_of_cell(cell) == Some(letter);
    match right {
        true => page.line(
            Style::Plain,
            format_args!("Correct. {letter}, at {}.", board::places(pattern, holds)),
        ),
        false => page.line(
            Style::Plain,
            format_args!("Incorrect. There is no {letter}."),
        ),
    }
}

fn spell_missed_word(page: &mut Page, ending: &Ending) {
    let (secret, pattern) = (&ending.secret, &ending.view.pattern);
    if ending.view.segment.is_hangman() && ending.winner.is_none() && !secret.contains(' ') {
        page.line(
            Style::Plain,
            format_args!("It is spelt: {}", board::spelling(secret, pattern)),
        );
    }
}

fn puzzle(page: &mut Page, view: &View) {
    match &view.detail {
        Detail::Bonus { categories, .. } if view.turn == Turn::Choose => {
            (1..).zip(categories).for_each(|(number, name)| {
                page.line(Style::Plain, format_args!("{number}: {name}"))
            });
        }
        _ if view.turn == Turn::Study => {}
        _ => page.line(Style::Plain, board::whole(&view.pattern)),
    }
}

/// What `board` says.
fn everything(page: &mut Page, view: &View) {
    plain::board::round_so_far(page, view);
    let names = |seats: Vec<usize>| {
        list(
            seats.into_iter().map(|seat| name(&view.players, seat)),
            "and",
        )
    };
    let mut say = |label, text: String| {
        plain::events::labelled(
            page,
            label,
            Some(text.as_str()).filter(|text| !text.is_empty()),
        )
    };
    let money = view
        .detail
        .money()
        .unwrap_or_default()
        .iter()
        .zip(view.players.iter());
    say(
        "This round",
        list(
            money.map(|(money, player)| format!("{} {}", player.name, dollars(*money))),
            "and",
        ),
    );
    say("Wild Card", names(view.wild_card.into_iter().collect()));
    say("May buzz", names(view.buzzers().collect()));
    say("Wrong letters", letter_list(view.pattern.misses()));
    say(
        "Wrong answers",
        list(
            view.wrong_answers.iter().rev().take(MOST_WRONG_ANSWERS),
            "and",
        ),
    );
    match &view.detail {
        Detail::Hangman(tally) => say(
            "Lives left",
            tally
                .lives
                .map_or_else(String::new, |lives| (lives.get() - tally.wrong).to_string()),
        ),
        Detail::FinalSpin {
            value: Some(value), ..
        } => say("Each consonant pays", dollars(*value)),
        Detail::Bonus { picked, .. } => say("Picked", letter_list(picked.iter().copied())),
        Detail::Wheel { .. } | Detail::TossUp { .. } | Detail::FinalSpin { value: None, .. } => {}
    }
    if view.detail.money().is_some() {
        say(
            "Vowels left",
            letter_list(view.letters_left().filter(|letter| letter.is_vowel())),
        );
    }
    puzzle(page, view);
}

fn dollars(amount: Money) -> String {
    Voice::Spoken.money(amount)
}

/// How many of the latest wrong answers `board` reads out.
const MOST_WRONG_ANSWERS: usize = 5;

/// A comma after each makes a voice say A as a letter, and not as a word.
fn letter_list(letters: impl Iterator<Item = Letter>) -> String {
    letters
        .map(|letter| letter.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}
