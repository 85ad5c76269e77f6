//! The look at a real terminal: each reply as a drawing of the table, with the dialogue under it.

mod gallows;
mod layout;
mod offer;
mod panel;
mod picture;
mod prompt;
mod scene;
mod seats;
mod table;
#[cfg(test)]
mod tests;
mod tiles;

pub use offer::{Offer, Suggestion};
pub use picture::Picture;
pub use prompt::{fold, prompt, room_after, unseen};

use super::events::{self, RULE};
use super::words::{capitals, name};
use super::{Page, Style, plain};
use crate::engine::{Detail, Ending, Event, Money, Player, Segment};
use crate::session::{self, Note, Reply, Session};
use layout::{Line, cut, stack, width, wrap};
use scene::Scene;
use table::{Props, Seat, Standing, Table};
use tiles::Board;

/// The table is no easier to read for being wider.
const WIDEST_STAGE: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
    pub colour: bool,
}

impl Window {
    pub fn shows_pictures(self) -> bool {
        self.colour && self.columns >= scene::NARROWEST_WITH_PICTURE
    }

    fn stage(self) -> usize {
        self.columns.min(WIDEST_STAGE)
    }
}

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
    last: Option<(Table, Window)>,
}

impl Screen {
    /// `picture` is of the wheel's current space.
    pub fn reply(
        &mut self,
        session: &Session,
        reply: &Reply,
        picture: Option<&Picture>,
        window: Window,
    ) -> Drawing {
        let players = session.players();
        let mut drawing = Drawing::default();
        let is_heading = |event: &Event| matches!(event, Event::Announced(_));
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

        let now = session.view().map(|view| (Table::new(&view), window));
        let redraws = now.is_some() && (now != self.last || reply.note == Some(Note::Board));
        let (mut above, mut below) = (Page::default(), Page::default());
        if let Some(ending) = ending.filter(|_| redraws) {
            recall(&mut below, ending, players, window);
        }
        for event in events {
            match event {
                Event::Opened(segment) => events::heading(&mut above, *segment, players),
                Event::Announced(segment) => {
                    divide(&mut above, *segment, window);
                    events::heading(&mut above, *segment, players);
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
        note(&mut below, session, reply);
        if self.last.is_none() && is_watched_only(session) {
            let tip = "Tip: the computer is playing alone. To join in, add --player NAME.";
            below.line(Style::Advice, tip);
        }

        stack(&mut drawing.rest, &wrap(&above, window.columns));
        if let Some((table, _)) = now.as_ref().filter(|_| redraws) {
            let before = self.last.as_ref();
            let fresh = before.map_or_else(Vec::new, |(last, _)| table.revealed_since(last));
            let board = Board::new(&table.pattern, &fresh, false);
            let scene = Scene {
                table,
                board,
                picture,
                window,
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
        let Some((
            last @ Table {
                props: Props::Wheel { wheel, .. },
                ..
            },
            _,
        )) = &self.last
        else {
            return Vec::new();
        };
        let table = &last.spinning(position);
        let board = Board::new(&table.pattern, &[], false);
        let scene = Scene {
            table,
            board,
            picture,
            window,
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

/// The solved board, and what came of the round.
fn finale(
    last: &Table,
    ending: &Ending,
    events: &[Event],
    players: &[Player],
    window: Window,
) -> Page {
    let table = &last.ended(ending, events);
    let board = Board::new(
        &table.pattern,
        &table.revealed_since(last),
        ending.winner.is_none(),
    );
    let scene = Scene {
        table,
        board,
        picture: None,
        window,
    };
    let mut page = Page::default();
    page.end_line();
    match ending.segment {
        Segment::Hangman(_) => stack(&mut page, &scene.whole()),
        _ => stack(&mut page, &scene.bare()),
    }
    let mut banks: &[Money] = &[];
    for event in events {
        let mut text = Page::default();
        match event {
            Event::Standings(standings) => banks = standings,
            Event::Champions { seats, .. } => {
                stack(&mut page, &podium(players, banks, seats, window));
            }
            _ => {}
        }
        events::event(&mut text, event, players);
        let mut lines = wrap(&text, window.columns);
        if matches!(event, Event::Summary { .. }) {
            lines.retain(|line| !RULE.contains(line.text()));
            divide(&mut page, ending.segment, window);
        }
        stack(&mut page, &lines);
    }
    page
}

fn podium(players: &[Player], banks: &[Money], winners: &[usize], window: Window) -> Vec<Line> {
    let seat = |(number, &score): (usize, &Money)| Seat {
        name: name(players, number).to_owned(),
        score,
        bank: None,
        standing: match winners.contains(&number) {
            true => Standing::Winner,
            false => Standing::Waiting,
        },
    };
    let seats: Vec<Seat> = banks.iter().enumerate().map(seat).collect();
    seats::boxes(&seats, window.stage())
}

/// What comes between rounds. Hangman keeps the plain dialogue's rule.
fn divide(page: &mut Page, segment: Segment, window: Window) {
    let length = match segment {
        Segment::Hangman(_) => RULE.len().min(window.columns),
        _ => 0,
    };
    page.line(Style::Dim, &RULE[..length]);
}

/// The last round in one line, since the Wheel's next table pushes its ending out of the window.
fn recall(page: &mut Page, ending: &Ending, players: &[Player], window: Window) {
    let outcome = match (ending.segment, ending.winner) {
        (Segment::Hangman(_), _) => return,
        (_, Some(seat)) => format!(
            "{} won ${} with",
            cut(name(players, seat), window.columns / 4),
            ending.prize
        ),
        (_, None) => "Nobody solved".to_owned(),
    };
    let secret: String = capitals(&ending.secret).collect();
    let text = cut(&format!("{outcome} {secret}"), window.columns);
    page.line(Style::Advice, text);
}

fn note(page: &mut Page, session: &Session, reply: &Reply) {
    if reply.note != Some(Note::Board) {
        let note = reply.note.clone();
        plain::reply(
            page,
            session,
            &Reply {
                note,
                ..Reply::default()
            },
        );
    }
    let Some(view) = session.view() else { return };
    match (&reply.note, view.detail) {
        (Some(Note::Refused(refusal)), _) => plain::tip(page, *refusal, &view),
        (Some(Note::Board), Detail::Hangman(tally)) => events::tally(page, tally),
        _ => {}
    }
}

/// Whether one `--bot` has the Wheel to itself, which is seldom what was meant.
fn is_watched_only(session: &Session) -> bool {
    let settings = session.settings();
    settings.rules.wheel().is_some() && matches!(settings.seats[..], [session::Seat::Bot(_)])
}
