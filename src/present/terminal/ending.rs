//! How a round ends and gives way to the next.

use super::layout::{centred, cut, stack, wrap};
use super::scene::Scene;
use super::table::Table;
use super::window::Window;
use super::{envelope, events, seats};
use crate::engine::{Ending, Event, Segment};
use crate::present::plain::RULE;
use crate::present::words::name;
use crate::present::{Page, Style};
use crate::session::PublicState;

/// The solved board, and what came of the round.
pub fn finale(table: &Table, events: &[Event], state: PublicState<'_>, window: Window) -> Page {
    let (scene, view) = (Scene::new(table, None, window), &table.view);
    let mut page = Page::default();
    page.end_line();
    match view.segment {
        // The board was drawn while the envelope was still sealed.
        Segment::Bonus if let Some(prize) = table.opened_prize() => {
            let card = envelope::card(prize, !table.is_lost(), window.table_width());
            let rows = card
                .filter(|_| window.shows_pictures())
                .map(|card| card.lines());
            for row in rows.unwrap_or_default() {
                stack(&mut page, &[centred(&row, window.table_width())]);
            }
        }
        Segment::Hangman(_) | Segment::Spelling { .. } => stack(&mut page, &scene.whole()),
        Segment::Wheel(..) | Segment::TossUp(_) | Segment::FinalSpin | Segment::Bonus => {
            stack(&mut page, &scene.bare())
        }
    }
    for event in events {
        if matches!(event, Event::Champions { .. }) {
            stack(
                &mut page,
                &seats::boxes(&table.players(), window.table_width()),
            );
        }
        if matches!(event, Event::Summary { .. }) {
            divide(&mut page, view.segment, state, window);
        }
        let mut text = Page::default();
        events::event(&mut text, event, state);
        stack(&mut page, &wrap(&text, window.columns));
    }
    page
}

/// What comes between rounds. The `hangman` command keeps the plain dialogue's rule.
pub fn divide(page: &mut Page, segment: Segment, state: PublicState<'_>, window: Window) {
    let length = match segment {
        Segment::Hangman(_) if !state.is_friendly => RULE.len().min(window.columns),
        _ => 0,
    };
    page.line(Style::Dim, &RULE[..length]);
}

/// The last round in one line, since the Wheel's next table pushes its ending out of the window.
pub fn recall(page: &mut Page, ending: &Ending, window: Window) {
    if ending.view.segment.is_hangman() {
        return;
    }
    let outcome = ending.winner.map_or("Nobody solved".to_owned(), |seat| {
        let winner = cut(name(&ending.view.players, seat), window.columns / 4);
        format!("{winner} won ${} with", ending.prize)
    });
    let secret = ending.view.pattern.language().capitals(&ending.secret);
    let text = cut(&format!("{outcome} {secret}"), window.columns);
    page.line(Style::Advice, text);
}
