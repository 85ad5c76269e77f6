//! How a round ends and gives way to the next.

use super::layout::{cut, stack, wrap};
use super::scene::Scene;
use super::seats;
use super::tiles::Tiles;
use super::window::Window;
use crate::engine::{Ending, Event, Pattern, Player, Segment};
use crate::present::plain::{RULE, events};
use crate::present::words::name;
use crate::present::{Page, Style};
use crate::session::PublicState;

/// The solved board, and what came of the round.
pub fn finale(
    state: PublicState<'_>,
    last: Option<&Pattern>,
    ending: &Ending,
    events: &[Event],
    window: Window,
) -> Page {
    let board = Tiles::new(&ending.view.pattern, last, ending.winner.is_none());
    let scene = Scene {
        figure: state.picture,
        ..Scene::new(&ending.view, board, window)
    };
    let mut page = Page::default();
    page.end_line();
    match ending.view.segment {
        Segment::Hangman(_) => stack(&mut page, &scene.whole()),
        Segment::Wheel(..) | Segment::TossUp(_) | Segment::FinalSpin | Segment::Bonus => {
            stack(&mut page, &scene.bare())
        }
    }
    for event in events {
        if let Event::Champions { seats: winners, .. } = event {
            let boxes = seats::standings(&ending.view, winners);
            stack(&mut page, &seats::boxes(&boxes, window.table_width()));
        }
        if matches!(event, Event::Summary { .. }) {
            divide(&mut page, ending.view.segment, window);
        }
        let mut text = Page::default();
        events::event(&mut text, event, state.players);
        stack(&mut page, &wrap(&text, window.columns));
    }
    page
}

/// What comes between rounds. Hangman keeps the plain dialogue's rule.
pub fn divide(page: &mut Page, segment: Segment, window: Window) {
    let length = match segment {
        Segment::Hangman(_) => RULE.len().min(window.columns),
        Segment::Wheel(..) | Segment::TossUp(_) | Segment::FinalSpin | Segment::Bonus => 0,
    };
    page.line(Style::Dim, &RULE[..length]);
}

/// The last round in one line, since the Wheel's next table pushes its ending out of the window.
pub fn recall(page: &mut Page, ending: &Ending, players: &[Player], window: Window) {
    if matches!(ending.view.segment, Segment::Hangman(_)) {
        return;
    }
    let outcome = ending.winner.map_or("Nobody solved".to_owned(), |seat| {
        let winner = cut(name(players, seat), window.columns / 4);
        format!("{winner} won ${} with", ending.prize)
    });
    let secret: String = ending
        .view
        .pattern
        .language()
        .capitals(&ending.secret)
        .collect();
    let text = cut(&format!("{outcome} {secret}"), window.columns);
    page.line(Style::Advice, text);
}
