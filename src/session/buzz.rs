//! Reads who is buzzing in.

use super::Refusal;
use super::command::{first_word, optional};
use crate::engine::{Move, Player, View, answer_key};

pub(super) fn only_person(view: &View) -> Result<usize, Refusal> {
    let mut people = view.people_at_buzzers();
    match (people.next(), people.next()) {
        (Some(seat), None) => Ok(seat),
        _ => Err(Refusal::UnknownPlayer),
    }
}

/// Reads who buzzes, by seat or by name, and then any answer. A person alone need not say who.
pub(super) fn buzz(text: &str, view: &View) -> Result<Move, Refusal> {
    let is_person = |seat: usize| view.players.get(seat).is_some_and(Player::is_person);
    let by_seat = numbered_seat(text).filter(|&(seat, _)| is_person(seat));
    let by_name = || {
        let seats = (0..view.players.len()).filter(|&seat| is_person(seat));
        let named =
            seats.filter_map(|seat| Some((seat, after_name(text, &view.players[seat].name)?)));
        // The longest name wins; if two people share it, the first who is still in.
        named.min_by_key(|&(seat, rest)| (rest.len(), !view.buzzers().any(|other| other == seat)))
    };
    let (seat, answer) = match by_seat.or_else(by_name) {
        Some(found) => found,
        None => (only_person(view)?, text),
    };
    Ok(Move::Buzz(seat, optional(answer)))
}

pub(super) fn numbered_seat(text: &str) -> Option<(usize, &str)> {
    let (word, rest) = first_word(text);
    Some((word.strip_prefix('#')?.parse().ok()?, rest))
}

fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    name.split_whitespace().try_fold(text, |text, part| {
        let (word, rest) = first_word(text);
        (answer_key(word) == answer_key(part)).then_some(rest)
    })
}
