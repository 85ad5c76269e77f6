//! The words above and under the table, for both the scrolling look and the big one.

use super::events;
use crate::engine::{Event, Player, View, WheelEvent};
use crate::present::plain::{self, refusal, rounds, tips};
use crate::present::{Page, Style, words};
use crate::session::{Note, PublicState, Refusal, Reply};

/// The lines that introduce a round.
pub fn headings(page: &mut Page, state: PublicState<'_>, reply: &Reply) {
    for event in reply.events_by_round().1 {
        match *event {
            Event::Opened(_) | Event::Announced { .. } => events::event(page, event, state),
            // The table shows the category and the wheel.
            Event::Started { segment, .. } if !state.is_friendly => rounds::greeting(page, segment),
            _ => {}
        }
    }
}

/// What came of a move, and any refusal, hint or help. The table shows a clue.
pub fn under_table(page: &mut Page, state: PublicState<'_>, reply: &Reply, is_redrawn: bool) {
    for event in reply.events_by_round().1 {
        match event {
            Event::Opened(_) | Event::Announced { .. } | Event::Started { .. } => {}
            Event::Clue(_) if is_redrawn => {}
            _ => events::event(page, event, state),
        }
    }
    match (reply.refusal(), state.view) {
        (Some(Refusal::UnknownPlayer), Some(view)) => who_may_buzz(page, view),
        (_, view) => plain::note(page, reply, view),
    }
    undo_tip(page, state, reply);
    let Some(view) = state.view else { return };
    match (&reply.note, view.detail.tally()) {
        _ if state.is_friendly => {}
        (Some(Note::Board), Some(counts)) => plain::events::tally(page, counts),
        (Some(Note::Refused(_)), _) => refusal::tally_after(page, view),
        _ => {}
    }
    tips::punctuation(page, reply, view);
    tips::whole_word(page, reply, view);
}

/// Offers `undo` after a person's wrong answer, which is when a slip of the finger costs most.
fn undo_tip(page: &mut Page, state: PublicState<'_>, reply: &Reply) {
    let is_wrong = |event: &Event| {
        matches!(
            event,
            Event::Wheel(WheelEvent::Answered { right: false, .. })
                | Event::Guessed { right: false, .. }
        )
    };
    if state.can_undo && reply.answer.is_some() && reply.events.iter().any(is_wrong) {
        page.line(Style::Advice, "Mistyped? Type undo.");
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
