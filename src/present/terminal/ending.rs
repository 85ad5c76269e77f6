//! How a round ends and gives way to the next.

use super::layout::{Line, cut, stack, wrap};
use super::scene::Scene;
use super::seats::{self, PlayerBox, Status};
use super::tiles::Tiles;
use super::window::Window;
use crate::engine::{Ending, Event, Money, Player, Segment, View};
use crate::present::plain::events::{self, RULE};
use crate::present::words::name;
use crate::present::{Page, Style};

/// The solved board, and what came of the round.
pub fn finale(
    last: &View,
    ending: &Ending,
    events: &[Event],
    players: &[Player],
    window: Window,
) -> Page {
    let board = Tiles::new(
        &ending.view.pattern,
        Some(&last.pattern),
        ending.winner.is_none(),
    );
    let scene = Scene::new(&ending.view, board, window);
    let mut page = Page::default();
    page.end_line();
    match ending.view.segment {
        Segment::Hangman(_) => stack(&mut page, &scene.whole()),
        Segment::Wheel(..) | Segment::TossUp(_) | Segment::FinalSpin | Segment::Bonus => {
            stack(&mut page, &scene.bare())
        }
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
            divide(&mut page, ending.view.segment, window);
        }
        stack(&mut page, &lines);
    }
    page
}

fn podium(players: &[Player], banks: &[Money], winners: &[usize], window: Window) -> Vec<Line> {
    let seat = |(number, &score): (usize, &Money)| PlayerBox {
        name: name(players, number).to_owned(),
        score,
        bank: None,
        status: match winners.contains(&number) {
            true => Status::Winner,
            false => Status::Waiting,
        },
    };
    let seats: Vec<PlayerBox> = banks.iter().enumerate().map(seat).collect();
    seats::boxes(&seats, window.table_width())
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
    let outcome = match (ending.view.segment, ending.winner) {
        (Segment::Hangman(_), _) => return,
        (_, Some(seat)) => format!(
            "{} won ${} with",
            cut(name(players, seat), window.columns / 4),
            ending.prize
        ),
        (_, None) => "Nobody solved".to_owned(),
    };
    let secret: String = ending
        .view
        .pattern
        .language()
        .capitals(&ending.secret)
        .collect();
    let text = cut(&format!("{outcome} {secret}"), window.columns);
    page.line(Style::Advice, text);
}
