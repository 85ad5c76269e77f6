//! The envelope of the show's bonus round, which is opened once the round is over, won or lost.

use super::font::Font;
use super::picture::{BLACK, GOLD, Picture, Rect, WHITE};
use crate::engine::{Ending, Event, Money, Segment, View};
use crate::present::words::name;
use crate::present::{Page, Rgb, Style};
use crate::session::Reply;

const FOLD: Rgb = [175, 135, 0];
const SEAL: Rgb = [215, 0, 0];

pub fn is_played_for(view: &View) -> bool {
    view.segment == Segment::Bonus && view.programme.has_envelope()
}

/// Every prize is more than nothing, so an ending with none has come from [`sealed`].
pub fn is_sealed(ending: &Ending) -> bool {
    is_played_for(&ending.view) && ending.prize == 0
}

pub fn is_opened(ending: &Ending) -> bool {
    is_played_for(&ending.view) && ending.prize > 0
}

/// If `reply` ends the bonus round, the part of it that leaves the prize unknown.
pub fn sealed(reply: &Reply) -> Option<Reply> {
    let mut ending = reply.ending().filter(|ending| is_opened(ending))?.clone();
    let prize = std::mem::take(&mut ending.prize);
    if let Some(seat) = ending.winner {
        ending.view.banks[seat] -= prize;
    }
    let mut sealed = reply.clone();
    sealed.events.truncate(events_before_ending(reply));
    sealed.events.push(Event::Ended(Box::new(ending)));
    Some(sealed)
}

/// What is left of `reply` once its [`sealed`] part has been shown.
pub fn opened(mut reply: Reply) -> Reply {
    reply.events.drain(..events_before_ending(&reply));
    reply
}

fn events_before_ending(reply: &Reply) -> usize {
    let is_before = |event: &&Event| !matches!(event, Event::Ended(_));
    reply.events.iter().take_while(is_before).count()
}

pub fn result(page: &mut Page, ending: &Ending) {
    let prize = format!("${}", ending.prize);
    match ending.winner.map(|seat| name(&ending.view.players, seat)) {
        Some(winner) => page.show(
            Style::Good,
            format_args!("{winner} opens the envelope and wins {prize}!"),
        ),
        None => page.show(Style::Bad, format_args!("The envelope held {prize}.")),
    }
    .end_line();
}

pub fn picture() -> Picture {
    Picture::drawing(|x, y| {
        // From the nearer side, so that the flap is even.
        let inward = x.min(23 - x);
        match y {
            7..=10 if inward >= 10 => SEAL,
            _ if y == inward * 3 / 4 || y == 15 || inward == 0 => FOLD,
            _ => GOLD,
        }
    })
}

/// The card that was in the envelope, at most `columns` wide.
pub fn card(prize: Money, is_won: bool, columns: usize) -> Option<Picture> {
    let width = columns.min(60);
    let (_, written) = Font::fitting(&format!("${prize}"), width as i32 - 4, 10)?;
    let mut card = Picture::from_fn(width, 14, |_, _| if is_won { GOLD } else { WHITE });
    let baseline = (14 + written.ascent()) / 2;
    card.write(&written, Rect::new(0, 0, width as i32, 14), baseline, BLACK);
    Some(card)
}
