//! What a reply says in words, for both the scrolling look and the big one.

use super::telling;
use crate::engine::{Detail, Event, Player, View};
use crate::present::plain::{self, events};
use crate::present::{Page, Style, words};
use crate::session::{Note, PublicState, Refusal, Reply};

/// The lines that introduce a round.
pub fn headings(page: &mut Page, reply: &Reply, state: PublicState<'_>) {
    let players = state.players;
    for event in reply.events_by_round().1 {
        if let &Event::Opened(segment) = event {
            events::heading(page, segment, "");
        } else if let &Event::Announced { segment, finalist } = event {
            let finalist = finalist.map_or("", |seat| words::name(players, seat));
            events::heading(page, segment, finalist);
        } else if let (&Event::Started { segment, .. }, false) = (event, state.is_friendly) {
            // The table shows the category and the wheel.
            let (category, space) = (None, None);
            events::event(
                page,
                &Event::Started {
                    segment,
                    category,
                    space,
                },
                players,
            );
        }
    }
}

/// What came of a move, and any refusal, hint or help. A table that is drawn shows the clue.
pub fn remarks(page: &mut Page, state: PublicState<'_>, reply: &Reply, table_is_drawn: bool) {
    for event in reply.events_by_round().1 {
        match event {
            Event::Opened(_) | Event::Announced { .. } | Event::Started { .. } => {}
            Event::Clue(_) if table_is_drawn => {}
            _ => telling::event(page, event, state),
        }
    }
    match (&reply.note, state.view) {
        (Some(Note::Board), _) if state.is_friendly => {}
        (Some(Note::Board), view) => {
            if let Some(&Detail::Hangman(tally)) = view.map(|view| &view.detail) {
                events::tally(page, tally);
            }
        }
        (Some(Note::Refused(Refusal::UnknownPlayer)), Some(view)) => who_may_buzz(page, view),
        (&Some(Note::Refused(why)), view) if state.is_friendly => {
            plain::refusal::reason_and_advice(page, why, view);
        }
        (note, _) => {
            let note = note.clone();
            plain::reply(
                page,
                state,
                &Reply {
                    note,
                    ..Reply::default()
                },
            );
        }
    }
    telling::undo_tip(page, state, reply);
    if let Some(view) = state.view {
        plain::punctuation_tip(page, reply, view);
        if let Some(refusal) = reply.refusal() {
            plain::tip(page, refusal, view);
        }
    }
}

/// Says how to join in if one `--bot` has the Wheel to itself, which is seldom what was meant.
pub fn opening_tip(page: &mut Page, state: PublicState<'_>) {
    if state.has_wheel && matches!(state.players, [Player { bot: Some(_), .. }]) {
        let tip = "Tip: the computer is playing alone. To join in, add --player NAME.";
        page.line(Style::Advice, tip);
    }
}

fn who_may_buzz(page: &mut Page, view: &View) {
    let first = view.people_at_buzzers().next();
    let example = first.map_or("NAME", |seat| words::name(&view.players, seat));
    let text = format!("Sorry, say who is answering, as in buzz {example}. Tab lists the players.");
    page.line(Style::Refusal, text);
}
