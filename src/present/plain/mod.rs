//! The plain dialogue of pipes and transcripts. The other looks take their sentences from here, in
//! the voice of the page that they pass.

pub(super) mod board;
pub(super) mod events;
pub(super) mod help;
pub(super) mod lesson;
pub(super) mod prompt;
pub(super) mod refusal;

pub use prompt::{menu, prompt};
pub use refusal::{not_a_game, punctuation_tip, tip};

use super::{Page, Style};
use crate::engine::Event;
use crate::session::{Entry, Note, Origin, PublicState, Reply};

/// What comes between rounds.
pub const RULE: &str = "***************************************************";

pub fn reply(page: &mut Page, state: PublicState<'_>, reply: &Reply) {
    for event in &reply.events {
        if matches!(event, Event::Announced { .. } | Event::Summary { .. }) {
            page.line(Style::Dim, RULE);
        }
        events::event(page, event, state.players);
    }
    let view = state.view;
    match (&reply.note, view) {
        (Some(Note::Refused(why)), view) => refusal::refusal(page, *why, view),
        (Some(Note::Hint(hint)), view) => help::hint(page, *hint, view),
        (Some(Note::Help), view) => help::help(page, view),
        (Some(Note::Board), Some(view)) => board::recap(page, view),
        (None, Some(view)) if reply.undoes() => board::recap(page, view),
        _ => {}
    }
    if let (true, Some(view)) = (reply.shows_board, view) {
        board::board(page, view);
    }
}

/// Finishes a prompt's line as if the entry had been typed there.
pub fn echo(page: &mut Page, entry: Entry<'_>) {
    let shown = if entry.origin == Origin::Unseen {
        ""
    } else {
        entry.text
    };
    page.plain(shown).end_line();
}
