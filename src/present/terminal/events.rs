//! How a drawn game tells an event, where the plain dialogue's sentence would be wrong or dull.

use super::envelope;
use crate::engine::{Ending, Event};
use crate::present::plain::{events, rounds};
use crate::present::words::name;
use crate::present::{Page, Style};
use crate::session::PublicState;

pub fn event(page: &mut Page, event: &Event, state: PublicState<'_>) {
    let is_bot = |seat: usize| state.players[seat].bot.is_some();
    match *event {
        Event::Ended(ref ending) if envelope::is_opened(ending) => envelope::result(page, ending),
        Event::Ended(ref ending) if envelope::is_sealed(ending) => answer(page, ending),
        Event::Ended(ref ending) if ending.winner.is_some_and(is_bot) => {
            answer(page, ending);
            rounds::winnings(page, ending);
        }
        Event::Buzzed {
            seat,
            answer: Some(ref answer),
        } if is_bot(seat) => {
            let answer = Some(answer.to_uppercase());
            events::event(page, &Event::Buzzed { seat, answer }, state.players);
        }
        // A category such as "What Are You Doing?" needs no full stop.
        Event::CategoryChosen { seat, ref category } if category.ends_with(['?', '!', '.']) => {
            let name = name(state.players, seat);
            page.line(Style::Plain, format_args!("{name} chooses {category}"));
        }
        // The table keeps the count.
        Event::Guessed { letter, right, .. } if state.is_friendly => {
            events::verdict(page, right);
            if let (Some(letter), false) = (letter, right) {
                events::absent(page, letter);
            }
            page.end_line();
        }
        _ => events::event(page, event, state.players),
    }
}

/// The secret, and who has found it.
fn answer(page: &mut Page, ending: &Ending) {
    let view = &ending.view;
    match ending.winner.map(|seat| name(&view.players, seat)) {
        Some(winner) => page.show(Style::Good, format_args!("{winner} solved it: ")),
        None => page.styled(Style::Bad, "The puzzle was: "),
    };
    let secret = view.pattern.language().capitals(&ending.secret);
    page.line(Style::Puzzle, secret);
}

/// A computer's move as it is echoed. Its answer mixes the board's capitals with its own small letters.
pub fn computers_move(line: &str) -> String {
    match line.strip_prefix("solve ") {
        Some(answer) => format!("solve {}", answer.to_uppercase()),
        None => line.to_owned(),
    }
}
