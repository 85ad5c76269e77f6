//! The plain dialogue, which pipes, screen readers and transcripts share.

pub use super::prompt::{menu, prompt};
pub use super::refusal::{not_a_game, tip};
use super::{Page, board, events, help, refusal};
use crate::session::{Entry, Note, Origin, Reply, Session};

pub fn reply(page: &mut Page, session: &Session, reply: &Reply) {
    for event in &reply.events {
        events::event(page, event, session.players());
    }
    let view = session.view();
    match (&reply.note, &view) {
        (Some(Note::Refused(why)), view) => refusal::refusal(page, *why, view.as_ref()),
        (Some(Note::Hint(hint)), view) => help::hint(page, *hint, view.as_ref()),
        (Some(Note::Help), view) => help::help(page, view.as_ref()),
        (Some(Note::Board), Some(view)) => board::recap(page, view),
        _ => {}
    }
    if let (true, Some(view)) = (reply.shows_board, &view) {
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
