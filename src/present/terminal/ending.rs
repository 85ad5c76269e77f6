//! How a round ends and gives way to the next.

use super::layout::{Line, cut, stack, wrap};
use super::scene::Scene;
use super::table::{Seat, Standing, Table};
use super::tiles::Tiles;
use super::{Window, seats};
use crate::engine::{Ending, Event, Money, Player, Segment};
use crate::present::plain::events::{self, RULE};
use crate::present::words::name;
use crate::present::{Page, Style};

/// The solved board, and what came of the round.
pub fn finale(
    last: &Table,
    ending: &Ending,
    events: &[Event],
    players: &[Player],
    window: Window,
) -> Page {
    let table = &Table::new(&ending.view);
    let board = Tiles::new(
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
    match ending.view.segment {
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
            divide(&mut page, ending.view.segment, window);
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
pub fn divide(page: &mut Page, segment: Segment, window: Window) {
    let length = match segment {
        Segment::Hangman(_) => RULE.len().min(window.columns),
        _ => 0,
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
