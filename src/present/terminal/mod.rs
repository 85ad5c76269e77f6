//! The look at a real terminal: each reply as a drawing of the table, with the dialogue under it.

mod ending;
mod gallows;
pub(super) mod layout;
mod offer;
mod panel;
mod picture;
mod prompt;
mod scene;
mod seats;
#[cfg(test)]
mod tests;
mod tiles;
mod window;

pub use offer::{Offer, Suggestion};
pub use picture::Picture;
pub use prompt::{fold, prompt, room_after, unseen};
pub use window::Window;

use super::plain::{self, events};
use super::{Page, Style};
use crate::engine::{Detail, Event, Player, View};
use crate::session::{Note, PublicState, Reply};
use ending::{divide, finale, recall};
use layout::{Line, stack, width, wrap};
use scene::Scene;
use tiles::Tiles;

/// A reply, in two parts so that the first can be read before the second scrolls it away.
#[derive(Default)]
pub struct Drawing {
    /// The end of a round; empty if none ended.
    pub finale: Page,
    pub rest: Page,
}

/// Remembers the last table drawn.
#[derive(Default)]
pub struct Screen {
    last: Option<(View, Window)>,
}

impl Screen {
    /// `picture` is of the wheel's current space.
    pub fn reply(
        &mut self,
        state: PublicState<'_>,
        reply: &Reply,
        picture: Option<&Picture>,
        window: Window,
    ) -> Drawing {
        let players = state.players;
        let mut drawing = Drawing::default();
        let is_heading = |event: &Event| matches!(event, Event::Announced { .. });
        let ending = reply.events.iter().find_map(|event| match event {
            Event::Ended(ending) => Some(ending),
            _ => None,
        });
        let next_round = reply.events.iter().position(is_heading);
        let closed = ending.map_or(0, |_| next_round.unwrap_or(reply.events.len()));
        let (closing, events) = reply.events.split_at(closed);
        if let (Some(ending), Some((last, _))) = (ending, self.last.take_if(|_| ending.is_some())) {
            drawing.finale = finale(&last, ending, closing, players, window);
        }

        let now = state.view.map(|view| (view.clone(), window));
        let redraws = now.is_some() && (now != self.last || reply.note == Some(Note::Board));
        let (mut above, mut below) = (Page::default(), Page::default());
        if let Some(ending) = ending.filter(|_| redraws) {
            recall(&mut below, ending, players, window);
        }
        for event in events {
            match event {
                Event::Opened(segment) => events::heading(&mut above, *segment, ""),
                Event::Announced { segment, finalist } => {
                    divide(&mut above, *segment, window);
                    events::heading(
                        &mut above,
                        *segment,
                        finalist.map_or("", |seat| &players[seat].name),
                    );
                }
                // The table shows the category, the wheel and the clue.
                &Event::Started { segment, .. } => {
                    let (category, space) = (None, None);
                    let bare = Event::Started {
                        segment,
                        category,
                        space,
                    };
                    events::event(&mut above, &bare, players);
                }
                Event::Clue(_) if redraws => {}
                _ => events::event(&mut below, event, players),
            }
        }
        note(&mut below, state, reply);
        if self.last.is_none() && is_watched_only(state) {
            let tip = "Tip: the computer is playing alone. To join in, add --player NAME.";
            below.line(Style::Advice, tip);
        }

        stack(&mut drawing.rest, &wrap(&above, window.columns));
        if let Some(view) = state.view.filter(|_| redraws) {
            let before = self.last.as_ref().map(|(last, _)| &last.pattern);
            let scene = Scene {
                picture,
                ..Scene::new(view, Tiles::new(&view.pattern, before, false), window)
            };
            drawing.rest.end_line();
            stack(&mut drawing.rest, &scene.whole());
        }
        stack(&mut drawing.rest, &wrap(&below, window.columns));
        self.last = now;
        drawing
    }

    /// One frame of a spin: the table as it was, with the wheel passing `position`. If that would
    /// not stay in the window to be drawn over, it is the wheel's rim alone.
    pub fn spinning(
        &self,
        position: usize,
        picture: Option<&Picture>,
        window: Window,
    ) -> Vec<Line> {
        let Some((view, (wheel, _))) =
            (self.last.as_ref()).and_then(|(view, _)| Some((view, view.detail.wheel()?)))
        else {
            return Vec::new();
        };
        let scene = Scene {
            picture,
            passing: Some(position),
            ..Scene::new(view, Tiles::new(&view.pattern, None, false), window)
        };
        let whole = [vec![Line::default()], scene.whole()].concat();
        let stays =
            whole.len() + 2 <= window.rows && whole.iter().all(|l| width(l) <= window.columns);
        match stays {
            true => whole,
            false => vec![panel::rim(wheel, position, window.columns)],
        }
    }
}

fn note(page: &mut Page, state: PublicState<'_>, reply: &Reply) {
    if reply.note != Some(Note::Board) {
        let note = reply.note.clone();
        plain::reply(
            page,
            state,
            &Reply {
                note,
                ..Reply::default()
            },
        );
    }
    let Some(view) = state.view else { return };
    plain::punctuation_tip(page, reply, view);
    match (&reply.note, &view.detail) {
        (Some(Note::Refused(refusal)), _) => plain::tip(page, *refusal, view),
        (Some(Note::Board), Detail::Hangman(tally)) => events::tally(page, *tally),
        _ => {}
    }
}

/// Whether one `--bot` has the Wheel to itself, which is seldom what was meant.
fn is_watched_only(state: PublicState<'_>) -> bool {
    state.has_wheel && matches!(state.players, [Player { bot: Some(_), .. }])
}
