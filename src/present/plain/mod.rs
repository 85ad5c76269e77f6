//! The plain dialogue of pipes and transcripts. The other looks take their sentences from here, in
//! the voice of the page that they pass.

pub(super) mod board;
pub(super) mod events;
pub(super) mod help;
pub(super) mod lesson;
pub(super) mod prompt;
pub(super) mod refusal;
pub(super) mod rounds;
pub mod tips;

pub use prompt::{menu, prompt};
pub use refusal::not_a_game;

use super::{Page, Style};
use crate::engine::{Event, View};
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
    note(page, reply, state.view);
    let Some(view) = state.view else { return };
    if reply.refusal().is_some() {
        refusal::tally_after(page, view);
    }
    if reply.recaps() {
        board::recap(page, view);
    }
    if reply.shows_board {
        board::board(page, view);
    }
}

/// The reply's refusal, hint or help, if it has one.
pub(super) fn note(page: &mut Page, reply: &Reply, view: Option<&View>) {
    match reply.note {
        Some(Note::Refused(why)) => refusal::refusal(page, why, view),
        Some(Note::Hint(hint)) => help::hint(page, hint, view),
        Some(Note::Help) => help::help(page, view),
        Some(Note::Board | Note::Save(_) | Note::Quit) | None => {}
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
