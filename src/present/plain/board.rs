//! The board in the plain dialogue.

use super::events::{category, event, labelled, lives_left, tally, wheel_at};
use super::rounds::{scores, standings};
use crate::engine::{Detail, Event, Pattern, Segment, Turn, View};
use crate::present::words::{name, spaced, stakes, title};
use crate::present::{Page, Style};

/// What follows every move. Hangman's board is its prompt.
pub fn board(page: &mut Page, view: &View) {
    match &view.detail {
        Detail::Hangman(_) => return,
        Detail::Wheel { money, .. } | Detail::FinalSpin { money, .. } => {
            page.plain("Players: ");
            for (seat, (player, money)) in view.players.iter().zip(money).enumerate() {
                page.plain(if seat == 0 { "" } else { " | " });
                match view.seat == Some(seat) {
                    true => page.show(Style::Current, format_args!("[{} ${money}]", player.name)),
                    false => page.show(Style::Plain, format_args!("{} ${money}", player.name)),
                };
            }
            page.end_line();
            if let Some(seat) = view.wild_card {
                labelled(page, "Wild Card", name(&view.players, seat));
            }
            letters_left(page, view);
        }
        Detail::Bonus { categories, .. } if view.turn == Turn::Choose => {
            for (number, name) in (1..).zip(categories) {
                page.line(Style::Plain, format_args!("  {number}. {name}"));
            }
            return;
        }
        Detail::TossUp { .. } if view.falling_prize().is_some() => {}
        Detail::TossUp { may_buzz } => {
            let players = view.players.iter().zip(may_buzz).filter(|(_, may)| **may);
            let names: Vec<&str> = players.map(|(player, _)| player.name.as_str()).collect();
            page.plain("May buzz: ")
                .plain(&names.join(" | "))
                .end_line();
        }
        Detail::Bonus { .. } if matches!(view.turn, Turn::Pick { .. }) => letters_left(page, view),
        Detail::Bonus { .. } => {}
    }
    let cells: Vec<&str> = view
        .pattern
        .cells()
        .map(|cell| cell.unwrap_or("-"))
        .collect();
    let shown = view.pattern.language().capitals(&cells.join(" "));
    page.plain("The puzzle is <").styled(Style::Puzzle, &shown);
    page.plain(">").end_line();
}

/// What `board` and resuming add: the facts that play has mentioned only once.
pub fn recap(page: &mut Page, view: &View) {
    round_so_far(page, view);
    match &view.detail {
        &Detail::Hangman(counts) => {
            labelled(page, "Wrong letters", &spaced(view.pattern.misses()));
            lives_left(page, counts);
            tally(page, counts);
            if view.turn == Turn::Answer {
                disguised_word(page, view).end_line();
            }
        }
        Detail::Wheel {
            wheel, position, ..
        } => wheel_at(page, "is", wheel.space(*position)),
        Detail::FinalSpin {
            value: Some(value), ..
        } => event(page, &Event::ValueFixed(*value), &view.players),
        Detail::TossUp { .. } | Detail::Bonus { .. } | Detail::FinalSpin { value: None, .. } => {}
    }
}

/// The round's title, the standings, the category and the clue.
pub fn round_so_far(page: &mut Page, view: &View) {
    let is_numbered = view.segment.is_hangman() || matches!(view.segment, Segment::Wheel(..));
    if is_numbered && view.rounds > 1 || view.programme.is_own_game() {
        page.line(
            Style::Heading,
            title(view.segment, view.rounds, page.voice()),
        );
    }
    if view.has_teams() {
        scores(page, &view.banks, &view.players);
    } else if view.banks.iter().any(|&bank| bank > 0) {
        standings(page, &view.banks, &view.players);
    }
    for fact in stakes(view, page.voice()) {
        page.line(Style::Plain, fact);
    }
    category(page, view.category.as_deref());
    labelled(page, "Clue", view.clue.as_deref().unwrap_or_default());
}

pub fn disguised_word<'p>(page: &'p mut Page, view: &View) -> &'p mut Page {
    let shown = view.pattern.text().chars();
    let disguised = shown.map(|c| if c == Pattern::HIDDEN { '?' } else { c });
    page.plain("The disguised word is <");
    page.with(Style::Puzzle, |text| text.extend(disguised))
        .plain(">")
}

fn letters_left(page: &mut Page, view: &View) {
    page.plain("Letters left:");
    let (vowels, consonants): (Vec<_>, Vec<_>) =
        view.letters_left().partition(|letter| letter.is_vowel());
    if vowels.is_empty() && consonants.is_empty() {
        page.plain(" none");
    }
    for group in [vowels, consonants]
        .iter()
        .filter(|group| !group.is_empty())
    {
        page.plain(" ").plain(&String::from_iter(
            group.iter().map(|letter| letter.capital()),
        ));
    }
    page.end_line();
}
